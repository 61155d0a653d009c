//! Each rewrite, against the permutation.

use crate::common::*;
use cubealg::{
    AlgBuf, DynAlg, Face, Layers, Metric, Move, Plane, Rewrite, RewriteError, Rotation, Sticker,
};
use proptest::prelude::*;

/// The sticker across `plane`, found from its layers alone.
fn reflected(sticker: Sticker, plane: Plane) -> Sticker {
    let across = [Face::R, Face::U, Face::F][plane as usize];
    let flip = |face: Face| {
        if face == across || face == across.opposite() { face.opposite() } else { face }
    };
    let face = flip(sticker.face());
    let [top, _, _, left] = face.sides();
    Sticker::new(sticker.size(), face, sticker.layer(flip(top)) - 1, sticker.layer(flip(left)) - 1)
        .unwrap()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn inverse_undoes(alg in dyn_algs()) {
        prop_assert!(alg.then(&alg.inverse()).unwrap().perm().is_identity());
        prop_assert_eq!(alg.then(&alg.inverse()).unwrap().simplify().len(), 0);
    }

    #[test]
    fn operators_compose(a in algs::<4>(), b in algs::<4>(), times in 0..5usize) {
        let (p, q) = (a.perm(), b.perm());
        prop_assert_eq!(a.commutator(&b).perm(), p * q * p.inverse() * q.inverse());
        prop_assert_eq!(a.conjugate(&b).perm(), p * q * p.inverse());
        prop_assert_eq!(a.repeat(times).unwrap().perm(), p.pow(times as i64));
        let both = &a * &b;
        prop_assert_eq!(&both, &AlgBuf::<4>::try_from([a.moves(), b.moves()].concat()).unwrap());

        let mut grown = a.clone();
        b.moves().iter().for_each(|&m| grown.push(m).unwrap());
        prop_assert_eq!(grown.perm(), both.perm());
        prop_assert!(b.moves().iter().rev().all(|&m| grown.pop() == Some(m)));
        prop_assert_eq!(grown.perm(), p);
    }

    #[test]
    fn a_mirror_reflects_the_effect(alg in dyn_algs(), plane in 0..3usize) {
        let plane = [Plane::M, Plane::E, Plane::S][plane];
        let mirrored = alg.mirror(plane);
        for s in Sticker::all(alg.size()) {
            prop_assert_eq!(mirrored.perm().source(reflected(s, plane)), reflected(alg.perm().source(s), plane));
        }
        prop_assert_eq!(mirrored.mirror(plane), alg);
    }

    #[test]
    fn another_side_is_a_conjugate_by_a_rotation(alg in dyn_algs(), side in 0..6usize) {
        let setup = DynAlg::parse(alg.size(), ["x'", "y", "", "x", "y'", "y2"][side]).unwrap();
        let (moved, conjugate) = (alg.on_side(Face::ALL[side]), setup.conjugate(&alg).unwrap());
        prop_assert_eq!((moved.perm(), moved.len()), (conjugate.perm(), alg.len()));
    }

    #[test]
    fn simplify_keeps_the_effect_and_leaves_nothing_to_do(alg in dyn_algs()) {
        let simple = alg.simplify();
        prop_assert_eq!(simple.perm(), alg.perm());
        prop_assert!(Metric::ALL.iter().all(|&metric| simple.count(metric) <= alg.count(metric)));
        prop_assert_eq!(simple.simplify(), simple);
    }

    #[test]
    fn outer_turns_keep_the_effect_up_to_rotation(alg in algs::<3>()) {
        let robot = alg.outer_turns();
        prop_assert!(robot.moves().iter().all(|m| m.layers() == Layers::Outer(1)));
        prop_assert_eq!((robot.net_rotation(), robot.len()), (Rotation::IDENTITY, alg.count(Metric::Htm)));
        prop_assert_eq!(robot.perm() * parse(&alg.net_rotation().to_string()).perm(), alg.perm());
    }
}

#[test]
fn simplify_knows_the_size() {
    let cases = [
        (3, "R L R'", "L"),
        (3, "R L R", "R2 L"),
        (3, "Rw R'", "M'"),
        (4, "Rw R'", "2R"),
        (3, "R U U' R'", ""),
        (3, "R L' M'", "x"),
        (3, "R L'", "R L'"),
        (4, "Rw Lw'", "x"),
    ];
    for (n, text, simple) in cases {
        assert_eq!(parse_on(n, text).simplify().to_string(), simple);
    }
}

#[test]
fn known_rewrites_and_counts() {
    assert_eq!(parse("R U2' r' M x y").mirror(Plane::M).to_string(), "L' U2' Lw M x y'");
    assert_eq!(parse("y R M").outer_turns().to_string(), "B F' B");
    assert_eq!(Metric::ALL.map(|metric| parse("R U2 M2 x r'").count(metric)), [5, 8, 4, 5]);
    assert_eq!(parse("[R U R', D]").perm().to_string(), "UFR -> RDF -> FDL");
    assert!(parse("R U").repeat(usize::MAX).is_err());
    assert_eq!(parse_on(4, "R").outer_turns(), Err(RewriteError::Not3x3));
    let too_small = parse("M").view().rewrite_into(Rewrite::OuterTurns, &mut [Move::FILLER]).err();
    assert_eq!(too_small, Some(RewriteError::BufferTooSmall));
}

#[test]
fn moves_collect_into_an_alg() {
    let source = parse("R M U");
    let mut alg: AlgBuf = source.as_alg().into_iter().rev().collect();
    alg.extend(source.moves());
    alg.try_extend(source.view()).unwrap();
    let expected = parse("U M R (R M U)2");
    assert_eq!((&alg, alg.perm()), (&expected, expected.perm()));

    let mut pocket = AlgBuf::<2>::new();
    assert!(AlgBuf::<2>::try_from_iter(&source).is_err());
    assert!(pocket.try_extend(&source).is_err());
    assert!(pocket.is_empty() && pocket.perm().is_identity());
}

#[test]
#[should_panic(expected = "`M`")]
fn collecting_a_move_that_does_not_fit_panics() {
    let _: AlgBuf<2> = parse("R M").moves().iter().collect();
}

#[test]
fn joined_algs_of_any_size_have_the_effect_of_their_moves() {
    for n in [2, 3, 7] {
        assert_eq!(parse_on(n, "R U").then(&parse_on(n, "F x")), Ok(parse_on(n, "R U F x")));
    }
}
