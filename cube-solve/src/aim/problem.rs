//! One goal and one set of moves, in standard position: its parts, its ends, and its search.

use super::orbits::Orbits;
use crate::{
    bits::sort_by_number,
    moves::centers_after,
    search::{BATCH, Order, Root, Stage},
    tables::{GOLDEN, Keyed, Marks, Numbering, Perimeter, Space, Spread},
    watch::{Stop, Watch},
};
use cube_core::{DynCube, Face, Goal, Metric, Move, MoveSet, Rotation, Size, Sticker, Turn};

/// The most parts in a node. A 3x3 needs no more; a bigger cube's other pieces are left to the test
/// of each solution.
const PARTS: usize = 15;

/// Room for the turns of each generator, and for [`WAIT`].
pub const MOVES: usize = 3 * MoveSet::MAX_GENERATORS + 1;

/// A move that counts for more than one is followed by steps that do nothing. Every path of one
/// length then has as many steps, and comes out of the search in one order whatever is pruned.
const WAIT: usize = MOVES - 1;

/// What stands for [`WAIT`] in a path. No set of moves to search has a rotation.
pub const PAUSE: Move = Move::X;

/// All that a problem's tables depend on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Statement {
    pub size: Size,
    pub goal: Goal,
    /// Outer layers first, and each block's turns together.
    pub moves: Vec<Move>,
    pub metric: Metric,
    /// The faces that may be turned at the end, at no cost.
    pub free: Vec<Face>,
    pub top_follows_centers: bool,
    /// On an even cube, a corner that no move carries off.
    pub still_corner: Option<Sticker>,
}

/// One way for the cube to end.
pub struct End {
    /// By mark, its places.
    pub marks: Vec<u32>,
    node: Node,
    /// The free turns that then meet the goal.
    pub turns: Vec<Move>,
}

/// One or two marks, numbered together.
struct Part {
    marks: [usize; 2],
    numbering: Numbering,
    /// Its number counts this much in a node's key.
    weight: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Node {
    numbers: [u16; PARTS],
    /// The last move that was not [`WAIT`], and how many of those are still to follow it.
    last: u8,
    owed: u8,
}

pub struct Problem {
    pub statement: Statement,
    pub orbits: Orbits,
    pub ends: Vec<End>,
    parts: Vec<Part>,
    /// Parts that no move changes. They need no room in a node, but a cube must have them right.
    still: Vec<Part>,
    costs: Vec<usize>,
    /// By cost, from 1, the moves that have it.
    by_cost: Vec<u64>,
    /// By move, those that may follow. One past the last has them all.
    next: Vec<u64>,
    order: Order<MOVES>,
}

impl Part {
    /// `None` if it has too many states.
    fn new(marks: [usize; 2], orbits: &Orbits, ends: &[End], moves: &[Move]) -> Option<Part> {
        let ring = &orbits.rings[orbits.marks[marks[0]].orbit].marks;
        let turn = |key: u64, m| ring.turn(key >> 32, m) << 32 | ring.turn(key as u32 as u64, m);
        let starts: Vec<_> = ends.iter().map(|end| Part::key(marks, &end.marks)).collect();
        // Any weights will do that are odd and have no simple relation to each other.
        let noise = (marks[0] as u64 + 1).wrapping_mul(GOLDEN);
        let weight =
            (noise ^ noise >> 29).wrapping_mul(GOLDEN).rotate_left(17).wrapping_mul(GOLDEN) | 1;
        Some(Part { marks, numbering: Numbering::new(&turn, &starts, moves)?, weight })
    }

    fn key(marks: [usize; 2], places: &[u32]) -> u64 {
        u64::from(places[marks[0]]) << 32 | u64::from(places[marks[1]])
    }

