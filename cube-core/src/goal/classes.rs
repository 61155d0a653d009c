//! A goal: a class for each sticker.
//!
//! The states that meet a goal are those in which every place holds a sticker of its own class.
//! Joining two goals splits each one's classes by the other's, so a state meets the join just when
//! it meets both. The stickers of a piece go together: if two are in one class, so are the two that
//! follow them. One sticker of each piece therefore tells all.

use super::{
    frame::pieces_of,
    spots::{
        self, CENTERS, FIRST, FIRST_CENTER_SPOT, FIRST_EDGE_SPOT, PIECES, SLOTS, SPOT, SPOTS, Spot,
        THREE, Way,
    },
};
use crate::geometry::{Cell, Face, PieceSet, Rotation, Size, Sticker};
use core::{fmt, hash, ops};

/// What a solver aims for: which pieces are to be solved, oriented or in place.
///
/// A goal means the same on every size. Its pieces are named by their colours, so the cross on D
/// is the yellow one on the usual cube, however that is held.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{AlgBuf, Face, Goal, PieceSet};
///
/// const EO_CROSS: Goal = Goal::CROSS.with(Goal::oriented(PieceSet::EDGES));
/// assert_eq!("cross oriented(edges)".parse(), Ok(EO_CROSS));
///
/// let cube = "R U R'".parse::<AlgBuf>()?.cube();
/// assert!(cube.meets(EO_CROSS) && !cube.meets(Goal::CROSS.on(Face::U)));
/// # Ok::<(), cubealg::ParseError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Goal {
    /// By spot, the lowest spot in its class.
    pub(super) classes: [u8; SPOTS],
    /// The solved part, which on a big cube may hold single wings and centres.
    pub(super) solved: PieceSet,
    /// The pieces of a 3x3 that are in `solved`.
    pub(super) fixed: u32,
    /// By position in a state's text, all ones for their stickers.
    pub(super) fixed_stickers: [u8; SPOTS],
    /// The other corners and edges that it says anything of.
    pub(super) loose: u32,
    /// The spots of those that a solver looks at.
    marked: u64,
    /// By the face of a cross, how many of its pairs must be solved, in any slots: 0, 1 or 3.
    pub(super) pairs: [u8; 6],
    /// The goal is all of the above, rotated this way. Leaving that for later makes `on` free.
    pub(super) way: Way,
}

/// What a goal asks of a set of pieces.
#[derive(Clone, Copy)]
enum Demand {
    Solved,
    Oriented,
    Permuted,
    Grouped,
}

/// By piece of a 3x3, its place in a [`PieceSet`].
static CELLS: [Cell; PIECES] = {
    let mut cells = [Cell::of(spots::naming_sticker(0, THREE)); PIECES];
    let mut piece = 1;
    while piece < PIECES {
        cells[piece] = Cell::of(spots::naming_sticker(piece, THREE));
        piece += 1;
    }
    cells
};

impl Goal {
    /// The goal that every state meets.
    pub const NONE: Goal = Goal::demand(Demand::Solved, PieceSet::NONE);

    /// These pieces solved.
    pub const fn solved(pieces: PieceSet) -> Goal {
        Goal::demand(Demand::Solved, pieces)
    }

    /// These pieces anywhere among their own places, with no corner twisted and no edge flipped.
    pub const fn oriented(pieces: PieceSet) -> Goal {
        Goal::demand(Demand::Oriented, pieces)
    }

    /// These pieces each in its own place, twisted or flipped any way.
    pub const fn permuted(pieces: PieceSet) -> Goal {
        Goal::demand(Demand::Permuted, pieces)
    }

    /// These pieces anywhere among their own places, any way round, as a slice's edges may be.
    pub const fn grouped(pieces: PieceSet) -> Goal {
        Goal::demand(Demand::Grouped, pieces)
    }

