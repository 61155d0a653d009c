//! The orbits of stickers that a goal looks at, and the marks by which it tells their states apart.

use crate::{
    moves::Stroke,
    parts::{Marks, Orbit},
};
use cube_core::{CubeView, Face, Goal, Rotation, Size, Sticker};
use cube_search::bits::{sort_by_number, take_least};

/// Some stickers of one orbit, as bits. A state shows a mark as the places where they lie.
#[derive(Clone, Copy)]
pub struct Mark {
    pub orbit: usize,
    pub homes: u32,
}

/// The places that one sticker can visit: 24, or 6 for a fixed centre.
pub struct Ring {
    pub places: Vec<Sticker>,
    /// By the colour of a sticker and that of the next on its piece, where it belongs. Centres of
    /// one colour all belong at the first of their places.
    homes: [[u8; 6]; 6],
    pub moves: Orbit,
    pub marks: Marks,
}

/// What a search keeps track of.
pub struct Orbits {
    pub rings: Vec<Ring>,
    /// Each orbit's are together.
    pub marks: Vec<Mark>,
}

/// More orbits than this would find no room in a node.
const MAX_RINGS: usize = 15;

impl Ring {
    fn new(first: Sticker, moves: &[Stroke]) -> Ring {
        let mut places = Rotation::ALL.map(|rotation| rotation.sticker(first)).to_vec();
        // The two wings of an edge come together, since a move that parts them tells much.
        sort_by_number(&mut places, |place| {
            let [own, next] = [place.piece().face(), place.piece().next_on_piece().face()];
            (own as u64) << 24 | (next as u64) << 16 | place.index() as u64
        });
        places.dedup();
        let mut homes = [[0; 6]; 6];
        for (point, place) in places.iter().enumerate().rev() {
            homes[place.face() as usize][place.next_on_piece().face() as usize] = point as u8;
        }
        let moves = Orbit::of_stickers(&places, moves, &[]);
        Ring { marks: Marks::new(&moves), moves, places, homes }
    }

    pub fn piece_len(&self) -> usize {
        self.places[0].piece_len()
    }

    /// Whether its stickers can all be told apart.
    pub fn is_distinct(&self) -> bool {
        self.piece_len() > 1 || self.places.len() == 6
    }

    /// Whether it is one of a 3x3's: the corners, the middle edges or the fixed centres.
    pub fn is_skeleton(&self) -> bool {
        is_skeleton(&self.places)
    }

    fn set_of(&self, keep: impl Fn(Sticker) -> bool) -> u32 {
        Marks::key(self.places.iter().map(|&place| keep(place))) as u32
    }

    /// The marks that together say whether this orbit meets the goal.
    fn marks_for(&self, goal: &Goal) -> Vec<u32> {
        let solved = goal.pieces();
        let is_solved = |place: Sticker| solved.contains(place);
        if !self.is_distinct() {
            let is_whole = |&color: &Face| {
                self.places.iter().all(|&place| place.face() != color || is_solved(place))
            };
            let colors = Face::ALL.into_iter().filter(is_whole).take(5);
            return colors.map(|color| 1 << self.homes[color as usize][color as usize]).collect();
        } else if self.piece_len() == 1 && goal.anchor().is_none() {
            // The goal's pieces must go with the fixed centres, and two of those tell all six.
            return [Face::U, Face::F].map(|face| self.set_of(|place| place.face() == face)).into();
        }
        // Each wing has one sticker in this orbit, and other pieces have all theirs.
        let stands_for_piece = |place: Sticker| !self.is_skeleton() || place.piece() == place;
        let singles = self.set_of(|place| is_solved(place) && stands_for_piece(place));
        let mut marks: Vec<u32> =
            (0..24).map(|point| singles & 1 << point).filter(|&mark| mark != 0).collect();
        if self.is_skeleton() && self.piece_len() > 1 {
            marks.extend(self.class_marks(goal, singles));
        }
        marks
    }

