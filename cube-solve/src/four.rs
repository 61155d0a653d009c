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
    SolveError,
    search::{Search, Stage, same_axis},
    tables::{Symmetry, is_odd},
    three::{self, DIAGONALS, TwoPhase, rotated},
    watch::{Flow, Stop, Watch, collect},
};
use cube_core::{Cube, Face, Move, Rotation, Sticker, Turn};
use places::{Places, SIZE, is_wide};
use std::sync::LazyLock;

/// How many results phases 1 and 2 pass on. More make solutions shorter, and slower to find.
const AFTER_PHASE_1: usize = 500;
const AFTER_PHASE_2: usize = 25;

/// The nodes that a 3x3 may take to be solved in 20 moves or fewer. Nine in ten need less.
const QUOTA_3X3: u64 = 20_000;

struct Tables {
    places: Places,
    phase1: phase1::Phase1,
    phase2: phase2::Phase2,
    phase3: phase3::Phase3,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    three::prepare();
    let places = Places::new();
    let (phase1, phase2) = (phase1::Phase1::new(&places), phase2::Phase2::new(&places));
    Tables { phase3: phase3::Phase3::new(&places), phase1, phase2, places }
});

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
        let (back, mut cube) = (Symmetry::from(self.rotation.inverse()), self.cube);
        cube.turn_all(path);
        let mut moves = self.moves.clone();
        path.iter().for_each(|&m| push_merged(&mut moves, back.turn(SIZE, m)));
        Partial { moves, cube, rotation: self.rotation, node: () }
    }

    fn with<Next>(self, node: Next) -> Partial<Next> {
        Partial { moves: self.moves, cube: self.cube, rotation: self.rotation, node }
    }
}

/// Merges only turns of the same layers. `Rw R'` must stay two, as scrambles have no slices.
fn push_merged(moves: &mut Vec<Move>, m: Move) {
    let run = moves.iter().rev().take_while(|earlier| same_axis(earlier.face(), m.face())).count();
    let Some(twin) = (moves.len() - run..moves.len()).find(|&i| moves[i].with_turn(m.turn()) == m)
    else {
        return moves.push(m);
    };
    match Turn::from_quarters(moves[twin].turn().quarters() + m.turn().quarters()) {
        Some(turn) => moves[twin] = m.with_turn(turn),
        None => drop(moves.remove(twin)),
    }
}

/// A solution of at most `max_len` moves, if the search comes upon one.
pub fn solve(
    cube: &Cube<4>,
    max_len: usize,
    watch: &mut Watch,
) -> Result<Option<Vec<Move>>, SolveError> {
    let (mut first, mut second, mut solution) = (Vec::new(), Vec::new(), None);
    watch.run(u64::MAX, |watch| after_phase_1(cube, watch, &mut first))?;
    watch.run(u64::MAX, |watch| after_phase_2(&first, watch, &mut second))?;
    let (phase3, mut search, mut two_phase) =
        (&TABLES.phase3, Search::default(), TwoPhase::default());
    watch.run(u64::MAX, |watch| {
        for (total, partial) in
            (0..=max_len).flat_map(|total| second.iter().map(move |partial| (total, partial)))
        {
            let depth = total
                .checked_sub(partial.moves.len())
                .filter(|&depth| phase3.admits(&partial.node, depth));
            let Some(depth) = depth else { continue };
            search.run(
                phase3,
                (partial.node, phase3.order().any()),
                depth,
                watch,
                &mut |path, watch| {
                    let reduced = partial.extended(path);
                    let (cube, room) = (as_3x3(&reduced.cube), max_len - reduced.moves.len());
                    let mut finish = two_phase.solve(&cube, room.min(20), QUOTA_3X3, watch)?;
                    if finish.is_none() && room > 20 {
                        finish = two_phase.solve(&cube, 21, u64::MAX, watch)?;
                    }
                    solution = finish.map(|finish| reduced.extended(finish.moves()).moves);
                    if solution.is_some() { Err(Stop::Done) } else { Ok(()) }
                },
            )?;
        }
        Ok(())
    })?;
    Ok(solution)
}

fn after_phase_1(
    cube: &Cube<4>,
    watch: &mut Watch,
    results: &mut Vec<Partial<phase2::Node>>,
) -> Flow {
    let Tables { places, phase1, phase2, .. } = &*TABLES;
    let start = Partial { moves: Vec::new(), cube: *cube, rotation: Rotation::IDENTITY, node: () };
    let (odd_wings, mut search) = (is_odd(&places.wing_homes(cube)), Search::default());
    for (depth, color) in
        (0..).flat_map(|depth| [Face::U, Face::R, Face::F].map(|color| (depth, color)))
    {
        let key = |cube: &Cube<4>| places.center_key(cube, |other| same_axis(other, color));
        search.run(
            phase1,
            (phase1.root(key(cube)), phase1.order().any()),
            depth,
            watch,
            &mut |path, _| {
                let mut partial = start.extended(path);
                let axis = Face::ALL[key(&partial.cube).trailing_zeros() as usize / 8];
                partial.rotation = DIAGONALS
                    .into_iter()
                    .find(|diagonal| diagonal.face(axis) == Face::U)
                    .unwrap_or_default();
                partial.cube = rotated(partial.cube, partial.rotation);
                // Only a wide quarter turn changes the wings' parity.
                let odd_path =
                    path.iter().filter(|&&m| is_wide(m) && m.turn() != Turn::Half).count() % 2 == 1;
                let node = phase2.root(places, &partial.cube, color, odd_wings != odd_path);
                collect(results, partial.with(node), AFTER_PHASE_1)
            },
        )?;
    }
    Ok(())
}

fn after_phase_2(
    starts: &[Partial<phase2::Node>],
    watch: &mut Watch,
    results: &mut Vec<Partial<phase3::Node>>,
) -> Flow {
    let Tables { places, phase2, phase3, .. } = &*TABLES;
    let mut search = Search::default();
    for (total, start) in
        (0usize..).flat_map(|total| starts.iter().map(move |start| (total, start)))
    {
        let depth = total
            .checked_sub(start.moves.len())
            .filter(|&depth| phase2.bound(&start.node) <= depth);
        let Some(depth) = depth else { continue };
        let wings = places.wing_homes(&start.cube);
        search.run(phase2, (start.node, phase2.order().any()), depth, watch, &mut |path, _| {
            if !phase2.splits(&wings, path) {
                return Ok(());
            }
            let partial = start.extended(path);
            let node = phase3.root(places, &recolored(&partial.cube));
            collect(results, partial.with(node), AFTER_PHASE_2)
        })?;
    }
    Ok(())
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

fn as_3x3(reduced: &Cube<4>) -> Cube<3> {
    let kept = Sticker::all(SIZE).filter(|place| place.row() != 2 && place.column() != 2);
    Cube::from_stickers(&kept.map(|place| reduced.color(place)).collect::<Vec<_>>())
        .expect("both parities are settled")
}

/// A scramble that makes `cube`, up to how it is held, from a solved cube with white on top.
pub fn scramble(cube: &Cube<4>) -> Vec<Move> {
    let solution = solve(cube, usize::MAX, &mut Watch::unlimited())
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
