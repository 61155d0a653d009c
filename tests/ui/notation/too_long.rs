use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("((R U)999)999");

fn main() {}
