//! The examples of `docs/from_cubing.md`.

#[test]
fn example_1() -> Result<(), cubealg::ParseError> {
    use cubealg::{Alg, AlgBuf, Cube, alg};

    const SUNE: Alg = alg!("R U R' U R U2 R'");

    let typed: AlgBuf = "[R: U] U [R: U2]".parse()?;
    assert_eq!(typed, SUNE);
    assert!((Cube::SOLVED * typed.perm() * SUNE.perm().inverse()).is_solved());
    Ok(())
}
