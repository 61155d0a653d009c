//! The vector kernel against the portable path, which the `const fn`s always take.

use cubealg::{Cube, Face, Move, Perm, Size, Turn};

/// Whether the build has the kernel at all.
#[unsafe(no_mangle)]
pub extern "C" fn has_simd() -> bool {
    cfg!(target_feature = "simd128")
}

/// How many lists of moves give different results on the two paths.
#[unsafe(no_mangle)]
pub extern "C" fn disagreements() -> usize {
    disagreements_on::<2>() + disagreements_on::<3>() + disagreements_on::<4>()
}

/// Tries lists of each length up to a dozen, from each move on.
fn disagreements_on<const N: usize>() -> usize {
    /// A prime that mixes the faces and layers of a list.
    const STRIDE: usize = 31;

    let mut moves = Vec::new();
    for last in 1..=N {
        for first in 1..=last {
            for face in Face::ALL {
                let block = |turn| Move::block(Size::of::<N>(), face, first, last, turn);
                moves.extend(Turn::ALL.into_iter().filter_map(block));
            }
        }
    }
    // On the 4x4 one inner slice sends a whole list to the portable path, so some lists have none.
    let shallow: Vec<_> = moves.iter().copied().filter(|m| m.fits(Size::of::<3>())).collect();

    let mut count = 0;
    for pool in [moves, shallow] {
        for start in 0..pool.len() {
            let list: Vec<_> = (0..12).map(|i| pool[(start + i * STRIDE) % pool.len()]).collect();
            count += (0..=list.len()).filter(|&len| !agree::<N>(&list, &list[..len])).count();
        }
    }
    count
}

fn agree<const N: usize>(setup: &[Move], moves: &[Move]) -> bool {
    let mut start = Cube::<N>::SOLVED;
    setup.iter().for_each(|&m| start.turn(m));
    let mut expected = start;
    moves.iter().for_each(|&m| expected.turn(m));
    let mut turned = start;
    turned.turn_all(moves);

    let before = Perm::<N>::of(setup);
    let perm = Perm::of(moves);
    turned == expected
        && start * perm == expected
        && before * perm == before.then(perm)
        && moves.chunks(2).map(Perm::of).product::<Perm<N>>() == perm
}
