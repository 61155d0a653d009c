//! The examples of `src/macros.rs`.

#[test]
fn example_1() {
    use cubealg::{Alg, alg};

    const SEXY: Alg = alg!("R U R' U'", order = 6);
    const OLL_45: Alg = alg!("F {SEXY} F'", oll = 45);
    const LEFTY: Alg = alg!("{SEXY}", mirror = M, same_as = "L' U' L U");
    const PARITY: Alg<4> = alg!(4x4, "r2 U2 r2 Uw2 r2 u2", lowercase = slice);
}

#[test]
fn example_2() {
    use cubealg::{Scramble, scramble};

    const MIXED: Scramble<2> = scramble!(2x2, "R U' F2 R' U R2", min_depth = 4);
    const _: () = assert!(MIXED.cube().apply(MIXED.solution().perm()).is_solved());
}

#[test]
fn example_3() {
    use cubealg::{Cube, cube};

    const SCANNED: Cube<2> = cube!("UUUU FFRR LLFF DDDD BBLL RRBB");
    const _: () = assert!(SCANNED.solve().len() == 1);
    const _: () = assert!(cube!(net = "RRRRWWBBYYGGWWBBYYGGOOOO").is_solved());
}

#[test]
fn example_4() {
    mod pll {
        cubealg::algs!("pll.csv");
    }

    assert_eq!(pll::UA_PERM.to_string(), "M2 U M U2 M' U M2");
    assert_eq!(pll::ALL.len(), 21);
}
