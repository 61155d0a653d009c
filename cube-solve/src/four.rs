//! The 4x4, by reduction to the 3x3 in three phases, after Tsai and Chen Shuang.
//!
//! Each phase narrows the moves, and settles one of the two parities on the way. Each also passes
//! several of its results on, since a longer one may leave the next phase less to do.

mod pairing;
mod phase1;
mod phase2;
mod phase3;
mod places;

use crate::{
    aim::Walk,
    error::SolveError,
    moves::{DIAGONALS, MoveList, same_axis},
    parts::is_odd,
    request::Request,
    three::{self, GODS_NUMBER, TwoPhase},
};
use cube_core::{AlgBuf, Cube, Face, Metric, Move, Rotation, Sticker, Symmetry, merge_turns};
use cube_search::{
    search::{Path, Root, Search},
    store::{Access, Table},
    watch::{Flow, Limit, NO_QUOTA, Stop, Watch, collect},
};
use places::{CENTERS_PER_AXIS, Places, SIZE, is_wide, is_wide_quarter};
use std::{any::TypeId, sync::Arc};

/// A cube this near to solved gets a shortest solution.
const OPTIMAL_WITHIN: usize = 6;

/// How many results phases 1 and 2 pass on. More make solutions shorter, and slower to find.
const AFTER_PHASE_1: usize = 500;
const AFTER_PHASE_2: usize = 25;

/// The nodes that a 3x3 may take to be solved in 20 moves or fewer. Nine in ten need less.
const QUOTA_3X3: u64 = 20_000;

/// The most memory that making the tables takes.
const BYTES_TO_MAKE: usize = 20_000_000;

/// The tables of the three phases, and of the 3x3 that they leave.
pub struct Reduction {
    places: Places,
    phase1: phase1::Phase1,
    phase2: phase2::Phase2,
    phase3: phase3::Phase3,
    three: TwoPhase,
}

impl Table for Reduction {
    fn bytes(&self) -> usize {
        self.phase1.bytes() + self.phase2.bytes() + self.phase3.bytes() + self.three.grown_bytes()
    }
}

impl Reduction {
    pub fn get(access: &Access) -> Arc<Reduction> {
        access.fixed(&TypeId::of::<Reduction>(), || {
            access.set_aside(BYTES_TO_MAKE);
            let places = Places::new();
            Reduction {
                // This takes the most room to make, so it comes while the others take none.
                phase3: phase3::Phase3::new(&places),
                phase1: phase1::Phase1::new(&places),
                phase2: phase2::Phase2::new(&places),
                three: TwoPhase::steady(access),
                places,
            }
        })
    }
}

fn spelled(list: &MoveList, path: Path) -> Vec<Move> {
    list.spell(path.moves).collect()
}

/// A solution so far.
#[derive(Clone)]
struct Partial<Node> {
    /// For the cube as the caller holds it.
    moves: Vec<Move>,
    /// After those moves, and then `rotation`, which puts phase 1's axis on U and D.
    cube: Cube<4>,
    rotation: Rotation,
    /// The next phase's root.
    node: Node,
}

impl<Node> Partial<Node> {
    fn extended(&self, path: &[Move]) -> Partial<()> {
        let mut cube = self.cube;
        cube.turn_all(path);
        let back = Symmetry::from(self.rotation.inverse());
        let mut moves = self.moves.clone();
        moves.extend(path.iter().map(|&m| back.turn(SIZE, m)));
        merge_turns(SIZE, &mut moves);
        Partial { moves, cube, rotation: self.rotation, node: () }
    }

    fn with<Next>(self, node: Next) -> Partial<Next> {
        Partial { moves: self.moves, cube: self.cube, rotation: self.rotation, node }
    }
}

