use cubealg::{Alg, alg};

pub const TEXT: &str = "R U";
pub const BAD: Alg = alg!(TEXT);

fn main() {}
