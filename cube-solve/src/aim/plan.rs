//! From what the caller asks to the problems that answer it, each in its standard position.

use super::{
    orbits::Reader,
    problem::{Problem, Statement},
    spellings::Spellings,
};
use crate::{
    moves::rank,
    request::{Request, free_faces, top_follows_centers},
};
use cube_core::{Corner, CubeView, DynCube, Goal, Metric, Move, Rotation, Size, Sticker, Symmetry};
use cube_search::{
    bits::sort_by_number,
    store::{Access, Table},
};
use std::sync::Arc;

/// One goal with no choice in it, and how its problem sees the caller's cube.
pub struct Target {
    goal: Goal,
    pub problem: Arc<Problem>,
    pub reader: Reader,
    /// Takes the problem's places and moves to the caller's.
    pub back: Rotation,
}

pub struct Plan {
    pub request: Request,
    pub targets: Vec<Target>,
    pub spellings: Spellings,
}

/// It keeps its problems alive, so they count as its own.
impl Table for Plan {
    fn bytes(&self) -> usize {
        self.targets[0].problem.bytes()
    }
}

impl Request {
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
    /// The plan for all cubes with this one's [landmark](Request::landmark).
    pub fn get(request: &Request, cube: CubeView, access: &Access) -> Arc<Plan> {
        let colors = request.landmark(cube);
        access.fixed(&(request.clone(), colors), || Plan::new(request, colors, access))
    }

    fn new(request: &Request, colors: Rotation, access: &Access) -> Plan {
        let mut goals: Vec<Goal> = Vec::new();
        for goal in request.placed_goals().flat_map(|(goal, _)| goal.choices()) {
            if !goals.contains(&goal) {
                goals.push(goal);
            }
        }
        let targets =
            goals.into_iter().map(|goal| Target::new(request, goal, colors, access)).collect();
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
    fn new(request: &Request, goal: Goal, colors: Rotation, access: &Access) -> Target {
        let size = request.size;
        let statement = |rotation: Rotation| {
            let turned = |(m, steps)| (Symmetry::from(rotation).turn(size, m), steps as u8);
            let mut moves: Vec<_> = request.steps().map(turned).collect();
            sort_by_number(&mut moves, |&(m, _)| rank(size, m));
            let free = free_faces(request.free).iter().map(|&face| rotation.face(face)).collect();
            Statement {
                size,
                goal: goal.rotated(colors.then(rotation)),
                moves,
                is_axial: request.metric == Metric::Axial,
                free,
                top_follows_centers: top_follows_centers(size, &request.goals),
                still_corner: request.still_corner().map(|corner| rotation.sticker(corner).piece()),
            }
        };
        let (rotation, statement) = standard_positions(goal.rotated(colors))
            .map(|rotation| (rotation, statement(rotation)))
            .min_by_key(|(_, statement)| {
                (
                    statement
                        .moves
                        .iter()
                        .map(|&(m, steps)| (rank(size, m), steps))
                        .collect::<Vec<_>>(),
                    statement.free.clone(),
                )
            })
            .expect("some rotation looks least");

        let problem = access.fixed(&statement, || Problem::new(statement.clone()));
        let reader = problem.orbits.reader(rotation, colors.then(rotation));
        Target { goal, problem, reader, back: rotation.inverse() }
    }

    /// A move of the problem, as the caller holds the cube.
    pub fn spell(&self, size: Size, m: Move) -> Move {
        Symmetry::from(self.back).turn(size, m)
    }

    /// The free turns with which a cube meets the goal, if it does with any. The parts may not see
    /// everything, so the core has the last word.
    pub fn finish(&self, cube: &DynCube) -> Option<Vec<Move>> {
        let problem = &self.problem;
        if problem.statement.free.is_empty() {
            return cube.meets(self.goal).then(Vec::new);
        }
        let root = problem.root(&self.reader.read(cube.view()))?;
        problem.ends_at(&root.node).find_map(|end| {
            let turns: Vec<_> = end.turns.iter().map(|&m| self.spell(cube.size(), m)).collect();
            let mut turned = cube.clone();
            turned.turn_all(&turns);
            turned.meets(self.goal).then_some(turns)
        })
    }
}
