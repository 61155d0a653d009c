use cubealg::{Alg, alg};

pub const BAD: Alg = alg!("R", lowercase = wide, lowercase = slice);

fn main() {}
