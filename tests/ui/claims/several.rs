use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("R", order = 2, keeps = cross);

fn main() {}
