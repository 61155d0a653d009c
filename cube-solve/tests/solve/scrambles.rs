//! Scrambles keep the rules, and their states are uniform.

use cube_core::{
    AlgBuf, Corner, Cube, CubeView, Face, Layers, Move, Oll, PieceSet, Pll, Rotation, Size, Step,
    Sticker,
};
use cubealg_solve::{Event, Scrambler, Subset};
use std::{collections::HashMap, fmt::Debug, hash::Hash, ops::RangeInclusive};

/// A chi-square test that fails a fair source less than once in 30,000 seeds.
#[track_caller]
fn assert_uniform<T: Hash + Eq>(draws: impl IntoIterator<Item = T>, outcomes: usize) {
    let mut counts = HashMap::new();
    draws.into_iter().for_each(|draw| *counts.entry(draw).or_insert(0.0) += 1.0);
    assert!(counts.len() <= outcomes);
    let expected = counts.values().sum::<f64>() / outcomes as f64;
    let seen: f64 = counts.values().map(|count| (count - expected).powi(2) / expected).sum();
    let chi_square = seen + (outcomes - counts.len()) as f64 * expected;
    // Wilson and Hilferty's approximation, at four standard deviations.
    let freedom = (outcomes - 1) as f64;
    let limit =
        freedom * (1.0 - 2.0 / (9.0 * freedom) + 4.0 * (2.0 / (9.0 * freedom)).sqrt()).powi(3);
    assert!(expected >= 5.0 && chi_square < limit, "chi-square {chi_square} over {limit}");
}

#[test]
#[should_panic = "chi-square"]
fn the_test_of_uniformity_can_fail() {
    assert_uniform((0..2400).map(|i| i % 27 % 24), 24);
}

/// Each of `outcomes` kinds makes up a percentage of the draws that is within `percent`.
#[track_caller]
fn assert_shares<T: Hash + Eq + Debug>(
    draws: impl IntoIterator<Item = T>,
    outcomes: usize,
    percent: RangeInclusive<f64>,
) {
    let mut counts = HashMap::new();
    draws.into_iter().for_each(|draw| *counts.entry(draw).or_insert(0.0) += 1.0);
    assert_eq!(counts.len(), outcomes, "{counts:?}");
    let total: f64 = counts.values().sum();
    assert!(counts.values().all(|count| percent.contains(&(100.0 * count / total))), "{counts:?}");
}

fn first(moves: &[Move]) -> Move {
    moves[0]
}

fn last(moves: &[Move]) -> Move {
    moves[moves.len() - 1]
}

/// No move turns the same layers as an earlier one, with only moves on that axis between.
fn assert_nothing_merges(moves: &[Move]) {
    for run in moves.chunk_by(|a, b| a.face() == b.face() || a.face() == b.face().opposite()) {
        assert!(
            (0..run.len())
                .all(|i| run[..i].iter().all(|earlier| earlier.with_turn(run[i].turn()) != run[i])),
            "{moves:?}"
        );
    }
}

#[test]
#[ignore = "statistical"]
fn on_the_2x2() {
    let mut scrambler = Scrambler::from_seed(1);
    let scrambles: Vec<_> = (0..3000).map(|_| scrambler.scramble::<2>()).collect();
    for scramble in &scrambles {
        assert!(scramble.alg().len() == 11 && scramble.solution().len() >= 4);
        assert!(scramble.alg().moves().iter().all(|m| m.face() < Face::D));
        assert_nothing_merges(scramble.alg().moves());
    }
    for corner in Corner::ALL.into_iter().filter(|&corner| corner != Corner::DBL) {
        assert_uniform(
            scrambles.iter().map(|s| CubeView::from(s).home(corner.stickers(Size::MIN)[0])),
            21,
        );
    }
}

