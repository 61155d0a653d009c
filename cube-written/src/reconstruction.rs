//! A commented solve as its steps.

use crate::{
    flatten::{Sides, alg_of},
    item::Item,
    node::{NodeKind, Nodes},
    written::Written,
};
use cube_core::{AlgView, DynAlg, DynCube, DynPerm, Metric, SizeError, token::Gap};

/// One step of a solve.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolveStep<'a> {
    /// The comment at its end, or else the one on a line above it.
    pub comment: Option<&'a str>,
    /// Its moves as they are written.
    pub written: Nodes<'a>,
    /// Its moves on the scramble.
    pub moves: DynAlg,
    /// In NISS, its moves on the inverse scramble.
    pub on_inverse: DynAlg,
    /// The cube after it. Moves on the inverse scramble count as made, inverted, before the scramble.
    pub cube: DynCube,
}

impl SolveStep<'_> {
    /// How many moves it has, on both sides.
    pub fn count(&self, metric: Metric) -> usize {
        self.moves.count(metric) + self.on_inverse.count(metric)
    }
}

/// The iterator of [`Written::steps`].
#[derive(Clone, Debug)]
pub struct SolveSteps<'a> {
    rest: Nodes<'a>,
    /// What the premoves, the scramble and the steps so far do.
    effect: DynPerm,
}

impl Written {
    /// The steps of a solve of `scramble`. A step ends at a comment or at the end of a line, outside
    /// all brackets. With no scramble at hand, give the inverse of the solve.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_written::Written};
    /// let scramble: AlgBuf = "F R U R' U' F' R U' R' D2".parse()?;
    /// let solve: Written = "D2 // cross\nR U R' // pair\nF (U R U' R') F' // OLL".parse()?;
    ///
    /// let steps: Vec<_> = solve.steps(&scramble)?.collect();
    /// assert_eq!((steps[1].comment, steps[1].count(Metric::Htm)), (Some("pair"), 3));
    /// assert!(steps[1].cube.meets(Goal::F2L) && steps[2].cube.is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the scramble is for another cube.
    pub fn steps<'a>(&self, scramble: impl Into<AlgView<'a>>) -> Result<SolveSteps<'_>, SizeError> {
        let nothing = alg_of(self.size, &[]);
        Ok(SolveSteps { rest: self.nodes(), effect: nothing.perm().then(scramble.into().perm())? })
    }
}

impl<'a> SolveSteps<'a> {
    /// Takes the nodes up to the first that `ends` accepts.
    fn take_until(&mut self, ends: impl Fn(&Item) -> bool) -> Nodes<'a> {
        let taken = self.rest.clone().take_while(|node| !ends(&node.items[0]));
        let (items, rest) = self.rest.items.split_at(taken.map(|node| node.items.len()).sum());
        self.rest.items = rest;
        Nodes { items, words: self.rest.words }
    }
}

fn comments<'a>(nodes: Nodes<'a>) -> impl Iterator<Item = &'a str> {
    nodes.filter_map(|node| match node.kind() {
        NodeKind::Comment(text) if !text.is_empty() => Some(text),
        _ => None,
    })
}

impl<'a> Iterator for SolveSteps<'a> {
    type Item = SolveStep<'a>;

    fn next(&mut self) -> Option<SolveStep<'a>> {
        let above = self.take_until(|item| !item.is_gap());
        self.rest.items.first()?;
        let written = self
            .take_until(|item| item.is_comment() || item.is(Gap::LineBreak) || item.is(Gap::Count));
        let after = self.take_until(|item| !item.is_gap() || item.is(Gap::LineBreak));

        let size = self.effect.view().size();
        let sides = Sides::of(written.items);
        let (moves, on_inverse) = (alg_of(size, &sides.normal), alg_of(size, &sides.inverse));
        const SAME: &str = "all are for one cube";
        let premoved = on_inverse.inverse().perm().then(self.effect.view()).expect(SAME);
        self.effect = premoved.view().then(moves.perm()).expect(SAME);
        let cube = DynCube::solved(size).apply(self.effect.view()).expect(SAME);
        let comment = comments(after).next().or_else(|| comments(above).last());
        Some(SolveStep { comment, written, moves, on_inverse, cube })
    }
}
