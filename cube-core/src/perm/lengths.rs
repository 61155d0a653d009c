//! The lengths of a permutation's cycles, from which its order follows.
//!
//! A sticker never leaves its orbit, so each orbit is a small permutation of its own, and the
//! lengths fit in a set of bits.

use super::labels::{ORBIT_LEN, QUADRANTS, are_indices, orbit, orbit_count};
use crate::geometry::Size;

/// A power of a prime that can divide the length of a cycle.
#[derive(Clone, Copy)]
pub(super) struct PrimePower {
    pub prime: u64,
    /// The lengths that it divides, as a set of bits.
    pub multiples: u32,
}

impl PrimePower {
    const fn new(prime: u64, exponent: u32) -> Self {
        let power = prime.pow(exponent) as usize;
        let mut multiples = 0;
        let mut length = power;
        while length <= ORBIT_LEN {
            multiples |= 1 << length;
            length += power;
        }
        PrimePower { prime, multiples }
    }
}

/// All up to [`ORBIT_LEN`].
pub(super) const PRIME_POWERS: [PrimePower; 13] = [
    PrimePower::new(2, 1),
    PrimePower::new(2, 2),
    PrimePower::new(2, 3),
    PrimePower::new(2, 4),
    PrimePower::new(3, 1),
    PrimePower::new(3, 2),
    PrimePower::new(5, 1),
    PrimePower::new(7, 1),
    PrimePower::new(11, 1),
    PrimePower::new(13, 1),
    PrimePower::new(17, 1),
    PrimePower::new(19, 1),
    PrimePower::new(23, 1),
];

/// Each step of a walk waits for the one before, so this many orbits are walked side by side.
const LANES: usize = 3;

/// An orbit's length, rounded up to a power of two so that a mask can stand in for a bounds check.
const PADDED_LEN: usize = ORBIT_LEN.next_power_of_two();

/// By position in an orbit, the position that its sticker came from.
type Sources = [u8; PADDED_LEN];

const UNMOVED: Sources = {
    let mut sources = [0; _];
    let mut position = 0;
    while position < PADDED_LEN {
        sources[position] = position as u8;
        position += 1;
    }
    sources
};

/// The lengths of the cycles, as a set of bits, where 1 may be set in any case.
#[inline(always)]
pub(super) const fn cycle_lengths(size: Size, labels: &[u8]) -> u32 {
    let area = size.stickers() / 6;
    let orbits = orbit_count(size);
    let labels_are_indices = are_indices(size);
    // By label, the position in its orbit.
    let mut positions = [0u8; 256];
    let mut lengths = 0;
    let mut done = 0;
    while done < orbits {
        // A lane with no orbit, or a short one, moves nothing.
        let mut sources = [UNMOVED; LANES];
        let mut lane = 0;
        while lane < LANES && done < orbits {
            let cells = orbit(size, done);
            let is_fixed_center = cells[0] == cells[1];
            let stride = if is_fixed_center { QUADRANTS } else { 1 };
            let mut position = 0;
            while position < ORBIT_LEN {
                let index = position / QUADRANTS * area + cells[position % QUADRANTS];
                let label = if labels_are_indices { index } else { position };
                positions[label] = position as u8;
                position += stride;
            }
            while position > 0 {
                position -= stride;
                let index = position / QUADRANTS * area + cells[position % QUADRANTS];
                sources[lane][position] = positions[labels[index] as usize];
            }
            lane += 1;
            done += 1;
        }

        let mut walks = [Walk::START; LANES];
        let mut steps = 0;
        while steps < ORBIT_LEN {
            let [a, b, c] = &mut walks;
            lengths |= a.step(&sources[0]) | b.step(&sources[1]) | c.step(&sources[2]);
            steps += 1;
        }
    }
    lengths
}

/// A walk through the positions of an orbit, cycle by cycle.
#[derive(Clone, Copy)]
struct Walk {
    /// The positions not yet left, as a set of bits.
    unseen: u32,
    /// Where this cycle began.
    start: u32,
    at: u32,
    /// Steps since `start`.
    length: u32,
}

impl Walk {
    const START: Walk = Walk { unseen: u32::MAX, start: 0, at: 0, length: 0 };

    /// Gives the bit of a cycle's length if this step ends one. No one can predict that, so
    /// nothing here branches on it.
    #[inline(always)]
    const fn step(&mut self, sources: &Sources) -> u32 {
        let next = sources[self.at as usize % PADDED_LEN] as u32;
        let length = self.length + 1;
        let unseen = self.unseen ^ (1 << self.at);
        let closed = (next == self.start) as u32;
        // A mask: all ones while the cycle goes on, and zero once it has closed.
        let if_open = (closed as i32 - 1) as u32;
        let new_start_if_closed = unseen.trailing_zeros() & !if_open;
        self.unseen = unseen;
        self.start = (self.start & if_open) | new_start_if_closed;
        self.at = (next & if_open) | new_start_if_closed;
        self.length = length & if_open;
        closed << length
    }
}
