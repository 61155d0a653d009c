//! Permutations form a group, and every way to apply them agrees.

use crate::common::*;
use cubealg::{Alg, AlgBuf, Cube, DynAlg, DynCube, Move, ParseError, Perm, Rotation, Sticker};
use proptest::prelude::*;

macro_rules! laws {
    ($($name:ident: $n:literal),+) => { proptest! {
        #![proptest_config(config())]
        $(#[test]
        fn $name(a in algs::<$n>(), b in algs::<$n>(), c in algs::<$n>(), k in -6..6i64) {
            let (p, q, r) = (a.perm(), b.perm(), c.perm());
            prop_assert_eq!(p.then(q).then(r), p.then(q.then(r)));
            prop_assert_eq!(p * q, p.then(q));
            prop_assert_eq!((p * Perm::IDENTITY, Perm::IDENTITY * p), (p, p));
            prop_assert!((p * p.inverse()).is_identity() && (p.inverse() * p).is_identity());
            prop_assert_eq!(p.pow(k) * p, p.pow(k + 1));
            prop_assert_eq!(p, Perm::of(a.moves()));
            prop_assert_eq!(p * q, Perm::of(a.then(&b).moves()));

            let order = p.order() as i64;
            prop_assert!(p.pow(order).is_identity());
            for prime in [2, 3, 5, 7, 11, 13, 17, 19, 23] {
                prop_assert!(order % prime != 0 || !p.pow(order / prime).is_identity());
            }

            let (mut one_by_one, mut listed) = (a.cube(), a.cube());
            b.moves().iter().for_each(|&m| one_by_one.turn(m));
            listed.turn_all(b.moves());
            prop_assert_eq!([one_by_one, listed, a.cube() * q], [a.cube().apply(q); 3]);

            let (dyn_a, dyn_b) = (DynAlg::from_moves(size($n), a.moves().to_vec()).unwrap(), DynAlg::from(b));
            prop_assert_eq!(dyn_a.perm(), p.view());
            prop_assert_eq!(dyn_a.cube().apply(dyn_b.perm()), Ok(DynCube::from(listed)));
        })+
    }};
}

laws!(on_2x2: 2, on_3x3: 3, on_4x4: 4, on_5x5: 5, on_7x7: 7, on_8x8: 8);

proptest! {
    #![proptest_config(config())]

    #[test]
    fn stickers_carry_their_colour_and_their_piece(alg in dyn_algs()) {
        let (perm, mut cube) = (alg.perm(), DynCube::solved(alg.size()));
        cube.turn_all(alg.moves());
        prop_assert_eq!(&cube, &alg.cube());
        for place in Sticker::all(alg.size()) {
            let source = perm.source(place);
            prop_assert_eq!((cube.color(place), perm.target(source)), (source.face(), place));
            prop_assert_eq!(perm.source(place.next_on_piece()), source.next_on_piece());
            prop_assert!(place.piece_len() == 1 || cube.view().home(place) == source);
        }
    }
}

#[test]
fn known_orders() {
    let t_perm = "R U R' U' R' F R2 U' R' U' R U R' F'";
    for (alg, order) in [
        ("", 1),
        ("R", 4),
        ("R U", 105),
        ("R U'", 63),
        ("R U R' U'", 6),
        (t_perm, 2),
        ("R U2 D' B D'", 1260),
    ] {
        assert_eq!(parse(alg).perm().order(), order, "{alg}");
    }
    assert_eq!(parse_on(2, "R U").perm().order(), 15);
}

#[test]
fn rotations_match_their_moves() {
    for (i, rotation) in Rotation::ALL.into_iter().enumerate() {
        let alg = parse_on(4, &rotation.to_string());
        assert_eq!((rotation.index(), alg.net_rotation()), (i, rotation));
        assert_eq!(rotation.then(rotation.inverse()), Rotation::IDENTITY);
        assert!(alg.cube().is_solved());
        assert!(Sticker::all(size(4)).all(|s| alg.perm().target(s) == rotation.sticker(s)));
    }
}

#[test]
fn every_sticker_reads_back_from_its_name() {
    for sticker in [2, 3, 4, 5, 8, 33].into_iter().flat_map(|n| Sticker::all(size(n))) {
        assert_eq!(Sticker::from_name(sticker.size(), &sticker.to_string()), Some(sticker));
    }
    assert_eq!(Sticker::from_name(size(3), "URF"), Sticker::from_name(size(3), "UFR"));
    for (n, name) in [(3, "UFr"), (4, "UF"), (2, "U"), (3, "UD"), (3, "ufr"), (3, "")] {
        assert_eq!(Sticker::from_name(size(n), name), None, "{name}");
    }
}

