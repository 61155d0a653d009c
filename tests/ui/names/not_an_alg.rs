use cubealg::{Alg, Pll, alg};

pub const CASE: Alg = alg!("F {Pll::T} F'");
pub const EFFECT: cubealg::Perm = alg!("R").perm();
pub const CLAIM: Alg = alg!("R", same_as = EFFECT);

fn main() {}
