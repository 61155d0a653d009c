//! A way to any goal that some moves can reach, found at once, however long it is.

use super::{
    problem::Statement,
    reach::{self, POINTS, group_of},
    start::Start,
};
use crate::{error::SolveError, request::Request};
use cube_core::{CubeView, Move};
use cube_search::{
    group::{Map, Words},
    store::{Access, Table},
};
use std::sync::Arc;

struct Spelled(Words<POINTS>);

impl Table for Spelled {
    fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

/// The key of a problem's words.
#[derive(Clone, PartialEq, Eq, Hash)]
struct WordsOf(Statement);

/// A start that has a way to its goal, and what that way does to the stickers.
pub struct Rough {
    start: Start,
    way: Map<POINTS>,
}

impl Rough {
    /// For a 2x2 or a 3x3, whose stickers the group sees all of.
    pub fn new(request: &Request, cube: CubeView, access: &Access) -> Result<Rough, SolveError> {
        let mut starts = Start::all(request, cube, access);
        let (first, way) = reach::first_way(&starts)?;
        Ok(Rough { start: starts.swap_remove(first), way })
    }

    /// By any number, a solution and the work that it took. Each number gives other first moves.
    pub fn solutions(&self, access: &Access) -> impl Fn(u64) -> (Vec<Move>, usize) + Sync {
        let problem = &self.start.target().problem;
        let moves = &problem.list.numbered;
        let make = || Spelled(Words::new(&group_of(&problem.orbits).generators, moves));
        let words: Arc<Spelled> = access.fixed(&WordsOf(problem.statement.clone()), make);
        move |mut number| {
            // Its digits from 1 up, so that every sequence has one number.
            let base = moves.list().len() as u64;
            let mut first_moves = Vec::new();
            while number > 0 {
                first_moves.push(((number - 1) % base) as u8);
                number = (number - 1) / base;
            }
            let (path, work) = words.0.spell(&self.way, first_moves);
            let solution = self.start.with_free_turns(self.start.spell(&path));
            (solution.expect("the way leads to the goal"), work)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reference::access;
    use cube_core::{Cube, Metric};

    /// Two phases usually answer first in these moves, but the words must be there if they do not.
    #[test]
    fn face_turns_have_words_too() {
        for moves in ["U R F D L", "U R F D L B", "R U F", "R U D L"] {
            let request =
                Request::new(Cube::<3>::SOLVED.size(), moves.parse().unwrap(), Metric::Qtm);
            let mut cube = Cube::<3>::SOLVED;
            let moves: Vec<_> = request.moves.moves().collect();
            moves.iter().step_by(2).cycle().take(47).for_each(|&m| cube.turn(m));
            let rough = Rough::new(&request, cube.view(), &access()).unwrap();
            cube.turn_all(&rough.solutions(&access())(7).0);
            assert!(cube.is_solved());
        }
    }
}
