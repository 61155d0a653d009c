//! Commutators from moves, against random forms and against brute force.

use cube_core::{DynAlg, Face, Move, Size, Turn};
use cubealg_written::{Commutator, NoCommutator};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use std::collections::HashMap;

fn inverse(moves: &[Move]) -> Vec<Move> {
    moves.iter().rev().map(|m| m.inverse()).collect()
}

fn expand(c: &[Move], a: &[Move], b: &[Move]) -> Vec<Move> {
    [c, a, b, &inverse(a), &inverse(b), &inverse(c)].concat()
}

/// Each run on one axis, as the quarters of its layers.
fn layers(size: Size, moves: &[Move]) -> Vec<(usize, Vec<i8>)> {
    let mut runs: Vec<(usize, Vec<i8>)> = Vec::new();
    for m in moves {
        let axis = m.face() as usize % 3;
        let mut run = runs.pop_if(|run| run.0 == axis).map_or(vec![0; size.get()], |run| run.1);
        let (first, last) = m.span(size).unwrap();
        for layer in first..=last {
            let is_near = m.face() as usize == axis;
            let (at, sign) = if is_near { (layer - 1, 1) } else { (size.get() - layer, -1) };
            run[at] = (run[at] + sign * m.amount()).rem_euclid(4);
        }
        if run.iter().any(|&quarters| quarters != 0) {
            runs.push((axis, run));
        }
    }
    runs
}

/// The moves of the form that is found, and those of its setup, once it is seen to be right.
fn find(size: Size, moves: &[Move]) -> Result<(usize, usize), NoCommutator> {
    let found = Commutator::find(&DynAlg::from_moves(size, moves.to_vec()).unwrap())?;
    let read = DynAlg::parse(size, &found.to_string());
    let [c, a, b] = [&found.setup, &found.a, &found.b].map(DynAlg::moves);
    assert_eq!(layers(size, &expand(c, a, b)), layers(size, moves), "{found}");
    assert_eq!(layers(size, read.unwrap().moves()), layers(size, moves), "{found}");
    Ok((c.len() + a.len() + b.len(), c.len()))
}

fn forms() -> impl Strategy<Value = (Size, [Vec<Move>; 3])> {
    (2..=5usize).prop_flat_map(|n| {
        let size = Size::new(n).unwrap();
        let m = (0..6usize, 1..=n, 1..=n, 1..4usize).prop_map(move |(face, i, j, quarters)| {
            let turn = Turn::from_quarters(quarters).unwrap();
            Move::block(size, Face::ALL[face], i.min(j), i.max(j), turn).unwrap()
        });
        (Just(size), [vec(m.clone(), 0..5), vec(m.clone(), 1..6), vec(m, 1..6)])
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 100,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_flattened_form_is_found_no_longer((size, [c, a, b]) in forms()) {
        let flat = DynAlg::from_moves(size, expand(&c, &a, &b)).unwrap().simplify();
        match find(size, flat.moves()) {
            Ok(found) => prop_assert!(found <= (c.len() + a.len() + b.len(), c.len())),
            Err(_) => prop_assert!(layers(size, flat.moves()).is_empty()),
        }
    }
}

/// Every list of up to `most` of these moves, with no face's turns side by side.
fn lists(moves: &str, most: usize) -> Vec<Vec<Move>> {
    let moves = DynAlg::parse(Size::of::<3>(), moves).unwrap();
    let mut lists: Vec<Vec<Move>> = vec![vec![]];
    let mut next = 0;
    while lists[next].len() < most {
        let list = lists[next].clone();
        let fits = |m: &Move| list.last().is_none_or(|last| last.with_turn(m.turn()) != *m);
        lists.extend(moves.into_iter().filter(fits).map(|m| [&list[..], &[m]].concat()));
        next += 1;
    }
    lists
}

/// Checks every alg that has a form of up to `most` moves, and that no alg of up to `most` moves
/// has a form otherwise.
fn agrees_with_brute_force(moves: &str, most: usize) {
    let size = Size::of::<3>();
    let lists = lists(moves, most);
    let mut best = HashMap::new();
    for list in &lists {
        for (i, j) in (0..list.len()).flat_map(|j| (0..j).map(move |i| (i, j))) {
            // A list does not repeat a face, but one part may start as another ends.
            for (a, b) in [(&list[i..j], &list[j..]), (&list[j..], &list[i..j])] {
                for a in [a.to_vec(), a.iter().rev().copied().collect()] {
                    let flat = expand(&list[..i], &a, b);
                    let own = ((list.len(), i), flat.clone());
                    let known = best.entry(layers(size, &flat)).or_insert(own.clone());
                    if own.0 < known.0 {
                        *known = own;
                    }
                }
            }
        }
    }
    best.remove(&Vec::new());
    for (cost, flat) in best.values() {
        assert!(find(size, flat).unwrap() <= *cost, "{flat:?} has a form of {cost:?}");
    }
    for list in lists.iter().filter(|list| !best.contains_key(&layers(size, list))) {
        assert!(find(size, list).is_err(), "{list:?}");
    }
}

#[test]
fn tiny_algs_agree_with_brute_force() {
    agrees_with_brute_force("R R2 R' U U2 U'", 4);
    agrees_with_brute_force("R2 U2 D2 F2", 5);
}

#[test]
#[ignore = "exhaustive"]
fn small_algs_agree_with_brute_force() {
    agrees_with_brute_force("R R2 R' U U2 U'", 6);
    agrees_with_brute_force("R R' U U2 U' D D' F2", 4);
    agrees_with_brute_force("R R' U U2 U' M M' r", 4);
}

/// Such a run can be split between the setup and a part in millions of ways that are all as good.
#[test]
fn long_runs_on_one_axis_are_not_split_in_every_way() {
    let size = Size::new(17).unwrap();
    let slices = |face| {
        let turn = |layer| Move::block(size, face, layer, layer, Turn::Clockwise).unwrap();
        (2..=16).step_by(2).map(turn).collect::<Vec<_>>()
    };
    let (a, b) = (slices(Face::R), slices(Face::U));
    assert_eq!(find(size, &expand(&[], &a, &b)), Ok((16, 0)));
    assert_eq!(find(size, &expand(&slices(Face::F), &a, &b)), Ok((24, 8)));
}

#[test]
fn known_algs_get_their_usual_forms_or_a_reason() {
    let found =
        |size, alg| Commutator::find(&DynAlg::parse(Size::new(size).unwrap(), alg).unwrap());
    for form in ["[R, U]", "[R U R', D]", "[M', U2]", "[F: [R D R', U2]]"] {
        assert_eq!(found(3, form).unwrap().to_string(), form);
    }
    assert_eq!(found(33, "[16R, U L U']").unwrap().to_string(), "[16R, U L U']");
    assert_eq!(found(3, "R U R' F"), Err(NoCommutator::NoForm));
    assert_eq!(found(3, "[R, U] [F, D] [L, B]"), Err(NoCommutator::NoForm));
    assert_eq!(found(3, "R L R' L'"), Err(NoCommutator::Empty));
    assert_eq!(found(3, "(R U)500"), Err(NoCommutator::TooLong(1000)));
}
