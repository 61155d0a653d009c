use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("R U 4Rw U'");

fn main() {}