    fn number(&self, places: &[u32]) -> Option<u16> {
        self.numbering.of(Part::key(self.marks, places))
    }
}

/// The marks that make each part, with the orbits taking turns, so that the first few parts see
/// something of each. Single pieces go in twos.
fn groupings(orbits: &Orbits) -> Vec<[usize; 2]> {
    let is_single = |mark: usize| {
        let mark = orbits.marks[mark];
        mark.homes.is_power_of_two() && orbits.rings[mark.orbit].is_distinct()
    };
    let mut groupings = Vec::new();
    let mut first = 0;
    let mut rank = 0;
    while let Some(mark) = orbits.marks.get(first) {
        let in_same_orbit =
            |other: usize| orbits.marks.get(other).is_some_and(|other| other.orbit == mark.orbit);
        let paired = in_same_orbit(first + 1) && is_single(first) && is_single(first + 1);
        let last = first + usize::from(paired);
        groupings.push((rank, [first, last]));
        rank = if in_same_orbit(last + 1) { rank + 1 } else { 0 };
        first = last + 1;
    }
    sort_by_number(&mut groupings, |&(rank, _)| rank);
    groupings.into_iter().map(|(_, marks)| marks).collect()
}

impl Statement {
    /// The holds that the goal allows, wherever the moves can take the fixed centres.
    fn holds(&self) -> Vec<Rotation> {
        let mut holds: Vec<_> = self.goal.holds(self.size).collect();
        let mut done = 0;
        while let Some(&hold) = holds.get(done) {
            for &m in &self.moves {
                let next = hold.then(centers_after(self.size, &[m]));
                if !holds.contains(&next) {
                    holds.push(next);
                }
            }
            done += 1;
        }
        holds
    }

    /// Each choice of the free turns, starting with none.
    pub fn free_turns(faces: &[Face]) -> Vec<Vec<Move>> {
        let mut choices = vec![Vec::new()];
        for &face in faces {
            for (choice, turn) in
                choices.clone().iter().flat_map(|choice| Turn::ALL.map(|turn| (choice, turn)))
            {
                choices.push([choice, &[Move::new(face, turn)][..]].concat());
            }
        }
        choices
    }

    fn ends(&self, orbits: &Orbits) -> Vec<End> {
        let reader = orbits.reader(Rotation::IDENTITY, Rotation::IDENTITY);
        let solved = reader.read(DynCube::solved(self.size).view());
        // The plan has named the still corner home, so an end that shows something else there is
        // out of reach.
        let corners = &orbits.rings[0].places;
        let still_places = self.still_corner.map_or(0, |still| {
            Marks::key(corners.iter().map(|place| place.piece() == still.piece())) as u32
        });

        let mut ends: Vec<End> = Vec::new();
        for turns in Statement::free_turns(&self.free) {
            for hold in self.holds() {
                let mut cube = DynCube::solved(self.size);
                cube *= hold;
                let top = if self.top_follows_centers { hold } else { Rotation::IDENTITY };
                let turns: Vec<_> =
                    turns.iter().map(|m| Move::new(top.face(m.face()), m.turn())).collect();
                turns.iter().for_each(|m| cube.turn(m.inverse()));
                let marks = reader.read(cube.view());
                let agrees = |mark: usize| {
                    orbits.marks[mark].orbit != 0
                        || (marks[mark] ^ solved[mark]) & still_places == 0
                };
                if (0..marks.len()).all(agrees) {
                    ends.push(End { marks, node: Node::default(), turns });
                }
            }
        }
        ends
    }
}

impl Problem {
    pub fn new(statement: Statement) -> Problem {
        let moves = &statement.moves;
        let orbits = Orbits::new(statement.size, &statement.goal, moves);
        let mut ends = statement.ends(&orbits);
        let mut parts = Vec::new();
        let mut still = Vec::new();
        for marks in groupings(&orbits) {
            match Part::new(marks, &orbits, &ends, moves) {
                Some(part) if part.numbering.count() == 1 => still.push(part),
                Some(part) => parts.push(part),
                None => {}
            }
            if parts.len() == PARTS {
                break;
            }
        }
        for end in &mut ends {
            for (number, part) in end.node.numbers.iter_mut().zip(&parts) {
                *number = part.number(&end.marks).expect("the numbering starts from the ends");
            }
        }

        let costs: Vec<_> = moves.iter().map(|&m| statement.metric.count(&[m])).collect();
        let order =
            Order::new(std::array::from_fn(|m| moves.get(m).copied().unwrap_or(PAUSE)), |_| true);
        let real = order.bits(|m| m != PAUSE);
        let dearest = costs.iter().copied().max().unwrap_or(1);
        let with_cost = |cost| real & order.bits(|m| statement.metric.count(&[m]) == cost);
        Problem {
            by_cost: (1..=dearest).map(with_cost).collect(),
            next: (0..=moves.len()).map(|m| real & order.after(moves.get(m).copied())).collect(),
            order: Order::free(order.moves),
            statement,
            orbits,
            ends,
            parts,
            still,
            costs,
        }
    }