    const fn demand(demand: Demand, pieces: PieceSet) -> Goal {
        const UNSEEN: u8 = u8::MAX;
        let mut goal = Goal {
            classes: [0; SPOTS],
            solved: if matches!(demand, Demand::Solved) { pieces } else { PieceSet::NONE },
            fixed: 0,
            fixed_stickers: [0; SPOTS],
            loose: 0,
            marked: 0,
            pairs: [0; 6],
            way: Way::UPRIGHT,
        };
        // By the stickers on a piece, the first spot of those in the set, and of the others.
        let mut first_inside = [UNSEEN; 4];
        let mut first_outside = [UNSEEN; 4];
        let mut piece = 0;
        while piece < PIECES {
            let first = FIRST[piece];
            let len = SPOT[first as usize].len;
            let named = pieces.has(CELLS[piece]);
            // A centre has one sticker, and says how the cube is held. It is solved or nothing.
            let inside = named && (len > 1 || matches!(demand, Demand::Solved));
            let group = if inside { &mut first_inside } else { &mut first_outside };
            if group[len as usize] == UNSEEN {
                group[len as usize] = first;
            }
            let group = group[len as usize];
            let mut k = 0;
            while k < len {
                let spot = (first + k) as usize;
                goal.classes[spot] = match demand {
                    Demand::Solved if inside => first + k,
                    Demand::Oriented if inside => group + k,
                    Demand::Permuted if inside => first,
                    _ => group,
                };
                match demand {
                    _ if !named => {}
                    Demand::Solved => {
                        goal.fixed_stickers[SPOT[spot].indices[1][0] as usize] = u8::MAX
                    }
                    Demand::Oriented if k > 0 => {}
                    _ => goal.marked |= 1 << spot,
                }
                k += 1;
            }
            match demand {
                Demand::Solved => goal.fixed |= (inside as u32) << piece,
                _ => goal.loose |= (inside as u32) << piece,
            }
            piece += 1;
        }
        goal
    }

    /// The cross on D, and this many of its pairs in any slots.
    pub(super) const fn cross_with_pairs(count: u8) -> Goal {
        let mut goal = Goal::CROSS;
        goal.pairs[Face::D as usize] = count;
        goal
    }

    /// The goal of meeting both. `&` does the same.
    #[must_use]
    pub const fn with(self, other: Goal) -> Goal {
        let (a, b) = (self.settled(), other.settled());
        let fixed = a.fixed | b.fixed;
        let mut both = Goal {
            classes: number_classes(&a.classes, &b.classes),
            solved: a.solved.with(b.solved),
            fixed,
            loose: (a.loose | b.loose) & !fixed,
            marked: a.marked | b.marked,
            ..a
        };
        let mut sticker = 0;
        while sticker < SPOTS {
            both.fixed_stickers[sticker] |= b.fixed_stickers[sticker];
            sticker += 1;
        }
        let mut face = 0;
        while face < 6 {
            if b.pairs[face] > a.pairs[face] {
                both.pairs[face] = b.pairs[face];
            }
            face += 1;
        }
        both
    }

    /// The same goal for the colours that `rotation` takes its own to.
    #[inline]
    #[must_use]
    pub const fn rotated(self, rotation: Rotation) -> Goal {
        Goal { way: self.way.then(Way::of(rotation)), ..self }
    }

    /// The same goal, with the colour of `face` in the part of D: `Goal::CROSS.on(Face::U)` is the
    /// white cross. F keeps its part if it can, and otherwise R does. That is one of the four ways
    /// to put a goal on a colour, and `Solver::on` tries them all.
    #[inline]
    #[must_use]
    pub const fn on(self, face: Face) -> Goal {
        const FROM_D: [Way; 6] = {
            let mut ways = [Way::UPRIGHT; 6];
            let mut face = 0;
            while face < 6 {
                ways[face] = Way::of(Rotation::tipping(Face::ALL[face].opposite()));
                face += 1;
            }
            ways
        };
        Goal { way: self.way.then(FROM_D[face as usize]), ..self }
    }

