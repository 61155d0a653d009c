//! What the case files do not show: error kinds and places, limits, and printing.

use crate::common::*;
use cubealg::{
    AlgBuf, Bracketed, Caller, DynAlg, Lowercase, Move, Notation, ParseErrorKind::*, Slices,
};
use proptest::prelude::*;

#[test]
fn each_error_has_its_kind_and_place() {
    let cases = [
        (3, "R Q", UnknownMove, "Q"),
        (3, "RUQ'", UnknownMove, "Q"),
        (3, "RW", UnknownMove, "W"),
        (3, "R sexy U", Word, "sexy"),
        (3, "R 2red", Word, "red"),
        (3, "R U 2'", StrayAmount, "2'"),
        (3, "2M", StrayAmount, "2M"),
        (3, "(R U) 3", StrayAmount, "3"),
        (3, "R U * 2", StrayRepeat, "*"),
        (3, "(R U)0", ZeroAmount, "0"),
        (3, "R (U [F)", Unclosed, "["),
        (3, "R U]", Unopened, "]"),
        (3, "[R, U] +", MissingOperand, "+"),
        (3, "[: R]", MissingOperand, ":"),
        (3, "Ｒ ４Ｒｗ２", NoSuchLayer, "４Ｒｗ２"),
        (3, "R {X}", UnknownName, "{X}"),
        (4, "U r2", WideOrSlice, "r2"),
        (4, "(R U)3Rw", AmountOrLayer, "3Rw"),
        (3, "(R U) (x2)", RepeatOrRotation, "(x2)"),
        (3, "2x (R U)", RepeatOrRotation, "2x"),
        (3, "(R U) (3)", CountOrRepeat, "(3)"),
        (3, "R U F (2f)", CountOrMove, "(2f)"),
        (5, "R U (4f)", CountOrMove, "(4f)"),
        (3, "R: U (2f)", CountOrMove, "(2f)"),
        (3, "R /*/ U", Unclosed, "/*"),
        (3, "R (u /* turn */)", WideOrRotation, "(u /* turn */)"),
        (3, "1. R U\n2. F D", StrayAmount, "2"),
        (3, "1. 2. R", StrayAmount, "2"),
        (3, "12.34 R U", StrayAmount, "12"),
        (3, "1.", StrayAmount, "1"),
        (3, "1. Ub: R2 U R", LabelOrSetup, "Ub:"),
        (3, "By R", Word, "By"),
        (3, "R Bye", Word, "Bye"),
        (3, "Fly", Word, "Fly"),
        (3, "R [u']", WideOrRotation, "[u']"),
        (3, "Rs U", MoveOrSuffix, "Rs"),
        (3, "RUs2", MoveOrSuffix, "Us"),
        (3, "Fs'", MoveOrSuffix, "Fs"),
        (3, "R²s", MoveOrSuffix, "R²s"),
        (3, "Rm", MoveOrSuffix, "Rm"),
        (3, "Ra", UnknownMove, "a"),
        (3, "R [s2] U", MoveOrInsertion, "[s2]"),
        (3, "[R U R', D] (BF)", PairOrMoves, "(BF)"),
        (3, "[R U R', D] BF // a name", PairOrMoves, "BF"),
        (3, "[BF] [U: [R U R', D]]", PairOrMoves, "[BF]"),
        (3, "LU [R U R', D]", PairOrMoves, "LU"),
        (3, "R U R' D R U' R' D' (BF)", PairOrMoves, "(BF)"),
        (3, "R (E1) U", MoveOrInsertion, "(E1)"),
        (3, "R [x1] U", MoveOrInsertion, "[x1]"),
        (3, "R [@1] U", UnknownMove, "@"),
        (3, "F: (R' U' F') (R U R')", LabelOrSetup, "F:"),
        (3, "Z: M2 U M2 U M' U2 M2 U2 M'", LabelOrSetup, "Z:"),
        (3, "[R, U, F]", CommutatorOrList, ","),
        (3, "R U\nF: D'", OperatorOrSeparator, ":"),
        (3, "R2/U", SlashOrAlternative, "/"),
        (3, "R + U", JoinOrInsertion, "+"),
        (3, "()2000000000", AmountTooLarge, "2000000000"),
    ];
    for (n, text, kind, place) in cases {
        let error = DynAlg::parse(size(n), text).unwrap_err();
        assert_eq!((error.kind(), &text[error.span()]), (kind, place), "{text}");
        assert!(error.to_string().contains("\nhelp: "));
    }
}

