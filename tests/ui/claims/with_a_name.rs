use cubealg::{Alg, alg};

const SEXY: Alg = alg!("R U R' U'");
pub const BAD: Alg = alg!("F {SEXY} F'", oll = 44);

fn main() {}
