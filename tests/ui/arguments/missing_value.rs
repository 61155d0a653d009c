use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("R", order);

fn main() {}
