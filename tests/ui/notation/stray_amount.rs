use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("R U 2'");

fn main() {}
