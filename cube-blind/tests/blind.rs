//! Memos and their solutions on random states, and states from cycles.

use cube_core::{DynAlg, DynCube, Face, Size, Sticker};
use cubealg_blind::{Buffers, Cells, Lettering, Memo, MemoError, state_from_cycles};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use std::{collections::HashMap, sync::LazyLock};

const TWO: Size = Size::of::<2>();
const THREE: Size = Size::of::<3>();
const J_PERM: &str = "R U R' F' R U R' U' R' F R2 U' R' U'";
const Y_PERM: &str = "F R U' R' U' R U R' F' R U R' U' R' F R F'";

/// Speffz, each corner's faces clockwise. Swaps below go by these names alone.
const CORNERS: &str = "ULB UBR URF UFL LBU LUF LFD LDB FLU FUR FRD FDL \
                       RFU RUB RBD RDF BRU BUL BLD BDR DLF DFR DRB DBL";
const EDGES: &str = "UB UR UF UL LU LF LD LB FU FR FD FL RU RB RD RF BU BL BD BR DF DR DB DL";

fn alg(size: Size, text: &str) -> DynAlg {
    // A 2x2 has no wide moves.
    DynAlg::parse(size, &if size == TWO { text.replace("w", "") } else { text.into() }).unwrap()
}

fn swap_by_letters(size: Size, colors: &mut [Face], names: &str, buffer: &str, letters: &str) {
    for letter in letters.bytes() {
        let target = names.split(' ').nth(usize::from(letter - b'A')).unwrap();
        for turn in 0..target.len() {
            let [from, to] = [buffer, target].map(|name| {
                Sticker::from_name(size, &format!("{}{}", &name[turn..], &name[..turn])).unwrap()
            });
            colors.swap(from.index(), to.index());
        }
    }
}

/// Every 3-cycle from a buffer, as setups to one of them.
struct Generated(Sticker, HashMap<[Sticker; 2], DynAlg>);

impl Generated {
    fn new(size: Size, buffer: &str, first: &str) -> Generated {
        let buffer = Sticker::from_name(size, buffer).unwrap();
        let moves = alg(size, "U R F D L B");
        let mut cells = HashMap::new();
        let mut seen = std::collections::HashSet::new();
        let mut queue = std::collections::VecDeque::from([alg(size, first)]);
        while let Some(next) = queue.pop_front() {
            if seen.insert(next.cube()) {
                for m in &moves {
                    let moves = [&[m], next.moves(), &[m.inverse()]].concat();
                    queue.push_back(DynAlg::from_moves(size, moves).unwrap());
                }
                let first = next.perm().target(buffer);
                cells.insert([first, next.perm().target(first)], next);
            }
        }
        cells.remove(&[buffer, buffer]);
        Generated(buffer, cells)
    }
}

impl Cells for Generated {
    fn buffer(&self) -> Option<Sticker> {
        Some(self.0)
    }

    fn alg(&self, first: Sticker, second: Sticker) -> Option<DynAlg> {
        self.1.get(&[first, second]).cloned()
    }
}

static GRIDS: LazyLock<[Generated; 3]> = LazyLock::new(|| {
    [(THREE, "UFR", "[R U R', D]"), (THREE, "UF", "[M', U2]"), (TWO, "UFR", "[R U R', D]")]
        .map(|(size, buffer, first)| Generated::new(size, buffer, first))
});

fn cubes() -> impl Strategy<Value = DynCube> {
    let moves = vec(select(&["U", "R", "F", "D", "L", "B", "U2", "R'", "Fw", "x"][..]), 0..80);
    (select(&[TWO, THREE, THREE][..]), moves).prop_map(|(size, it)| alg(size, &it.join(" ")).cube())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn swapping_each_buffer_with_its_letters_solves_the_cube(cube in cubes()) {
        let size = cube.size();
        for (corner, edge) in CORNERS.split(' ').zip(EDGES.split(' ')) {
            let memo = Memo::new(&cube, format!("{corner} {edge}").parse().unwrap()).unwrap();
            let mut colors = cube.stickers().to_vec();
            let traces = [(Some(&memo.corners), CORNERS, corner), (memo.edges.as_ref(), EDGES, edge)];
            for (trace, names, buffer) in traces {
                let Some(trace) = trace else { continue };
                let letters = trace.letters(&Lettering::speffz()).unwrap();
                prop_assert_eq!(letters.len() % 2 == 1, memo.has_parity());
                swap_by_letters(size, &mut colors, names, buffer, &letters);
            }
            for face in colors.chunks(size.stickers() / 6) {
                prop_assert!(face.iter().all(|color| *color == face[0]));
            }
        }
    }

    #[test]
    fn grids_solve_the_cube(cube in cubes(), parity in select(&[J_PERM, Y_PERM, "D"][..])) {
        let parity = alg(cube.size(), parity);
        let memo = Memo::new(&cube, Buffers::default()).unwrap();
        let solution = memo.solution(&[&GRIDS[0], &GRIDS[1], &GRIDS[2]], Some(parity.view()));
        prop_assert!(cube.apply(solution.unwrap().alg().perm()).unwrap().is_solved());
    }

    #[test]
    fn an_algs_cycles_give_its_state(n in 2..6usize, moves in vec(select(&["U", "R", "Fw"][..]), 1..9)) {
        let size = Size::new(n).unwrap();
        let alg = alg(size, &format!("{} D", moves.join(" ")));
        let cycles: Vec<_> = alg.perm().cycles().map(|cycle| cycle.to_string()).collect();
        prop_assert_eq!(state_from_cycles(size, &cycles.join(", ")), Ok(alg.cube()));
    }
}

