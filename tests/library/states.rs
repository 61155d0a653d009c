//! States from text, and the laws that refuse them.

use crate::common::*;
use cubealg::{
    Corner, Cube, DynCube, Edge, Face, Layout, Pieces, Rotation, StateErrorKind::*, Sticker, Twist,
};
use proptest::prelude::*;

/// The state after `alg`, with the colours at these stickers moved on by one.
fn tampered(n: usize, alg: &str, names: &[&[&str]]) -> String {
    let mut letters = parse_on(n, alg).cube().to_string().into_bytes();
    for cycle in names {
        let index = |name: &str| Sticker::from_name(size(n), name).unwrap().index();
        cycle.array_windows().for_each(|&[a, b]| letters.swap(index(a), index(b)));
    }
    String::from_utf8(letters).unwrap()
}

fn colored(letters: &str) -> String {
    letters
        .chars()
        .map(|c| "白赤緑黄橙青".chars().nth("URFDLB".find(c).unwrap()).unwrap())
        .collect()
}

#[test]
fn an_impossible_cube_is_refused_with_reason_and_place_in_any_labels() {
    let cases: [(usize, &str, &[&[&str]], &str); 13] = [
        (3, "", &[&["UFR", "RUF", "FUR"]], "the corner at UFR is twisted"),
        (2, "", &[&["DBL", "BDL", "LDB"]], "the corner at DBL is twisted"),
        (3, "R U F", &[&["UFR", "RUF", "FUR"]], "a corner is twisted"),
        (3, "y", &[&["UF", "FU"]], "the edge at UF is flipped"),
        (3, "", &[&["UF", "UB"], &["FU", "BU"]], "the pieces at UB and UF are swapped"),
        (3, "R U F", &[&["UF", "UB"], &["FU", "BU"]], "two pieces are swapped"),
        (3, "", &[&["UFR", "FUR"]], "the corner at UFR does not exist"),
        (2, "", &[&["DBL", "BDL"]], "the corner at DBL does not exist"),
        (3, "", &[&["FU", "BD"]], "the same edge appears twice, at UF and at UB"),
        (3, "", &[&["U", "F"]], "a centre is misplaced"),
        (4, "", &[&["UFr", "FUr"]], "the same wing appears twice"),
        (5, "", &[&["Ufr", "Fu"]], "a centre is misplaced"),
        (7, "", &[&["Uf3r", "Fu3r"], &["Uf3l", "F3d3l"]], "a centre is misplaced"),
    ];
    for (n, alg, cycles, reason) in cases {
        let letters = tampered(n, alg, cycles);
        for text in [colored(&letters), letters] {
            let message = text.parse::<DynCube>().unwrap_err().to_string();
            assert!(message.starts_with(reason), "{text}: {message}");
        }
    }
}

#[test]
fn miscounts_are_named() {
    let solved = Cube::<3>::SOLVED.to_string();
    let error = |text: &str| text.parse::<Cube>().unwrap_err();
    assert_eq!(error(&solved[1..]).kind(), Count { found: 53, expected: Some(size(3)) });
    assert_eq!(
        error(&solved.replacen('U', "?", 1)).to_string(),
        "the state has more than six colours; the odd one is `?`\nhelp: check the corner at UBL"
    );
    assert!(error(&solved.replace('R', "R,")).to_string().contains("each `,` counts as a sticker"));
    assert_eq!(error(&solved.replace('R', "U")).kind(), MissingColors(5));
    assert_eq!(
        error(&solved.replacen('R', "F", 1)).to_string(),
        "the colour `F` is on 10 stickers, but a 3x3 has 9 of each\nhelp: check the corner at UFR"
    );
}

#[test]
fn another_order_is_pointed_out() {
    let cube = parse("R U F' L2 D B").cube();
    let text = cube.to_string();
    let ulfrbd: String = [0, 4, 2, 1, 5, 3].map(|face| &text[9 * face..][..9]).concat();
    let rows = cube.net().to_string().replace('\n', "");
    assert!(ulfrbd.parse::<Cube>().unwrap_err().to_string().contains("U L F R B D"));
    assert!(rows.parse::<Cube>().unwrap_err().to_string().contains("rows of a net"));
    assert!(Cube::<3>::read(&text, Layout::Net).unwrap_err().to_string().contains("face by face"));
}

