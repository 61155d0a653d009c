use cubealg::{Alg, alg};

const A: Alg = alg!("R U");
pub const BAD: Alg = alg!("{A}50001");

fn main() {}
