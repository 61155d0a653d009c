use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("hello world");

fn main() {}
