//! How far a solve has come, by a method's own stages.

// `#[inline]` here spares every crate that calls none of this the time to compile it.

use super::{Goal, Step};
use crate::{
    cube::Cube,
    geometry::{Corner, Edge, Face, PieceSet, Rotation, Turn},
    moves::Move,
};
use core::fmt;

/// A way to solve the 3x3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The cross, four pairs, OLL and PLL.
    Cfop,
    /// Two blocks, CMLL and the last six edges.
    Roux,
}

/// What a solve has done. The stages of one [`Method`] are ordered as a solver reaches them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// Not even the method's first stage.
    Scrambled,
    /// CFOP: the cross.
    Cross,
    /// CFOP: the cross and one pair.
    OnePair,
    /// CFOP: the cross and two pairs.
    TwoPairs,
    /// CFOP: the cross and three pairs.
    ThreePairs,
    /// CFOP: the first two layers.
    F2l,
    /// CFOP: the last layer oriented too.
    Oll,
    /// CFOP: solved but for a turn of the last layer.
    Pll,
    /// Roux: one block.
    FirstBlock,
    /// Roux: both blocks.
    Blocks,
    /// Roux: the top corners too, but for a turn of their layer.
    Cmll,
    /// Roux: the last six edges oriented too, once the slice is turned to line up the centres.
    EdgesOriented,
    /// Solved.
    Solved,
}

/// The furthest stage that a state is at, and on which colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// The stage.
    pub stage: Stage,
    /// The colour of the cross, or under the blocks. A scrambled cube has none.
    pub bottom: Option<Face>,
}

impl Cube<3> {
    /// The furthest stage of a method that this state is at, on any colour and however the cube is
    /// held. Of colours that are as far, the one whose centre is on D comes first.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{AlgBuf, Face, Method, Stage};
    ///
    /// let cube = "R' D R".parse::<AlgBuf>()?.cube();
    /// let progress = cube.progress(Method::Cfop);
    /// assert_eq!((progress.stage, progress.bottom), (Stage::ThreePairs, Some(Face::U)));
    /// assert_eq!(progress.to_string(), "three pairs on U");
    /// # Ok::<(), cubealg::ParseError>(())
    /// ```
    #[inline]
    pub const fn progress(&self, method: Method) -> Progress {
        let first = self.view().center(Face::D) as usize;
        let mut best = Progress { stage: Stage::Scrambled, bottom: None };
        let mut i = 0;
        while i < Face::ALL.len() {
            let bottom = Face::ALL[(first + i) % Face::ALL.len()];
            let stage = self.stage_on(method, bottom);
            if stage.is_past(best.stage) {
                best = Progress { stage, bottom: Some(bottom) };
            }
            i += 1;
        }
        best
    }

    /// The stage of a method that this state is at, with this colour for the cross or under the
    /// blocks.
    #[inline]
    pub const fn stage_on(&self, method: Method, bottom: Face) -> Stage {
        if self.is_solved() {
            return Stage::Solved;
        }
        match method {
            Method::Cfop => cfop_stage(self, bottom),
            Method::Roux => roux_stage(self, bottom),
        }
    }
}

/// The four ways to turn a goal about its bottom.
const SPINS: &[Rotation] = Rotation::ALL.split_at(4).0;

#[inline]
const fn cfop_stage(cube: &Cube<3>, bottom: Face) -> Stage {
    const PAIR: Goal = Goal::solved(PieceSet::corner(Corner::DFR).with(PieceSet::edge(Edge::FR)));
    const TOP_ORIENTED: Goal = Step::OLL.goal();
    if !cube.meets(Goal::CROSS.on(bottom)) {
        return Stage::Scrambled;
    }
    let mut pairs = 0;
    let mut slot = 0;
    while slot < SPINS.len() {
        pairs += cube.meets(PAIR.rotated(SPINS[slot]).on(bottom)) as u8;
        slot += 1;
    }
    match pairs {
        0 => Stage::Cross,
        1 => Stage::OnePair,
        2 => Stage::TwoPairs,
        3 => Stage::ThreePairs,
        _ if !cube.meets(TOP_ORIENTED.on(bottom)) => Stage::F2l,
        _ if !meets_within_a_turn(cube, Goal::SOLVED) => Stage::Oll,
        _ => Stage::Pll,
    }
}

