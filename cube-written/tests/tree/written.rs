//! What written algs look like.

use cube_core::{AlgBuf, Face, Metric, Move, Notation, ParseErrorKind, Plane, Size};
use cubealg_written::{BuildError, NodeKind, Written};

const THREE: Size = Size::of::<3>();

fn read(text: &str) -> Written {
    text.parse().unwrap()
}

fn niss(text: &str) -> Written {
    Written::parse(Notation::new().niss(), THREE, text).unwrap()
}

#[test]
fn it_prints_as_it_was_written() {
    for text in [
        "r U R' U' r' F R3 F'",
        "(R U R' U')3 [F: [R, U2']]2'",
        "U': S, R2",
        "[U/M'] ... x",
        "1. y // inspection\n\nR U /* slow */ R' (3)",
    ] {
        assert_eq!(read(text).to_string(), text);
    }
    assert_eq!(read("RUR’ [ R ,U ]\r\nF").to_string(), "R U R' [R, U]\nF");
    assert_eq!(read("r: R3 M, 2R2").standard().to_string(), "[Rw: R' M, M2]");
}

#[test]
fn rewrites_keep_the_structure() {
    for (text, inverse) in [
        ("[R, U]", "[U, R]"),
        ("(R U R' U') (R' F R F')", "(F R' F' R) (U R U' R')"),
        ("U': S, R2", "[U': R2, S]"),
        ("(r U)'", "(r U)"),
        ("x2 (R U)", "(U' R') x2'"),
        ("// cross\nR U // two\nF (1)\n", "F'\n// cross\nU' R' // two\n"),
        ("(R // first\nU)", "(U'\nR' // first\n)"),
    ] {
        assert_eq!(read(text).inverse().to_string(), inverse);
    }
    assert_eq!(read("(r U) M' y").mirror(Plane::M).to_string(), "(l' U') M' y'");
    assert_eq!(read("[r, M]").on_side(Face::R).to_string(), "[b, S]");
    assert_eq!(niss("R U (F D) B").inverse().to_string(), "(R U) F D (B)");
}

#[test]
fn each_node_has_its_place() {
    let text = "F [r U, D]2 . // end";
    let written = read(text);
    let places: Vec<_> = written.nodes().map(|node| &text[node.span()]).collect();
    assert_eq!(places, ["F", "[r U, D]2", ".", "// end"]);
    std::assert_matches!(written.nodes().last().unwrap().kind(), NodeKind::Comment("end"));

    let played = written.played();
    assert_eq!(
        (played.len(), played[4].turn, &text[played[4].span.clone()]),
        (13, Move::U_PRIME, "U")
    );
}

#[test]
fn niss_ends_with_the_inverse_of_the_other_side() {
    let flat = |text| Notation::new().niss().parse::<3>(text).map(|alg| alg.to_string());
    assert_eq!(flat("R' F (U' B) D ^(L2) (r)").unwrap(), "R' F D Rw' L2 B' U");
    assert_eq!(flat("R U (2/2) (F) (3-1/7)\n[R U]2").unwrap(), "R U R U R U F'");
    for text in ["(R U)2", "(R U)'", "[R, (U)]", "(R (U))", "R': (U) F"] {
        assert_eq!(flat(text).unwrap_err().kind(), ParseErrorKind::NissOrGroup, "{text}");
    }
    assert_eq!("R ^(F)".parse::<AlgBuf>().unwrap_err().kind(), ParseErrorKind::Niss);

    let mut buffer = [Move::FILLER; 4];
    let mut fill =
        |text| Notation::new().niss().moves(THREE, text, &mut buffer).map(<[Move]>::to_vec);
    assert_eq!(
        fill("(R) U (F B)").unwrap(),
        [Move::U, Move::B_PRIME, Move::F_PRIME, Move::R_PRIME]
    );
    assert_eq!(fill("(R) U (F B) D").unwrap_err().kind(), ParseErrorKind::BufferTooSmall);
}

#[test]
fn a_solve_has_steps() {
    let solve = read("// inspection\nx2\nR U /* cross */ M2 // slice\n\nF (1) // last\n// 4.20");
    let steps: Vec<_> = solve.steps(&solve.flatten().inverse()).unwrap().collect();
    let rows: Vec<_> = steps.iter().map(|step| (step.comment, step.count(Metric::Htm))).collect();
    assert_eq!(
        rows,
        [(Some("inspection"), 0), (Some("cross"), 2), (Some("slice"), 2), (Some("last"), 1)]
    );
    assert_eq!(steps[2].cube, read("F'").flatten().cube());
}

#[test]
fn building_keeps_the_limits() {
    let r = read("R");
    let big = Written::from(&"R".parse::<AlgBuf<4>>().unwrap());
    assert_eq!(r.then(&big), Err(BuildError::Sizes(THREE, big.size())));
    assert_eq!(r.commutator(&read(".")), Err(BuildError::Empty));
    assert_eq!(r.repeated(1000).unwrap().repeated(101), Err(BuildError::TooLong));
    assert_eq!((0..65).try_fold(r.clone(), |alg, _| alg.grouped()), Err(BuildError::TooDeep));
    assert_eq!(r.commented("a\nU").paused().to_string(), "R // a U\n.");
}
