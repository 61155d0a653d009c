use cubealg::{Alg, alg};

pub const SLICES: Alg<5> = alg!(5x5, "M", slices = all);
pub const BRACKETED: Alg = alg!("[r]", bracketed);

fn main() {}
