use cubealg::{Alg, alg};

pub mod triggers {
    pub const SEXY: cubealg::Alg = cubealg::alg!("R U R' U'");
}
pub const BAD: Alg = alg!("F {triggers::SEXI} F'");

fn main() {}