/// A solution of at most `max_len` moves, if the search comes upon one, and a shortest one if the
/// cube is near to solved.
pub fn solve(
    cube: &Cube<4>,
    max_len: usize,
    access: &Access,
    watch: &mut Watch,
) -> Result<Option<Vec<Move>>, SolveError> {
    let request = Request::usual(SIZE, Metric::Htm)?;
    let mut walk =
        Walk::new(&request, cube.view(), Some(max_len.min(OPTIMAL_WITHIN)), access.clone());
    match walk.next(watch, &|_| {})? {
        None if max_len > OPTIMAL_WITHIN => reduce(&Reduction::get(access), cube, max_len, watch),
        shortest => Ok(shortest),
    }
}

fn reduce(
    tables: &Reduction,
    cube: &Cube<4>,
    max_len: usize,
    watch: &mut Watch,
) -> Result<Option<Vec<Move>>, SolveError> {
    let mut first = Vec::new();
    watch.run(NO_QUOTA, |watch| after_phase_1(tables, cube, watch, &mut first))?;
    let mut second = Vec::new();
    watch.run(NO_QUOTA, |watch| after_phase_2(tables, &first, watch, &mut second))?;
    let mut solution = None;
    watch.run(NO_QUOTA, |watch| finish(tables, &second, max_len, watch, &mut solution))?;
    Ok(solution)
}

/// The shortest ways to finish phase 1, with any of the three pairs of colours.
fn after_phase_1(
    tables: &Reduction,
    cube: &Cube<4>,
    watch: &mut Watch,
    results: &mut Vec<Partial<phase2::Node>>,
) -> Flow {
    let Reduction { places, phase1, phase2, .. } = tables;
    let start = Partial { moves: Vec::new(), cube: *cube, rotation: Rotation::IDENTITY, node: () };
    let odd_wings = is_odd(&places.wing_homes(cube));
    let mut search = Search::default();
    for depth in 0.. {
        for color in [Face::U, Face::R, Face::F] {
            let key = |cube: &Cube<4>| places.center_key(cube, |other| same_axis(other, color));
            let root = &[Root::new(phase1.root(key(cube)))];
            search.run(phase1, root, depth, watch, &mut |path, _| {
                let path = &spelled(&phase1.list, path);
                let mut partial = start.extended(path);
                let first_marked = key(&partial.cube).trailing_zeros() as usize;
                let axis = Face::ALL[first_marked / CENTERS_PER_AXIS];
                let to_top = DIAGONALS.into_iter().find(|diagonal| diagonal.face(axis) == Face::U);
                partial.rotation = to_top.unwrap_or_default();
                partial.cube *= partial.rotation;
                // Only a wide quarter turn changes the wings' parity.
                let odd_path = path.iter().filter(|&&m| is_wide_quarter(m)).count() % 2 == 1;
                let node = phase2.root(places, &partial.cube, color, odd_wings != odd_path);
                collect(results, partial.with(node), AFTER_PHASE_1)
            })?;
        }
    }
    Ok(())
}

/// The ways to finish phase 2 from any of `starts`, fewest moves in all first.
fn after_phase_2(
    tables: &Reduction,
    starts: &[Partial<phase2::Node>],
    watch: &mut Watch,
    results: &mut Vec<Partial<phase3::Node>>,
) -> Flow {
    let Reduction { places, phase2, phase3, .. } = tables;
    let mut search = Search::default();
    for total in 0usize.. {
        for start in starts {
            let Some(depth) = total.checked_sub(start.moves.len()) else { continue };
            if phase2.lower_bound(&start.node) > depth {
                continue;
            }
            let wings = places.wing_homes(&start.cube);
            search.run(phase2, &[Root::new(start.node)], depth, watch, &mut |path, _| {
                if !phase2.splits(&wings, path.moves) {
                    return Ok(());
                }
                let partial = start.extended(&spelled(&phase2.list, path));
                let node = phase3.root(places, &recolored(&partial.cube));
                collect(results, partial.with(node), AFTER_PHASE_2)
            })?;
        }
    }
    Ok(())
}

