//! One goal and one set of moves, in standard position: its parts, its ends, and its search.

use super::orbits::Orbits;
use crate::{
    moves::{MoveList, Stroke, centers_after, commute, same_layers, turns_one_of},
    parts::Marks,
};
use cube_core::{DynCube, Face, Goal, Move, Rotation, Size, Sticker, Turn};
use cube_search::{
    bits::{members, set_of, sort_by_number},
    moves::{MAX_MOVES, Moves},
    search::{BATCH, Root, Stage},
    store::Table,
    tables::{GOLDEN, Keyed, Numbering, Perimeter, Space},
};

/// The most parts in a node. A 3x3 needs no more; a bigger cube's other pieces are left to the test
/// of each solution.
const PARTS: usize = 16;

/// All that a problem's tables depend on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Statement {
    pub size: Size,
    pub goal: Goal,
    /// Each with its steps. Outer layers first, and each block's turns together.
    pub moves: Vec<(Move, u8)>,
    /// Whether moves on one axis are made at once.
    pub is_axial: bool,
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
    pub node: Node,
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

/// By part, its number.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Node([u16; PARTS]);

pub struct Problem {
    pub statement: Statement,
    pub orbits: Orbits,
    pub ends: Vec<End>,
    parts: Vec<Part>,
    /// Parts that no move changes. They need no room in a node, but a cube must have them right.
    still: Vec<Part>,
    pub list: MoveList,
    /// The moves that a path may start with: not those that a free turn makes.
    first_moves: u64,
}

impl Table for Problem {
    fn bytes(&self) -> usize {
        let rings = self.orbits.rings.iter().map(|ring| ring.marks.bytes());
        self.parts.iter().map(|part| part.numbering.bytes()).chain(rings).sum()
    }
}

impl Part {
    /// `None` if it has too many states.
    fn new(marks: [usize; 2], orbits: &Orbits, ends: &[End], moves: &Moves) -> Option<Part> {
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
            for &(m, _) in &self.moves {
                let next = hold.then(centers_after(self.size, &[m]));
                if !holds.contains(&next) {
                    holds.push(next);
                }
            }
            done += 1;
        }
        holds
    }

    /// The moves, and in the axial metric each way to make several at once, at the dearest's cost.
    fn list(&self) -> MoveList {
        let mut strokes: Vec<_> = self.moves.iter().map(|&(m, _)| Stroke::new(&[m])).collect();
        let mut done = 0;
        while let Some(&stroke) = strokes.get(done).filter(|_| self.is_axial) {
            let last = stroke[stroke.len() - 1];
            let later = self.moves.iter().map(|&(m, _)| m).skip_while(|&m| m != last);
            let joining = later.filter(|m| commute(m, &last) && !same_layers(*m, last));
            strokes.extend(joining.map(|m| Stroke::new(&[&stroke[..], &[m]].concat())));
            done += 1;
        }
        let steps = |stroke: &Stroke| {
            self.moves.iter().filter(|(m, _)| stroke.contains(m)).map(|&(_, steps)| steps).max()
        };
        MoveList::new(strokes, steps)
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
        let list = statement.list();
        let orbits = Orbits::new(statement.size, &statement.goal, &list.strokes);
        let mut ends = statement.ends(&orbits);
        let mut parts = Vec::new();
        let mut still = Vec::new();
        for marks in groupings(&orbits) {
            match Part::new(marks, &orbits, &ends, &list.numbered) {
                Some(part) if part.numbering.keys().len() == 1 => still.push(part),
                Some(part) => parts.push(part),
                None => {}
            }
            if parts.len() == PARTS {
                break;
            }
        }
        for end in &mut ends {
            for (number, part) in end.node.0.iter_mut().zip(&parts) {
                *number = part.number(&end.marks).expect("the numbering starts from the ends");
            }
        }

        let is_free = |&m: &Move| turns_one_of(&statement.free, m);
        let first_moves = set_of(list.strokes.len(), |m| !list.strokes[m].iter().all(is_free));
        Problem { statement, orbits, ends, parts, still, list, first_moves }
    }

    /// Where a search starts for a cube with its marks at these places. `None` if some part shows
    /// that no moves reach the goal.
    pub fn root(&self, places: &[u32]) -> Option<Root<Node>> {
        let mut node = Node::default();
        for (number, part) in node.0.iter_mut().zip(&self.parts) {
            *number = part.number(places)?;
        }
        let is_right = |part: &Part| part.number(places).is_some();
        self.still.iter().all(is_right).then_some(Root { node, first_moves: self.first_moves })
    }

    /// The ends that a node is at, as far as its parts tell.
    pub fn ends_at(&self, node: &Node) -> impl Iterator<Item = &End> {
        self.ends.iter().filter(|end| end.node == *node)
    }

    /// The key after each move. Going part by part reads each table's row at one go.
    #[inline(always)]
    fn keys_of_children(&self, node: &Node) -> [u64; MAX_MOVES] {
        let mut keys = [0u64; MAX_MOVES];
        for (part, &number) in self.parts.iter().zip(&node.0) {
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
        for (number, part) in next.0.iter_mut().zip(&self.parts) {
            *number = part.numbering.turn(*number, m);
        }
        next
    }

    #[inline(always)]
    fn key(&self, node: &Node) -> u64 {
        let share = |(part, &number): (&Part, &u16)| part.weight.wrapping_mul(number.into());
        self.parts.iter().zip(&node.0).map(share).fold(0, u64::wrapping_add)
    }

    #[inline(always)]
    fn key_after_each(&self, node: &Node, moves: u64, mut visit: impl FnMut(usize, u64)) {
        let keys = self.keys_of_children(node);
        members(moves).for_each(|m| visit(m, keys[m % MAX_MOVES]));
    }

    #[inline(always)]
    fn keys_after(&self, node: &Node, moves: &[usize], keys: &mut Vec<u64>) {
        let all = self.keys_of_children(node);
        keys.extend(moves.iter().map(|&m| all[m]));
    }
}

/// A problem with the perimeter that it has for now.
pub struct Pruned<'a> {
    pub problem: &'a Problem,
    pub near: &'a Perimeter,
}

impl Stage for Pruned<'_> {
    type Node = Node;

    fn moves(&self) -> &Moves {
        &self.problem.list.numbered
    }

    #[inline(always)]
    fn prune_batch<'a>(&self, node: impl Fn(usize) -> &'a Node, picks: &mut [u64], left: usize) {
        self.near.retain(self.problem, self.moves(), node, picks, left);
    }

    #[inline(always)]
    fn turn(&self, node: &Node, m: usize) -> Node {
        self.problem.neighbor(node, m)
    }

    fn is_goal(&self, node: &Node) -> bool {
        self.problem.ends_at(node).next().is_some()
    }

    /// Within the perimeter nearly every node leads to the goal.
    fn width(&self, to_go: usize) -> usize {
        if to_go <= self.near.radius() { 1 } else { BATCH }
    }
}
