use cubealg::{Alg, alg};

const LONG: Alg = alg!("(R U)500 F");
pub const BAD: Alg<2> = alg!(2x2, "{LONG}");

fn main() {}
