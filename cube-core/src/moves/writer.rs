//! Moves written into a caller's buffer, with the operators of the notation.
//!
//! A writer keeps counting when its buffer is full. One pass into an empty buffer therefore gives
//! the length of any alg without expanding it, which is how limits are checked and buffers sized.

#![allow(missing_docs, reason = "what is public here is so for the macros and written algs")]

use crate::{geometry::Turn, moves::Move};

/// An operator between two algs, A and B.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Join {
    /// `A, B` is A B A' B'.
    Commutator,
    /// `A: B` is A B A'.
    Conjugate,
    /// `A/B` is A B A2 B' A, where A is one quarter turn.
    Slash,
}

/// An operand of a [`Join`], raised to a power.
#[derive(Clone, Copy, Debug)]
pub struct Factor {
    pub operand: Operand,
    pub power: Power,
}

#[derive(Clone, Copy, Debug)]
pub enum Operand {
    A,
    B,
}

#[derive(Clone, Copy, Debug)]
pub enum Power {
    Once,
    Inverse,
    /// Only of one quarter turn, which it makes a half turn.
    Square,
}

impl Join {
    /// What follows A B. Both the moves and the permutation are made from this list.
    pub const fn tail(self) -> &'static [Factor] {
        const A: Factor = Factor { operand: Operand::A, power: Power::Once };
        const A2: Factor = Factor { operand: Operand::A, power: Power::Square };
        const A_PRIME: Factor = Factor { operand: Operand::A, power: Power::Inverse };
        const B_PRIME: Factor = Factor { operand: Operand::B, power: Power::Inverse };
        match self {
            Join::Commutator => &[A_PRIME, B_PRIME],
            Join::Conjugate => &[A_PRIME],
            Join::Slash => &[A2, B_PRIME, A],
        }
    }
}

/// Up to this many moves, a loop costs const evaluation less than slicing the buffer does.
const SHORT: usize = 64;

pub(crate) struct Writer<'a> {
    pub buffer: &'a mut [Move],
    /// Moves written, or that would have been.
    pub len: usize,
}

impl<'a> Writer<'a> {
    #[inline]
    pub const fn new(buffer: &'a mut [Move]) -> Self {
        Writer { buffer, len: 0 }
    }

    /// The moves, which must have fitted.
    #[inline]
    pub const fn into_moves(self) -> &'a [Move] {
        self.buffer.split_at(self.len).0
    }

    /// Counts `count` more moves, and says whether they fit.
    #[inline]
    const fn grow(&mut self, count: usize) -> bool {
        self.len = if count < usize::MAX - self.len { self.len + count } else { usize::MAX };
        self.len <= self.buffer.len()
    }

    #[inline]
    pub const fn push(&mut self, m: Move) {
        if self.grow(1) {
            self.buffer[self.len - 1] = m;
        }
    }

    pub const fn extend(&mut self, mut moves: &[Move]) {
        let (mut at, count) = (self.len, moves.len());
        if !self.grow(count) {
            return;
        }
        if count > SHORT {
            return self.buffer.split_at_mut(self.len).0.split_at_mut(at).1.copy_from_slice(moves);
        }
        while let &[m, ref rest @ ..] = moves {
            self.buffer[at] = m;
            at += 1;
            moves = rest;
        }
    }

    /// Appends a copy of `count` moves written earlier, from `start` on.
    const fn copy(&mut self, start: usize, count: usize) {
        let at = self.len;
        if self.grow(count) {
            let (before, buffer) = self.buffer.split_at_mut(at);
            Writer { buffer, len: 0 }.extend(before.split_at(start + count).0.split_at(start).1);
        }
    }

    /// Replaces the moves from `start` on with their inverse.
    pub const fn invert(&mut self, start: usize) {
        if self.len > self.buffer.len() {
            return;
        }
        let mut low = start;
        let mut high = self.len;
        while low < high {
            high -= 1;
            let first = self.buffer[low];
            self.buffer[low] = self.buffer[high].inverse();
            self.buffer[high] = first.inverse();
            low += 1;
        }
    }

    const fn copy_inverted(&mut self, start: usize, end: usize) {
        let copy = self.len;
        self.copy(start, end - start);
        self.invert(copy);
    }

    /// Repeats the moves from `start` on, inverted if `times` is negative. It is not zero.
    pub const fn repeat(&mut self, start: usize, times: i32) {
        if times < 0 {
            self.invert(start);
        }
        let once = self.len - start;
        let end = start.saturating_add(once.saturating_mul(times.unsigned_abs() as usize));
        // Doubling keeps the const evaluator's steps logarithmic.
        while self.len < end {
            let have = self.len - start;
            let lack = end - self.len;
            self.copy(start, if have < lack { have } else { lack });
        }
    }

    /// Completes `join` for an A that starts at `a`, and a B that runs from `b` to the end.
    pub const fn join(&mut self, join: Join, a: usize, b: usize) {
        let b_end = self.len;
        let mut tail = join.tail();
        while let [factor, rest @ ..] = tail {
            let (start, end) = match factor.operand {
                Operand::A => (a, b),
                Operand::B => (b, b_end),
            };
            match factor.power {
                Power::Once => self.copy(start, end - start),
                Power::Inverse => self.copy_inverted(start, end),
                Power::Square => self.push(self.written(start).with_turn(Turn::Half)),
            }
            tail = rest;
        }
    }

    /// The move at `index`. Past the buffer moves are only counted, so any will do.
    const fn written(&self, index: usize) -> Move {
        if index < self.buffer.len() { self.buffer[index] } else { Move::FILLER }
    }
}
