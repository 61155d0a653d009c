//! The examples of `docs/claims.md`.

#[test]
fn example_1() {
    use cubealg::{Alg, alg};

    const AA: Alg = alg!("x R' U R' D2 R U' R' D2 R2", pll = Aa, keeps = f2l, keeps = edges);
    const COMM: Alg = alg!("[M', U2]", cycles = "UF -> DF -> UB", order = 3);
    const WINGS: Alg<4> = alg!(4x4, "[2R, U L' U']", keeps = corners, keeps = centers);
    const SOLVE: Alg = alg!("y F' U' B'", solves = "L U R");
    const SUNE: Alg<2> = alg!(2x2, "R U R' U R U2 R'", optimal);
}

#[test]
fn example_2() -> Result<(), cubealg::ParseError> {
    use cubealg::{AlgBuf, Claim};

    let typed: AlgBuf = "[M', U2] U' (M' U)2 M' U2 (M U)2 M U2 U".parse()?;
    let report = typed.check(Claim::Cycles("UF -> DF -> UB")).unwrap_err();
    assert_eq!(report.to_string(), "it also flips UL and UR");
    Ok(())
}

#[test]
fn example_3() {
    use cubealg::{Alg, Corner, Edge, PieceSet, alg};

    const PAIR: PieceSet = PieceSet::corner(Corner::DFL).with(PieceSet::edge(Edge::FL));
    const INSERT: Alg = alg!("R U R'", keeps = PAIR, keeps = "cross DBL BL");
}

#[test]
fn example_4() {
    use cubealg::{Pll, Step, alg};

    let mut cube = alg!("U R U R' F' R U R' U' R' F R2 U' R'").case();
    let found = cube.pll().unwrap();
    assert_eq!(found.case, Pll::Jb);
    let turns = Step::PLL.turns(&cube, &Pll::Jb.alg()).unwrap();
    assert_eq!([turns.before, turns.after], [found.before, found.after]);

    cube.turn_all(found.before.as_slice());
    cube *= found.case.alg().perm();
    cube.turn_all(found.after.as_slice());
    assert!(cube.is_solved());
}