/// Tries the ways to finish phase 3, fewest moves in all first, until the 3x3 that one leaves fits.
fn finish(
    tables: &Reduction,
    starts: &[Partial<phase3::Node>],
    max_len: usize,
    watch: &mut Watch,
    solution: &mut Option<Vec<Move>>,
) -> Flow {
    let phase3 = &tables.phase3;
    let mut search = Search::default();
    let mut two_phase = tables.three.clone();
    for total in 0..=max_len {
        for start in starts {
            let Some(depth) = total.checked_sub(start.moves.len()) else { continue };
            if !phase3.may_finish(&start.node, depth) {
                continue;
            }
            search.run(phase3, &[Root::new(start.node)], depth, watch, &mut |path, watch| {
                let reduced = start.extended(&spelled(&phase3.list, path));
                let room = max_len - reduced.moves.len();
                let Some(rest) = solve_reduced(&mut two_phase, &reduced.cube, room, watch)? else {
                    return Ok(());
                };
                *solution = Some(reduced.extended(rest.moves()).moves);
                Err(Stop::Done)
            })?;
        }
    }
    Ok(())
}

/// At most `room` face turns that solve a reduced cube: 20 or fewer if those are quick to find.
fn solve_reduced(
    two_phase: &mut TwoPhase,
    reduced: &Cube<4>,
    room: usize,
    watch: &mut Watch,
) -> Result<Option<AlgBuf>, Limit> {
    let cube = as_3x3(reduced);
    let short = two_phase.solve(&cube, room.min(GODS_NUMBER), QUOTA_3X3, watch)?;
    if short.is_some() || room < three::MAX_LEN {
        return Ok(short);
    }
    two_phase.solve(&cube, three::MAX_LEN, NO_QUOTA, watch)
}

/// The same cube in the colours of the axes that its centres are on.
fn recolored(cube: &Cube<4>) -> Cube<4> {
    let center = |face| cube.color(Sticker::new(SIZE, face, 1, 1).expect("a centre"));
    let scheme = Rotation::new(center(Face::U), center(Face::F))
        .expect("the centres are on their axes")
        .inverse();
    let colors: Vec<_> = cube.stickers().iter().map(|&color| scheme.face(color)).collect();
    Cube::from_stickers(&colors).expect("a rotation of the colours leaves a solvable cube")
}

/// The cube without its third rows and columns, which repeat the second.
fn as_3x3(reduced: &Cube<4>) -> Cube<3> {
    let kept = Sticker::all(SIZE).filter(|place| place.row() != 2 && place.column() != 2);
    Cube::from_stickers(&kept.map(|place| reduced.color(place)).collect::<Vec<_>>())
        .expect("both parities are settled")
}

/// A scramble that makes `cube`, up to how it is held, from a solved cube with white on top.
pub fn scramble(cube: &Cube<4>, access: &Access) -> Vec<Move> {
    let solution = reduce(&Reduction::get(access), cube, usize::MAX, &mut Watch::unlimited())
        .ok()
        .flatten()
        .expect("nothing limits the search");
    let mut solved = *cube;
    solved.turn_all(&solution);
    // By the face that the solution names, the face that the scramble turns. The solution leaves
    // the cube held some way, and ignoring that would favour some states.
    let color = |face| solved.color(Sticker::new(SIZE, face, 0, 0).expect("a corner"));
    let mut frame = Rotation::new(color(Face::U), color(Face::F)).expect("the cube is solved");
    let undo = |m: Move| {
        let m = Symmetry::from(frame).turn(SIZE, m.inverse());
        if !is_wide(m) || m.face() < Face::D {
            return m;
        }
        // Lw is Rw, but for a rotation.
        frame = frame.then(Rotation::about(m.face().opposite(), m.turn()));
        Move::block(SIZE, m.face().opposite(), 1, 2, m.turn()).expect("a wide turn")
    };
    solution.into_iter().rev().map(undo).collect()
}