#[test]
#[ignore = "statistical"]
fn a_2x2_scramble_has_any_moves_at_its_ends_and_between() {
    let mut scrambler = Scrambler::from_seed(8);
    let scrambles: Vec<_> = (0..8000).map(|_| scrambler.scramble::<2>()).collect();
    let all = || scrambles.iter().map(|scramble| scramble.alg().moves());
    (0..11).for_each(|i| assert_shares(all().map(|moves| moves[i]), 9, 7.0..=16.0));
    assert_shares(all().map(|moves| (first(moves), last(moves))), 81, 0.6..=2.0);
    assert_shares(all().map(|moves| &moves[..2]), 54, 1.0..=3.0);
    assert_shares(all().map(|moves| &moves[9..]), 54, 1.0..=3.0);
}

#[test]
fn no_six_moves_of_a_2x2_scramble_equal_fewer() {
    let mut scrambler = Scrambler::from_seed(9);
    for _ in 0..1000 {
        let scramble = scrambler.scramble::<2>();
        for run in scramble.alg().moves().windows(6) {
            let run = AlgBuf::<2>::try_from(run.to_vec()).unwrap();
            assert_eq!(run.cube().solve().len(), 6, "{run} in {scramble}");
        }
    }
}

fn is_odd(cube: &Cube) -> bool {
    let corners = cube.pieces().corners;
    (0..8)
        .map(|i| corners[..i].iter().filter(|earlier| earlier.0 > corners[i].0).count())
        .sum::<usize>()
        % 2
        == 1
}

#[test]
#[ignore = "statistical"]
fn on_the_3x3() {
    let mut scrambler = Scrambler::from_seed(2);
    let scrambles: Vec<_> = (0..1200).map(|_| scrambler.scramble::<3>()).collect();
    for scramble in &scrambles {
        assert!(
            scramble.alg().len() <= 21
                && scramble.alg().moves().iter().all(|m| m.layers() == Layers::Outer(1))
        );
        assert_nothing_merges(scramble.alg().moves());
    }
    for end in [first, last] {
        assert_shares(scrambles.iter().map(|s| end(s.alg().moves())), 18, 2.0..=11.0);
    }
    let pieces: Vec<_> = scrambles.iter().map(|scramble| scramble.cube().pieces()).collect();
    (0..8).for_each(|place| assert_uniform(pieces.iter().map(|pieces| pieces.corners[place]), 24));
    (0..12).for_each(|place| assert_uniform(pieces.iter().map(|pieces| pieces.edges[place]), 24));
    assert_uniform(scrambles.iter().map(|scramble| is_odd(&scramble.cube())), 2);
}

#[test]
#[ignore = "statistical"]
fn on_the_4x4() {
    let (mut scrambler, size) = (Scrambler::from_seed(3), Size::of::<4>());
    let count = 600;
    let scrambles: Vec<_> = (0..count).map(|_| scrambler.scramble::<4>()).collect();
    assert!(scrambles.iter().map(|scramble| scramble.alg().len()).sum::<usize>() <= 46 * count);
    let mut cubes = Vec::new();
    for scramble in &scrambles {
        let moves = scramble.alg().moves();
        assert!(moves.iter().all(|m| m.layers() == Layers::Outer(1)
            || (m.layers() == Layers::Outer(2) && m.face() < Face::D)));
        assert_nothing_merges(moves);
        // The rules ask for a uniform state, however it is held. Hold each with one corner at home.
        let (mut cube, corner) = (scramble.cube(), Corner::DBL.stickers(size)[0]);
        let now_at = Sticker::all(size)
            .find(|&place| place.piece_len() == 3 && cube.view().home(place) == corner);
        let rotation =
            Rotation::ALL.into_iter().find(|rotation| rotation.sticker(now_at.unwrap()) == corner);
        rotation.unwrap().moves().into_iter().flatten().for_each(|m| cube.turn(m));
        cubes.push(cube);
    }
    for place in Sticker::all(size).filter(|&place| place.piece() == place) {
        match place.piece_len() {
            1 => assert_uniform(cubes.iter().map(|cube| cube.color(place)), 6),
            2 => assert_uniform(cubes.iter().map(|cube| cube.view().home(place)), 24),
            _ if place == Corner::DBL.stickers(size)[0] => {}
            _ => assert_uniform(cubes.iter().map(|cube| cube.view().home(place)), 21),
        }
    }
    // These are too few to tell of each move. The start solves a 3x3, so it is never wide.
    for (end, layers) in [(first as fn(&[Move]) -> Move, 6), (last, 9)] {
        let ends = || scrambles.iter().map(|scramble| end(scramble.alg().moves()));
        assert_shares(ends().map(|m| (m.face(), m.layers())), layers, 4.0..=26.0);
        assert_shares(ends().map(Move::turn), 3, 20.0..=52.0);
    }
    let wide_quarters = |moves: &[Move]| {
        moves.iter().filter(|m| m.layers() == Layers::Outer(2) && m.amount() % 2 != 0).count()
    };
    assert_uniform(scrambles.iter().map(|scramble| wide_quarters(scramble.alg().moves()) % 2), 2);
}

