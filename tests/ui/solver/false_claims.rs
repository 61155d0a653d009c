use cubealg::{Alg, Scramble, alg, scramble};

pub const UA: Alg = alg!("R U' R U R U R U' R' U' R2", optimal);
pub const SLICE: Alg = alg!("R L'", optimal = stm);
pub const POCKET: Alg<2> = alg!(2x2, "R U U", moves = "R U", optimal);
pub const SHALLOW: Scramble = scramble!("R U U' F", min_depth = 4);

fn main() {}
