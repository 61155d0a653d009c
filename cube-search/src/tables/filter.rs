//! A Bloom filter: a set of keys that now and then admits a stranger, and never refuses a member.
//!
//! A key sets four bits of one word, so that asking for it is one read of memory. It may instead be
//! entered with some of 64 numbers, such as moves, each of which rotates those bits. One read then
//! answers for all the numbers.

use super::{
    ball::Space,
    pages::{HUGE_PAGE, Pages, prefetch},
};

/// A set of keys, or of pairs of a key and a number.
#[derive(Debug)]
pub struct Filter {
    words: Pages,
    len: usize,
}

/// Four places in a word, at random.
static PLACES: [[u8; 4]; PATTERN_COUNT] = {
    /// The place that the six bits of `noise` from `shift` up name.
    const fn place(noise: u64, shift: u32) -> u8 {
        (noise >> shift) as u8 % 64
    }
    let mut places = [[0; 4]; PATTERN_COUNT];
    let mut i = 0;
    while i < PATTERN_COUNT {
        let noise = (i as u64 + 1).wrapping_mul(GOLDEN).rotate_left(29).wrapping_mul(GOLDEN);
        places[i] = [place(noise, 58), place(noise, 52), place(noise, 46), place(noise, 40)];
        i += 1;
    }
    places
};

/// The words with just those places set.
static PATTERNS: [u64; PATTERN_COUNT] = {
    let mut patterns = [0; PATTERN_COUNT];
    let mut i = 0;
    while i < PATTERN_COUNT {
        let [a, b, c, d] = PLACES[i];
        patterns[i] = 1 << a | 1 << b | 1 << c | 1 << d;
        i += 1;
    }
    patterns
};

const PATTERN_COUNT: usize = 1024;

/// A filter's size. The few states nearest a goal are symmetric, and have more keys than others.
const KEYS_PER_WORD: usize = 4;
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
    /// With 16 bits for each key, about one stranger in 200 is admitted.
    pub fn new(keys: usize) -> Filter {
        let bytes = Filter::bytes_for(keys);
        Filter { words: Pages::zeroed(bytes), len: bytes / size_of::<u64>() }
    }

    /// The memory that a filter takes for this many keys.
    pub fn bytes_for(keys: usize) -> usize {
        let bytes = (keys / KEYS_PER_WORD + SPARE_WORDS).saturating_mul(size_of::<u64>());
        // A large filter is cut to the nearest number of huge pages, so that all of it is on them.
        let pages = bytes.saturating_add(HUGE_PAGE / 2) / HUGE_PAGE;
        if bytes < HUGE_PAGE / 4 * 3 { bytes } else { pages * HUGE_PAGE }
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        self.len * size_of::<u64>()
    }

    /// The position of a key's word, and that of its pattern.
    #[inline(always)]
    fn place(len: usize, key: u64) -> (usize, usize) {
        // The hash is a fraction of the filter's length. The whole part of that is the word, and the
        // rest picks the pattern.
        let product = u128::from(key.wrapping_mul(GOLDEN)) * len as u128;
        let pattern = product as u64 >> (u64::BITS - PATTERN_COUNT.ilog2());
        ((product >> u64::BITS) as usize, pattern as usize)
    }

    /// Takes many keys at once, so that their reads of memory overlap.
    pub fn insert(&mut self, keys: &[u64]) {
        let len = self.len;
        let words = self.words.entries_mut();
        for &key in keys {
            let (word, pattern) = Filter::place(len, key);
            words[word] = (u64::from_ne_bytes(words[word]) | PATTERNS[pattern]).to_ne_bytes();
        }
    }

    /// Enters each key with its number.
    pub fn insert_numbered(&mut self, pairs: &[(u64, u8)]) {
        let len = self.len;
        let words = self.words.entries_mut();
        for &(key, number) in pairs {
            let (word, pattern) = Filter::place(len, key);
            let bits = PATTERNS[pattern].rotate_left(number.into());
            words[word] = (u64::from_ne_bytes(words[word]) | bits).to_ne_bytes();
        }
    }

    /// Starts to fetch a key's word.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        let (word, _) = Filter::place(self.len, key);
        prefetch(self.words.entries::<8>().as_ptr().wrapping_add(word));
    }

    /// Whether the key may have been entered.
    #[inline(always)]
    pub fn admits(&self, key: u64) -> bool {
        let (word, pattern) = Filter::place(self.len, key);
        u64::from_ne_bytes(self.words.entries()[word]) & PATTERNS[pattern] == PATTERNS[pattern]
    }

    /// The numbers that the key may have been entered with, as bits.
    #[inline(always)]
    pub fn numbers(&self, key: u64) -> u64 {
        let (word, pattern) = Filter::place(self.len, key);
        let word = u64::from_ne_bytes(self.words.entries()[word]);
        let [a, b, c, d] = PLACES[pattern].map(|place| word.rotate_right(place.into()));
        a & b & c & d
    }

    /// Drops, of the moves `among` those that each node of a batch has as bits, the ones that lead
    /// to a key that is not in the filter.
    ///
    /// Keys are worked out in one loop and asked for in another, which is so short that the
    /// processor has many reads of memory under way at once.
    #[inline(always)]
    pub(super) fn retain<'a, S: Space<State: 'a>>(
        &self,
        space: &S,
        state: impl Fn(usize) -> &'a S::State,
        picks: &mut [u64],
        among: u64,
    ) {
        if let [picked] = picks {
            let moves = *picked & among;
            let drop_if_far = |m, key| *picked ^= u64::from(!self.admits(key)) << m;
            return space.key_after_each(state(0), moves, drop_if_far);
        }
        let most_moves = among.bit_width() as usize;
        let words = self.words.entries();
        let mut questions = [Question::default(); ASKED_TOGETHER];
        let mut node = 0;
        while node < picks.len() {
            let mut asked = 0;
            while node < picks.len() && asked + most_moves <= ASKED_TOGETHER {
                let moves = picks[node] & among;
                picks[node] &= !among;
                if moves != 0 {
                    space.key_after_each(
                        state(node),
                        moves,
                        #[inline(always)]
                        |m, key| {
                            let (word, pattern) = Filter::place(self.len, key);
                            prefetch(words.as_ptr().wrapping_add(word));
                            let (word, pattern) = (word as u32, pattern as u16);
                            questions[asked] =
                                Question { word, pattern, node: node as u8, m: m as u8 };
                            asked += 1;
                        },
                    );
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