    /// Where a search starts for a cube with its marks at these places. `None` if some part shows
    /// that no moves reach the goal.
    pub fn root(&self, places: &[u32]) -> Option<Root<Node>> {
        let mut node = Node { last: self.costs.len() as u8, ..Node::default() };
        for (number, part) in node.numbers.iter_mut().zip(&self.parts) {
            *number = part.number(places)?;
        }
        let is_right = |part: &Part| part.number(places).is_some();
        self.still.iter().all(is_right).then(|| self.order.root(node))
    }

    /// The moves that turn a face and no more, as bits.
    pub fn turns_of(&self, faces: &[Face]) -> u64 {
        self.order.bits(|m| faces.iter().any(|&face| m == Move::new(face, m.turn())))
    }

    /// The ends that a node is at, as far as its parts tell.
    pub fn ends_at(&self, node: &Node) -> impl Iterator<Item = &End> {
        self.ends.iter().filter(|end| end.node.numbers == node.numbers)
    }

    pub fn perimeter(&self, radius: usize, watch: &mut Watch) -> Result<Perimeter, Stop> {
        let goals: Vec<_> = self.ends.iter().map(|end| end.node).collect();
        Spread { space: self, goals: &goals, moves: &self.statement.moves, costs: &self.costs }
            .to(radius, watch)
    }

    #[inline(always)]
    pub fn key(&self, node: &Node) -> u64 {
        let shares = self
            .parts
            .iter()
            .zip(node.numbers)
            .map(|(part, number)| part.weight.wrapping_mul(number.into()));
        shares.fold(0, u64::wrapping_add)
    }

    /// The key after each move. Going part by part reads each table's row at one go.
    #[inline(always)]
    fn keys_of_children<'a>(&self, node: &Node, keys: &'a mut [u64; MOVES]) -> &'a [u64] {
        let keys = &mut keys[..self.costs.len()];
        for (part, number) in self.parts.iter().zip(node.numbers) {
            for (key, &turned) in keys.iter_mut().zip(part.numbering.row(number)) {
                *key = key.wrapping_add(part.weight.wrapping_mul(turned.into()));
            }
        }
        keys
    }
}

impl Space for Problem {
    type State = Node;

    #[inline(always)]
    fn neighbor(&self, node: &Node, m: usize) -> Node {
        let mut next = *node;
        for (number, part) in next.numbers.iter_mut().zip(&self.parts) {
            *number = part.numbering.row(*number)[m];
        }
        next
    }

    #[inline(always)]
    fn keys(&self, node: &Node, mut visit: impl FnMut(u64)) {
        visit(self.key(node));
    }

    #[inline(always)]
    fn keys_after(&self, node: &Node, moves: &[usize], keys: &mut Vec<u64>) {
        let mut buffer = [0; MOVES];
        let all = self.keys_of_children(node, &mut buffer);
        keys.extend(moves.iter().map(|&m| all[m]));
    }
}

/// A problem with the perimeter that it has for now.
pub struct Pruned<'a> {
    pub problem: &'a Problem,
    pub near: &'a Perimeter,
}

impl Stage<MOVES> for Pruned<'_> {
    type Node = Node;

    #[inline(always)]
    fn prune(&self, node: &Node, left: usize) -> u64 {
        if node.owed > 0 {
            return 1 << WAIT;
        }
        let problem = self.problem;
        let allowed = problem.next[usize::from(node.last)];
        let mut buffer = [0; MOVES];
        let is_in_reach = left < self.near.radius() + problem.by_cost.len();
        let keys = if is_in_reach { problem.keys_of_children(node, &mut buffer) } else { &[] };
        let mut picked = 0;
        for (waits, moves) in problem.by_cost.iter().enumerate().take(left + 1) {
            let mut moves = moves & allowed;
            let Some(filter) = self.near.within(left - waits) else {
                picked |= moves;
                continue;
            };
            while moves != 0 {
                let m = crate::bits::take_least(&mut moves);
                picked |= u64::from(filter.admits(keys[m])) << m;
            }
        }
        picked
    }

    #[inline(always)]
    fn turn(&self, node: &Node, m: usize) -> Node {
        if m == WAIT {
            return Node { owed: node.owed - 1, ..*node };
        }
        Node {
            last: m as u8,
            owed: self.problem.costs[m] as u8 - 1,
            ..self.problem.neighbor(node, m)
        }
    }

    fn is_goal(&self, node: &Node) -> bool {
        self.problem.ends_at(node).next().is_some()
    }

    fn order(&self) -> &Order<MOVES> {
        &self.problem.order
    }

    /// Within the perimeter nearly every node leads to the goal.
    fn width(&self, to_go: usize) -> usize {
        if to_go <= self.near.radius() { 1 } else { BATCH }
    }
}
