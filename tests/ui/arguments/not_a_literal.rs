use cubealg::{Alg, alg};

pub const BAD: Alg = alg!(concat!("R", "U"));

fn main() {}
