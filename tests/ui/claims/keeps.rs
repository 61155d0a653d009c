use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("R U R' U'", keeps = f2l);

fn main() {}
