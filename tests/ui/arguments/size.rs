use cubealg::{Alg, alg};

pub const BAD: Alg = alg!(34x34, "R");

fn main() {}