fn memo(cycles: &str) -> Memo {
    Memo::new(&state_from_cycles(THREE, cycles).unwrap(), Buffers::default()).unwrap()
}

#[test]
fn breaks_and_flips_are_told() {
    let edges = memo("UF -> UB, UR -> UL, DF -> FD, DB -> BD").edges.unwrap();
    assert_eq!(edges.pairs(&Lettering::speffz()).unwrap(), "AB DB KU SW");
    assert_eq!(edges.breaks, [1]);
    assert_eq!(edges.misoriented.iter().map(Sticker::to_string).collect::<Vec<_>>(), ["DF", "DB"]);

    let long = "a b c ch e f g h i j k l m n o p q r s t u v w x".parse().unwrap();
    assert_eq!(edges.letters(&long).unwrap(), "a b ch b k u s w");
    let gap = "-BCD EFGH IJKL MNOP QRST UVWX".parse().unwrap();
    assert!(edges.letters(&gap).unwrap_err().to_string().starts_with("UB is a target"));
}

#[test]
fn half_a_grid_is_enough() {
    let mut half = Generated(GRIDS[1].0, GRIDS[1].1.clone());
    half.1.retain(|[first, second], _| first.index() < second.index());
    for cycles in ["UF -> DF -> UB", "UF -> UB -> DF", "UR -> RU, UL -> LU"] {
        let solution = memo(cycles).solution(&[&half], None).unwrap();
        let cube = state_from_cycles(THREE, cycles).unwrap();
        let cube = cube.apply(solution.alg().perm()).unwrap();
        assert!(cube.view().is_solved(), "{cycles}");
    }
}

#[test]
fn a_solution_prints_as_a_reconstruction() {
    let odd = memo("UF -> UB, UFR -> UBR");
    let parity = alg(THREE, J_PERM);
    let solution = odd.solution(&[&GRIDS[0], &GRIDS[1]], Some(parity.view())).unwrap();
    let text = solution.to_string();
    let comments = text.lines().map(|line| line.split_once(" // ").unwrap().1);
    assert_eq!(comments.collect::<Vec<_>>(), ["UB UR", "parity"]);
    assert_eq!(alg(THREE, &text), solution.alg());
}

#[test]
fn what_a_solution_lacks_is_named() {
    let cycle = memo("UF -> DF -> UB");
    let mut grid = Generated(GRIDS[1].0, HashMap::new());
    let why = |grid: &Generated| cycle.solution(&[grid], None).unwrap_err().to_string();
    assert_eq!(why(&GRIDS[0]), "no grid has the buffer UF of the 3x3");
    assert_eq!(why(&grid), "the grid has no alg for UF -> UB -> DF");
    grid.1 = GRIDS[1].1.keys().map(|&pair| (pair, alg(THREE, "R"))).collect();
    assert!(why(&grid).ends_with("does something else"));

    let odd = memo("UF -> UR, UFR -> UBR");
    assert_eq!(odd.solution(&[], None), Err(MemoError::NoParityAlg));
    for wrong in [alg(THREE, "U2"), alg(THREE, "Rw"), alg(TWO, "U")] {
        assert_eq!(odd.solution(&[], Some(wrong.view())), Err(MemoError::WrongParityAlg));
    }
    assert_eq!(odd.solution(&[], Some(alg(THREE, J_PERM).view())).unwrap().parts.len(), 1);
}

#[test]
fn cycles_that_no_cube_has_are_refused() {
    for (n, cycles, reason) in [
        (3, "UR -> RU", "flipped"),
        (3, "UFR -> RUF", "twisted"),
        (3, "UF -> UB", "swapped"),
        (3, "UF -> UFR", "different kinds"),
        (3, "UF -> UB -> DF, UF -> UR -> UL", "UF twice"),
        (3, "UF -> Q", "`Q` is not a sticker"),
        (4, "UFr -> FUr", "cannot flip"),
    ] {
        let why = state_from_cycles(Size::new(n).unwrap(), cycles).unwrap_err().to_string();
        assert!(why.contains(reason), "{cycles}: {why}");
    }
}
