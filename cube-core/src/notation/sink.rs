//! Where the parser sends what it reads.

use crate::moves::{Join, Move, Writer};

/// One thing that the parser read, in postfix order. Positions count the steps before.
///
/// This is the form for text whose `{NAME}`s are not yet known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Postfix {
    /// A move.
    Move(Move),
    /// A name, as the byte range between its braces.
    Name(usize, usize),
    /// The steps from a position on, this many times, or their inverse if it is negative.
    Repeat(usize, i32),
    /// An operator, with the positions of its operands. The second runs up to here.
    Join(Join, usize, usize),
}

/// Expands steps into moves, or records them as they are.
pub(super) struct Sink<'a> {
    /// Counts the moves in either case, for the limit.
    pub moves: Writer<'a>,
    pub steps: Option<Steps<'a>>,
}

/// The steps recorded so far, at the start of a buffer.
pub(super) struct Steps<'a> {
    pub buffer: &'a mut [Postfix],
    pub len: usize,
}

/// A place in the output.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    moves: usize,
    steps: usize,
}

impl Sink<'_> {
    #[inline]
    pub const fn mark(&self) -> Mark {
        let steps = if let Some(steps) = &self.steps { steps.len } else { 0 };
        Mark { moves: self.moves.len, steps }
    }

    #[inline]
    pub const fn record(&mut self, step: Postfix) {
        if let Some(steps) = &mut self.steps {
            steps.buffer[steps.len] = step;
            steps.len += 1;
        }
    }

    #[inline]
    pub const fn push(&mut self, m: Move) {
        self.moves.push(m);
        self.record(Postfix::Move(m));
    }

    pub const fn repeat(&mut self, start: Mark, times: i32) {
        if times != 1 {
            self.moves.repeat(start.moves, times);
            self.record(Postfix::Repeat(start.steps, times));
        }
    }

    pub const fn join(&mut self, join: Join, a: Mark, b: Mark) {
        self.moves.join(join, a.moves, b.moves);
        self.record(Postfix::Join(join, a.steps, b.steps));
    }
}
