//! The examples of `docs/notation.md`.

#[test]
fn example_1() {
    use cubealg::alg;

    assert_eq!(alg!("U': S, R2"), alg!("[U': [S, R2]]"));
    assert_eq!(alg!("（Ｒ　Ｕ’）×２ // twice"), alg!("R U' R U'"));
}

#[test]
fn example_2() {
    use cubealg::{AlgBuf, ParseErrorKind};

    let error = "R U 4Rw U'".parse::<AlgBuf>().unwrap_err();
    assert_eq!((error.kind(), error.span()), (ParseErrorKind::NoSuchLayer, 4..7));
    assert_eq!(
        error.to_string(),
        "`4Rw` turns 4 layers, but a 3x3 has 3
  R U 4Rw U'
      ^^^
help: for a bigger cube, name its size: AlgBuf<5>, or Size::new(5)"
    );
}

#[test]
fn example_3() {
    use cubealg::alg;

    assert_eq!(alg!("r 2R 3Rw R3 R4").to_string(), "Rw M' x R'");
    assert_eq!(alg!(4x4, "M").to_string(), "2-3Rw'");
}
