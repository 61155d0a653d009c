//! Claims on the largest cubes, which an even cube must be held all 24 ways for.

use cubealg::{Alg, alg};

#[test]
fn keeps_is_checked_on_the_largest_cubes() {
    const EVEN: Alg<32> = alg!(32x32, "F y");
    const ODD: Alg<33> = alg!(33x33, "U x");
    assert_eq!(alg!(32x32, "{EVEN}", keeps = "B"), EVEN);
    assert_eq!(alg!(33x33, "{ODD}", keeps = xcross), ODD);
}
