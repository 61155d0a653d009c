use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("Ｒ　Ｕ　Ｑ");

fn main() {}
