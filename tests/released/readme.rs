//! The examples of `README.md`.

use cubealg::{Alg, AlgBuf, Scramble, alg, scramble};

const SEXY: Alg = alg!("R U R' U'", order = 6);
const T_PERM: Alg = alg!("{SEXY} R' F R2 U' R' U' R U R' F'", pll = T);
const MIXED: Scramble<2> = scramble!(2x2, "R U' F2 R' U R2"); // rustc finds its best solution

#[test]
fn example_1() {
    let typed: AlgBuf = "[R U R’, D]".parse().unwrap();
    println!("{}\n{}", (T_PERM * typed).cube().net(), MIXED.solution());
}
