use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("[R,]");

fn main() {}