#[test]
fn a_move_of_another_cube_is_refused() {
    let middle = parse("M").moves()[0];
    assert_eq!(
        AlgBuf::<4>::new().push(middle).unwrap_err().to_string(),
        "`M` is not a move of the 4x4"
    );
    assert!(Alg::<2, _>::from_moves(&[middle]).is_err());
    assert!(parse_on(3, "R").then(&parse_on(4, "R")).is_err());
}

#[test]
fn sizes_and_auto_traits() {
    fn plain<T: Copy + Send + Sync + Unpin + 'static>() {}
    plain::<(Alg, Perm, Cube, cubealg::Scramble<2>, ParseError, cubealg::StateError)>();
    assert_eq!(
        [size_of::<Move>(), size_of::<Perm>(), align_of::<Perm>(), size_of::<Cube>()],
        [2, 64, 64, 64]
    );
    assert!(size_of::<ParseError>() < 128);
}

macro_rules! patterns {
    ($($name:ident: $size:tt $n:literal),+) => {$(
        #[test]
        fn $name() {
            const SHORT: Alg<$n> = cubealg::alg!($size, "R U");
            const LONG: Alg<$n> = cubealg::alg!($size, "(R U)4");
            const PERM: Perm<$n> = LONG.perm();
            const CUBE: Cube<$n> = LONG.cube();
            const SHORT_PERM: Perm<$n> = Perm::of(SHORT.moves());

            let parsed: AlgBuf<$n> = "(R U)4".parse().unwrap();
            let short: AlgBuf<$n> = "R U".parse().unwrap();
            let step = short.perm();
            let copied = AlgBuf::<$n>::try_from(parsed.view()).unwrap();
            for perm in [parsed.perm(), copied.perm(), step.pow(4), step * step * step * step] {
                assert!(matches!(perm, PERM));
                assert!(matches!(perm * perm.inverse(), Perm::<$n>::IDENTITY));
            }
            assert!(matches!(step, SHORT_PERM) && !matches!(step, PERM));

            let mut turned = Cube::SOLVED;
            turned.turn_all(parsed.moves());
            let read = turned.to_string().parse().unwrap();
            let copied = Cube::from_stickers(turned.stickers()).unwrap();
            for cube in [turned, read, copied, parsed.cube(), Cube::SOLVED * PERM] {
                assert!(matches!(cube, CUBE) && !matches!(cube, Cube::<$n>::SOLVED));
                assert!(matches!(cube * PERM.inverse(), Cube::<$n>::SOLVED));
            }
        }
    )+};
}

patterns! {
    constants_are_patterns_2x2: 2x2 2,
    constants_are_patterns_3x3: 3x3 3,
    constants_are_patterns_4x4: 4x4 4,
    constants_are_patterns_5x5: 5x5 5
}

#[test]
fn a_rotations_perm_takes_each_sticker_where_the_rotation_does() {
    fn check<const N: usize>() {
        for rotation in Rotation::ALL {
            let perm = rotation.perm::<N>();
            for sticker in Sticker::all(size(N)) {
                assert_eq!(perm.source(rotation.sticker(sticker)), sticker);
            }
        }
    }
    check::<2>();
    check::<3>();
    check::<4>();
    check::<7>();
}

#[test]
fn algs_and_scrambles_act_on_a_cube() {
    const SCRAMBLE: cubealg::Scramble = cubealg::scramble!("R U");
    let start = parse("F").cube();
    let expected = parse("F R U").cube();
    let owned = parse("R U");
    assert_eq!([start * &owned, start * owned.as_alg(), start * SCRAMBLE], [expected; 3]);
    let mut cube = start;
    cube *= &owned;
    cube *= &cubealg::ScrambleBuf::from(SCRAMBLE);
    cube *= owned;
    assert_eq!(cube, parse("F (R U)3").cube());
}

#[test]
fn a_product_runs_from_left_to_right() {
    let perms = ["R", "U", "F"].map(|text| parse(text).perm());
    assert_eq!(perms.iter().product::<Perm>(), parse("R U F").perm());
}
