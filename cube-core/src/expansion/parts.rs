//! Literals with a `{NAME}`, which const evaluation puts together.

use super::fail;
use crate::{
    alg::Alg,
    moves::{Join, MAX_MOVES, Move, Operand, Power, Writer},
    perm::{Perm, grid},
    text::Message,
};

/// A literal that uses other constants. Its long stretches come ready made, and repeats are
/// powers, so that even on a 33x33 the const evaluator composes only a few permutations.
pub enum Part<'a, const N: usize = 3> {
    Moves(&'a [Move]),
    Alg(Alg<N>),
    Repeat(&'a [Part<'a, N>], i32),
    Join(Join, &'a [Part<'a, N>], &'a [Part<'a, N>]),
}

/// Writes the moves of `parts`.
const fn write<const N: usize>(mut parts: &[Part<N>], out: &mut Writer) {
    while let [part, rest @ ..] = parts {
        let start = out.len;
        match *part {
            Part::Moves(moves) | Part::Alg(Alg { moves, .. }) => out.extend(moves),
            Part::Repeat(parts, times) => {
                write(parts, out);
                out.repeat(start, times);
            }
            Part::Join(join, a, b) => {
                write(a, out);
                let middle = out.len;
                write(b, out);
                out.join(join, start, middle);
            }
        }
        parts = rest;
    }
}

/// The permutation of `parts`. It starts from the first part, which saves one composition.
const fn effect<const N: usize>(mut parts: &[Part<N>]) -> Perm<N> {
    let mut so_far: Option<Perm<N>> = None;
    while let [part, rest @ ..] = parts {
        parts = rest;
        let perm = match *part {
            Part::Moves(moves) => {
                let mut perm = if let Some(before) = so_far { before } else { Perm::IDENTITY };
                grid::turn_all(Perm::<N>::SIZE, perm.0.cells_mut(), moves);
                so_far = Some(perm);
                continue;
            }
            Part::Alg(ref alg) => alg.perm,
            Part::Repeat(parts, times) => effect(parts).pow(times as i64),
            Part::Join(join, a, b) => joined(join, effect(a), effect(b)),
        };
        so_far = Some(if let Some(before) = so_far { before.then(perm) } else { perm });
    }
    if let Some(perm) = so_far { perm } else { Perm::IDENTITY }
}

const fn joined<const N: usize>(join: Join, a: Perm<N>, b: Perm<N>) -> Perm<N> {
    let mut product = a.then(b);
    let mut tail = join.tail();
    while let [factor, rest @ ..] = tail {
        let operand = match factor.operand {
            Operand::A => a,
            Operand::B => b,
        };
        product = product.then(match factor.power {
            Power::Once => operand,
            Power::Inverse => operand.inverse(),
            Power::Square => operand.then(operand),
        });
        tail = rest;
    }
    product
}

/// How many moves `parts` expand to, which must be within the limit.
#[track_caller]
pub const fn parts_len<const N: usize>(parts: &[Part<N>]) -> usize {
    let mut counter = Writer::new(&mut []);
    write(parts, &mut counter);
    if counter.len > MAX_MOVES {
        let mut message = Message::<80>::new();
        say!(&mut message, "the alg expands to more than the limit of ", MAX_MOVES, " moves");
        fail(message)
    }
    counter.len
}

pub const fn parts_moves<const N: usize, const LEN: usize>(parts: &[Part<N>]) -> [Move; LEN] {
    let mut moves = [Move::FILLER; LEN];
    write(parts, &mut Writer::new(&mut moves));
    moves
}

pub const fn parts_alg<const N: usize>(parts: &[Part<N>], moves: &'static [Move]) -> Alg<N> {
    /// On a cube whose moves are listed, this many cost about as much as two compositions.
    const FEW_MOVES: usize = 24;
    let is_cheaper_to_play = N <= 3 && moves.len() <= FEW_MOVES && !matches!(parts, [Part::Alg(_)]);
    Alg { moves, perm: if is_cheaper_to_play { Perm::of(moves) } else { effect(parts) } }
}
