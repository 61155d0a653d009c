//! Small sets of moves, symmetries or places, as the bits of a word.

/// As [`set_of`], for a search's inner loop. It is unrolled, and takes no branch on the answers.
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

/// The numbers below `count` that `keep` accepts.
pub fn set_of(count: usize, keep: impl Fn(usize) -> bool) -> u64 {
    (0..count).fold(0, |set, number| set | u64::from(keep(number)) << number)
}

/// The members of a set, least first.
#[inline(always)]
pub fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || (set != 0).then(|| take_least(&mut set)))
}

/// Whether a set has this number.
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

/// A stable sort. Users compile a whole sort for each kind of key, so the solvers have one kind.
pub fn sort_by_number<T>(items: &mut [T], number: impl FnMut(&T) -> u64) {
    items.sort_by_cached_key(number);
}

/// The number of a move, symmetry or place, in a list that must have it.
pub fn position<T: PartialEq>(all: &[T], one: T) -> usize {
    all.iter().position(|other| *other == one).expect("the set is closed")
}