#[test]
#[ignore = "statistical"]
fn on_big_cubes() {
    for (n, len, kinds) in [(5, 60, 36), (6, 80, 45), (7, 100, 54), (10, 160, 81), (33, 620, 288)] {
        let (mut scrambler, mut all) = (Scrambler::from_seed(4), Vec::new());
        for _ in 0..50 {
            let scramble = scrambler.scramble_dyn(Size::new(n).unwrap(), Event::Speed).unwrap();
            assert_eq!(scramble.len(), len);
            assert!(
                scramble
                    .moves()
                    .iter()
                    .all(|m| matches!(m.layers(), Layers::Outer(depth) if depth <= n / 2))
            );
            assert_nothing_merges(scramble.moves());
            all.extend_from_slice(scramble.moves());
        }
        assert_uniform(all, kinds);
    }
}

#[test]
#[ignore = "statistical"]
fn a_big_cube_starts_and_ends_with_any_move() {
    for (n, kinds) in [(5, 36), (6, 45), (7, 54)] {
        let mut scrambler = Scrambler::from_seed(10);
        let algs: Vec<_> = (0..2000)
            .map(|_| scrambler.scramble_dyn(Size::new(n).unwrap(), Event::Speed).unwrap())
            .collect();
        for end in [first, last] {
            assert_uniform(algs.iter().map(|alg| end(alg.moves())), kinds);
        }
    }
}

/// The last move keeps off the axis of the first that orients, which is most often R's.
#[test]
#[ignore = "statistical"]
fn blindfolded_scrambles_have_any_ends_before_their_orientation() {
    for (n, kinds, percent) in [(3, 18, 2.0..=11.0), (5, 36, 0.8..=5.5)] {
        let mut scrambler = Scrambler::from_seed(11);
        let body = |_| {
            let alg = scrambler.scramble_dyn(Size::new(n).unwrap(), Event::Blindfolded).unwrap();
            let orients = |m: &Move| m.layers() == Layers::Outer(n.div_ceil(2));
            alg.moves().iter().copied().filter(|m| !orients(m)).collect()
        };
        let bodies: Vec<Vec<Move>> = (0..1500).map(body).collect();
        for end in [first, last] {
            assert_shares(bodies.iter().map(|moves| end(moves)), kinds, percent.clone());
        }
    }
}

#[test]
#[ignore = "statistical"]
fn blindfolded_scrambles_end_in_any_orientation() {
    for n in [3, 5] {
        let mut scrambler = Scrambler::from_seed(5);
        let algs: Vec<_> = (0..480)
            .map(|_| scrambler.scramble_dyn(Size::new(n).unwrap(), Event::Blindfolded).unwrap())
            .collect();
        algs.iter().for_each(|alg| assert_nothing_merges(alg.moves()));
        assert!(n == 5 || algs.iter().all(|alg| alg.simplify() == *alg));
        assert_uniform(algs.iter().map(|alg| alg.net_rotation()), 24);
    }
    let mut scrambler = Scrambler::from_seed(5);
    assert!((0..4).any(
        |_| scrambler.blindfolded::<4>().alg().moves().last().unwrap().layers() == Layers::All
    ));
}

