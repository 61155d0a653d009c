use cubealg::{Scramble, scramble};

pub const BAD: Scramble = scramble!("R", min_depth = 4);

fn main() {}
