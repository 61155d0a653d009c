//! Numbers for the keys that moves can reach, so that a move is one look-up.

use super::Symmetry;
use cube_core::{Move, Size};
use rustc_hash::FxHashMap;

/// A part of the cube, as what moves and symmetries do to its keys. Both are given by position.
pub trait Keyed {
    fn turn(&self, key: u64, m: usize) -> u64;

    /// The same part of the cube that the symmetry makes of this one.
    fn reflect(&self, key: u64, _symmetry: usize) -> u64 {
        key
    }
}

impl<F: Fn(u64, usize) -> u64> Keyed for F {
    fn turn(&self, key: u64, m: usize) -> u64 {
        self(key, m)
    }
}

/// Each key as a number, under `M` moves.
pub struct Coordinate<const M: usize> {
    keys: Vec<u64>,
    numbers: FxHashMap<u64, u16>,
    turned: Vec<[u16; M]>,
    /// By number, then by symmetry.
    reflected: Vec<[u16; 16]>,
}

impl<const M: usize> Coordinate<M> {
    /// Numbers all that moves reach from `start`, which is number 0.
    pub fn new(part: &impl Keyed, start: u64, moves: &[Move; M], symmetries: usize) -> Self {
        let (mut keys, mut numbers) = (vec![start], FxHashMap::from_iter([(start, 0)]));
        let repeats = repeats(moves);
        let mut turned: Vec<[u16; M]> = Vec::new();
        while let Some(&key) = keys.get(turned.len()) {
            turned.push(std::array::from_fn(|m| match repeats[m] {
                Some(_) => 0,
                None => *numbers.entry(part.turn(key, m)).or_insert_with_key(|&key| {
                    keys.push(key);
                    u16::try_from(keys.len() - 1).expect("a coordinate is small")
                }),
            }));
        }
        for (m, quarter) in
            repeats.into_iter().enumerate().filter_map(|(m, quarter)| Some((m, quarter?)))
        {
            (0..keys.len())
                .for_each(|i| turned[i][m] = turned[usize::from(turned[i][m - 1])][quarter]);
        }
        let reflections = |(number, &key): (usize, &u64)| {
            let mut row = [number as u16; 16];
            (1..symmetries).for_each(|s| row[s] = numbers[&part.reflect(key, s)]);
            row
        };
        let reflected = keys.iter().enumerate().map(reflections).collect();
        Coordinate { keys, numbers, turned, reflected }
    }

    /// The keys, by number.
    pub fn keys(&self) -> &[u64] {
        &self.keys
    }

    #[inline(always)]
    pub fn reflect(&self, number: u16, symmetry: usize) -> u16 {
        self.reflected[usize::from(number)][symmetry % 16]
    }

    /// By number, what a move and then a symmetry make of it.
    pub(super) fn images(&self, m: usize, symmetry: usize) -> Vec<u16> {
        self.turned.iter().map(|turned| self.reflect(turned[m], symmetry)).collect()
    }

    /// The number of a key that moves can reach.
    #[inline]
    pub fn of(&self, key: u64) -> u16 {
        self.numbers[&key]
    }

    #[inline(always)]
    pub fn turn(&self, number: u16, m: usize) -> u16 {
        self.turned[usize::from(number)][m]
    }
}

/// For each move that is the one before it and one more quarter turn, that quarter turn.
fn repeats<const M: usize>(moves: &[Move; M]) -> [Option<usize>; M] {
    std::array::from_fn(|m| {
        let quarter = m.checked_sub(moves[m].turn().quarters() - 1)?;
        (quarter < m && moves[quarter] == moves[m].with_turn(cube_core::Turn::Clockwise))
            .then_some(quarter)
    })
}

/// A key's class under symmetry, and the symmetry that takes it to the class's first key.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Class(u32);

impl Class {
    /// Whether this is the class of the key that the others were reached from.
    #[inline(always)]
    pub fn is_start(self) -> bool {
        self.number() == 0
    }

    #[inline(always)]
    pub fn number(self) -> usize {
        self.0 as usize >> 6
    }

    #[inline(always)]
    pub fn symmetry(self) -> usize {
        self.0 as usize & 63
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
    moves: Box<[[u8; M]; 64]>,
    products: Box<[[u8; 64]; 64]>,
    inverses: Vec<u32>,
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
        let (mut images, mut products) = (Box::new([[0; M]; 64]), Box::new([[0; 64]; 64]));
        for (s, symmetry) in symmetries.iter().enumerate() {
            images[s] = moves.map(|m| position(moves, symmetry.turn(size, m)));
            for (t, &next) in symmetries.iter().enumerate() {
                products[s][t] = position(symmetries, symmetry.then(next));
            }
        }
        let inverses: Vec<_> =
            products[..symmetries.len()].iter().map(|row| u32::from(position(row, 0))).collect();

        let (mut firsts, mut stabilizers, mut classes) =
            (Vec::new(), Vec::new(), FxHashMap::default());
        classes.reserve(keys);
        let mut classify = |key: u64, firsts: &mut Vec<u64>| {
            classes.get(&key).copied().unwrap_or_else(|| {
                let (class, mut stabilizer) = ((firsts.len() as u32) << 6, 0);
                // The identity comes last, so that it is what the first key keeps.
                for (s, inverse) in inverses.iter().enumerate().rev() {
                    let image = part.reflect(key, s);
                    classes.insert(image, Class(class | inverse));
                    stabilizer |= u64::from(image == key) << s;
                }
                firsts.push(key);
                stabilizers.push(stabilizer);
                Class(class)
            })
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
        Classes::new(part, start, size, moves, &[cube_core::Rotation::IDENTITY.into()], 0)
    }

    /// The class of a key that moves can reach.
    #[inline]
    pub fn of(&self, key: u64) -> Class {
        self.classes[&key]
    }

    #[inline(always)]
    pub fn turn(&self, class: Class, m: usize) -> Class {
        let next = self.turned[class.number()][usize::from(self.moves[class.symmetry()][m])];
        Class(next.0 & !63 | u32::from(self.products[class.symmetry()][next.symmetry()]))
    }

    /// The class of the key that `symmetry` makes of this one.
    #[inline(always)]
    pub fn reflect(&self, class: Class, symmetry: usize) -> Class {
        Class(
            class.0 & !63
                | u32::from(self.products[self.inverses[symmetry] as usize][class.symmetry()]),
        )
    }

    /// Gives each symmetry that takes the key to its class's first. Most keys have only one.
    #[inline(always)]
    pub fn each_symmetry(&self, class: Class, mut visit: impl FnMut(usize)) {
        visit(class.symmetry());
        let mut others = self.stabilizers[class.number()] & !1;
        while others != 0 {
            visit(self.products[class.symmetry()][others.trailing_zeros() as usize % 64].into());
            others &= others - 1;
        }
    }
}

fn position<T: PartialEq>(all: &[T], one: T) -> u8 {
    all.iter().position(|other| *other == one).expect("the set is closed") as u8
}