#[test]
#[ignore = "statistical"]
fn fewest_moves_scrambles_are_padded_and_never_cancel() {
    let mut scrambler = Scrambler::from_seed(6);
    let scrambles: Vec<_> = (0..800).map(|_| scrambler.fewest_moves()).collect();
    for scramble in &scrambles {
        assert!(
            scramble.to_string().starts_with("R' U' F ")
                && scramble.to_string().ends_with(" R' U' F")
        );
        assert_nothing_merges(scramble.alg().moves());
    }
    assert_uniform(scrambles.iter().map(|scramble| scramble.cube().pieces().edges[0]), 24);
    // Inside the padding, the moves of one axis are ruled out at each end.
    let middles = || scrambles.iter().map(|s| &s.alg().moves()[3..s.alg().len() - 3]);
    for end in [first, last] {
        assert_shares(middles().map(end), 12, 3.5..=16.5);
    }
    assert!(scrambler.scramble_dyn(Size::MIN, Event::FewestMoves).is_err());
}

fn trainer(subset: Subset, count: usize) -> Vec<Cube> {
    let mut scrambler = Scrambler::from_seed(7);
    let scrambles: Vec<_> = (0..count).map(|_| scrambler.trainer(subset)).collect();
    for scramble in &scrambles {
        assert!((14..=22).contains(&scramble.alg().len()));
        assert_nothing_merges(scramble.alg().moves());
    }
    let all = || scrambles.iter().map(|scramble| scramble.alg().moves());
    assert_uniform(all().map(last), 18);
    if matches!(subset, Subset::F2l | Subset::Edges) {
        assert_shares(all().map(|moves| first(moves).face()), 6, 8.0..=27.0);
        assert_shares(all().map(|moves| first(moves).turn()), 3, 18.0..=58.0);
    } else {
        assert_uniform(all().map(first), 18);
    }
    scrambles.iter().map(|scramble| scramble.cube()).collect()
}

#[test]
#[ignore = "statistical"]
fn trainers_move_just_their_pieces() {
    let cases = [
        ("ll", PieceSet::F2L, 12, 8),
        ("oll", PieceSet::F2L, 12, 8),
        ("zbll", PieceSet::F2L, 12, 4),
        ("pll", PieceSet::F2L, 4, 4),
        ("f2l", PieceSet::CROSS, 24, 16),
        ("corners", PieceSet::EDGES, 24, 1),
        ("edges", PieceSet::CORNERS, 1, 24),
    ];
    for (name, kept, corners, edges) in cases {
        let cubes = trainer(name.parse().unwrap(), 150);
        for place in Sticker::all(Size::of::<3>()).filter(|&place| kept.contains(place)) {
            assert!(cubes.iter().all(|cube| cube.color(place) == place.face()), "{name}");
        }
        if corners > 1 {
            assert_uniform(cubes.iter().map(|cube| cube.pieces().corners[0]), corners);
        }
        if edges > 1 {
            assert_uniform(cubes.iter().map(|cube| cube.pieces().edges[0]), edges);
        }
        assert!(name != "oll" || cubes.iter().all(|cube| cube.oll().is_some()));
        assert!(name != "pll" || cubes.iter().all(|cube| cube.pll().is_some()));
    }
}

#[test]
#[ignore = "statistical"]
fn trainers_give_one_case_from_every_side() {
    let found: Vec<_> =
        trainer(Subset::PllCase(Pll::Ga), 160).iter().map(|cube| cube.pll().unwrap()).collect();
    assert!(found.iter().all(|found| found.case == Pll::Ga));
    assert_uniform(found, 16);
    let sune = Oll::new(27).unwrap();
    let found: Vec<_> =
        trainer("OLL 27".parse().unwrap(), 150).iter().map(|cube| cube.oll().unwrap()).collect();
    assert!(found.iter().all(|found| found.case == sune));
    assert_uniform(found, 4);
}

