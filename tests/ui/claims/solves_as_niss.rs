use cubealg::{Alg, alg};

const START: Alg = alg!("R");
pub const PLAIN: Alg = alg!("R (F') U", solves = "F' U' R'");
pub const NAMED: Alg = alg!("{START} (F') U", solves = "F' U' R'");

fn main() {}
