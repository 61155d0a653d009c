//! The order of moves on a Megaminx, and searches of a small puzzle against Dijkstra's algorithm.

use cubealg_search::{
    group::{Chain, Map, Words, connection},
    moves::{Move, Moves},
    search::{Root, Search, Stage},
    tables::{Perimeter, Space},
    watch::Watch,
};
use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap},
};

/// A turn of `kind` by each amount from 1 to `order - 1`.
fn turns(kinds: usize, order: usize, cost: impl Fn(usize) -> u8) -> Vec<Move> {
    let each = order - 1;
    Vec::from_fn(kinds * each, |m| Move {
        inverse: m / each * each + each - 1 - m % each,
        kind: m / each,
        cost: Some(cost(m)),
        product_of: None,
    })
}

#[test]
fn a_megaminx_has_its_published_counts_of_sequences() {
    // The top, the five faces round it, the five below those, and the bottom.
    let touches = |a: usize, b: usize| match (a.min(b), a.max(b)) {
        (0, b) => (1..=5).contains(&b),
        (a, 11) => (6..=10).contains(&a),
        (a, b) if (a <= 5) == (b <= 5) => matches!(b - a, 1 | 4),
        (a, b) => matches!((b - a) % 5, 0 | 1),
    };
    let moves = Moves::new(turns(12, 5, |_| 1), |a, b| !touches(a / 4, b / 4));
    let counts: Vec<_> = moves.paths_within(5).array_windows().map(|[a, b]| b - a).collect();
    assert_eq!(counts, [48.0, 1536.0, 43_520.0, 1_182_720.0, 31_641_600.0]);
}

const POINTS: usize = 7;
type State = [u8; POINTS];
const SOLVED: State = [0, 1, 2, 3, 4, 5, 6];

/// Three wheels of three places in a row. The outer two commute, but are not alike towards the third.
struct Wheels {
    moves: Moves,
}

impl Wheels {
    fn new(costs: [u8; 6]) -> Wheels {
        Wheels { moves: Moves::new(turns(3, 3, |m| costs[m]), |a, b| (a / 2).abs_diff(b / 2) != 1) }
    }

    fn distances(&self) -> HashMap<State, usize> {
        let mut distances = HashMap::new();
        let mut waiting = BinaryHeap::from([Reverse((0, SOLVED))]);
        while let Some(Reverse((distance, state))) = waiting.pop() {
            distances.entry(state).or_insert_with(|| {
                for (back, about) in self.moves.list().iter().enumerate() {
                    let farther = self.neighbor(&state, about.inverse);
                    waiting.push(Reverse((distance + self.moves.cost(back), farther)));
                }
                distance
            });
        }
        distances
    }
}

impl Space for Wheels {
    type State = State;

    fn neighbor(&self, state: &State, m: usize) -> State {
        let mut next = *state;
        next[m / 2 * 2..][..3].rotate_right(m % 2 + 1);
        next
    }

    fn key(&self, state: &State) -> u64 {
        state.iter().fold(0, |key, &piece| key << 4 | u64::from(piece))
    }
}

struct Pruned<'a>(&'a Wheels, &'a Perimeter);

impl Stage for Pruned<'_> {
    type Node = State;

    fn moves(&self) -> &Moves {
        &self.0.moves
    }

    fn turn(&self, state: &State, m: usize) -> State {
        self.0.neighbor(state, m)
    }

    fn is_goal(&self, state: &State) -> bool {
        *state == SOLVED
    }

    fn prune_batch<'a>(&self, node: impl Fn(usize) -> &'a State, picks: &mut [u64], left: usize) {
        self.1.retain(self.0, self.moves(), node, picks, left);
    }
}

#[test]
fn the_cheapest_paths_come_in_one_order_whatever_is_pruned() {
    for costs in [[1; 6], [2, 3, 1, 2, 3, 3]] {
        let wheels = Wheels::new(costs);
        let watch = &mut Watch::unlimited();
        let perimeters = [1, 4, 9].map(|radius| {
            Perimeter::new(&wheels, &[SOLVED], &wheels.moves, radius, watch).unwrap()
        });
        let distances = wheels.distances();
        assert_eq!(distances.len(), 2520);
        for (&state, &distance) in distances.iter().filter(|(state, _)| state[0] == 5) {
            let mut paths = |near, depth| {
                let mut paths = Vec::new();
                let (stage, root) = (Pruned(&wheels, near), [Root::new(state)]);
                let flow = Search::default().run(&stage, &root, depth, watch, &mut |path, _| {
                    paths.push(path.moves.to_vec());
                    Ok(())
                });
                flow.map(|()| paths).unwrap()
            };
            assert!((0..distance).all(|depth| paths(&perimeters[1], depth).is_empty()));
            let [narrow, middle, wide] = perimeters.each_ref().map(|near| paths(near, distance));
            assert!(!narrow.is_empty() && narrow == middle && middle == wide);
            for path in narrow {
                assert_eq!(
                    path.iter().map(|&m| usize::from(costs[usize::from(m)])).sum::<usize>(),
                    distance
                );
                assert_eq!(
                    path.iter().fold(state, |state, &m| wheels.neighbor(&state, m.into())),
                    SOLVED
                );
            }
        }
    }
}

/// Two orbits of 60 places, as a Megaminx has, under two moves that mix them well.
#[test]
fn a_member_of_a_group_on_120_points_is_spelled() {
    let step = |by: usize, wheel: usize| {
        Map::<120>(std::array::from_fn(|point| {
            let (orbit, place) = (point / 60 * 60, point % 60);
            let (piece, side) = (place / 6, place % 6);
            let is_on_wheel = (4 * wheel..4 * wheel + 6).contains(&piece);
            let piece = if is_on_wheel { 4 * wheel + (piece - 4 * wheel + by) % 6 } else { piece };
            (orbit + 6 * piece + side) as u8
        }))
    };
    let maps = Vec::from_fn(10, |m| step(m % 5 + 1, m / 5));
    let moves = Moves::new(turns(2, 6, |_| 1), |a, b| a / 5 == b / 5);
    let (chain, words) = (Chain::new(&maps, &[]), Words::new(&maps, &moves));
    assert_eq!(chain.order(), 3_628_800.0);

    let mut seed = 1usize;
    for _ in 0..20 {
        let member = chain.random(|count| {
            seed = seed * 75 % 65_537;
            seed % count
        });
        let (path, _) = words.spell(&member, vec![3]);
        let after = |point: u8| {
            path.iter().fold(point, |point, &m| maps[usize::from(m)].0[usize::from(point)])
        };
        assert_eq!(Map::identity().0.map(after), member.0);

        let way = connection(&maps, &[1 << 119], &[vec![1 << member.0[119]]]).unwrap();
        assert_eq!(way.0[119], member.0[119]);
    }
    assert_eq!(connection(&maps, &[1 << 119], &[vec![1 << 118]]), None);
}
