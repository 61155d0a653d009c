//! From what the caller asks to the problems that answer it, each in its standard position.

use super::{
    cache::{Cache, Tables},
    orbits::Reader,
    problem::Statement,
    spellings::Spellings,
};
use crate::{bits::sort_by_number, moves::centers_after};
use cube_core::{
    Corner, CubeView, DynCube, Face, FreeTurns, Goal, Metric, Move, MoveSet, Rotation, Size,
    Sticker, Symmetry,
};
use std::sync::Arc;

/// What a search is for, whatever the cube.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Request {
    pub size: Size,
    /// Any one of them will do.
    pub goals: Vec<Goal>,
    /// The colours that each goal may be on. With none, the goals are taken as they are.
    pub colors: Vec<Face>,
    pub moves: MoveSet,
    pub metric: Metric,
    pub free: FreeTurns,
}

/// One goal with no choice in it, and how its problem sees the caller's cube.
pub struct Target {
    goal: Goal,
    pub tables: Arc<Tables>,
    pub reader: Reader,
    /// Takes the problem's places and moves to the caller's.
    pub back: Rotation,
}

pub struct Plan {
    pub request: Request,
    pub targets: Vec<Target>,
    pub spellings: Spellings,
}

/// By request, and by the cube's [landmark](Request::landmark).
static PLANS: Cache<(Request, Rotation), Plan> = Cache::new();

/// Where a move stands among those on its axis, and in a list of moves.
pub fn rank(size: Size, m: Move) -> u64 {
    let (first, last) = m.span(size).expect("a request's moves fit");
    u32::from_be_bytes([first as u8, last as u8, m.face() as u8, m.turn() as u8]).into()
}

pub fn free_faces(free: FreeTurns) -> &'static [Face] {
    match free {
        FreeTurns::Top => &[Face::U],
        FreeTurns::TopAndBottom => &[Face::U, Face::D],
        _ => &[],
    }
}

/// Each goal, with each rotation that puts its D side on one of the colours.
pub fn on_colors(goals: &[Goal], colors: &[Face]) -> impl Iterator<Item = (Goal, Rotation)> {
    let is_wanted = move |rotation: &Rotation| match colors {
        [] => *rotation == Rotation::IDENTITY,
        _ => colors.contains(&rotation.face(Face::D)),
    };
    let rotations = Rotation::ALL.into_iter().filter(is_wanted);
    rotations.flat_map(move |onto| goals.iter().map(move |goal| (goal.rotated(onto), onto)))
}

/// Whether the last free turn is of the face that has the top centre by then. It is of whichever
/// face is on top if the cube has no fixed centres, or if a goal lets them drift.
fn top_follows_centers(size: Size, goals: &[Goal]) -> bool {
    size.is_odd() && goals.iter().all(|goal| goal.anchor().is_none())
}

/// The faces that may be turned at no cost after these moves.
pub fn last_free_faces(size: Size, goals: &[Goal], free: FreeTurns, moves: &[Move]) -> Vec<Face> {
    let follows = free != FreeTurns::None && top_follows_centers(size, goals);
    let top = if follows { centers_after(size, moves) } else { Rotation::IDENTITY };
    free_faces(free).iter().map(|&face| top.face(face)).collect()
}

impl Request {
    pub fn free_faces(&self) -> &'static [Face] {
        free_faces(self.free)
    }

    /// On an even cube, a sticker of a corner that none of the moves carries off.
    fn still_corner(&self) -> Option<Sticker> {
        let carries = |m: &Move, corner: Sticker| {
            let layer = corner.layer(m.face());
            m.span(self.size).is_some_and(|(first, last)| (first..=last).contains(&layer))
        };
        let is_still =
            |&corner: &Sticker| !self.moves.generators().iter().any(|m| carries(m, corner));
        let mut corners = Corner::ALL.into_iter().map(|corner| corner.stickers(self.size)[0]);
        corners.find(is_still).filter(|_| !self.size.is_odd())
    }

    /// The rotation that a cube's fixed centres have made, or else a corner that the moves leave
    /// alone. With the colours renamed by it, all 24 rotations of a cube are one problem.
    fn landmark(&self, cube: CubeView) -> Rotation {
        cube.centers().unwrap_or_else(|| {
            let Some(corner) = self.still_corner() else {
                return Rotation::IDENTITY;
            };
            let home = cube.home(corner);
            Rotation::ALL
                .into_iter()
                .find(|rotation| rotation.sticker(home) == corner)
                .expect("corners are alike")
        })
    }
}

