//! What the core's const search cannot do for the 2x2: quarter turns, every shortest solution, and
//! solutions of a given length. The moves are that search's own.

use crate::{
    search::{Order, Search, Stage, moves_where},
    tables::{Class, Classes, Coordinate, Distances},
    three::product,
    watch::{Watch, collect},
};
use cube_core::{
    Cube, Metric, Move, Pieces, Size, Turn, Twist,
    pocket::{MOVES, State},
};
use std::sync::LazyLock;

/// Where the corners are, and how they are twisted.
type Node = (Class, u16);

struct Coordinates {
    places: Classes<9>,
    twists: Coordinate<9>,
}

/// The two keys of a state, each the state that shares only that half with it.
fn keys(state: State) -> [u64; 2] {
    let (mut places, mut twists) = (state.corners(), Pieces::SOLVED.corners);
    places
        .iter_mut()
        .zip(&mut twists)
        .for_each(|(place, twist)| twist.1 = std::mem::replace(&mut place.1, Twist::None));
    [places, twists].map(|corners| State::from_corners(&corners).0)
}

static COORDINATES: LazyLock<Coordinates> = LazyLock::new(|| {
    let half = |half: usize| move |key, m| keys(State(key).turn(m))[half];
    Coordinates {
        places: Classes::plain(&half(0), State::SOLVED.0, Size::MIN, &MOVES),
        twists: Coordinate::new(&half(1), State::SOLVED.0, &MOVES, 1),
    }
});

pub struct Pocket {
    coordinates: &'static Coordinates,
    order: Order<9>,
    distances: Distances,
    /// The moves that count as one, as bits.
    moves: u64,
}

static HALF_TURNS: LazyLock<Pocket> = LazyLock::new(|| Pocket::new(|_| true, 8));
static QUARTER_TURNS: LazyLock<Pocket> =
    LazyLock::new(|| Pocket::new(|m| m.turn() != Turn::Half, 10));

impl Pocket {
    pub fn get(metric: Metric) -> &'static Pocket {
        if metric == Metric::Qtm { &QUARTER_TURNS } else { &HALF_TURNS }
    }

    fn new(counts_as_one: fn(Move) -> bool, limit: u8) -> Pocket {
        let (coordinates, moves) = (&*COORDINATES, (0..9).filter(|&m| counts_as_one(MOVES[m])));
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

    fn root(&self, cube: State) -> Node {
        let [places, twists] = keys(cube);
        (self.coordinates.places.of(places), self.coordinates.twists.of(twists))
    }

    #[inline(always)]
    fn bound(&self, (places, twists): Node) -> usize {
        self.distances.get(&self.coordinates.twists, places, twists)
    }

    /// Adds solutions of exactly `len` moves to `all`, until it has `enough`. `start` is the root,
    /// and the first moves to try as bits.
    fn search(&self, start: (Node, u64), len: usize, enough: usize, all: &mut Vec<Vec<Move>>) {
        let _ = Search::default().run(self, start, len, &mut Watch::unlimited(), &mut |path, _| {
            collect(all, join_quarters(path.to_vec()), enough)
        });
    }

    /// Shortest solutions: at least one, and at most `enough`.
    pub fn shortest(&self, cube: &Cube<2>, enough: usize) -> Vec<Vec<Move>> {
        let (root, mut all) = (self.root(State::new(cube.view())), Vec::new());
        let mut len = self.bound(root);
        while all.is_empty() {
            self.search((root, self.order.any()), len, enough, &mut all);
            len += 1;
        }
        all
    }

    /// Whether `cube` takes `len` moves or more. The table is exact only up to its limit.
    pub fn needs(&self, cube: State, len: usize) -> bool {
        self.bound(self.root(cube)) >= len
    }

    /// Whether no fewer moves do the same. There must be no more of them than the table's limit.
    pub fn is_shortest(&self, moves: &[Move]) -> bool {
        let end = moves.iter().fold(Node::default(), |node, &m| self.turn(&node, number(m)));
        self.bound(end) == moves.len()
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
        let premoved = product(&pieces(State::SOLVED.turn(number(last))), &pieces(cube));
        let root = self.root(State::from_corners(&premoved.corners));
        let mut all = Vec::new();
        self.search((root, 1 << number(first)), len - 1, usize::MAX, &mut all);
        all.iter_mut().for_each(|solution| solution.push(last));
        all
    }
}

/// A move's place in [`MOVES`].
fn number(m: Move) -> usize {
    MOVES.iter().position(|&other| other == m).expect("a turn of U, R or F")
}

/// Writes `U U` as `U2`.
fn join_quarters(mut moves: Vec<Move>) -> Vec<Move> {
    moves.dedup_by(|second, first| {
        let same = second == first;
        if same {
            *first = first.with_turn(Turn::Half);
        }
        same
    });
    moves
}

impl Stage<9> for Pocket {
    type Node = Node;

    #[inline(always)]
    fn glance(&self, node: &Node, left: usize) -> u64 {
        self.moves & moves_where::<9>(|m| self.bound(self.turn(node, m)) <= left)
    }

    fn is_goal(&self, node: &Node) -> bool {
        self.bound(*node) == 0
    }

    #[inline(always)]
    fn turn(&self, &(places, twists): &Node, m: usize) -> Node {
        (self.coordinates.places.turn(places, m), self.coordinates.twists.turn(twists, m))
    }

    fn order(&self) -> &Order<9> {
        &self.order
    }
}
