use cubealg::{Scramble, scramble};

pub const BAD: Scramble<2> = scramble!(2x2, "R U U' F L R'", min_depth = 4);

fn main() {}
