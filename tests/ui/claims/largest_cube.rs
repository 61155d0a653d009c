use cubealg::{Alg, alg};

const MIX: Alg<33> = alg!(33x33, "16Rw 9Uw 12Fw' 5Lw 15Dw2 7Bw 11Rw' 14Uw 3Fw y");
pub const SAME: Alg<33> = alg!(33x33, "{MIX} R", same_as = MIX);
pub const KEEPS: Alg<33> = alg!(33x33, "{MIX}", keeps = "all orientation");
pub const SOLVES: Alg<33> = alg!(33x33, "{MIX}", solves = MIX);
pub const CYCLES: Alg<33> = alg!(33x33, "{MIX}", cycles = "UF -> UB");

fn main() {}
