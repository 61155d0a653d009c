//! Keys sorted by symmetry, which makes a table up to 48 times smaller.

use super::{coordinate::Keyed, position, prefetch};
use crate::bits::take_least;
use cube_core::{Move, Size, Symmetry};
use rustc_hash::FxHashMap;

/// Room for the 48 symmetries. A power of two spares the look-ups their bounds checks.
const SYMMETRY_SLOTS: usize = 1 << Class::SYMMETRY_BITS;
const SYMMETRY_MASK: u32 = SYMMETRY_SLOTS as u32 - 1;

/// The identity, in a set of symmetries.
const IDENTITY: u64 = 1;

/// The symmetries that `keep` accepts, starting with the identity. They must form a group.
pub fn symmetries(keep: impl Fn(Symmetry) -> bool) -> Vec<Symmetry> {
    Symmetry::ALL.into_iter().filter(|&symmetry| keep(symmetry)).collect()
}

/// A key's class under symmetry, and the symmetry that takes it to the class's first key.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Class(u32);

impl Class {
    /// The low bits hold the symmetry, and the rest the class's number.
    pub const SYMMETRY_BITS: u32 = 6;

    /// The first key of the class with this number.
    pub fn first(number: usize) -> Class {
        Class((number as u32) << Class::SYMMETRY_BITS)
    }

    #[inline(always)]
    fn with_symmetry(self, symmetry: u8) -> Class {
        Class(self.0 & !SYMMETRY_MASK | u32::from(symmetry))
    }

    /// Whether this is the class of the key that the others were reached from.
    #[inline(always)]
    pub fn is_start(self) -> bool {
        self.number() == 0
    }

    #[inline(always)]
    pub fn number(self) -> usize {
        self.0 as usize >> Class::SYMMETRY_BITS
    }

    #[inline(always)]
    pub fn symmetry(self) -> usize {
        (self.0 & SYMMETRY_MASK) as usize
    }
}

/// Keys in classes that symmetries take to each other. Those of a class are equally far from
/// solved, so a table needs a row for only one.
pub struct Classes<const M: usize> {
    classes: FxHashMap<u64, Class>,
    /// By class, what each move makes of its first key.
    pub(super) turned: Vec<[Class; M]>,
    /// By class, the symmetries that leave its first key as it is, as bits.
    pub(super) stabilizers: Vec<u64>,
    /// By symmetry, what it makes of each move, and of each symmetry that follows it.
    moves: Box<[[u8; M]; SYMMETRY_SLOTS]>,
    products: Box<[[u8; SYMMETRY_SLOTS]; SYMMETRY_SLOTS]>,
    inverses: Vec<u8>,
}

impl<const M: usize> Classes<M> {
    /// Sorts all that moves reach from `start`. The symmetries must take the moves to each other.
    /// Room is made for this many `keys`.
    pub fn new(
        part: &impl Keyed,
        start: u64,
        size: Size,
        moves: &[Move; M],
        symmetries: &[Symmetry],
        keys: usize,
    ) -> Self {
        let mut images = Box::new([[0; M]; SYMMETRY_SLOTS]);
        let mut products = Box::new([[0; SYMMETRY_SLOTS]; SYMMETRY_SLOTS]);
        for (s, symmetry) in symmetries.iter().enumerate() {
            images[s] = moves.map(|m| position(moves, symmetry.turn(size, m)) as u8);
            for (t, &next) in symmetries.iter().enumerate() {
                products[s][t] = position(symmetries, symmetry.then(next)) as u8;
            }
        }
        let inverses: Vec<_> =
            products[..symmetries.len()].iter().map(|row| position(row, 0) as u8).collect();

        let mut firsts = Vec::new();
        let mut stabilizers = Vec::new();
        let mut classes = FxHashMap::default();
        classes.reserve(keys);
        let mut classify = |key: u64, firsts: &mut Vec<u64>| {
            if let Some(&known) = classes.get(&key) {
                return known;
            }
            let class = Class::first(firsts.len());
            let mut stabilizer = 0;
            // The identity comes last, so that it is what the first key keeps.
            for (symmetry, &inverse) in inverses.iter().enumerate().rev() {
                let image = part.reflect(key, symmetry);
                classes.insert(image, class.with_symmetry(inverse));
                stabilizer |= u64::from(image == key) << symmetry;
            }
            firsts.push(key);
            stabilizers.push(stabilizer);
            class
        };
        classify(start, &mut firsts);
        let mut turned = Vec::new();
        while let Some(&key) = firsts.get(turned.len()) {
            turned.push(std::array::from_fn(|m| classify(part.turn(key, m), &mut firsts)));
        }
        Classes { classes, turned, stabilizers, moves: images, products, inverses }
    }

    /// Keys under no symmetry but the identity.
    pub fn plain(part: &impl Keyed, start: u64, size: Size, moves: &[Move; M]) -> Self {
        Classes::new(part, start, size, moves, &[Symmetry::IDENTITY], 0)
    }

    #[cfg(test)]
    pub fn class_count(&self) -> usize {
        self.turned.len()
    }

    #[cfg(test)]
    pub fn key_count(&self) -> usize {
        self.classes.len()
    }

    /// Gives up each key with its class, for a caller that has a denser way to look them up.
    pub fn take_keys(&mut self) -> impl Iterator<Item = (u64, Class)> + use<M> {
        std::mem::take(&mut self.classes).into_iter()
    }

    /// The class of a key that moves can reach.
    #[inline]
    pub fn of(&self, key: u64) -> Class {
        self.classes[&key]
    }

    #[inline(always)]
    pub fn turn(&self, class: Class, m: usize) -> Class {
        // The table has only the class's first key, so make the move as that key sees it.
        let seen = self.moves[class.symmetry()][m];
        let next = self.turned[class.number()][usize::from(seen)];
        next.with_symmetry(self.products[class.symmetry()][next.symmetry()])
    }

    /// Starts to fetch what [`Classes::turn`] reads, which may lie on two lines of the cache.
    #[inline(always)]
    pub fn prefetch(&self, class: Class) {
        let row = &self.turned[class.number()];
        prefetch(&row[0]);
        prefetch(&row[M - 1]);
    }

    /// The class of the key that `symmetry` makes of this one.
    #[inline(always)]
    pub fn reflect(&self, class: Class, symmetry: usize) -> Class {
        let undo = usize::from(self.inverses[symmetry]);
        class.with_symmetry(self.products[undo][class.symmetry()])
    }

    /// Gives each symmetry that takes the key to its class's first. Most keys have only one.
    #[inline(always)]
    pub fn each_symmetry(&self, class: Class, mut visit: impl FnMut(usize)) {
        visit(class.symmetry());
        let mut others = self.stabilizers[class.number()] & !IDENTITY;
        while others != 0 {
            let other = take_least(&mut others) % SYMMETRY_SLOTS;
            visit(self.products[class.symmetry()][other].into());
        }
    }
}
