use cubealg::{Alg, alg};

const SEXY: &str = "R U R' U'";
pub const BAD: Alg = alg!("F {SEXY} F'");

fn main() {}