#[cfg(feature = "solve")]
#[test]
fn one_scan_is_solved_to_another_that_is_held_differently() {
    let scan = |cube: Cube| -> Cube {
        let colors = cube.stickers().iter().map(|&face| b"WRGYOB"[face as usize] as char);
        colors.collect::<String>().parse().unwrap()
    };
    let (start, target) = (parse("R U").cube(), parse("R U y").cube());
    let way = cubealg::solve::Solver::new().solve_to(&scan(start), &scan(target)).unwrap();
    assert_eq!(start.apply(way.perm()), target);
}

#[test]
fn pieces_have_their_usual_names_and_orientation() {
    let pieces = parse("F").cube().pieces();
    assert_eq!(pieces.corner_at(Corner::UFR), (Corner::UFL, Twist::Clockwise));
    assert_eq!(pieces.edge_at(Edge::FR), (Edge::UF, true));
    assert!(parse("R U L D F2").cube().pieces().edges.iter().all(|&(_, flipped)| !flipped));
    assert_eq!(parse("x y").cube().pieces().corners, Pieces::SOLVED.corners);

    let mut twice = Pieces::SOLVED;
    twice.corners[0].0 = Corner::DBL;
    std::assert_matches!(twice.cube().unwrap_err().kind(), Duplicate(..));
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn every_form_of_a_state_reads_back(alg in dyn_algs()) {
        let cube = alg.cube();
        let net = cube.net().to_string();
        for text in [cube.to_string(), net.clone(), format!("\u{feff}\r\n{}\r\n", net.replace('\n', "\r\n"))] {
            prop_assert_eq!(text.parse(), Ok(cube.clone()));
        }
        prop_assert_eq!(DynCube::read(alg.size(), &net.replace('\n', " "), Layout::Net).unwrap().0, cube);
    }

    /// Any assignment of labels, mirrored schemes too, gives the same cube up to how it is held.
    #[test]
    fn any_six_labels_will_do(alg in dyn_algs(), labels in Just(['w', '1', '🟥', '青', '#', 'U']).prop_shuffle()) {
        let text: String = alg.cube().stickers().iter().map(|&face| labels[face as usize]).collect();
        let (mut cube, found) = DynCube::read(alg.size(), &text, Layout::Faces).unwrap();
        prop_assert_eq!(cube.stickers().iter().map(|&face| found[face as usize]).collect::<String>(), text);
        cube.turn_all(alg.inverse().moves());
        prop_assert!(cube.is_solved());
    }

    #[test]
    fn scans_of_one_cube_agree_on_its_colours(alg in dyn_algs()) {
        let (cube, size) = (alg.cube(), alg.size());
        let scan = |labels: [char; 6]| -> String { cube.stickers().iter().map(|&face| labels[face as usize]).collect() };
        let digits = ['5', '1', '4', '0', '2', '3'];
        prop_assert_eq!(DynCube::read_as(size, &scan(digits), Layout::Faces, digits), Ok(cube.clone()));
        let unknown = DynCube::read_as(size, &scan(digits).replace('4', "9"), Layout::Faces, digits);
        prop_assert!(matches!(unknown.unwrap_err().kind(), ExtraColor('9', _)));
        for usual in ["WRGYOB", "wrgyob", "urfdlb", "白赤緑黄橙青", "白红绿黄橙蓝", "⬜🟥🟩🟨🟧🟦"] {
            let labels = usual.chars().collect::<Vec<_>>().try_into().unwrap();
            prop_assert_eq!(scan(labels).parse(), Ok(cube.clone()));
        }
    }

    #[test]
    fn kociembas_letters_follow_the_centres(alg in dyn_algs()) {
        let cube = alg.cube();
        let text = cube.kociemba().to_string();
        let mut relettered: DynCube = text.parse().unwrap();
        match relettered.view().centers() {
            Some(held) => prop_assert_eq!(held, Rotation::IDENTITY),
            None => prop_assert_eq!(text, cube.to_string()),
        }
        relettered.turn_all(alg.inverse().moves());
        prop_assert!(relettered.is_solved());
    }

    #[test]
    fn pieces_read_back(alg in algs::<3>()) {
        prop_assert_eq!(alg.cube().pieces().cube(), Ok(alg.cube()));
        prop_assert_eq!(alg.case().stickers()[4] == Face::U, alg.held().face(Face::U) == alg.net_rotation().face(Face::U));
        prop_assert!(alg.case().apply(alg.perm()).is_solved());
    }
}

