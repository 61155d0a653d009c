use cubealg::{Alg, PieceSet, alg};

pub const DOTS: Alg<4> = alg!(4x4, "M E M' E'", keeps = corners, keeps = edges, keeps = centers);
pub const SLICE: Alg = alg!("M2", keeps = "UF UB DF DB", keeps = corners);
pub const LATER: Alg = alg!("M2", keeps = "UF UB DF DB", keeps = PieceSet::CORNERS);

fn main() {}
