//! The macros, const code and run time agree.

use crate::common::*;
use cubealg::{
    Alg, AlgBuf, Claim, Corner, Cube, Edge, Face, Lowercase, Move, Notation, Perm, PieceSet, Plane,
    Pll, Scramble, Size, alg, cube, scramble,
};

macro_rules! agree {
    ($($n:literal $size:tt $text:literal;)+) => {$({
        const LEN: usize = match Notation::new().count(Size::of::<$n>(), $text) {
            Ok(len) => len,
            Err(error) => panic!("{}", error.message().as_str()),
        };
        const MOVES: [Move; LEN] = {
            let mut moves = [Move::FILLER; LEN];
            assert!(Notation::new().moves(Size::of::<$n>(), $text, &mut moves).is_ok());
            moves
        };
        const PERM: Perm<$n> = Perm::of(&MOVES);
        let (literal, typed) = (alg!($size, $text), $text.parse::<AlgBuf<$n>>().unwrap());
        assert_eq!((literal.moves(), literal.perm()), (typed.moves(), typed.perm()));
        assert_eq!((&MOVES[..], PERM), (typed.moves(), typed.perm()));
        assert_eq!(literal.to_string(), typed.to_string());
    })+};
}

#[test]
fn literals_agree() {
    agree! {
        2 2x2 "R U' x L2 y";
        3 3x3 "";
        3 3x3 "RUR'U' M2' r x // comment\n(R U)20 (40 htm)";
        3 3x3 "［Ｒ’：　[U, M]] + U/R’ E R";
        3 3x3 "((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((R))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))'";
        4 4x4 "Rw 2U M 3Fw2";
        7 7x7 "[3Rw' 4U, 2-5Fw2 S]";
        33 33x33 "16Rw 17U z";
    }
}

const SEXY: Alg = alg!("R U R' U'");
static SETUP: Alg = alg!("F");

mod pll {
    pub const T: cubealg::Alg =
        cubealg::alg!("{super::SEXY} R' F R2 U' R' U' R U R' F'", pll = cubealg::Pll::T);
}

macro_rules! names_agree {
    ($($text:literal)+) => {
        let names = [("SEXY", SEXY.view()), ("SETUP", SETUP.view()), ("pll::T", pll::T.view())];
        $(let (literal, typed) = (alg!($text), Notation::new().names(&names).parse::<3>($text).unwrap());
        assert_eq!((literal.moves(), literal.perm()), (typed.moves(), typed.perm()), "{}", $text);)+
    };
}

#[test]
fn names_agree_with_run_time() {
    names_agree! {
        "F {SEXY}3 F'" "[{SETUP}: {pll::T}]" "{ SEXY }'" "R U: {SEXY}, D2 + R/{SETUP}"
        "(R ({SEXY} U)2' ()3 D)*3" "R: U: F: {SEXY} L"
    }
    assert_eq!(alg!("F {SEXY} F'"), parse("F R U R' U' F'"));
}

#[test]
fn face_turns_and_rotations_carry_over_to_any_size() {
    const SUNE: Alg = alg!("R U R' U R U2' R'");
    const POCKET: Scramble<2> = scramble!(2x2, "L x D2 B' y' F z2");
    const BIG: Alg<7> = alg!(7x7, "B y L2");
    let pocket = POCKET.alg();
    let names = [("SUNE", SUNE.view()), ("POCKET", pocket.view()), ("BIG", BIG.view())];
    macro_rules! sizes {
        ($($n:literal)+) => {$(
            let literal = alg!($n, "[{POCKET}: {SUNE}] {BIG}'");
            let spelled = parse_on($n, "[L x D2 B' y' F z2: R U R' U R U2' R'] (B y L2)'");
            assert_eq!(literal.view(), spelled.view());
            let typed = Notation::new().names(&names).parse::<$n>("[{POCKET}: {SUNE}] {BIG}'");
            assert_eq!(typed.unwrap().view(), spelled.view());
            assert_eq!(alg!($n, "[R: U] U [R: U2]", same_as = SUNE).len(), 7);
        )+};
    }
    sizes!(2 3 4 5 8);
}

#[test]
fn other_moves_do_not_carry_over() {
    for (n, text) in [(3, "R Rw"), (3, "M U"), (4, "U 2R")] {
        let named = parse_on(n, text);
        let error = Notation::new().names(&[("A", named.view())]).parse::<5>("{A}").unwrap_err();
        assert_eq!(error.kind(), cubealg::ParseErrorKind::WrongSize);
    }
}

#[test]
fn long_literals_and_big_cubes_stay_within_the_const_evaluator() {
    const BIG: Alg<33> = alg!(33x33, "16Rw U 9-12Fw'");
    const MANY: Alg<33> = alg!(33x33, "[R 5Uw: {BIG}30000]");
    const LONG: Alg = alg!("(R U M' F2 y)2000");
    assert_eq!(MANY.len(), 90_004);
    assert_eq!(
        MANY.perm(),
        parse_on(33, "R 5Uw")
            .conjugate(&parse_on(33, "(16Rw U 9-12Fw')30000"))
            .map(|alg| AlgBuf::<33>::try_from(alg.view()).unwrap().perm())
            .unwrap()
    );
    assert_eq!((LONG.len(), LONG.perm()), (10_000, parse("R U M' F2 y").perm().pow(2000)));
}