#[test]
fn text_with_one_meaning_is_read() {
    let cases = [
        ("【Ｒ、Ｕ】", "R U R' U'"),
        ("R\u{200b}' U\u{feff}2", "R' U2"),
        ("[R, U] // a, b\n", "R U R' U'"),
        ("// title\nU': M, U2\n", "U' M U2 M' U2 U"),
        ("(R U)\nx2", "R U x2"),
        ("R U (2 moves) // done\nF (1f*)", "R U F"),
        ("(R U)'*2", "U' R' U' R'"),
        ("RS R s [S2] (M2) [U1] [s']", "R S R S S2 M2 U S'"),
        ("R U (2f)\nF D (2f) /* pair */\nL", "R U F D L"),
        ("R U\nF (3f)", "R U F"),
        ("/* a // b\n*/ R/**/U /***/ // c /*\nF", "R U F"),
        ("// list\n １２． 2R U", "M' U"),
        ("7)(R U)2", "R U R U"),
        ("Fy RwxU R'My By' MyR", "F y Rw x U R' M y B y' M y R"),
        ("R4 U5 F6", "U F2"),
        ("2R 3R 3Rw 2-3Rw", "M' L' x Lw'"),
        ("R': U': F': D", "R' U' F' D F U R"),
    ];
    for (text, standard) in cases {
        assert_eq!(parse(text).to_string(), standard, "{text}");
    }
    assert_eq!(parse_on(4, "M 3R 4Lw").to_string(), "2-3Rw' 2L' x'");
    assert_eq!((parse("R2'").to_string(), parse("R2'")), ("R2'".into(), parse("R2")));
}

#[test]
fn slices_need_a_meaning_only_where_sheets_differ() {
    let slice = Notation::new().lowercase(Lowercase::Slice);
    let (middle, inner) = (slice.slices(Slices::Middle), slice.slices(Slices::Inner));
    let cases = [
        (slice, 3, "M", Ok("2L")),
        (slice, 4, "M", Ok("2-3Lw")),
        (slice, 5, "m", Ok("3L")),
        (slice, 5, "M", Err(MiddleOrInner)),
        (slice, 33, "S'", Err(MiddleOrInner)),
        (slice, 6, "M", Err(NoSuchLayer)),
        (middle, 7, "E e", Ok("4D 4D")),
        (middle, 6, "M", Err(NoSuchLayer)),
        (inner, 7, "E e", Ok("2-6Dw 4D")),
        (inner, 6, "S", Ok("2-5Fw")),
        (inner, 6, "s", Err(NoSuchLayer)),
        (inner, 2, "M", Err(NoSuchLayer)),
        (Notation::new(), 5, "M", Ok("3L")),
        (Notation::new().lowercase(Lowercase::Wide), 5, "M m", Ok("3L 2-4Lw")),
        (Notation::new().slices(Slices::Inner), 5, "M", Ok("2-4Lw")),
    ];
    for (notation, n, text, meaning) in cases {
        let read = notation.parse_dyn(size(n), text).map_err(|error| error.kind());
        assert_eq!(read, meaning.map(|meaning| parse_on(n, meaning)), "{n}: {text}");
    }
    let error = slice.count(size(5), "M").unwrap_err();
    for (caller, advice) in [
        (Caller::Library, "`Notation::slices`, as `Slices::Middle` or `Slices::Inner`"),
        (Caller::Macro, "`slices = middle` or `slices = inner`"),
        (Caller::Command, "the option `slices`, as `middle` or `inner`"),
    ] {
        assert!(error.message_for(caller).as_str().ends_with(advice));
    }
}

#[test]
fn a_lone_letter_in_brackets_has_the_meaning_picked() {
    let rotation = Notation::new().bracketed(Bracketed::Rotation);
    for n in 2..6 {
        let read = rotation.parse_dyn(size(n), "(u) [d] ( r' ) [l2] (f)' [b]2 (U)");
        assert_eq!(read, Ok(parse_on(n, "y y' x' x2 z' z' z' U")));
    }
    assert_eq!(rotation.parse("(r U r') u"), Ok(parse("r U r' u")));
    assert_eq!(rotation.count(size(3), "(u]").unwrap_err().kind(), Unclosed);
    let grouping = Notation::new().bracketed(Bracketed::Move);
    assert_eq!(grouping.parse("(u) [r']2"), Ok(parse("u r' r'")));
    assert_eq!(grouping.count(size(4), "(u)").unwrap_err().kind(), WideOrSlice);
}

fn message(text: &str) -> String {
    text.parse::<AlgBuf>().unwrap_err().to_string()
}

#[test]
fn the_caret_stands_under_the_mistake() {
    assert!(message("Ｒ　Ｕ Ｑ").contains("\n  Ｒ　Ｕ Ｑ\n         ^^\n"));
    assert!(message("\u{feff}R\tQ").contains("\n  R Q\n    ^\n"));
    assert!(
        message("R U\r\nF Q D\r\nL").starts_with("`Q` is not a move (line 2)\n  F Q D\n    ^\n")
    );

    let long = message(&format!("{0}Q {0}", "R U ".repeat(500)));
    let lines: Vec<Vec<char>> = long.lines().map(|line| line.chars().collect()).collect();
    assert_eq!(
        (lines[1][2], lines[1][lines[2].len() - 1], lines[1].last()),
        ('…', 'Q', Some(&'…'))
    );
}