    /// The same goal, with its rotation worked into the rest.
    pub(super) const fn settled(self) -> Goal {
        if matches!(self.way, Way::UPRIGHT) {
            return self;
        }
        let way = self.way;
        let mut goal = Goal {
            solved: self.solved.rotated(way.rotation()),
            fixed: way.pieces(self.fixed),
            fixed_stickers: [0; SPOTS],
            loose: way.pieces(self.loose),
            marked: 0,
            way: Way::UPRIGHT,
            ..self
        };
        let mut spot = 0;
        while spot < SPOTS {
            let to = way.spots()[spot] as usize;
            let Spot { piece, indices, .. } = SPOT[to];
            goal.classes[to] = self.classes[spot];
            goal.marked |= (self.marked >> spot & 1) << to;
            goal.fixed_stickers[indices[1][0] as usize] = u8::MAX * (goal.fixed >> piece & 1) as u8;
            spot += 1;
        }
        goal.classes = number_classes(&goal.classes, &goal.classes);
        let mut face = 0;
        while face < 6 {
            goal.pairs[way.face(Face::ALL[face]) as usize] = self.pairs[face];
            face += 1;
        }
        goal
    }

    /// The pieces that it needs solved, whichever slots are chosen.
    pub const fn pieces(&self) -> PieceSet {
        self.settled().solved
    }

    /// One of the goals that this one offers a choice of, counted from 0. An x-cross has one for
    /// each slot, starting with FR, and most goals have only themselves.
    pub const fn choice(&self, mut index: usize) -> Option<Goal> {
        let mut goal = self.settled();
        let mut pairs = 0;
        let mut face = 0;
        while face < 6 {
            if goal.pairs[face] > 0 {
                let slots = &SLOTS[face];
                let (one, all) = (slots[index % 4], slots[0] | slots[1] | slots[2] | slots[3]);
                pairs |= if goal.pairs[face] == 1 { one } else { all ^ one };
                index /= 4;
            }
            face += 1;
        }
        if index > 0 {
            return None;
        } else if pairs == 0 {
            return Some(goal);
        }
        goal.pairs = [0; 6];
        Some(goal.with(Goal::solved(whole_pieces(pairs))))
    }

    /// Each [choice](Goal::choice).
    pub fn choices(&self) -> impl Iterator<Item = Goal> + use<> {
        let goal = self.settled();
        (0..).map_while(move |index| goal.choice(index))
    }

    /// Whether the sticker that belongs at `home` may stand at `place`. A goal with a
    /// [choice](Goal::choice) answers for what all its choices share.
    pub const fn admits(&self, place: Sticker, home: Sticker) -> bool {
        let (place, home) = (self.unrotated(place), self.unrotated(home));
        if self.solved.contains(place) {
            return home.is(place) || (place.piece_len() == 1 && home.face().is(place.face()));
        }
        let (place, home) = (spots::of_sticker(place) as usize, spots::of_sticker(home) as usize);
        self.loose >> SPOT[place].piece & 1 == 0 || self.classes[place] == self.classes[home]
    }

    /// Whether it asks anything of the piece at `place`. The goal must be [settled](Goal::settled).
    pub(super) const fn asks_of(&self, place: Sticker) -> bool {
        self.solved.contains(place)
            || (self.loose != 0
                && self.loose >> SPOT[spots::of_sticker(place) as usize].piece & 1 == 1)
    }

    /// The class of a sticker of a 2x2 or a 3x3, as a number below 54. A state meets a goal with no
    /// [choice](Goal::choice), where it stands, if each place has a sticker of its own class.
    pub const fn class(&self, sticker: Sticker) -> usize {
        self.classes[spots::of_sticker(self.unrotated(sticker)) as usize] as usize
    }

    /// Whether a solver looks at this sticker: any of a piece that has a place to go to, and of an
    /// oriented piece the one that marks it.
    pub const fn looks_at(&self, sticker: Sticker) -> bool {
        let sticker = self.unrotated(sticker);
        self.solved.contains(sticker) || self.marked >> spots::of_sticker(sticker) & 1 == 1
    }

