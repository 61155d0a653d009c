use cubealg::{Alg, Goal, alg, solve};

pub const SEXY: Alg = alg!("R U R' U'");
pub const CROSS: Goal = Goal::CROSS;
pub const BACK: Alg = solve!("{SEXY}");
pub const SAME: Alg = alg!("{SEXY}", optimal);
pub const AIMED: Alg = solve!("R", goal = CROSS);

fn main() {}
