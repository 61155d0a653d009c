use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("F {Self::A}");

fn main() {}