    /// Whether a cube of this size has any of the pieces that it asks for. A 2x2 has no cross.
    pub(crate) const fn looks_at_any(&self, size: Size) -> bool {
        self.loose & pieces_of(size) != 0
            || self.has_choice()
            || !self.solved.within(PieceSet::of_cube(size)).is_empty()
    }

    /// Whether it names only what the cube is held by, so that every state meets it: the centres of
    /// a 3x3, or one piece of an even cube.
    pub(crate) const fn is_only_a_hold(&self, size: Size) -> bool {
        let pieces = self.solved.within(PieceSet::of_cube(size));
        self.loose & pieces_of(size) == 0
            && !self.has_choice()
            && match size.get() {
                3 => pieces.without(PieceSet::CENTERS).is_empty(),
                _ => !size.is_odd() && pieces.is_one_piece(),
            }
    }

    pub(crate) const fn has_fixed_centers(&self) -> bool {
        self.fixed & CENTERS != 0
    }

    pub(super) const fn has_choice(&self) -> bool {
        !matches!(self.pairs, [0, 0, 0, 0, 0, 0])
    }

    const fn unrotated(&self, sticker: Sticker) -> Sticker {
        match self.way {
            Way::UPRIGHT => sticker,
            way => way.inverse().rotation().sticker(sticker),
        }
    }

    /// What tells one goal from another.
    fn meaning(&self) -> ([u8; SPOTS], PieceSet, [u8; 6]) {
        let goal = self.settled();
        (goal.classes, goal.solved, goal.pairs)
    }
}

/// These pieces of a 3x3, with all their wings.
pub(super) const fn whole_pieces(mut pieces: u32) -> PieceSet {
    let mut set = PieceSet::NONE;
    while pieces != 0 {
        let Spot { face, next, len, .. } = SPOT[FIRST[pieces.trailing_zeros() as usize] as usize];
        let next = SPOT[next as usize];
        let on_both = PieceSet::layer(face).within(PieceSet::layer(next.face));
        let third =
            if len == 3 { PieceSet::layer(SPOT[next.next as usize].face) } else { PieceSet::EDGES };
        set = set.with(on_both.within(third));
        pieces &= pieces - 1;
    }
    set
}

/// Puts spots in one class if they share one in both lists, and names each class by its lowest.
const fn number_classes(a: &[u8; SPOTS], b: &[u8; SPOTS]) -> [u8; SPOTS] {
    let mut classes = [0; SPOTS];
    let mut start_of_kind = 0;
    let mut spot = 0;
    while spot < SPOTS {
        if matches!(spot as u8, FIRST_EDGE_SPOT | FIRST_CENTER_SPOT) {
            start_of_kind = spot;
        }
        let mut lowest = start_of_kind;
        while a[lowest] != a[spot] || b[lowest] != b[spot] {
            lowest += 1;
        }
        classes[spot] = lowest as u8;
        spot += 1;
    }
    classes
}

impl From<PieceSet> for Goal {
    fn from(pieces: PieceSet) -> Goal {
        Goal::solved(pieces)
    }
}

impl ops::BitAnd for Goal {
    type Output = Goal;

    fn bitand(self, other: Goal) -> Goal {
        self.with(other)
    }
}

impl PartialEq for Goal {
    fn eq(&self, other: &Goal) -> bool {
        self.meaning() == other.meaning()
    }
}

impl Eq for Goal {}

impl hash::Hash for Goal {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.meaning().hash(state);
    }
}

/// Lists the pieces that are solved on a 3x3, and the other stickers that a solver looks at.
impl fmt::Debug for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let goal = self.settled();
        write!(f, "Goal(solved: {:?}, marked: ", goal.solved)?;
        let is_marked =
            |&sticker: &Sticker| goal.looks_at(sticker) && !goal.solved.contains(sticker);
        f.debug_set().entries(Sticker::all(THREE).filter(is_marked)).finish()?;
        write!(f, ", pairs in any slot: {})", goal.pairs.iter().sum::<u8>())
    }
}
