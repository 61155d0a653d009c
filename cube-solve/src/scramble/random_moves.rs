//! Scrambles that are drawn move by move.

use super::dice::Dice;
use crate::moves::{same_axis, turns};
use cube_core::{Face, Move, Size, Turn};
use rand_core::Rng;

/// `len` turns of up to half the layers. None turns the same layers as an earlier one with only
/// moves on that axis between, and the last is off the axis of `next`.
pub fn sequence(
    dice: &mut Dice<impl Rng>,
    size: Size,
    len: usize,
    next: Option<Face>,
) -> Vec<Move> {
    // Half of an even cube is named from U, R or F only.
    let faces = |depth| -> &[Face] {
        if 2 * depth == size.get() { &[Face::U, Face::R, Face::F] } else { &Face::ALL }
    };
    let choices: Vec<_> =
        (1..=size.get() / 2).flat_map(|depth| turns(size, faces(depth), depth, |_| true)).collect();
    let mut moves: Vec<Move> = Vec::with_capacity(len + 2);
    while moves.len() < len {
        let m = dice.pick(&choices);
        let mut run = moves.iter().rev().take_while(|earlier| same_axis(earlier.face(), m.face()));
        let meets_next =
            moves.len() + 1 == len && next.is_some_and(|face| same_axis(face, m.face()));
        let repeats_layers = run.any(|earlier| earlier.with_turn(m.turn()) == m);
        if !meets_next && !repeats_layers {
            moves.push(m);
        }
    }
    moves
}

/// Moves to one of the 24 orientations: a face to the top, then a turn about it.
pub fn orientation(dice: &mut Dice<impl Rng>, size: Size) -> Vec<Move> {
    let depth = if size.is_odd() { size.get().div_ceil(2) } else { size.get() };
    let turn = |face, quarters| Move::block(size, face, 1, depth, Turn::from_quarters(quarters)?);
    let tip = dice.pick(&[
        None,
        turn(Face::R, 1),
        turn(Face::R, 2),
        turn(Face::R, 3),
        turn(Face::F, 1),
        turn(Face::F, 3),
    ]);
    let spin = turn(Face::U, dice.below(4));
    [tip, spin].into_iter().flatten().collect()
}