impl Plan {
    pub fn shared(request: Request, cube: CubeView) -> Arc<Plan> {
        let colors = request.landmark(cube);
        let key = (request, colors);
        PLANS.get(&key, || Plan::new(&key.0, colors))
    }

    fn new(request: &Request, colors: Rotation) -> Plan {
        let mut goals: Vec<Goal> = Vec::new();
        for goal in on_colors(&request.goals, &request.colors).flat_map(|(goal, _)| goal.choices())
        {
            if !goals.contains(&goal) {
                goals.push(goal);
            }
        }
        let targets = goals.into_iter().map(|goal| Target::new(request, goal, colors)).collect();
        Plan { request: request.clone(), targets, spellings: Spellings::new(request) }
    }
}

/// The rotations that take a goal to its standard position: the one that comes first, in an order
/// that does not depend on how it was turned.
fn standard_positions(goal: Goal) -> impl Iterator<Item = Rotation> {
    let looks = Rotation::ALL.map(|rotation| {
        let goal = goal.rotated(rotation);
        let classes: Vec<_> =
            Sticker::all(Size::of::<3>()).map(|place| goal.class(place)).collect();
        let first_alike = |class| classes.iter().position(|other| other == class);
        classes.iter().map(first_alike).collect::<Vec<_>>()
    });
    let least = looks.iter().min().cloned();
    Rotation::ALL
        .into_iter()
        .filter(move |rotation| Some(&looks[rotation.index()]) == least.as_ref())
}

impl Target {
    fn new(request: &Request, goal: Goal, colors: Rotation) -> Target {
        let size = request.size;
        let statement = |rotation: Rotation| {
            let mut moves: Vec<_> =
                request.moves.moves().map(|m| Symmetry::from(rotation).turn(size, m)).collect();
            sort_by_number(&mut moves, |&m| rank(size, m));
            let free = request.free_faces().iter().map(|&face| rotation.face(face)).collect();
            Statement {
                size,
                goal: goal.rotated(colors.then(rotation)),
                moves,
                metric: request.metric,
                free,
                top_follows_centers: top_follows_centers(size, &request.goals),
                still_corner: request.still_corner().map(|corner| rotation.sticker(corner).piece()),
            }
        };
        let (rotation, statement) = standard_positions(goal.rotated(colors))
            .map(|rotation| (rotation, statement(rotation)))
            .min_by_key(|(_, statement)| {
                (
                    statement.moves.iter().map(|&m| rank(size, m)).collect::<Vec<_>>(),
                    statement.free.clone(),
                )
            })
            .expect("some rotation looks least");

        let tables = Tables::shared(&statement);
        let reader = tables.problem.orbits.reader(rotation, colors.then(rotation));
        Target { goal, tables, reader, back: rotation.inverse() }
    }

    /// A move of the problem, as the caller holds the cube.
    pub fn spell(&self, size: Size, m: Move) -> Move {
        Symmetry::from(self.back).turn(size, m)
    }

    /// The free turns with which a cube meets the goal, if it does with any. The parts may not see
    /// everything, so the core has the last word.
    pub fn finish(&self, cube: &DynCube) -> Option<Vec<Move>> {
        let problem = &self.tables.problem;
        let root = problem.root(&self.reader.read(cube.view()))?;
        problem.ends_at(&root.node).find_map(|end| {
            let turns: Vec<_> = end.turns.iter().map(|&m| self.spell(cube.size(), m)).collect();
            let mut turned = cube.clone();
            turned.turn_all(&turns);
            turned.meets(self.goal).then_some(turns)
        })
    }
}
