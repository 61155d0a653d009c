//! Scrambles that are drawn move by move.

use super::dice::Dice;
use crate::search::{same_axis, turns};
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
    let faces = |depth| &Face::ALL[..if 2 * depth == size.get() { 3 } else { 6 }];
    let choices: Vec<_> =
        (1..=size.get() / 2).flat_map(|depth| turns(size, faces(depth), depth, |_| true)).collect();
    let mut moves: Vec<Move> = Vec::with_capacity(len + 2);
    while moves.len() < len {
        let m = dice.pick(&choices);
        let mut run = moves.iter().rev().take_while(|earlier| same_axis(earlier.face(), m.face()));
        let meets_next =
            moves.len() + 1 == len && next.is_some_and(|face| same_axis(face, m.face()));
        if !meets_next && run.all(|earlier| earlier.with_turn(m.turn()) != m) {
            moves.push(m);
        }
    }
    moves
}

/// Moves to one of the 24 orientations: a face to the top, then a turn about it.
pub fn orientation(dice: &mut Dice<impl Rng>, size: Size) -> Vec<Move> {
    let depth = if size.is_odd() { size.get().div_ceil(2) } else { size.get() };
    let tip = dice.pick(&[
        (Face::R, 0),
        (Face::R, 1),
        (Face::R, 2),
        (Face::R, 3),
        (Face::F, 1),
        (Face::F, 3),
    ]);
    let turn = |(face, quarters)| Move::block(size, face, 1, depth, Turn::from_quarters(quarters)?);
    [tip, (Face::U, dice.below(4))].into_iter().filter_map(turn).collect()
}
