use cubealg::{Alg, alg};

pub const BAD: Alg<4> = alg!(4x4, "r U2");

fn main() {}