#[test]
#[ignore = "statistical"]
fn steps_and_cases_are_uniform_over_what_is_free() {
    let mut scrambler = Scrambler::from_seed(13);
    // A last layer of the 2x2 has 648 states, of which 4 are skips.
    assert_uniform((0..6000).map(|_| scrambler.for_step::<2>(Step::CLL).unwrap().cube()), 644);
    assert_uniform((0..2000).map(|_| scrambler.for_step::<3>(Step::PLL).unwrap().cube()), 284);
    let sune: AlgBuf = "R U R' U R U2 R'".parse().unwrap();
    let pieces: Vec<_> =
        (0..400).map(|_| scrambler.for_case(Step::CMLL, &sune).unwrap().cube().pieces()).collect();
    assert_uniform(pieces.iter().map(|pieces| pieces.corners), 16);
    assert_uniform(pieces.iter().map(|pieces| pieces.edges[0]), 12);
    let lse = (0..200).map(|_| scrambler.for_step::<3>(Step::LSE).unwrap().cube().view().centers());
    assert_uniform(lse, 4);
}

/// The rules that need no statistics, on a few scrambles of each kind.
#[test]
fn every_event_keeps_its_rules() {
    let mut scrambler = Scrambler::from_seed(12);
    for _ in 0..5 {
        for (n, lengths) in [(2, 11..=11), (3, 2..=21), (4, 2..=50), (5, 60..=60), (6, 80..=80)] {
            for (event, orienting) in [(Event::Speed, 0), (Event::Blindfolded, 2)] {
                let alg = scrambler.scramble_dyn(Size::new(n).unwrap(), event).unwrap();
                assert!(
                    (*lengths.start()..=lengths.end() + orienting).contains(&alg.len()),
                    "{alg}"
                );
                assert_nothing_merges(alg.moves());
            }
        }
        let padded = scrambler.fewest_moves();
        assert!(
            padded.to_string().starts_with("R' U' F ") && padded.to_string().ends_with(" R' U' F")
        );
        assert_nothing_merges(padded.alg().moves());
        for (subset, kept) in [
            (Subset::of(Step::LL).unwrap(), PieceSet::F2L),
            (Subset::of(Step::OLL).unwrap(), PieceSet::F2L),
            (Subset::of(Step::PLL).unwrap(), PieceSet::F2L),
            (Subset::of(Step::ZBLL).unwrap(), PieceSet::F2L),
            (Subset::F2l, PieceSet::CROSS),
            (Subset::Corners, PieceSet::EDGES),
            (Subset::Edges, PieceSet::CORNERS),
        ] {
            let scramble = scrambler.trainer(subset);
            assert!((14..=22).contains(&scramble.alg().len()));
            let mut places = Sticker::all(Size::of::<3>()).filter(|&place| kept.contains(place));
            assert!(places.all(|place| scramble.cube().color(place) == place.face()), "{subset}");
        }
    }
}

#[test]
fn events_read_back_from_their_names() {
    let subsets =
        "ll,oll,pll,zbll,f2l,last_slot,coll,ell,cmll,lse,cll,eg,corners,edges,Ga perm,OLL 27";
    let names = ["speed", "blindfolded", "fewest-moves"].into_iter().chain(subsets.split(','));
    for name in names {
        assert_eq!(name.to_uppercase().parse::<Event>().unwrap().to_string(), name);
    }
    assert_eq!("last_layer".parse().ok(), Subset::of(Step::LL).map(Event::Trainer));
    assert!("feet".parse::<Event>().is_err());
}

/// The same in every build and on every platform. The WebAssembly check compares with these too.
#[test]
fn a_seed_fixes_the_scrambles() {
    let scramble = |n| {
        Scrambler::from_seed(2027)
            .scramble_dyn(Size::new(n).unwrap(), Event::Speed)
            .unwrap()
            .to_string()
    };
    let expected: Vec<_> = include_str!("../seed-2027.txt").lines().collect();
    assert_eq!(expected, [2, 3, 4, 5].map(scramble));
}