#[test]
fn pieces_multiply_and_invert_as_their_scrambles_do_however_they_are_held() {
    let pieces = |alg: &str| alg.parse::<cubealg::AlgBuf>().unwrap().cube().pieces();
    for a in Rotation::ALL {
        let first = format!("R U2 F' {a} L D B2 U");
        assert_eq!(pieces(&first).inverse(), pieces(&format!("({first})'")), "{first}");
        for b in Rotation::ALL {
            let second = format!("F R' {b} D2 B L'");
            assert_eq!(pieces(&first) * pieces(&second), pieces(&format!("{first} {second}")));
        }
    }
}

#[test]
fn a_cube_takes_a_rotation_as_it_takes_its_moves() {
    let cube = Cube::<4>::try_from(parse_on(4, "Rw U F2").cube().view()).unwrap();
    for rotation in Rotation::ALL {
        let expected = parse_on(4, &format!("Rw U F2 {rotation}")).cube();
        assert_eq!(cube.rotated(rotation).view(), expected.view());
        assert_eq!((cube * rotation).view(), expected.view());
        assert_eq!(DynCube::from(cube).rotated(rotation), expected);
    }
}

/// Whether `perm` is odd on the 24 places that the sticker at `start` can visit.
fn is_odd_on(perm: cubealg::PermView, start: Sticker) -> bool {
    let places = Rotation::ALL.map(|rotation| rotation.sticker(start));
    let sources = places.map(|place| perm.source(place));
    let pairs = (0..24).flat_map(|i| (0..i).map(move |j| (i, j)));
    pairs.filter(|&(i, j)| (places[i] < places[j]) != (sources[i] < sources[j])).count() % 2 == 1
}

#[test]
fn a_state_gives_a_permutation_that_moves_can_make_and_its_inverse() {
    for n in 2..=9 {
        let mut text = String::from("x");
        for i in 0..24 {
            let layer = if n == 2 { 1 } else { 1 + (i * i + i / 5) % n };
            text += &format!(" {layer}{}", Face::ALL[(i + i / 7) % 6]);
            let alg = parse_on(n, &text);
            let (cube, solved) = (alg.cube(), DynCube::solved(size(n)));
            let perm = cube.perm();
            assert_eq!(solved.apply(perm.view()).unwrap(), cube, "{n}: {text}");
            assert_eq!(cube.inverse().apply(perm.view()).unwrap(), solved, "{n}: {text}");
            for place in Sticker::all(size(n)).take(n * n) {
                if n <= 3 || place.piece_len() > 1 {
                    assert_eq!(perm.view().source(place), alg.perm().source(place));
                } else if 2 * place.index() + 1 != n * n {
                    assert_eq!(is_odd_on(perm.view(), place), is_odd_on(alg.perm(), place));
                }
            }
        }
        for rotation in Rotation::ALL {
            let alg = parse_on(n, &rotation.to_string());
            assert_eq!(alg.cube().perm().view(), alg.perm());
        }
    }
    let cube = "Rw U 3Fw' 2L".parse::<cubealg::AlgBuf<7>>().unwrap().cube();
    assert_eq!(Cube::SOLVED * cube.perm(), cube);
    assert_eq!(cube.inverse() * cube.perm(), Cube::SOLVED);
}
