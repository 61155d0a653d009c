//! Cases for a robot with no motor on U, and for one with only R and U. The compiler finds a shortest
//! alg for each, with the feature `const-solve`, so the firmware holds moves and no solver.

use cubealg::{Alg, solve};

/// Each case is given by an alg that a person would use.
pub static WITHOUT_U: [(&str, Alg); 2] = [
    ("Sune", solve!(case = "R U R' U R U2 R'", moves = "R F D L B", oll = 27)),
    ("Ua perm", solve!(case = "M2 U M U2 M' U M2", moves = "R F D L B", pll = Ua)),
];

pub static TWO_MOTORS: [(&str, Alg); 3] = [
    ("Ua perm", solve!(case = "M2 U M U2 M' U M2", moves = "R U", pll = Ua)),
    ("Ub perm", solve!(case = "M2 U' M U2 M' U' M2", moves = "R U", pll = Ub)),
    ("H perm", solve!(case = "M2 U M2 U2 M2 U M2", moves = "R U", pll = H)),
];
