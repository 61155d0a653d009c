//! Small sets of moves, symmetries or places, as the bits of a word.

/// The numbers below `M` that `keep` accepts. It takes no branch on the answers.
#[inline(always)]
pub fn set_where<const M: usize>(keep: impl Fn(usize) -> bool) -> u64 {
    let mut set = 0;
    let mut number = M;
    while number > 0 {
        number -= 1;
        set = 2 * set + u64::from(keep(number));
    }
    set
}

#[inline(always)]
pub fn contains(set: u64, number: usize) -> bool {
    set >> number & 1 == 1
}

/// Removes the least member of a set that is not empty, and gives it.
#[inline(always)]
pub fn take_least(set: &mut u64) -> usize {
    let least = set.trailing_zeros() as usize;
    *set &= *set - 1;
    least
}

/// A stable sort. Users compile a whole sort for each kind of key, so this crate has one kind.
pub fn sort_by_number<T>(items: &mut [T], number: impl FnMut(&T) -> u64) {
    items.sort_by_cached_key(number);
}
