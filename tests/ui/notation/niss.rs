use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("R ^(F') U");

fn main() {}
