use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("R", keeps = f3l);

fn main() {}
