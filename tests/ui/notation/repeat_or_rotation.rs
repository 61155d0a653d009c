use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("(R U)x2");

fn main() {}
