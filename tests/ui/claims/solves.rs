use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("U R U' R'", solves = "R U R' U");

fn main() {}
