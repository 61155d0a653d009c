use cubealg::{Alg, alg, solve};

pub const SOLVED: Alg = solve!("R U");
pub const BIG: Alg = alg!("R U", optimal);
pub const QUARTERS: Alg<2> = alg!(2x2, "R U", optimal = qtm);
pub const NO_CLAIM: Alg = alg!("R U", metric = qtm);

fn main() {}
