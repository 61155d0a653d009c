//! Parts of the cube: places that moves permute among themselves, and keys for what stands on them.

use crate::moves::Stroke;
use cube_core::{DynAlg, Sticker, Symmetry};
use cube_search::{bits::members, tables::Keyed};

/// What each move and each symmetry does to up to 24 places: by place, where it goes.
pub struct Orbit {
    pub moves: Vec<Vec<u8>>,
    pub symmetries: Vec<Vec<u8>>,
}

impl Orbit {
    /// The places are stickers.
    pub fn of_stickers(places: &[Sticker], moves: &[Stroke], symmetries: &[Symmetry]) -> Orbit {
        Orbit::new(places, moves, symmetries, |sticker| sticker)
    }

    /// The places are pieces, each given by any of its stickers.
    pub fn of_pieces(places: &[Sticker], moves: &[Stroke], symmetries: &[Symmetry]) -> Orbit {
        Orbit::new(places, moves, symmetries, Sticker::piece)
    }

    fn new(
        places: &[Sticker],
        moves: &[Stroke],
        symmetries: &[Symmetry],
        name: fn(Sticker) -> Sticker,
    ) -> Orbit {
        let names: Vec<_> = places.iter().copied().map(name).collect();
        let map = |goes_to: &dyn Fn(Sticker) -> Sticker| {
            let find = |sticker| {
                names.iter().position(|&known| known == sticker).expect("the places are closed")
            };
            places.iter().map(|&place| find(name(goes_to(place))) as u8).collect()
        };
        let of_move = |stroke: &Stroke| {
            let alg = DynAlg::from_moves(places[0].size(), stroke.to_vec()).expect("the move fits");
            map(&|place| alg.perm().target(place))
        };
        Orbit {
            moves: moves.iter().map(of_move).collect(),
            symmetries: symmetries
                .iter()
                .map(|symmetry| map(&|place| symmetry.sticker(place)))
                .collect(),
        }
    }
}

/// Whether a permutation takes an odd number of swaps.
pub fn is_odd(permutation: &[u8]) -> bool {
    let inversions = |(i, a): (usize, &u8)| permutation[..i].iter().filter(|&b| b > a).count();
    permutation.iter().enumerate().map(inversions).sum::<usize>() % 2 == 1
}

/// By byte of a key and by its value, where those bits go.
type ByByte = [[u32; 256]; 3];

/// Keys with a bit for each place, set where a marked sticker or piece stands, and one for a parity.
pub struct Marks {
    moves: Vec<ByByte>,
    symmetries: Vec<ByByte>,
}

impl Marks {
    pub const PARITY: u64 = 1 << 24;

    pub fn new(orbit: &Orbit) -> Marks {
        let by_byte = |to: &Vec<u8>| {
            let mut bytes = [[0; 256]; 3];
            for (place, &target) in to.iter().enumerate() {
                // The values with this bit set are those below it, and this place's target.
                let (without, with) = bytes[place / 8].split_at_mut(1 << (place % 8));
                for (with, without) in with.iter_mut().zip(without) {
                    *with = *without | 1 << target;
                }
            }
            bytes
        };
        Marks {
            moves: orbit.moves.iter().map(by_byte).collect(),
            symmetries: orbit.symmetries.iter().map(by_byte).collect(),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.moves[..])
    }

    /// The key with these places marked.
    pub fn key(marked: impl IntoIterator<Item = bool>) -> u64 {
        marked.into_iter().enumerate().map(|(place, marked)| u64::from(marked) << place).sum()
    }

    /// A key's position among all that have as many marks, in the order of their values.
    pub fn rank(key: u64) -> usize {
        /// By `n` and `k`, the ways to choose `k` of `n`.
        static WAYS: [[u32; 25]; 25] = {
            let mut ways = [[0; 25]; 25];
            let mut n = 0;
            while n < ways.len() {
                ways[n][0] = 1;
                let mut k = 1;
                while k <= n {
                    ways[n][k] = ways[n - 1][k - 1] + ways[n - 1][k];
                    k += 1;
                }
                n += 1;
            }
            ways
        };
        members(key).zip(1..).map(|(place, count)| WAYS[place][count] as usize).sum()
    }

    /// Has the moves that `flips` accepts change the parity bit.
    pub fn with_parity(mut self, flips: impl Fn(usize) -> bool) -> Marks {
        for (m, bytes) in self.moves.iter_mut().enumerate() {
            if flips(m) {
                // Every key reads one entry for its first byte, so the bit flips once.
                for bits in &mut bytes[0] {
                    *bits ^= Marks::PARITY as u32;
                }
            }
        }
        self
    }

    #[inline]
    fn apply(bytes: &ByByte, key: u64) -> u64 {
        let [a, b, c, ..] = key.to_le_bytes().map(usize::from);
        u64::from(bytes[0][a] ^ bytes[1][b] ^ bytes[2][c]) ^ (key & Marks::PARITY)
    }
}

impl Keyed for Marks {
    #[inline]
    fn turn(&self, key: u64, m: usize) -> u64 {
        Marks::apply(&self.moves[m], key)
    }

    #[inline]
    fn reflect(&self, key: u64, symmetry: usize) -> u64 {
        Marks::apply(&self.symmetries[symmetry], key)
    }
}

/// Keys with four bits for each place: the piece that stands there, named by its home.
pub struct Arrangement(pub Orbit);

impl Arrangement {
    /// The bits for each place.
    pub const BITS: usize = 4;
    const MASK: u64 = (1 << Self::BITS) - 1;

    pub fn key(pieces: impl IntoIterator<Item = usize>) -> u64 {
        pieces
            .into_iter()
            .enumerate()
            .map(|(place, piece)| (piece as u64) << (Self::BITS * place))
            .sum()
    }

    /// The position of a key of `N` pieces among all their orders.
    #[inline(always)]
    pub fn rank<const N: usize>(mut key: u64) -> usize {
        /// One in the bits of each place but the first.
        const ONES: u64 = 0x1111_1111_1111_1110;
        // By piece, how many lesser ones are still to come.
        let mut lesser: u64 = 0xfedc_ba98_7654_3210;
        let mut rank = 0;
        for left in (2..=N).rev() {
            let shift = Self::BITS * (key & Self::MASK) as usize;
            rank = rank * left + (lesser >> shift & Self::MASK) as usize;
            lesser -= ONES << shift;
            key >>= Self::BITS;
        }
        rank
    }
}

/// The orders of eight pieces.
pub const ORDERS_OF_EIGHT: usize = 40_320;

impl Keyed for Arrangement {
    fn turn(&self, mut key: u64, m: usize) -> u64 {
        let mut turned = 0;
        for &to in &self.0.moves[m] {
            let piece = key & Self::MASK;
            turned |= piece << (Self::BITS * usize::from(to));
            key >>= Self::BITS;
        }
        turned
    }

    fn reflect(&self, mut key: u64, symmetry: usize) -> u64 {
        let map = &self.0.symmetries[symmetry][..];
        let mut reflected = 0;
        for &to in map {
            // A symmetry moves the piece's home as well as the piece.
            let piece = u64::from(map[(key & Self::MASK) as usize]);
            reflected |= piece << (Self::BITS * usize::from(to));
            key >>= Self::BITS;
        }
        reflected
    }
}
