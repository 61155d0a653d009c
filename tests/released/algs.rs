//! The examples of `docs/algs.md`.

#[test]
fn example_1() {
    use cubealg::{Alg, Perm, alg};

    const SEXY: Alg = alg!("R U R' U'");
    const TRIPLE: Alg = alg!("F {SEXY}3 F'");
    const PARITY: Alg<4> = alg!(4x4, "r2 U2 r2 Uw2 r2 u2", lowercase = slice);

    const EFFECT: Perm = SEXY.perm();
    const _: () = assert!(EFFECT.order() == 6 && EFFECT.then(EFFECT.inverse()).is_identity());
}

#[test]
fn example_2() -> Result<(), Box<dyn std::error::Error>> {
    use cubealg::{AlgBuf, Cube, DynAlg, Lowercase, Metric, Notation, Size};

    let typed: AlgBuf = "[R U R', D]".parse()?;
    assert_eq!(typed.count(Metric::Htm), 8);
    assert_eq!(typed.perm().to_string(), "UFR -> RDF -> FDL");

    let mut cube = Cube::SOLVED * typed.perm();
    cube.turn_all(typed.inverse().moves());
    assert!(cube.is_solved());

    let size: Size = "5x5".parse()?;
    let big: DynAlg = Notation::new().lowercase(Lowercase::Wide).parse_dyn(size, "r U")?;
    assert_eq!(big.to_string(), "Rw U");
    Ok(())
}

#[test]
fn example_3() -> Result<(), Box<dyn std::error::Error>> {
    use cubealg::{Alg, Face, Move, Notation, Rewrite, Size, alg};

    const H_PERM: Alg = alg!("M2 U M2 U2 M2 U M2", outer_turns, pll = H);
    assert_eq!((H_PERM.moves()[2].face(), H_PERM.moves()[2].amount()), (Face::D, 1));

    let (mut read, mut rewritten) = ([Move::FILLER; 32], [Move::FILLER; 64]);
    let moves = Notation::new().moves(Size::of::<3>(), "y r U", &mut read)?;
    let alg = Alg::<3, _>::from_moves(moves)?;
    let turns = alg.view().rewrite_into(Rewrite::OuterTurns, &mut rewritten)?;
    assert_eq!(turns.len(), 2);
    Ok(())
}
