//! A Bloom filter: a set of keys that now and then admits a stranger, and never refuses a member.

use super::pages::{Pages, prefetch};
use crate::bits::take_least;

/// A key sets four bits of one word, so that asking for it is one read of memory.
pub struct Filter {
    words: Pages,
    /// Takes a hash to the position of its word.
    shift: u32,
}

/// Words with up to four bits set, at random.
static PATTERNS: [u64; PATTERN_COUNT] = {
    /// The bit that the six bits of `noise` from `shift` up name.
    const fn bit(noise: u64, shift: u32) -> u64 {
        1 << ((noise >> shift) % 64)
    }
    let mut patterns = [0; PATTERN_COUNT];
    let mut i = 0;
    while i < PATTERN_COUNT {
        let noise = (i as u64 + 1).wrapping_mul(GOLDEN).rotate_left(29).wrapping_mul(GOLDEN);
        patterns[i] = bit(noise, 58) | bit(noise, 52) | bit(noise, 46) | bit(noise, 40);
        i += 1;
    }
    patterns
};

const PATTERN_COUNT: usize = 1024;

/// A filter's size, before it is rounded up to a power of two.
const KEYS_PER_WORD: usize = 6;
const SPARE_WORDS: usize = 64;

/// The most keys that are asked for together.
const ASKED_TOGETHER: usize = 128;

/// A key to ask a filter for: that of a batch's `node` after the move `m`.
#[derive(Clone, Copy, Default)]
struct Question {
    word: u32,
    pattern: u16,
    node: u8,
    m: u8,
}

/// 2⁶⁴ over the golden ratio, which spreads near keys far apart.
pub const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

impl Filter {
    /// With 11 to 21 bits for each key, about one stranger in a hundred is admitted.
    pub fn new(keys: usize) -> Filter {
        let words = (keys / KEYS_PER_WORD + SPARE_WORDS).next_power_of_two();
        Filter { words: Pages::zeroed(words * size_of::<u64>()), shift: u64::BITS - words.ilog2() }
    }

    pub fn bytes(&self) -> usize {
        self.words.entries::<1>().len()
    }

    /// The position of a key's word, and that of its pattern.
    #[inline(always)]
    fn place(shift: u32, key: u64) -> (usize, usize) {
        let hash = key.wrapping_mul(GOLDEN);
        let word = (hash >> shift) as usize;
        let pattern = (hash >> 32) as usize % PATTERN_COUNT;
        (word, pattern)
    }

    /// Takes many keys at once, so that their reads of memory overlap.
    pub fn insert(&mut self, keys: &[u64]) {
        let shift = self.shift;
        let words = self.words.entries_mut();
        for &key in keys {
            let (word, pattern) = Filter::place(shift, key);
            words[word] = (u64::from_ne_bytes(words[word]) | PATTERNS[pattern]).to_ne_bytes();
        }
    }

    #[inline(always)]
    pub fn admits(&self, key: u64) -> bool {
        let (word, pattern) = Filter::place(self.shift, key);
        u64::from_ne_bytes(self.words.entries()[word]) & PATTERNS[pattern] == PATTERNS[pattern]
    }

    /// Keeps, of the `M` moves that each node of a batch has as bits, those that lead to a key in
    /// the filter. `keys_of` gives a node's key after each move.
    ///
    /// Keys are worked out in one loop and asked for in another, which is so short that the
    /// processor has many reads of memory under way at once.
    #[inline(always)]
    pub fn retain<const M: usize, Key: Fn(usize) -> u64>(
        &self,
        picks: &mut [u64],
        keys_of: impl Fn(usize) -> Key,
    ) {
        let words = self.words.entries();
        let mut questions = [Question::default(); ASKED_TOGETHER];
        let mut node = 0;
        while node < picks.len() {
            let mut asked = 0;
            while node < picks.len() && asked + M <= ASKED_TOGETHER {
                let key_after = keys_of(node);
                let mut moves = std::mem::take(&mut picks[node]);
                while moves != 0 {
                    let m = take_least(&mut moves);
                    let (word, pattern) = Filter::place(self.shift, key_after(m));
                    prefetch(words.as_ptr().wrapping_add(word));
                    questions[asked] = Question {
                        word: word as u32,
                        pattern: pattern as u16,
                        node: node as u8,
                        m: m as u8,
                    };
                    asked += 1;
                }
                node += 1;
            }
            for Question { word, pattern, node, m } in &questions[..asked] {
                let bits = PATTERNS[usize::from(*pattern) % PATTERN_COUNT];
                let is_admitted = u64::from_ne_bytes(words[*word as usize]) & bits == bits;
                picks[usize::from(*node)] |= u64::from(is_admitted) << m;
            }
        }
    }
}
