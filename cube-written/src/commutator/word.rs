//! Algs in a form that is the same however their moves cancel, merge or commute.

use alloc::vec::Vec;
use cube_core::{Face, Move, Size, Turn};

/// What a run of moves on one axis does.
///
/// Cut 0 is the face U, R or F, and cut N the opposite one. At each cut it holds how many quarters
/// the layer beyond turns against the one before, so a move is two cuts, however wide it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Run {
    pub axis: usize,
    /// The cuts whose quarters have the bit 2, and the bit 1. So a quarter turn sorts before a half.
    twos: u64,
    ones: u64,
}

impl Run {
    pub fn of(size: Size, m: Move) -> Run {
        let (first, last) = m.span(size).expect("an alg's moves fit its cube");
        let axis = m.face() as usize % 3;
        let quarters = m.amount().rem_euclid(4) as u64;
        if m.face() == Face::ALL[axis] {
            Run::block(axis, first - 1, last, quarters)
        } else {
            Run::block(axis, size.get() + 1 - first, size.get() - last, quarters)
        }
    }

    /// One move: these quarters at the cut `from`, and their inverse at `to`.
    fn block(axis: usize, from: usize, to: usize, quarters: u64) -> Run {
        let at = |cut| Run { axis, ones: (quarters & 1) << cut, twos: (quarters >> 1) << cut };
        at(from).plus(at(to).inverse())
    }

    /// The sum with a run on the same axis.
    pub fn plus(self, other: Run) -> Run {
        let carry = self.ones & other.ones;
        Run { ones: self.ones ^ other.ones, twos: self.twos ^ other.twos ^ carry, ..self }
    }

    pub fn inverse(self) -> Run {
        Run { twos: self.twos ^ self.ones, ..self }
    }

    pub fn is_empty(self) -> bool {
        self.ones | self.twos == 0
    }

    fn cuts(self) -> impl Iterator<Item = usize> + Clone {
        let cuts = self.ones | self.twos;
        (0..cuts.bit_width() as usize).filter(move |cut| cuts >> cut & 1 == 1)
    }

    fn quarters(self, cut: usize) -> u64 {
        (self.ones >> cut & 1) + 2 * (self.twos >> cut & 1)
    }

    /// The fewest moves that make it. Cuts whose quarters add up to a whole turn take one move
    /// less than their number, so this looks for the most such sets.
    pub fn len(self) -> usize {
        let clockwise = (self.ones & !self.twos).count_ones();
        let counter = (self.ones & self.twos).count_ones();
        let halves = (self.twos & !self.ones).count_ones();
        let pairs = clockwise.min(counter) + halves / 2;
        // A half that is left over takes two of the quarters that are, and the rest go in fours.
        let triples = halves % 2;
        let fours = (clockwise.abs_diff(counter) - 2 * triples) / 4;
        (pairs + 2 * triples + 3 * fours) as usize
    }

    /// The moves that a shortest way to write it can start with.
    pub fn first_moves(self) -> impl Iterator<Item = Run> {
        let clearing = move |from| {
            let others = self.cuts().filter(move |&to| to != from);
            others.map(move |to| Run::block(self.axis, from, to, self.quarters(from)))
        };
        self.cuts().flat_map(clearing).filter(move |m| self.plus(m.inverse()).len() < self.len())
    }

    fn write(mut self, size: Size, out: &mut Vec<Move>) {
        while let Some(m) = self.first_moves().next() {
            let from = m.cuts().min().expect("a move has two cuts");
            let to = m.cuts().max().expect("a move has two cuts");
            let turn = Turn::from_quarters(m.quarters(from) as usize).expect("a cut is turned");
            let block = Move::block(size, Face::ALL[self.axis], from + 1, to, turn);
            out.push(block.expect("the cuts are the cube's"));
            self = self.plus(m.inverse());
        }
    }
}

/// Runs, each on another axis than the one before.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Word(pub Vec<Run>);

impl FromIterator<Run> for Word {
    fn from_iter<I: IntoIterator<Item = Run>>(runs: I) -> Word {
        let runs = runs.into_iter();
        let mut word: Vec<Run> = Vec::with_capacity(runs.size_hint().0);
        for run in runs {
            let sum = word.pop_if(|last| last.axis == run.axis).map_or(run, |last| last.plus(run));
            if !sum.is_empty() {
                word.push(sum);
            }
        }
        Word(word)
    }
}

impl Word {
    pub fn of(runs: &[Run]) -> Word {
        runs.iter().copied().collect()
    }

    pub fn then(&self, next: &Word) -> Word {
        self.0.iter().chain(&next.0).copied().collect()
    }

    pub fn inverse(&self) -> Word {
        Word(self.0.iter().rev().map(|run| run.inverse()).collect())
    }

    /// `[setup: self]`.
    pub fn set_up(&self, setup: &Word) -> Word {
        let undo = setup.0.iter().rev().map(|run| run.inverse());
        setup.0.iter().chain(&self.0).copied().chain(undo).collect()
    }

    /// The fewest moves that write it.
    pub fn len(&self) -> usize {
        self.0.iter().map(|run| run.len()).sum()
    }

    /// The word as `[setup: core]`, where the core's ends do not merge with each other.
    pub fn peel(&self) -> Conjugate {
        let mut core = &self.0[..];
        while let [first, inner @ .., last] = core
            && first.axis == last.axis
        {
            let depth = (self.0.len() - core.len()) / 2;
            if *first != last.inverse() {
                let core = inner.iter().copied().chain([first.plus(*last)]).collect();
                return Conjugate { setup: Word::of(&self.0[..=depth]), core };
            }
            core = inner;
        }
        let depth = (self.0.len() - core.len()) / 2;
        Conjugate { setup: Word::of(&self.0[..depth]), core: Word::of(core) }
    }

    pub fn moves(&self, size: Size) -> Vec<Move> {
        let mut moves = Vec::new();
        self.0.iter().for_each(|run| run.write(size, &mut moves));
        moves
    }
}

pub struct Conjugate {
    pub setup: Word,
    pub core: Word,
}
