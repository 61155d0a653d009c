use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("R U // cross
    F Q D");

fn main() {}
