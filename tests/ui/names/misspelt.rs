use cubealg::{Alg, alg};

pub const SEXY: Alg = alg!("R U R' U'");
pub const BAD: Alg = alg!("F {SEXI} F'");

fn main() {}
