//! The two phases in a request's moves: its face turns, and its slices if it has them all.

use super::ranking::Ranking;
use crate::{
    aim::Rough,
    moves::{centers_after, commute},
    parts::is_odd,
    request::Request,
    three::{Prices, TwoPhase},
};
use cube_core::{
    AlgBuf, Cube, CubeView, Face, Layers, Metric, Move, MoveSet, Rotation, Size, Symmetry, Turn,
};
use cube_search::{
    store::Access,
    watch::{Flow, Stop, Watch},
};

const SIZE: Size = Size::of::<3>();

pub struct Faces {
    pub two_phase: TwoPhase,
    cube: Cube,
    /// Whether a pair such as `R L'` is made as a slice.
    has_slices: bool,
    has_all_moves: bool,
    /// The parity of every solution's cost, if they all have one, as in QTM.
    parity: Option<usize>,
}

/// The slice that turns the cube as two opposite faces do, but for a rotation.
fn slice_for(pair: &[Move]) -> Option<Move> {
    match *pair {
        [a, b] if a.face() == b.face().opposite() && a.turn() == b.turn().inverse() => {
            Some(Move::middle(b.face(), a.turn()))
        }
        _ => None,
    }
}

impl Faces {
    /// `None` unless the cube is a 3x3 that the face turns among the moves can solve.
    pub fn new(request: &Request, cube: CubeView, access: &Access) -> Option<Faces> {
        let whole = Cube::try_from(cube).ok()?;
        let generators = request.moves.generators();
        let faces: Vec<_> =
            generators.iter().copied().filter(|m| m.layers() == Layers::Outer(1)).collect();
        let reach_it = || {
            let moves = MoveSet::new(&faces).expect("they are some of a set's");
            Rough::new(&Request::new(SIZE, moves, Metric::Htm), cube, access).is_ok()
        };

        let all_steps: Vec<_> = request.steps().collect();
        let steps = |m: Move| all_steps.iter().find(|it| it.0 == m).map(|it| it.1 as u8);
        // A slice turns the centres, so what follows it must cost the same however they lie.
        let is_alike_when_turned = |&(m, own): &(Move, u32)| {
            let turned = |rotation| steps(Symmetry::from(rotation).turn(SIZE, m));
            Rotation::ALL.into_iter().all(|rotation| turned(rotation) == Some(own as u8))
        };
        let is_cheaper_as_slice = |turn: Turn| {
            let pair = [Move::new(Face::R, turn), Move::new(Face::L, turn.inverse())];
            let both = steps(pair[0]).zip(steps(pair[1])).map(|(a, b)| a + b);
            slice_for(&pair).and_then(steps).zip(both).is_some_and(|(slice, both)| slice < both)
        };
        let is_axial = request.metric == Metric::Axial;
        let has_slices = !is_axial
            && Turn::ALL.into_iter().all(is_cheaper_as_slice)
            && all_steps.iter().all(is_alike_when_turned);

        let prices = Prices::new(|stroke| match **stroke {
            [m] => steps(m),
            [a, b] if is_axial => Some(steps(a)?.max(steps(b)?)),
            [a, b] if has_slices => slice_for(stroke).map_or(Some(steps(a)? + steps(b)?), steps),
            _ => None,
        });
        if !prices.reach_every_state() && (faces.is_empty() || !reach_it()) {
            return None;
        }
        let used = faces.len() + if has_slices { 3 } else { 0 };
        let is_odd = is_odd(&whole.pieces().corners.map(|(corner, _)| corner as u8));
        let parity = prices.has_parity().then_some(is_odd.into());
        let two_phase = TwoPhase::new(prices, access);
        Some(Faces {
            two_phase,
            cube: whole,
            has_slices,
            parity,
            has_all_moves: used == generators.len(),
        })
    }

    /// Whether no move of the request is left out.
    pub fn has_all_moves(&self) -> bool {
        self.has_all_moves
    }

    /// Offers one solution.
    pub fn first(&self, ranking: &Ranking, watch: &mut Watch) -> Flow {
        self.two_phase.improve(&self.cube, &ranking.bound, 1, watch, &|alg| {
            self.offer(&alg, ranking);
            Err(Stop::Done)
        })
    }

    /// Offers better solutions until there are no more.
    pub fn improve(&self, ranking: &Ranking, watch: &mut Watch) -> Flow {
        self.two_phase.improve(&self.cube, &ranking.bound, watch.threads, watch, &|alg| {
            self.offer(&alg, ranking);
            Ok(())
        })
    }

    fn offer(&self, alg: &AlgBuf, ranking: &Ranking) {
        ranking.offer(self.spell(alg));
        let bound = ranking.bound.get();
        if self.parity.is_some_and(|parity| bound % 2 != parity) {
            ranking.bound.lower(bound.saturating_sub(1));
        }
    }

    /// The moves that do what some face turns do, for the cube as it is held after each slice.
    fn spell(&self, alg: &AlgBuf) -> Vec<Move> {
        let mut moves = Vec::with_capacity(alg.len());
        let mut held = Rotation::IDENTITY;
        for run in alg.moves().chunk_by(commute) {
            let seen = |m: Move| Symmetry::from(held).turn(SIZE, m);
            match slice_for(run).filter(|_| self.has_slices).map(seen) {
                Some(slice) => {
                    moves.push(slice);
                    held = held.then(centers_after(SIZE, &[slice]));
                }
                None => moves.extend(run.iter().copied().map(seen)),
            }
        }
        moves
    }
}
