//! The edges as an axis sees them: which are flipped, and where those of its slice are.

use super::SIZE;
use crate::{
    moves::MoveList,
    parts::{Marks, Orbit},
};
use cube_core::{Edge, Face, Sticker, Symmetry};
use cube_search::tables::{COORDINATE_SYMMETRIES, Keyed, Numbering};

pub const EDGES: usize = Edge::ALL.len();

/// The last edge's flip follows from the others'.
pub const FLIP_BITS: u32 = EDGES as u32 - 1;
pub const FLIPS: usize = 1 << FLIP_BITS;
/// Four places out of twelve.
pub const SLICES: usize = 495;

/// The flips and the slice, each as a number.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct EdgeState {
    flip: u16,
    slice: u16,
}

pub struct Edges {
    flips: Numbering,
    slices: Numbering,
    /// By a bit for each place but the last: the number of those flips, or of the slice there.
    flip_numbers: Vec<u16>,
    slice_numbers: Vec<u16>,
    /// By number and symmetry, the two parts of a [key](Edges::key), to be combined with XOR.
    flip_keys: Vec<[u16; COORDINATE_SYMMETRIES]>,
    slice_keys: Vec<[u32; COORDINATE_SYMMETRIES]>,
}

/// The sticker of each edge that is its first when it is not flipped.
pub fn first_stickers() -> [Sticker; EDGES] {
    Edge::ALL.map(|edge| Sticker::from_name(SIZE, edge.name()).expect("an edge's name"))
}

impl Edges {
    /// The symmetries must keep U and D on their axis.
    pub fn new(list: &MoveList, symmetries: &[Symmetry]) -> Edges {
        let moves = &list.strokes;
        let edges = first_stickers();
        // Where each edge's first sticker is: a bit for each unflipped place, then each flipped one.
        let stickers = [edges, edges.map(Sticker::next_on_piece)];
        let flip = Marks::new(&Orbit::of_stickers(stickers.as_flattened(), moves, symmetries));
        let slice = Marks::new(&Orbit::of_pieces(&edges, moves, symmetries));
        let numbering =
            |part, start| Numbering::new(part, &[start], &list.numbered).expect("they are few");
        let flips = numbering(&flip, (1 << EDGES) - 1);
        let slices = numbering(&slice, Marks::key(Edge::ALL.map(|edge| edge >= Edge::FR)));
        assert_eq!((flips.keys().len(), slices.keys().len()), (FLIPS, SLICES));

        let mut flip_numbers = vec![0; FLIPS];
        for (number, &key) in flips.keys().iter().enumerate() {
            flip_numbers[(key >> EDGES) as usize % FLIPS] = number as u16;
        }
        let mut slice_numbers = vec![0; FLIPS];
        for (number, &key) in slices.keys().iter().enumerate() {
            slice_numbers[key as usize % FLIPS] = number as u16;
        }

        let flip_key = |key, symmetry| (flip.reflect(key, symmetry) >> EDGES) as u16 % FLIPS as u16;
        // A quarter turn about U makes the other sticker of each slice edge its first.
        let swaps_stickers: Vec<_> = symmetries.iter().map(|it| !it.keeps_axis(Face::F)).collect();
        let slice_key = |key, symmetry: usize| {
            let places = slice.reflect(key, symmetry) as usize % FLIPS;
            let flipped = if swaps_stickers[symmetry] { places as u32 } else { 0 };
            u32::from(slice_numbers[places]) << FLIP_BITS | flipped
        };
        // Slots past the last symmetry are never read.
        let slots: [_; COORDINATE_SYMMETRIES] = std::array::from_fn(|s| s % symmetries.len());
        let flip_keys = flips.keys().iter().map(|&key| slots.map(|s| flip_key(key, s))).collect();
        let slice_keys =
            slices.keys().iter().map(|&key| slots.map(|s| slice_key(key, s))).collect();
        Edges { flips, slices, flip_numbers, slice_numbers, flip_keys, slice_keys }
    }

    /// The state with these places flipped, and the slice's edges at those. Each is a set of bits.
    #[inline(always)]
    pub fn state(&self, flipped: usize, slice: usize) -> EdgeState {
        EdgeState {
            flip: self.flip_numbers[flipped % FLIPS],
            slice: self.slice_numbers[slice % FLIPS],
        }
    }

    #[inline(always)]
    pub fn turn(&self, EdgeState { flip, slice }: EdgeState, m: usize) -> EdgeState {
        EdgeState { flip: self.flips.turn(flip, m), slice: self.slices.turn(slice, m) }
    }

    /// By move, the state after it.
    #[inline(always)]
    pub fn turns(&self, state: EdgeState) -> impl Fn(usize) -> EdgeState {
        let (flips, slices) = (self.flips.row(state.flip), self.slices.row(state.slice));
        let slices = &slices[..flips.len()];
        move |m| EdgeState { flip: flips[m], slice: slices[m] }
    }

    /// The state as `symmetry` shows it: the number of its slice, above [`FLIP_BITS`] of flips.
    #[inline(always)]
    pub fn key(&self, EdgeState { flip, slice }: EdgeState, symmetry: usize) -> u32 {
        u32::from(self.flip_keys[usize::from(flip)][symmetry % COORDINATE_SYMMETRIES])
            ^ self.slice_keys[usize::from(slice)][symmetry % COORDINATE_SYMMETRIES]
    }

    /// The state with this key, as it stands.
    pub fn of_key(&self, key: u32) -> EdgeState {
        EdgeState {
            flip: self.flip_numbers[key as usize % FLIPS],
            slice: (key >> FLIP_BITS) as u16,
        }
    }
}
