use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("R U2 R' U' R U' R'", oll = 27);

fn main() {}
