use cubealg::{Alg, AlgSet, Step, alg, alg_set};

pub const FLIPS: Alg = alg!("F R U R' U' F'", step = coll);
pub const TYPO: Alg = alg!("R U R' U R U2 R", step = cmll);
pub const UNKNOWN: Alg = alg!("R U R'", step = vls);
pub const MOVES: Alg = alg!("R U F", moves = "R U");
pub const SET: AlgSet = alg_set!(Step::PLL, &[("Sune", alg!("R U R' U R U2 R'"))]);

fn main() {}
