use cubealg::{Alg, alg};

pub const BAD: Alg<4> = alg!("Rw U", 4x4);

fn main() {}
