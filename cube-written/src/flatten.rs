//! From a tree to its moves.

use crate::{
    item::{Branch, Item, What, siblings},
    written::Written,
};
use alloc::vec::Vec;
use core::ops::Range;
use cube_core::{
    DynAlg, Move, Size, Turn,
    token::{Operand, Power},
};

/// One move of a flattened alg, and the text that it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The move as it is made.
    pub turn: Move,
    /// The [span](crate::Node::span) of the written move or name, which may be made inverted.
    pub span: Range<usize>,
}

impl Written {
    /// The flat alg: the same as the flat parser gives for this text.
    pub fn flatten(&self) -> DynAlg {
        alg_of(self.size, &self.played())
    }

    /// Each move of the flat alg with its place in the text, to highlight it during playback.
    ///
    /// ```
    /// # use cubealg_written::Written;
    /// let text = "[r: U2]";
    /// let played = text.parse::<Written>()?.played();
    /// let marked: Vec<_> = played.into_iter().map(|played| &text[played.span]).collect();
    /// assert_eq!(marked, ["r", "U2", "r"]);
    /// # Ok::<(), cube_core::ParseError>(())
    /// ```
    pub fn played(&self) -> Vec<Played> {
        let Sides { mut normal, mut inverse } = Sides::of(&self.items);
        invert(&mut inverse);
        normal.append(&mut inverse);
        normal
    }
}

pub fn alg_of(size: Size, played: &[Played]) -> DynAlg {
    let moves = played.iter().map(|played| played.turn).collect();
    DynAlg::from_moves(size, moves).expect("the parser gives moves that fit")
}

/// The moves on the scramble, and those on its inverse.
#[derive(Default)]
pub struct Sides {
    pub normal: Vec<Played>,
    pub inverse: Vec<Played>,
}

impl Sides {
    pub fn of(items: &[Item]) -> Sides {
        let mut sides = Sides::default();
        for node in siblings(items) {
            let side = if node[0].is_on_inverse() { &mut sides.inverse } else { &mut sides.normal };
            expand(node, side);
        }
        sides
    }
}

fn expand(items: &[Item], out: &mut Vec<Played>) {
    for node in siblings(items) {
        let (item, inside) = (&node[0], &node[1..]);
        let start = out.len();
        let What::Branch(branch, times) = item.what else {
            if let What::Move(Some(turn), _) = item.what {
                out.push(Played { turn, span: item.place.range() });
            }
            continue;
        };
        if let Branch::Join { join, first, .. } = branch {
            expand(&inside[..first as usize], out);
            let middle = out.len();
            expand(&inside[first as usize..], out);
            let end = out.len();
            for factor in join.tail() {
                let copy = out.len();
                out.extend_from_within(match factor.operand {
                    Operand::A => start..middle,
                    Operand::B => middle..end,
                });
                match factor.power {
                    Power::Once => {}
                    Power::Inverse => invert(&mut out[copy..]),
                    Power::Square => out[copy].turn = out[copy].turn.with_turn(Turn::Half),
                }
            }
        } else {
            expand(inside, out);
        }
        if times < 0 {
            invert(&mut out[start..]);
        }
        let once = start..out.len();
        if !once.is_empty() {
            (1..times.abs()).for_each(|_| out.extend_from_within(once.clone()));
        }
    }
}

fn invert(played: &mut [Played]) {
    played.reverse();
    played.iter_mut().for_each(|played| played.turn = played.turn.inverse());
}

/// How many moves some items expand to.
pub fn count(items: &[Item]) -> usize {
    let of_node = |node: &[Item]| match node[0].what {
        What::Move(m, _) => usize::from(m.is_some()),
        What::Gap(_) => 0,
        What::Branch(branch, times) => {
            let once = match branch {
                Branch::Join { join, first, .. } => {
                    let (a, b) = node[1..].split_at(first as usize);
                    let (a, b) = (count(a), count(b));
                    let again = join.tail().iter().map(|factor| match factor.operand {
                        Operand::A => a,
                        Operand::B => b,
                    });
                    a + b + again.sum::<usize>()
                }
                _ => count(&node[1..]),
            };
            once.saturating_mul(times.unsigned_abs() as usize)
        }
    };
    siblings(items).map(of_node).fold(0, usize::saturating_add)
}