    /// Marks for the pieces that are not to be solved: where each group of them is, and one for how
    /// all that are to be oriented are turned.
    fn class_marks(&self, goal: &Goal, singles: u32) -> Vec<u32> {
        let class = |place: Sticker| goal.class(place);
        let stickers =
            |place: Sticker| [place, place.next_on_piece(), place.next_on_piece().next_on_piece()];
        let mut groups = Vec::new();
        let mut oriented = 0;
        let mut covered = self.set_of(|place| goal.pieces().contains(place));
        for (point, &first) in self.places.iter().enumerate() {
            if covered >> point & 1 == 0 {
                let group = self.set_of(|place| stickers(place).map(class).contains(&class(first)));
                if class(first) != class(first.next_on_piece()) {
                    oriented |= self.set_of(|place| class(place) == class(first));
                }
                covered |= group;
                groups.push(group);
            }
        }
        // The largest group is wherever the others are not.
        sort_by_number(&mut groups, |group| group.count_ones().into());
        groups.pop();
        if oriented != 0 {
            // With every piece marked there is nothing to say of their places, and so fewer states.
            let all = oriented | singles;
            let marks_all = all.count_ones() as usize * self.piece_len() == self.places.len();
            groups.push(if marks_all { all } else { oriented });
        }
        groups
    }
}

fn is_skeleton(places: &[Sticker]) -> bool {
    places.len() == 6 || (places[0].piece_len() > 1 && places.contains(&places[0].next_on_piece()))
}

impl Orbits {
    pub fn new(size: Size, goal: &Goal, moves: &[Stroke]) -> Orbits {
        let n = size.get();
        let mut firsts: Vec<Sticker> = Sticker::all(size)
            .filter(|place| place.face() == Face::U && place.column() < n.div_ceil(2))
            .filter(|place| place.row() < n / 2 || (place.row(), place.column()) == (n / 2, n / 2))
            // A wing's other sticker lies along the next side.
            .filter(|place| place.row() == 0 || place.piece_len() == 1)
            .collect();
        let is_middle = |place: &Sticker| {
            n % 2 == 1 && place.column() == n / 2 && place.row().is_multiple_of(n / 2)
        };
        // A 3x3's orbits come first, and then those with more stickers on a piece.
        sort_by_number(&mut firsts, |place| {
            let is_extra = place.piece_len() < 3 && !is_middle(place);
            3 * u64::from(is_extra) + (3 - place.piece_len()) as u64
        });

        let mut orbits = Orbits { rings: Vec::new(), marks: Vec::new() };
        for first in firsts.into_iter().take(MAX_RINGS) {
            let ring = Ring::new(first, moves);
            let orbit = orbits.rings.len();
            orbits
                .marks
                .extend(ring.marks_for(goal).into_iter().map(|homes| Mark { orbit, homes }));
            orbits.rings.push(ring);
        }
        orbits
    }

    /// A reader that sees a cube after `rotation`, with each colour renamed by `colors`.
    pub fn reader(&self, rotation: Rotation, colors: Rotation) -> Reader {
        let back = rotation.inverse();
        let probes = |ring: &Ring| {
            let probe = |&place| back.sticker(place);
            let indices = ring
                .places
                .iter()
                .map(probe)
                .map(|place| [place.index(), place.next_on_piece().index()]);
            let homes = colors
                .faces()
                .map(|own| colors.faces().map(|next| ring.homes[own as usize][next as usize]));
            Probes { indices: indices.collect(), homes }
        };
        Reader { rings: self.rings.iter().map(probes).collect(), marks: self.marks.clone() }
    }
}

struct Probes {
    /// By place, where its sticker and the next on its piece are in a state.
    indices: Vec<[usize; 2]>,
    homes: [[u8; 6]; 6],
}

/// Reads marks from a cube.
pub struct Reader {
    rings: Vec<Probes>,
    marks: Vec<Mark>,
}

impl Reader {
    /// By mark, the places where its stickers lie.
    pub fn read(&self, cube: CubeView) -> Vec<u32> {
        let colors = cube.stickers();
        let mut shown = Vec::with_capacity(self.marks.len());
        for marks in self.marks.chunk_by(|a, b| a.orbit == b.orbit) {
            let ring = &self.rings[marks[0].orbit];
            // By home, the places that have a sticker from there.
            let mut places = [0u32; 32];
            for (place, &[own, next]) in ring.indices.iter().enumerate() {
                let home = ring.homes[colors[own] as usize][colors[next] as usize];
                places[usize::from(home) % 32] |= 1 << place;
            }
            for mark in marks {
                let mut homes = u64::from(mark.homes);
                let mut all = 0;
                while homes != 0 {
                    all |= places[take_least(&mut homes) % 32];
                }
                shown.push(all);
            }
        }
        shown
    }
}
