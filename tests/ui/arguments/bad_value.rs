use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("R", mirror = X);

fn main() {}
