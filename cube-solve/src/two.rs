//! What the core's const search cannot do for the 2x2: quarter turns, every shortest solution, and
//! solutions of a given length. The moves are that search's own.
//!
//! One table holds the distance of every state, up to a limit. Near to solved it is exact, so the
//! search strays only in its first few moves.

use crate::{
    bits::set_where,
    search::{Order, Root, Search, Stage},
    tables::{Class, Classes, Coordinate, Distances},
    watch::{Watch, collect},
};
use cube_core::{
    Cube, Metric, Move, Pieces, Size, Turn, Twist, merge_turns,
    pocket::{MOVES, State},
};
use std::sync::LazyLock;

const MOVE_COUNT: usize = MOVES.len();

/// The distances at which the tables stop, in half turns and in quarter turns.
const HTM_LIMIT: u8 = 8;
const QTM_LIMIT: u8 = 10;

/// Where the corners are, and how they are twisted.
#[derive(Clone, Copy, Default)]
pub struct Node {
    places: Class,
    twists: u16,
}

struct Coordinates {
    places: Classes<MOVE_COUNT>,
    twists: Coordinate<MOVE_COUNT>,
}

/// The state with the corners in the same places, and none twisted.
fn places_key(state: State) -> u64 {
    State::from_corners(&state.corners().map(|(corner, _)| (corner, Twist::None))).0
}

/// The state with the same twist at each place, and every corner at home.
fn twists_key(state: State) -> u64 {
    let mut corners = Pieces::SOLVED.corners;
    for ((_, twist), (_, wanted)) in corners.iter_mut().zip(state.corners()) {
        *twist = wanted;
    }
    State::from_corners(&corners).0
}

static COORDINATES: LazyLock<Coordinates> = LazyLock::new(|| {
    let places = |key, m| places_key(State(key).turn(m));
    let twists = |key, m| twists_key(State(key).turn(m));
    Coordinates {
        places: Classes::plain(&places, State::SOLVED.0, Size::MIN, &MOVES),
        twists: Coordinate::new(&twists, State::SOLVED.0, &MOVES, 1),
    }
});

pub struct Pocket {
    coordinates: &'static Coordinates,
    order: Order<MOVE_COUNT>,
    distances: Distances,
    /// The moves that count as one, as bits.
    moves: u64,
}

static HALF_TURNS: LazyLock<Pocket> = LazyLock::new(|| Pocket::new(|_| true, HTM_LIMIT));
static QUARTER_TURNS: LazyLock<Pocket> =
    LazyLock::new(|| Pocket::new(|m| m.turn() != Turn::Half, QTM_LIMIT));

