//! What a 2x2 scramble needs: solutions of a given length. The moves are those of the core's search.
//!
//! One table holds the distance of every state, up to a limit. Near to solved it is exact, so the
//! search strays only in its first few moves.

use crate::{
    moves::MoveList,
    parts::{Arrangement, ORDERS_OF_EIGHT},
};
use cube_core::{
    Move, Pieces, Twist,
    pocket::{MOVES, State},
};
use cube_search::{
    bits::{position, set_where},
    moves::Moves,
    search::{Root, Search, Stage},
    store::{Access, Table},
    tables::{Class, Classes, Coordinate, Distances, Symmetries},
    watch::Watch,
};
use std::{any::TypeId, sync::Arc};

const MOVE_COUNT: usize = MOVES.len();

/// The distance at which the table stops.
const LIMIT: u8 = 8;

/// Where the corners are, and how they are twisted.
#[derive(Clone, Copy, Default)]
pub struct Node {
    places: Class,
    twists: u16,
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

/// The position of the corners' order among all.
fn places_rank(state: State) -> usize {
    Arrangement::rank::<8>(Arrangement::key(state.corners().map(|(corner, _)| corner as usize)))
}

pub struct Pocket {
    places: Classes,
    twists: Coordinate,
    list: MoveList,
    distances: Distances,
}

impl Table for Pocket {
    fn bytes(&self) -> usize {
        self.places.bytes() + self.distances.bytes()
    }
}

impl Pocket {
    pub fn get(access: &Access) -> Arc<Pocket> {
        access.fixed(&TypeId::of::<Pocket>(), Pocket::new)
    }

    fn new() -> Pocket {
        let list = MoveList::plain(&MOVES);
        let turn_places = |key, m| places_key(State(key).turn(m));
        let turn_twists = |key, m| twists_key(State(key).turn(m));
        let (solved, rank) = (State::SOLVED.0, |key| places_rank(State(key)));
        let places =
            Classes::new(&turn_places, solved, Symmetries::none(MOVE_COUNT), ORDERS_OF_EIGHT, rank);
        let twists = Coordinate::new(&turn_twists, solved, &list.numbered, 1);
        let goal = (Class::default(), 0);
        let distances = Distances::new(&places, &twists, &list.numbered, &[goal], LIMIT);
        Pocket { places, twists, list, distances }
    }

    fn node(&self, cube: State) -> Node {
        let places = self.places.by_rank()[places_rank(cube)];
        Node { places, twists: self.twists.of(twists_key(cube)) }
    }

    #[inline(always)]
    fn lower_bound(&self, Node { places, twists }: Node) -> usize {
        self.distances.get(&self.twists, places, twists)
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
        let root = Root { node, first_moves: 1 << number(first) };
        let mut all = Vec::new();
        let _ = Search::default().run(
            self,
            &[root],
            len - 1,
            &mut Watch::unlimited(),
            &mut |path, _| {
                all.push(self.list.spell(path.moves).chain([last]).collect());
                Ok(())
            },
        );
        all
    }
}

/// A move's place in [`MOVES`].
fn number(m: Move) -> usize {
    position(&MOVES, m)
}

impl Stage for Pocket {
    type Node = Node;

    #[inline(always)]
    fn prune(&self, node: &Node, left: usize) -> u64 {
        set_where::<MOVE_COUNT>(|m| self.lower_bound(self.turn(node, m)) <= left)
    }

    fn is_goal(&self, node: &Node) -> bool {
        self.lower_bound(*node) == 0
    }

    #[inline(always)]
    fn turn(&self, &Node { places, twists }: &Node, m: usize) -> Node {
        Node { places: self.places.turn(places, m), twists: self.twists.turn(twists, m) }
    }

    fn moves(&self) -> &Moves {
        &self.list.numbered
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reference::{access, spread};

    /// The published counts of states at each distance.
    const COUNTS: [usize; 12] =
        [1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644];

    fn check(published: &[usize]) {
        let pocket = Pocket::get(&access());
        let moves: Vec<_> = (0..MOVE_COUNT).collect();
        let visit = |&state: &State, distance: usize| {
            assert_eq!(pocket.lower_bound(pocket.node(state)), distance.min(LIMIT.into()));
        };
        let farthest = published.len() - 1;
        let counts =
            spread(&[State::SOLVED], &moves, farthest, State::turn, |state| state.0, visit);
        assert_eq!(counts, published);
    }

    #[test]
    fn near_states_are_at_their_published_distances() {
        let pocket = Pocket::get(&access());
        assert_eq!(pocket.places.count(), 5040);
        assert_eq!(pocket.twists.keys().len(), 729);
        check(&COUNTS[..6]);
    }

    #[test]
    #[ignore = "exhaustive"]
    fn so_are_all_states() {
        check(&COUNTS);
    }
}
