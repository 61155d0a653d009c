use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("Ub: R2 U R");

fn main() {}
