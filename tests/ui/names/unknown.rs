use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("F {SEXY} F'");

fn main() {}
