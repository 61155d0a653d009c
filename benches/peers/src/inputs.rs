//! Inputs, new on every run.

use cubealg::{Cube, DynAlg, Face, Move, Size, Turn};
use rand::random_range;

/// Random turns of up to half the layers, never of one face twice running.
pub fn scramble(n: usize, len: usize) -> DynAlg {
    let (size, mut face) = (Size::new(n).unwrap(), 0);
    let moves = (0..len).map(|_| {
        face = (face + random_range(1..6)) % 6;
        Move::block(
            size,
            Face::ALL[face],
            1,
            random_range(1..=n / 2),
            Turn::ALL[random_range(0..3)],
        )
        .unwrap()
    });
    DynAlg::from_moves(size, moves.collect()).unwrap()
}

pub fn scramble_texts(n: usize, len: usize, count: usize) -> Vec<String> {
    Vec::from_fn(count, |_| scramble(n, len).to_string())
}

/// A uniformly random 3x3, with its centres at home.
pub fn cube() -> Cube {
    let number: u128 = random_range(0..43_252_003_274_489_856_000);
    Cube::<3>::unpack(*number.to_be_bytes().last_chunk().unwrap()).unwrap()
}

/// A uniformly random 2x2, held any way.
pub fn pocket() -> Cube<2> {
    Cube::<2>::unpack(random_range(0..3_674_160 * 24_u32).to_be_bytes()).unwrap()
}

/// A sheet of this many algs for the step `ll`: an OLL and a PLL for each case. Past its 3,915 cases,
/// names repeat, with a turn of U before the alg.
pub fn last_layer_sheet(count: usize) -> String {
    use cubealg::{Alg, Oll, Pll, Step, alg};
    let turns = [Alg::EMPTY, alg!("U"), alg!("U2"), alg!("U'")];
    let mut seen = std::collections::HashSet::new();
    let mut cases = Vec::new();
    for oll in Oll::ALL.map(|oll| oll.alg()).into_iter().chain([Alg::EMPTY]) {
        for pll in Pll::ALL.map(|pll| pll.alg()).into_iter().chain([Alg::EMPTY]) {
            let algs = turns.map(|turn| oll * turn * pll).into_iter();
            cases.extend(
                algs.filter(|alg| alg.case_in(Step::LL).is_ok_and(|case| seen.insert(case))),
            );
        }
    }
    let mut sheet = String::from("name,alg\n");
    for (number, alg) in cases.iter().enumerate().take(count) {
        for turn in turns.iter().cycle().take((count - number).div_ceil(cases.len())) {
            sheet += &format!("Case {number},{turn} {alg}\n");
        }
    }
    sheet
}
