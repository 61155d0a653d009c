use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("R U R' U R U2 R'", keeps = orientation);

fn main() {}
