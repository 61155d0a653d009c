use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("R U R', R' F R");

fn main() {}
