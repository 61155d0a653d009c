use cubealg::{Alg, alg};

const BIG: Alg<4> = alg!(4x4, "Rw");
pub const BAD: Alg = alg!("F {BIG}");

fn main() {}