#[inline]
const fn roux_stage(cube: &Cube<3>, bottom: Face) -> Stage {
    let mut best = Stage::Scrambled;
    let mut side = 0;
    while side < SPINS.len() {
        let stage = roux_stage_at(cube, SPINS[side], bottom);
        if stage.is_past(best) {
            best = stage;
        }
        side += 1;
    }
    best
}

/// The stage with the first block on one side of the bottom.
#[inline]
const fn roux_stage_at(cube: &Cube<3>, spin: Rotation, bottom: Face) -> Stage {
    const CORNERS_DONE: Goal = Step::CMLL.goal();
    const LINED_UP: Goal = Goal::BLOCKS.with(Goal::EO).with(Goal::solved(PieceSet::CENTERS));
    if !cube.meets(Goal::FIRST_BLOCK.rotated(spin).on(bottom)) {
        return Stage::Scrambled;
    }
    if !cube.meets(Goal::BLOCKS.rotated(spin).on(bottom)) {
        return Stage::FirstBlock;
    }
    if !meets_within_a_turn(cube, CORNERS_DONE.rotated(spin).on(bottom)) {
        return Stage::Blocks;
    }
    let lined_up = LINED_UP.rotated(spin).on(bottom);
    let left = cube.view().centers().unwrap().face(lined_up.way.face(Face::L));
    let mut cube = *cube;
    let mut quarters = 0;
    while quarters < 4 {
        if cube.meets(lined_up) {
            return Stage::EdgesOriented;
        }
        // To the goal, turning both blocks is the same as turning the slice between them.
        cube.turn(Move::new(left, Turn::Clockwise));
        cube.turn(Move::new(left.opposite(), Turn::Counterclockwise));
        quarters += 1;
    }
    Stage::Cmll
}

/// Whether a goal is met after at most one turn. Any face may be tried: with all below the last
/// layer solved, a turn of another would break that.
#[inline]
const fn meets_within_a_turn(cube: &Cube<3>, goal: Goal) -> bool {
    let mut face = 0;
    while face < Face::ALL.len() {
        let mut turned = *cube;
        let mut quarters = 0;
        while quarters < 4 {
            if turned.meets(goal) {
                return true;
            }
            turned.turn(Move::new(Face::ALL[face], Turn::Clockwise));
            quarters += 1;
        }
        face += 1;
    }
    false
}

impl Stage {
    /// `self > other`, for const code.
    pub const fn is_past(self, other: Stage) -> bool {
        self as u8 > other as u8
    }

    /// Its name, such as `two pairs` or `CMLL`.
    pub const fn name(self) -> &'static str {
        match self {
            Stage::Scrambled => "scrambled",
            Stage::Cross => "cross",
            Stage::OnePair => "one pair",
            Stage::TwoPairs => "two pairs",
            Stage::ThreePairs => "three pairs",
            Stage::F2l => "F2L",
            Stage::Oll => "OLL",
            Stage::Pll => "PLL",
            Stage::FirstBlock => "first block",
            Stage::Blocks => "both blocks",
            Stage::Cmll => "CMLL",
            Stage::EdgesOriented => "edges oriented",
            Stage::Solved => "solved",
        }
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Writes the stage and, on the way to solved, its colour: `two pairs on D`.
impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.bottom {
            Some(bottom) if self.stage != Stage::Solved => write!(f, "{} on {bottom}", self.stage),
            _ => self.stage.fmt(f),
        }
    }
}
