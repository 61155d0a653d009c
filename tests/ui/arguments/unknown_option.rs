use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("R", ordre = 4);

fn main() {}
