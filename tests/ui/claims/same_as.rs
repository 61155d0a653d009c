use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("R U R'", same_as = "R U2 R'");

fn main() {}
