use cubealg::{Alg, alg};

pub const BAD: Alg<4> = alg!(4x4, "Rw", outer_turns);

fn main() {}
