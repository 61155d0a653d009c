use cubealg::{Alg, alg, solve};

pub const SHORT: Alg = solve!("R U F", max_len = 2);
pub const FLIPPED: Alg = solve!("F", moves = "R U", goal = eo);
pub const BIG: Alg<4> = solve!(4x4, "R");
pub const HARD: Alg = solve!("R U F' L2 D B' R2 U' F L D2 B", metric = qtm, max_nodes = 1000);
pub const UNPROVED: Alg = alg!("R U F' L2 D B' R2 U' F L D2 B", optimal = qtm, max_nodes = 1000);
pub const BOTH: Alg = solve!("R U", quick, optimal);
pub const COSTLY: Alg = solve!("R U", cost = "R=fast");

fn main() {}