impl Pocket {
    pub fn get(metric: Metric) -> &'static Pocket {
        if metric == Metric::Qtm { &QUARTER_TURNS } else { &HALF_TURNS }
    }

    fn new(counts_as_one: fn(Move) -> bool, limit: u8) -> Pocket {
        let coordinates = &*COORDINATES;
        let moves = (0..MOVE_COUNT).filter(|&m| counts_as_one(MOVES[m]));
        let solved = [(Class::default(), 0)];
        // In quarter turns, `U U` is how `U2` is made.
        let doubles =
            |m: Move| m.turn() == Turn::Clockwise && !counts_as_one(m.with_turn(Turn::Half));
        Pocket {
            coordinates,
            order: Order::new(MOVES, |_| true).with_repeats(doubles),
            distances: Distances::new(
                &coordinates.places,
                &coordinates.twists,
                moves.clone(),
                solved,
                limit,
            ),
            moves: moves.map(|m| 1 << m).sum(),
        }
    }

    fn node(&self, cube: State) -> Node {
        Node {
            places: self.coordinates.places.of(places_key(cube)),
            twists: self.coordinates.twists.of(twists_key(cube)),
        }
    }

    #[inline(always)]
    fn lower_bound(&self, Node { places, twists }: Node) -> usize {
        self.distances.get(&self.coordinates.twists, places, twists)
    }

    /// Adds solutions of exactly `len` moves to `all`, until it has `enough`.
    fn search(&self, root: Root<Node>, len: usize, enough: usize, all: &mut Vec<Vec<Move>>) {
        let _ = Search::default().run(self, root, len, &mut Watch::unlimited(), &mut |path, _| {
            let mut solution = path.to_vec();
            // Only a search in quarter turns repeats a move.
            if self.moves != self.order.any() {
                merge_turns(Size::MIN, &mut solution);
            }
            collect(all, solution, enough)
        });
    }

    /// Shortest solutions: at least one, and at most `enough`.
    pub fn shortest(&self, cube: &Cube<2>, enough: usize) -> Vec<Vec<Move>> {
        let node = self.node(State::new(cube.view()));
        let mut all = Vec::new();
        let mut len = self.lower_bound(node);
        while all.is_empty() {
            self.search(self.order.root(node), len, enough, &mut all);
            len += 1;
        }
        all
    }

    /// Whether `cube` takes `len` moves or more. The table is exact only up to its limit.
    pub fn needs(&self, cube: State, len: usize) -> bool {
        self.lower_bound(self.node(cube)) >= len
    }

    /// Whether no fewer moves do the same. There must be no more of them than the table's limit.
    pub fn is_shortest(&self, moves: &[Move]) -> bool {
        let mut end = Node::default();
        for &m in moves {
            end = self.turn(&end, number(m));
        }
        self.lower_bound(end) == moves.len()
    }

    /// Every solution of exactly `len` moves that starts with `first` and ends with `last`. The
    /// move before `last` may be of the same face.
    pub fn solutions_between(
        &self,
        cube: State,
        first: Move,
        last: Move,
        len: usize,
    ) -> Vec<Vec<Move>> {
        // Making the last move before the scramble leaves a cube that the others solve.
        let pieces = |state: State| Pieces { corners: state.corners(), ..Pieces::SOLVED };
        let premoved = pieces(State::SOLVED.turn(number(last))).then(&pieces(cube));
        let node = self.node(State::from_corners(&premoved.corners));
        let mut all = Vec::new();
        self.search(Root { node, first_moves: 1 << number(first) }, len - 1, usize::MAX, &mut all);
        for solution in &mut all {
            solution.push(last);
        }
        all
    }
}

/// A move's place in [`MOVES`].
fn number(m: Move) -> usize {
    MOVES.iter().position(|&other| other == m).expect("a turn of U, R or F")
}

impl Stage<MOVE_COUNT> for Pocket {
    type Node = Node;

    #[inline(always)]
    fn prune(&self, node: &Node, left: usize) -> u64 {
        self.moves & set_where::<MOVE_COUNT>(|m| self.lower_bound(self.turn(node, m)) <= left)
    }

    fn is_goal(&self, node: &Node) -> bool {
        self.lower_bound(*node) == 0
    }

    #[inline(always)]
    fn turn(&self, &Node { places, twists }: &Node, m: usize) -> Node {
        Node {
            places: self.coordinates.places.turn(places, m),
            twists: self.coordinates.twists.turn(twists, m),
        }
    }

    fn order(&self) -> &Order<MOVE_COUNT> {
        &self.order
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tables::reference::spread;

    /// The published counts of states at each distance.
    const HTM: [usize; 12] =
        [1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644];
    const QTM: [usize; 15] = [
        1, 6, 27, 120, 534, 2256, 8969, 33058, 114149, 360508, 930588, 1350852, 782536, 90280, 276,
    ];

    fn check(metric: Metric, limit: u8, published: &[usize]) {
        let pocket = Pocket::get(metric);
        let moves: Vec<_> = (0..MOVE_COUNT).filter(|&m| metric.count(&[MOVES[m]]) == 1).collect();
        let visit = |&state: &State, distance: usize| {
            assert_eq!(pocket.lower_bound(pocket.node(state)), distance.min(limit.into()));
        };
        let counts = spread(
            &[State::SOLVED],
            &moves,
            published.len() - 1,
            State::turn,
            |state| state.0,
            visit,
        );
        assert_eq!(counts, published);
    }

    #[test]
    fn near_states_are_at_their_published_distances() {
        assert_eq!(COORDINATES.places.class_count(), 5040);
        assert_eq!(COORDINATES.twists.keys().len(), 729);
        check(Metric::Htm, HTM_LIMIT, &HTM[..6]);
        check(Metric::Qtm, QTM_LIMIT, &QTM[..7]);
    }

    #[test]
    #[ignore = "exhaustive"]
    fn so_are_all_states() {
        check(Metric::Htm, HTM_LIMIT, &HTM);
        check(Metric::Qtm, QTM_LIMIT, &QTM);
    }
}
