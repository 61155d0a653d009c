//! Recognition, on every state of the last layer.

use crate::common::parse;
use cubealg::{Alg, Corner, Cube, Edge, Oll, Pieces, Pll, Recognition, Rotation, Step, Twist};
use std::collections::BTreeMap;

fn last_layers() -> Vec<Cube> {
    let digits = |number: usize, base: usize| [0, 1, 2, 3].map(|i| number / base.pow(i) % base);
    let orders: Vec<_> =
        (0..256).map(|i| digits(i, 4)).filter(|order| (0..4).all(|i| order.contains(&i))).collect();
    let twists =
        (0..81).map(|i| digits(i, 3)).filter(|twists| twists.iter().sum::<usize>() % 3 == 0);
    let flips: Vec<_> = (0..16)
        .map(|i| digits(i, 2))
        .filter(|flips| flips.iter().sum::<usize>() % 2 == 0)
        .collect();
    let mut cubes = Vec::new();
    for (twists, flips) in twists.flat_map(|twists| flips.iter().map(move |flips| (twists, flips)))
    {
        for (corners, edges) in
            orders.iter().flat_map(|corners| orders.iter().map(move |edges| (corners, edges)))
        {
            // Each colour gets its turn on top.
            let mut pieces = Pieces { held: Rotation::ALL[cubes.len() % 24], ..Pieces::SOLVED };
            for i in 0..4 {
                pieces.corners[i] = (Corner::ALL[corners[i]], Twist::ALL[twists[i]]);
                pieces.edges[i] = (Edge::ALL[edges[i]], flips[i] == 1);
            }
            cubes.extend(pieces.cube());
        }
    }
    cubes
}

fn after<C>(mut cube: Cube, found: Recognition<C>, alg: Alg) -> Cube {
    found.before.into_iter().chain(&alg).chain(found.after).for_each(|m| cube.turn(m));
    cube
}

#[test]
fn every_state_is_recognised_and_solved_by_its_turns_and_alg() {
    let cubes = last_layers();
    assert_eq!(cubes.len(), 62_208);
    let (mut olls, mut plls, mut skips) = (BTreeMap::new(), BTreeMap::new(), 0);
    for cube in cubes {
        match (cube.oll(), cube.pll()) {
            (Some(oll), None) => {
                let oriented = after(cube, oll, oll.case.alg());
                assert!(
                    oriented.stickers()[..9].iter().all(|&color| color == oriented.stickers()[4])
                );
                *olls.entry(oll.case.number()).or_insert(0) += 1;
            }
            (None, Some(pll)) => {
                assert!(after(cube, pll, pll.case.alg()).is_solved());
                *plls.entry(pll.case).or_insert(0) += 1;
            }
            (None, None) => skips += 1,
            both => panic!("{both:?}"),
        }
    }
    // The published odds: most cases are 1 in 54 and 1 in 18, and symmetric ones rarer.
    assert_eq!((olls.len(), plls.len(), skips), (57, 21, 4));
    for (number, count) in olls {
        let turns = if number == 20 {
            1
        } else if [1, 21, 55, 56, 57].contains(&number) {
            2
        } else {
            4
        };
        assert_eq!(count, 288 * turns, "OLL {number}");
    }
    for (pll, count) in plls {
        let expected = match pll {
            Pll::H | Pll::Na | Pll::Nb => 4,
            Pll::E | Pll::Z => 8,
            _ => 16,
        };
        assert_eq!(count, expected, "{pll}");
    }
}

#[test]
fn other_algs_for_a_case_are_recognised() {
    let plls = [
        ("R U' R U R U R U' R' U' R2", Pll::Ua),
        ("R2 U R U R' U' R' U' R' U R'", Pll::Ub),
        ("R' F R' B2 R F' R' B2 R2", Pll::Aa),
        ("x R2 F R F' R U2 r' U r U2", Pll::Ja),
        ("R2 u R' U R' U' R u' R2 y' R' U R", Pll::Ga),
    ];
    for (alg, pll) in plls {
        assert_eq!(parse(alg).pll().map(|found| found.case), Some(pll), "{alg}");
    }
    assert_eq!(parse("L' U' L U' L' U2 L").oll().map(|found| found.case.number()), Some(26));
    assert_eq!((parse("R").pll(), parse("R").oll()), (None, None));
}

#[test]
fn any_alg_gets_its_turns_before_and_after() {
    let aufs = |case: &str, alg: &str| {
        let found = Step::PLL.turns(&parse(case).case(), &parse(alg)).ok()?;
        Some(
            [found.before, found.after].map(|turn| turn.map(|m| m.to_string()).unwrap_or_default()),
        )
    };
    let aa = "x R' U R' D2 R U' R' D2 R2";
    assert_eq!(aufs(&format!("U' {aa} x' U2"), aa), Some(["U'".into(), "B2".into()]));
    assert_eq!(aufs(aa, aa), Some(Default::default()));
    assert_eq!(aufs(aa, "M2 U M2 U2 M2 U M2"), None);
}

#[test]
fn the_turns_solve_the_cube_however_the_alg_tips_it() {
    for (before, after, tip) in [("U", "U'", "x"), ("", "U", "z' y"), ("U2", "U2", "x2")] {
        let t_perm = Pll::T.alg().to_buf();
        let (case, alg) = ((parse(before) * &t_perm * parse(after)).case(), &t_perm * parse(tip));
        let found = Step::PLL.turns(&case, &alg).unwrap();
        let mut cube = case;
        found.around(alg.moves()).for_each(|m| cube.turn(m));
        assert!(cube.is_solved(), "{tip}");

        let sune = parse("R U R' U R U2 R'");
        let case = (parse("U") * &sune * Pll::Ga.alg()).case();
        assert_eq!(
            Step::OLL.turns(&case, &(&sune * parse(tip))).map(|found| found.before),
            Ok(Some(parse("U").moves()[0]))
        );
        assert!(Step::OLL.turns(&case, &sune.inverse()).is_err());
    }
}

#[test]
fn names_are_read_as_sheets_write_them() {
    assert_eq!(["Jb", "jb perm", "JB-Perm", " PLL Jb"].map(Pll::parse), [Ok(Pll::Jb); 4]);
    assert_eq!(
        ["27", "OLL 27", "oll27", "#27"].map(|text| Oll::parse(text).ok()),
        [Oll::new(27); 4]
    );
    assert!(Pll::parse("J").is_err() && Pll::parse("Tb").is_err() && Oll::parse("58").is_err());
}

#[test]
fn every_case_has_the_label_that_public_sheets_give_it() {
    let rows: Vec<_> = include_str!("../data/labelled.txt").lines().skip(1).collect();
    assert_eq!(rows.len(), 57 + 21);
    for (label, alg) in rows.iter().map(|row| row.split_once(' ').unwrap()) {
        let alg = parse(alg);
        let found =
            alg.oll().map(|oll| oll.case.to_string()).or(alg.pll().map(|pll| pll.case.to_string()));
        assert_eq!(found.as_deref(), Some(label), "{alg}");
    }
}
