//! The moves that lead towards the end of phase 1, in one read of memory.
//!
//! A perimeter is asked about each of a state's 18 neighbours in turn. These filters hold pairs of a
//! state and a move, so that all the moves of one state are answered together. Like a perimeter,
//! they now and then give a move too many.
//!
//! A state that has moves to spare has a dozen signs or more, which crowd its word and let strangers
//! through. Only a search that must miss no path needs those, so other searches do without.

use super::orientations::{Node, Orientations};
use cube_search::{
    bits::{contains, members},
    moves::Moves,
    search::BATCH,
    tables::{Ball, COORDINATE_SYMMETRIES, Filter, Space},
    watch::{Stop, Watch},
};

/// The signs that go into a filter together, so that their reads of memory overlap.
const SIGNS_TOGETHER: usize = 256;

/// A set of moves is translated this many at a time.
const PART: usize = 6;

pub struct Signposts {
    /// By what is left after a move of cost 1.
    filters: Vec<Filter>,
    /// By part of a set of moves, and by the symmetry that shows them so, those moves as they really are.
    real_moves: Vec<[[u64; 1 << PART]; COORDINATE_SYMMETRIES]>,
}

impl Signposts {
    /// For all the moves that end within `radius` of the goal, less what they cost beyond one. Whole ones
    /// are for moves that all cost one. The others leave out most moves that are on no shortest way.
    pub fn new(
        space: &Orientations,
        moves: &Moves,
        radius: usize,
        is_whole: bool,
        watch: &mut Watch,
    ) -> Result<Signposts, Stop> {
        let mut ball = Ball::new(space, &[Node::default()], moves);
        while ball.radius() < radius {
            ball.widen(watch)?;
        }
        ball.settle();

        let symmetries = space.symmetries();
        let all: Vec<_> = members(moves.any()).collect();
        let mut filters = Vec::new();
        let mut signs = Vec::new();
        for left in 0..=radius {
            // Each state that a move may end in, with the moves that lead back out of it.
            let ends = || -> Box<dyn Iterator<Item = (&Node, &[usize])>> {
                if is_whole {
                    Box::new(
                        (0..=left).flat_map(|distance| ball.at(distance)).map(|it| (it, &all[..])),
                    )
                } else {
                    Box::new(ball.edge(left))
                }
            };
            let count: usize = ends().map(|(_, moves)| moves.len()).sum();
            let mut filter = Filter::new((count as f64 * Signposts::room(is_whole)) as usize);
            for (state, outward) in ends() {
                watch.tick(1)?;
                for &away in outward {
                    let back = moves.list()[away].inverse;
                    space.each_key(&space.neighbor(state, away), |key, symmetry| {
                        filter.prefetch(key);
                        signs.push((key, symmetries.image(symmetry, back) as u8));
                    });
                }
                if signs.len() >= SIGNS_TOGETHER {
                    filter.insert_numbered(&signs);
                    signs.clear();
                }
            }
            filter.insert_numbered(&signs);
            signs.clear();
            filters.push(filter);
        }

        let count = moves.list().len();
        let mut real_moves = vec![[[0; 1 << PART]; COORDINATE_SYMMETRIES]; count.div_ceil(PART)];
        for (symmetry, m) in (0..symmetries.count()).flat_map(|it| (0..count).map(move |m| (it, m)))
        {
            let shown = symmetries.image(symmetry, m);
            for (set, real) in real_moves[shown / PART][symmetry].iter_mut().enumerate() {
                *real |= u64::from(contains(set as u64, shown % PART)) << m;
            }
        }
        Ok(Signposts { filters, real_moves })
    }

    /// The keys to make room for, for each sign. Some words of whole signposts are crowded.
    pub fn room(is_whole: bool) -> f64 {
        if is_whole { 1.5 } else { 1.0 }
    }

    /// About how many signs there are for each state within the radius, where paths multiply so.
    pub fn signs_a_state(moves: &Moves, branching: f64, is_whole: bool) -> f64 {
        /// Signs are made for moves that commute in either order, and paths have only one.
        const BOTH_ORDERS: f64 = 1.2;
        if is_whole { moves.any().count_ones().into() } else { BOTH_ORDERS * (branching - 1.0) }
    }

    pub fn bytes(&self) -> usize {
        self.filters.iter().map(Filter::bytes).sum()
    }

    pub fn radius(&self) -> usize {
        self.filters.len() - 1
    }

    /// Keeps the moves of each node that may end within `left`, which is the radius at most.
    #[inline(always)]
    pub fn retain<'a>(
        &self,
        space: &Orientations,
        node: impl Fn(usize) -> &'a Node,
        picks: &mut [u64],
        left: usize,
    ) {
        let filter = &self.filters[left];
        let mut keys = [0; BATCH];
        for (i, key) in keys[..picks.len()].iter_mut().enumerate().filter(|&(i, _)| picks[i] != 0) {
            *key = space.key(node(i));
            filter.prefetch(*key);
        }
        for (i, (moves, &key)) in picks.iter_mut().zip(&keys).enumerate() {
            if *moves == 0 {
                continue;
            }
            let symmetry = node(i).symmetry() % COORDINATE_SYMMETRIES;
            let mut shown = filter.numbers(key);
            let mut real = 0;
            for part in &self.real_moves {
                real |= part[symmetry][shown as usize % (1 << PART)];
                shown >>= PART;
            }
            *moves &= real;
        }
    }
}
