//! Keys sorted by symmetry, which makes a table as many times smaller as there are symmetries.

use super::{coordinate::Keyed, pages::prefetch};
use crate::{
    bits::{position, take_least},
    moves::MAX_MOVES,
};

/// Room for the symmetries. A power of two spares the look-ups their bounds checks.
const SYMMETRY_SLOTS: usize = 1 << Class::SYMMETRY_BITS;
const SYMMETRY_MASK: u32 = SYMMETRY_SLOTS as u32 - 1;

/// The identity, in a set of symmetries.
const IDENTITY: u64 = 1;

/// A group of up to 64 symmetries that take some moves to each other. Number 0 is the identity.
#[derive(Clone, Debug)]
pub struct Symmetries {
    move_count: usize,
    /// By symmetry, what it makes of each move, and of each symmetry that follows it.
    moves: Box<[[u8; MAX_MOVES]; SYMMETRY_SLOTS]>,
    products: Box<[[u8; SYMMETRY_SLOTS]; SYMMETRY_SLOTS]>,
    inverses: Vec<u8>,
}

impl Symmetries {
    /// `image` gives what a symmetry makes of a move, and `product` one symmetry and then another.
    pub fn new(
        count: usize,
        move_count: usize,
        image: impl Fn(usize, usize) -> usize,
        product: impl Fn(usize, usize) -> usize,
    ) -> Symmetries {
        let mut moves = Box::new([[0; MAX_MOVES]; SYMMETRY_SLOTS]);
        let mut products = Box::new([[0; SYMMETRY_SLOTS]; SYMMETRY_SLOTS]);
        for symmetry in 0..count {
            (0..move_count).for_each(|m| moves[symmetry][m] = image(symmetry, m) as u8);
            (0..count).for_each(|next| products[symmetry][next] = product(symmetry, next) as u8);
        }
        let inverses = products[..count].iter().map(|row| position(row, 0) as u8).collect();
        Symmetries { move_count, moves, products, inverses }
    }

    /// The identity alone.
    pub fn none(move_count: usize) -> Symmetries {
        Symmetries::new(1, move_count, |_, m| m, |_, _| 0)
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.inverses.len()
    }

    /// What a symmetry makes of a move.
    #[inline(always)]
    pub fn image(&self, symmetry: usize, m: usize) -> usize {
        self.moves[symmetry][m % MAX_MOVES].into()
    }

    /// The symmetry that undoes this one.
    #[inline(always)]
    pub fn inverse(&self, symmetry: usize) -> usize {
        self.inverses[symmetry].into()
    }
}

/// A key's class under symmetry, and the symmetry that takes it to the class's first key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Class(u32);

impl Class {
    /// The low bits hold the symmetry, and the rest the class's number.
    pub const SYMMETRY_BITS: u32 = 6;

    /// The first key of the class with this number.
    #[inline]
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

    /// The number of the class.
    #[inline(always)]
    pub fn number(self) -> usize {
        self.0 as usize >> Class::SYMMETRY_BITS
    }

    /// The number of the symmetry.
    #[inline(always)]
    pub fn symmetry(self) -> usize {
        (self.0 & SYMMETRY_MASK) as usize
    }
}

/// Keys in classes that symmetries take to each other. Those of a class are equally far from
/// solved, so a table needs a row for only one.
#[derive(Debug)]
pub struct Classes {
    by_rank: Vec<Class>,
    /// By class, then by move, what it makes of the class's first key.
    turned: Vec<Class>,
    /// By class, the symmetries that leave its first key as it is, as bits.
    pub(super) stabilizers: Vec<u64>,
    symmetries: Symmetries,
}

impl Classes {
    /// Sorts all that moves reach from `start`. `rank` gives each key its own number below `ranks`.
    pub fn new(
        part: &impl Keyed,
        start: u64,
        symmetries: Symmetries,
        ranks: usize,
        rank: impl Fn(u64) -> usize,
    ) -> Classes {
        const UNSEEN: Class = Class(u32::MAX);
        let mut by_rank = vec![UNSEEN; ranks];
        let mut firsts = Vec::new();
        let mut stabilizers = Vec::new();
        let mut classify = |key: u64, firsts: &mut Vec<u64>| {
            let known = by_rank[rank(key)];
            if known != UNSEEN {
                return known;
            }
            let class = Class::first(firsts.len());
            let mut stabilizer = 0;
            // The identity comes last, so that it is what the first key keeps.
            for (symmetry, &inverse) in symmetries.inverses.iter().enumerate().rev() {
                let image = part.reflect(key, symmetry);
                by_rank[rank(image)] = class.with_symmetry(inverse);
                stabilizer |= u64::from(image == key) << symmetry;
            }
            firsts.push(key);
            stabilizers.push(stabilizer);
            class
        };
        classify(start, &mut firsts);
        let mut turned = Vec::new();
        let mut done = 0;
        while let Some(&key) = firsts.get(done) {
            for m in 0..symmetries.move_count {
                turned.push(classify(part.turn(key, m), &mut firsts));
            }
            done += 1;
        }
        turned.shrink_to_fit();
        Classes { by_rank, turned, stabilizers, symmetries }
    }

    /// How many classes there are.
    pub fn count(&self) -> usize {
        self.stabilizers.len()
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.by_rank[..]) + size_of_val(&self.turned[..])
    }

    /// The symmetries that the keys are sorted by.
    #[inline(always)]
    pub fn symmetries(&self) -> &Symmetries {
        &self.symmetries
    }

    /// By rank, the class of each key that moves can reach.
    #[inline(always)]
    pub fn by_rank(&self) -> &[Class] {
        &self.by_rank
    }

    /// The class after a move.
    #[inline(always)]
    pub fn turn(&self, class: Class, m: usize) -> Class {
        self.turns(class)(m)
    }

    /// By move, the class after it. The rows of the tables are found once for all moves.
    #[inline(always)]
    pub fn turns(&self, class: Class) -> impl Fn(usize) -> Class {
        let Symmetries { move_count, moves, products, .. } = &self.symmetries;
        let (seen, products) = (&moves[class.symmetry()], &products[class.symmetry()]);
        let row = &self.turned[class.number() * move_count..];
        // The table has only the class's first key, so make the move as that key sees it.
        move |m| {
            let next = row[usize::from(seen[m % MAX_MOVES])];
            next.with_symmetry(products[next.symmetry()])
        }
    }

    /// Starts to fetch what [`Classes::turn`] reads, which may lie on two lines of the cache.
    #[inline(always)]
    pub fn prefetch(&self, class: Class) {
        let moves = self.symmetries.move_count;
        let row = self.turned.as_ptr().wrapping_add(class.number() * moves);
        prefetch(row);
        prefetch(row.wrapping_add(moves - 1));
    }

    /// The class of the key that `symmetry` makes of this one.
    #[inline(always)]
    pub fn reflect(&self, class: Class, symmetry: usize) -> Class {
        let undo = self.symmetries.inverse(symmetry);
        class.with_symmetry(self.symmetries.products[undo][class.symmetry()])
    }

    /// Gives each symmetry that takes the key to its class's first. Most keys have only one.
    #[inline(always)]
    pub fn each_symmetry(&self, class: Class, mut visit: impl FnMut(usize)) {
        visit(class.symmetry());
        let mut others = self.stabilizers[class.number()] & !IDENTITY;
        while others != 0 {
            let other = take_least(&mut others) % SYMMETRY_SLOTS;
            visit(self.symmetries.products[class.symmetry()][other].into());
        }
    }
}
