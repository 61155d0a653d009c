use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("[M', U2]", cycles = "UF -> UB -> DF");

fn main() {}