#[test]
fn a_message_cannot_steer_a_terminal() {
    assert!(!message("R \x1b[2J \u{202e}\x07").contains(['\x1b', '\u{202e}', '\x07']));
    assert!(message("R Ԛ").contains("(U+051A)"));
}

#[test]
fn limits_hold_exactly_and_before_anything_is_expanded() {
    let kind = |text: &str| Notation::new().count(size(3), text).map_err(|error| error.kind());
    let nested = |depth| format!("{}R{}", "[U: ".repeat(depth), "]".repeat(depth));
    assert_eq!((kind(&nested(64)), kind(&nested(65))), (Ok(129), Err(TooDeep)));
    assert_eq!(kind(&"(".repeat(100_000)), Err(TooDeep));
    assert_eq!(kind(&format!("{}U", "R': ".repeat(100_000))), Err(TooDeep));
    assert_eq!((kind("(R U)50000"), kind("(R U)50000 F")), (Ok(100_000), Err(TooLong)));
    assert_eq!(kind("(((()100000)100000)100000)100000"), Ok(0));
    assert_eq!(parse(&"R U ".repeat(50_000)).perm(), parse("R U").perm().pow(50_000));
    assert_eq!("R ".repeat(100_001).parse::<AlgBuf>().unwrap_err().kind(), TooLong);
    let error = Notation::new().moves(size(3), "(R U)2", &mut [Move::FILLER; 3]).unwrap_err();
    assert_eq!(error.kind(), BufferTooSmall);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..config() })]

    /// A no-break space keeps text off the shortcut for plain moves.
    #[test]
    fn any_text_is_read_alike_on_both_paths_or_refused_in_words(
        n in 2..6usize,
        text in r"([URFDLB][2']? |[URFMxr][2'wi3]{0,2} ?|[()\[\],:/+*.\n 23]|[’Ｒ²]){0,12}",
    ) {
        let plain = DynAlg::parse(size(n), &text);
        let spelled = DynAlg::parse(size(n), &text.replace(' ', "\u{a0}"));
        prop_assert_eq!(plain.as_ref().map_err(|e| e.kind()), spelled.as_ref().map_err(|e| e.kind()));
        match plain {
            Ok(alg) => prop_assert_eq!(DynAlg::parse(size(n), &alg.to_string()), Ok(alg)),
            Err(error) => prop_assert!(text.get(error.span()).is_some() && error.to_string().contains('^')),
        }
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_name_is_its_first_alg_in_any_order(
        mut keys in prop::collection::vec("[ABé]{1,2}", 0..12),
        sorted: bool,
        name in "[ABé]{1,2}",
    ) {
        if sorted {
            keys.sort();
        }
        let algs: Vec<_> = (0..keys.len()).map(|len| parse(&"R ".repeat(len))).collect();
        let names: Vec<_> = keys.iter().zip(&algs).map(|(key, alg)| (&**key, alg.view())).collect();
        let found = Notation::new().names(&names).count(size(3), &format!("{{{name}}}"));
        prop_assert_eq!(found.ok(), keys.iter().position(|key| *key == name));
    }

    #[test]
    fn what_is_printed_reads_back(alg in dyn_algs()) {
        prop_assert_eq!(DynAlg::parse(alg.size(), &alg.to_string()), Ok(alg));
    }
}

#[test]
fn every_move_of_every_cube_reads_back_from_its_text() {
    for n in 2..=cubealg::Size::MAX.get() {
        let blocks = (1..=n).flat_map(|last| (1..=last).map(move |first| (first, last)));
        for (first, last) in blocks {
            for (face, turn) in cubealg::Face::ALL.into_iter().zip(cubealg::Turn::ALL.repeat(2)) {
                let m = Move::block(size(n), face, first, last, turn).unwrap();
                assert_eq!(m.to_string().parse(), Ok(m));
            }
        }
    }
}

#[test]
fn a_move_is_read_as_typed_and_only_alone() {
    for (typed, shown) in [(" r’ ", "Rw'"), ("m2", "M2"), ("3r", "3Rw"), ("R2'", "R2'")] {
        assert_eq!(typed.parse::<Move>().unwrap().to_string(), shown);
    }
    for text in ["", "R U", "r u", "R4", "(R)2", "[R, U]"] {
        assert_eq!(text.parse::<Move>().unwrap_err().kind(), NotOneMove, "{text}");
    }
    assert_eq!("Q".parse::<Move>().unwrap_err().kind(), UnknownMove);
}
