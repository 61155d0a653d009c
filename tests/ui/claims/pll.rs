use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("R U R' F' R U R' U' R' F R2 U' R'", pll = T);

fn main() {}
