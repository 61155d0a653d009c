//! Where the parser sends what it reads.

use super::token::{Postfix, Spelled, Token};
use crate::moves::{Join, Move, Writer};

/// Expands what is read into moves, or records it as it is.
pub(super) struct Sink<'a> {
    /// Counts the moves in either case, for the limit.
    pub moves: Writer<'a>,
    /// How many moves on the inverse scramble wait at the end of the buffer.
    pub on_inverse: usize,
    pub tokens: Option<Tokens<'a>>,
}

/// The tokens recorded so far. Like a [`Writer`], it keeps counting when its buffer is full.
pub(super) struct Tokens<'a> {
    pub buffer: &'a mut [Token],
    pub len: usize,
    /// Whether a `{NAME}` may be left for someone else to look up.
    pub defers_names: bool,
}

/// A place in the output.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    moves: usize,
    pub tokens: usize,
}

impl<'a> Sink<'a> {
    #[inline]
    pub const fn new(buffer: &'a mut [Move]) -> Self {
        Sink { moves: Writer::new(buffer), on_inverse: 0, tokens: None }
    }

    #[inline]
    pub const fn mark(&self) -> Mark {
        let tokens = if let Some(tokens) = &self.tokens { tokens.len } else { 0 };
        Mark { moves: self.moves.len, tokens }
    }

    /// Notes what stands in the text from `start` to `end`.
    #[inline]
    pub const fn record(&mut self, read: Postfix, start: usize, end: usize) {
        if let Some(tokens) = &mut self.tokens {
            if tokens.len < tokens.buffer.len() {
                tokens.buffer[tokens.len] = Token { read, start, end };
            }
            tokens.len += 1;
        }
    }

    /// Adds the moves that a name stands for.
    pub const fn extend(&mut self, mut moves: &[Move], start: usize, end: usize) {
        self.moves.extend(moves);
        while self.tokens.is_some()
            && let [m, rest @ ..] = moves
        {
            self.record(Postfix::Move(Some(*m), Spelled::standard(*m)), start, end);
            moves = rest;
        }
    }

    /// Applies the amount that ends at `end`.
    pub const fn repeat(&mut self, group: Mark, times: i32, end: usize) {
        if times != 1 {
            self.moves.repeat(group.moves, times);
            self.record(Postfix::Repeat(group.tokens, times), end, end);
        }
    }

    pub const fn join(&mut self, join: Join, a: Mark, b: Mark, bracketed: bool) {
        self.moves.join(join, a.moves, b.moves);
        self.record(Postfix::Join { join, a: a.tokens, b: b.tokens, bracketed }, 0, 0);
    }

    /// Takes the moves from `start` on as made on the inverse scramble. They are undone at the end of
    /// the alg, the first last, so they pile up from the end of the buffer.
    pub const fn set_aside(&mut self, start: Mark) {
        let count = self.moves.len - start.moves;
        if self.moves.len + self.on_inverse <= self.moves.buffer.len() {
            self.moves.invert(start.moves);
            let to = self.moves.buffer.len() - self.on_inverse - count;
            let mut i = count;
            while i > 0 {
                i -= 1;
                self.moves.buffer[to + i] = self.moves.buffer[start.moves + i];
            }
        }
        self.moves.len = start.moves;
        self.on_inverse += count;
    }

    /// Puts what was set aside after the other moves.
    pub const fn take_back(&mut self) {
        while self.on_inverse > 0 {
            let room = self.moves.buffer.len();
            let fits = self.on_inverse <= room;
            self.moves.push(if fits {
                self.moves.buffer[room - self.on_inverse]
            } else {
                Move::FILLER
            });
            self.on_inverse -= 1;
        }
    }
}
