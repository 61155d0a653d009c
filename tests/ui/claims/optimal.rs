use cubealg::{Alg, alg};

pub const BAD: Alg<2> = alg!(2x2, "R U U R'", optimal);

fn main() {}
