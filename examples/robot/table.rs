//! A move table for a robot with one motor on each face. It needs neither `std` nor an allocator.

use cubealg::{Alg, Face, alg};

const SEXY: Alg = alg!("R U R' U'");

/// The robot cannot rotate the cube or turn a slice, so the compiler rewrites those away. The
/// claims are checked on what is left.
pub static TABLE: [(&str, Alg); 4] = [
    ("OLL 45", alg!("F {SEXY} F'", outer_turns, oll = 45)),
    ("Aa perm", alg!("x R' U R' D2 R U' R' D2 R2", outer_turns, pll = Aa)),
    ("H perm", alg!("M2 U M2 U2 M2 U M2", outer_turns, simplify, pll = H)),
    ("Checkerboard", alg!("M2 E2 S2", outer_turns, order = 2)),
];

/// Steps of a 1.8° motor in a quarter turn.
const QUARTER: i16 = 50;

/// For each move, the motor to drive and its clockwise steps.
pub fn steps(alg: &Alg) -> impl Iterator<Item = (Face, i16)> {
    alg.moves().iter().map(|m| (m.face(), i16::from(m.amount()) * QUARTER))
}
