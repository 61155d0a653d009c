use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("R U", order = 6);

fn main() {}
