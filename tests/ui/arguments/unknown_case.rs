use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("R", pll = J);

fn main() {}