#[test]
fn rewrites_agree_with_run_time() {
    const ODD: Alg = alg!("r U M' x R L R' y2");
    macro_rules! both {
        ($want:expr, $($option:tt)+) => {
            let want = $want;
            for got in [alg!("{ODD}", $($option)+), alg!("r U M' x R L R' y2", $($option)+)] {
                assert_eq!((got.moves(), got.perm()), (want.moves(), want.perm()));
            }
        };
    }
    both!(ODD.inverse(), inverse);
    both!(ODD.mirror(Plane::S), mirror = S);
    both!(ODD.on_side(Face::L), side = L);
    both!(ODD.simplify(), simplify);
    both!(ODD.inverse().outer_turns().simplify(), inverse, outer_turns, simplify,);
}

#[test]
fn true_claims_compile_known_or_not() {
    const PAIR: PieceSet = PieceSet::corner(Corner::DFL).with(PieceSet::edge(Edge::FL));
    const MIXED: Scramble = scramble!("R U R' U'");
    const SIX: u64 = 6;
    const COMM: Alg =
        alg!("[M', U2]", cycles = "UF -> DF -> UB", keeps = corners, keeps = orientation);
    const SUNE: Alg<2> = alg!(2x2, "R U R' U R U2 R'", optimal, keeps = f2l);
    let checked = [
        alg!("R U R' U'", order = 6, keeps = cross, keeps = PAIR, keeps = "DFL FL", same_as = SEXY),
        alg!("{SEXY}", order = SIX, keeps = cross, same_as = "[R, U]"),
        alg!("{SEXY}'", solves = MIXED, solves = "{MIXED}", solves = "R U R' U'"),
        alg!("F {SEXY} F'", oll = 45, keeps = f2l),
        alg!("{COMM}", cycles = "UF -> DF -> UB", keeps = orientation),
    ];
    assert_eq!(checked.map(|alg| alg.len()), [4, 4, 4, 6, 4]);
    assert_eq!(alg!(2x2, "{SUNE}'", optimal).len(), 7);
    const { assert!(pll::T.check(Claim::Pll(Pll::T)).is_ok() && pll::T.check(Claim::Order(3)).is_err()) };
}

#[test]
fn lowercase_reaches_every_text() {
    let parity =
        alg!(4x4, "r2 U2 r2 Uw2 r2 u2", lowercase = slice, same_as = "r2 U2 r2 Uw2 r2 Uw2 U2");
    let typed = Notation::new().lowercase(Lowercase::Slice).parse::<4>("r2 U2 r2 Uw2 r2 u2");
    assert_eq!(Ok(parity.to_buf()), typed);
}

#[test]
fn slices_and_brackets_mean_what_the_options_say() {
    assert_eq!(alg!(5x5, "M", lowercase = slice, slices = middle), alg!(5x5, "3L"));
    assert_eq!(alg!(5x5, "M", lowercase = slice, slices = inner), alg!(5x5, "2-4Lw"));
    assert_eq!(alg!("{SEXY} [r]", bracketed = rotation), alg!("{SEXY} x"));
    assert_eq!(scramble!("U [r]", bracketed = move), scramble!("U Rw"));
}

#[test]
fn states_are_constants() {
    const SOLVED: Cube<2> = cube!(net = "RRRRWWBBYYGGWWBBYYGGOOOO");
    const ONE: Cube<2> = cube!(2x2, net = "BRBRWWOBYYGRWWOBYYGRGOGO");
    const HARDEST: Scramble<2> =
        scramble!(2x2, "F' R U F' U2 F' R' U F2 R' U' x y", min_depth = 11);
    const _: () = assert!(SOLVED.is_solved() && ONE.solve().len() == 1);
    const _: () = assert!(ONE.apply(alg!(2x2, "L").perm()).is_solved());
    const _: () = assert!(HARDEST.cube().apply(HARDEST.solution().perm()).is_solved());
    assert_eq!(HARDEST.solution(), HARDEST.cube().solve());
    assert_eq!(cube!("UULUUFUUF RRUBRRURR FFDFFUFFF DDRDDDDDD BLLLLLLLL BRRBBBBBB"), SEXY.cube());
    let big = cube!(
        "UUUFUUUFUUUFUUUF RRRRRRRRRRRRRRRR FFFDFFFDFFFDFFFD DDDBDDDBDDDBDDDB LLLLLLLLLLLLLLLL UBBBUBBBUBBBUBBB"
    );
    assert_eq!(big, alg!(4x4, "R").cube());
}

#[test]
fn scrambles_print_in_wca_notation() {
    assert_eq!(scramble!("R2' u F3").to_string(), "R2 Uw F'");
    assert_eq!(format!("{:>6}|{:<4}|", alg!("R U2'"), alg!("F")), " R U2'|F   |");
}
