//! Whether some moves can reach a goal at all, and if not, why.
//!
//! The answer is exact on the 2x2 and the 3x3. Of a bigger cube it sees the corners, the middle
//! edges, the fixed centres and the outermost wings.

use super::{orbits::Orbits, problem::Problem, start::Start};
use crate::error::{Obstacle, SolveError, Unreachable};
use cube_core::{Rotation, Sticker};
use cube_search::group::{self, Chain, Map, Points};

/// The most points: a big cube's corners, edges, fixed centres and one set of wings.
pub const POINTS: usize = 80;

/// The stickers of some orbits as the points of a group, with the moves as its generators.
pub struct Group {
    /// By point.
    pub places: Vec<Sticker>,
    pub generators: Vec<Map<POINTS>>,
    /// By orbit, its first point, if it has any.
    offsets: Vec<Option<usize>>,
}

pub fn group_of(orbits: &Orbits) -> Group {
    let generators = vec![Map::identity(); orbits.rings[0].moves.moves.len()];
    let mut group = Group { places: Vec::new(), generators, offsets: Vec::new() };
    for ring in &orbits.rings {
        let offset = group.places.len();
        let fits = ring.is_distinct() && offset + ring.places.len() <= POINTS;
        group.offsets.push(fits.then_some(offset));
        if fits {
            group.places.extend(&ring.places);
            for (generator, to) in group.generators.iter_mut().zip(&ring.moves.moves) {
                let points = generator.0[offset..].iter_mut();
                points.zip(to).for_each(|(point, &to)| *point = offset as u8 + to);
            }
        }
    }
    group
}

impl Group {
    pub fn chain(&self) -> Chain<POINTS> {
        Chain::new(&self.generators, &[])
    }

    /// The points that moves can take this one to.
    fn orbit(&self, point: usize) -> Points {
        let mut orbit: Points = 1 << point;
        let mut waiting = vec![point];
        while let Some(point) = waiting.pop() {
            for to in self.generators.iter().map(|generator| usize::from(generator.0[point])) {
                if orbit >> to & 1 == 0 {
                    orbit |= 1 << to;
                    waiting.push(to);
                }
            }
        }
        orbit
    }

    /// These points, and the others on their pieces.
    fn whole_pieces(&self, points: Points) -> Points {
        let pieces: Vec<_> = (0..self.places.len())
            .filter(|point| points >> point & 1 == 1)
            .map(|point| self.places[point].piece())
            .collect();
        let on_them =
            self.places.iter().enumerate().filter(|(_, place)| pieces.contains(&place.piece()));
        on_them.map(|(point, _)| 1 << point).sum()
    }
}

/// A cube's marks and those of each end, as sets of points.
struct Marked {
    start: Vec<Points>,
    ends: Vec<Vec<Points>>,
}

impl Marked {
    /// Keeps the marks on pieces with as many stickers as `keep` accepts.
    fn new(
        problem: &Problem,
        group: &Group,
        start: &[u32],
        keep: impl Fn(usize) -> bool,
    ) -> Marked {
        let orbits = &problem.orbits;
        let points = |places: &[u32]| {
            let marks = orbits
                .marks
                .iter()
                .zip(places)
                .filter(|(mark, _)| keep(orbits.rings[mark.orbit].piece_len()));
            marks
                .filter_map(|(mark, &places)| {
                    Some(Points::from(places) << group.offsets[mark.orbit]?)
                })
                .collect()
        };
        Marked {
            start: points(start),
            ends: problem.ends.iter().map(|end| points(&end.marks)).collect(),
        }
    }

    fn way(self, group: &Group) -> Option<Map<POINTS>> {
        group::connection(&group.generators, &self.start, &self.ends)
    }
}

/// The first of the starts that has a way to its goal, and what one such way does. If none has, the
/// error gives the first one's reason.
pub fn first_way(starts: &[Start]) -> Result<(usize, Map<POINTS>), SolveError> {
    let way = |start: &Start| {
        let target = start.target();
        let group = group_of(&target.problem.orbits);
        let places = target.reader.read(start.cube.view());
        start.root.and_then(|_| Marked::new(&target.problem, &group, &places, |_| true).way(&group))
    };
    starts.iter().enumerate().find_map(|(i, start)| Some((i, way(start)?))).ok_or_else(|| {
        let (moves, obstacle) = (starts[0].request().moves, obstacle(&starts[0]));
        SolveError::Unreachable(Unreachable { moves, obstacle })
    })
}

/// Why no moves take a start to its goal.
fn obstacle(start: &Start) -> Obstacle {
    let target = start.target();
    let problem = &target.problem;
    let (group, places) = (group_of(&problem.orbits), target.reader.read(start.cube.view()));
    let marked = |keep: &dyn Fn(usize) -> bool| Marked::new(problem, &group, &places, keep);
    if marked(&|_| true).way(&group).is_some() {
        // What stands in the way is a piece of a big cube that the group does not see.
        return Obstacle::Arrangement;
    }

    // The reason is told for the end that the cube is nearest to.
    let Marked { start, ends } = marked(&|_| true);
    let faults = |end: &Vec<Points>| faults(&group, &start, end, target.back);
    let fewest = ends.iter().map(faults).min_by_key(Vec::len).unwrap_or_default();
    let misplaced = fewest.iter().find(|fault| matches!(fault, Obstacle::Place(_)));
    match misplaced.or(fewest.first()) {
        Some(&fault) => fault,
        None if marked(&|len| len == 3).way(&group).is_none() => Obstacle::Corners,
        None if marked(&|len| len == 2).way(&group).is_none() => Obstacle::Edges,
        None => Obstacle::Arrangement,
    }
}

/// What keeps single pieces from where an end has them. `back` names places as the caller does.
fn faults(group: &Group, start: &[Points], end: &[Points], back: Rotation) -> Vec<Obstacle> {
    let differs = |from: Points, to: Points, within: Points| {
        (from & within).count_ones() != (to & within).count_ones()
    };
    let mut faults = Vec::new();
    for (&from, &to) in start.iter().zip(end) {
        for point in (0..group.places.len()).filter(|&point| to >> point & 1 == 1) {
            let orbit = group.orbit(point);
            if !differs(from, to, orbit) {
                continue;
            }
            // If whole pieces could go where they should, only their orientation is in the way.
            let place = group.places[point];
            let [from, to, orbit] = [from, to, orbit].map(|points| group.whole_pieces(points));
            faults.push(match place.piece_len() {
                _ if differs(from, to, orbit) => Obstacle::Place(back.sticker(place).piece()),
                3 => Obstacle::Twist,
                _ => Obstacle::Flip,
            });
        }
    }
    faults
}
