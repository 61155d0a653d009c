//! Draws from a generator. They are spelled out here because a library's may change between its
//! versions or with the width of `usize`, and a seed must give the same scrambles everywhere.

use rand_core::Rng;

#[derive(Clone, Debug)]
pub struct Dice<R>(pub R);

impl<R: Rng> Dice<R> {
    /// A uniform number below `count`.
    pub fn below(&mut self, count: usize) -> usize {
        let count = count as u32;
        // Draws from here up would favour the low numbers.
        let fair = u32::MAX - u32::MAX % count;
        loop {
            let draw = self.0.next_u32();
            if draw < fair {
                return (draw % count) as usize;
            }
        }
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Removes one of the items, if any is left.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    /// Shuffles the items at these positions among themselves.
    pub fn shuffle<T>(&mut self, items: &mut [T], positions: &[usize]) {
        for last in (1..positions.len()).rev() {
            items.swap(positions[last], self.pick(&positions[..=last]));
        }
    }
}
