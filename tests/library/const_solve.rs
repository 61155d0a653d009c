//! `solve!`, and the claims that take the solver.

use cubealg::{Alg, Claim, Goal, Metric, Move, Pll, alg, cube, scramble, solve};

const MIXED: Alg = alg!("R U F' L2 D B' R2 U' F L D2 B R' F2 U L' D' B2 R D F' U2 L B");

#[test]
fn it_solves_a_scramble_a_case_and_a_state() {
    let back = solve!("R U F' L2 D B' R2 U' F L D2 B R' F2 U L' D' B2 R D F' U2 L B", max_len = 20);
    assert!(back.len() <= 20 && (MIXED.cube() * back).is_solved());

    assert_eq!(solve!("R U").to_string(), "U' R'");
    assert_eq!(solve!(case = "R U").to_string(), "R U");
    assert_eq!(solve!("x M M' y"), Alg::EMPTY);
    let scan = solve!(stickers = "UUFUUFUUF RRRRRRRRR FFDFFDFFD DDBDDBDDB LLLLLLLLL UBBUBBUBB");
    assert_eq!(scan.moves(), [Move::R_PRIME]);
}

#[test]
fn it_solves_quickly_for_a_robot() {
    let robot = solve!(
        "R U F' L2 D B' R2 U' F L D2 B R' F2 U L' D' B2 R D F' U2 L B",
        quick,
        moves = "U R F D L",
        metric = axial,
        max_nodes = 10_000
    );
    assert!((MIXED.cube() * robot).is_solved() && robot.count(Metric::Axial) < 24);
    assert_eq!(solve!("M", metric = stm, cost = "M=2.5").len(), 2);
}

#[test]
fn it_solves_the_2x2() {
    let hardest: Alg<2> = solve!(stickers = "FBFFLRURUURBULDFDRLBDLDB");
    assert!(hardest.len() == 11 && (cube!("FBFFLRURUURBULDFDRLBDLDB") * hardest).is_solved());
    assert!(solve!(net = "RRRRWWBBYYGGWWBBYYGGOOOO").is_empty());
    assert_eq!(solve!(2x2, "R U2 F'", metric = qtm).to_string(), "F U2 R'");
    assert_eq!(solve!(2x2, "R U", goal = layer, moves = "R U").len(), 2);
}

#[test]
fn it_keeps_to_the_goal_the_moves_and_the_metric() {
    let cross =
        solve!("R U F' L2 D B' R2 U' F L D2 B R' F2 U L' D' B2 R D F' U2 L B", goal = cross);
    let after = MIXED.cube() * cross;
    assert!(cross.len() <= 8 && after.meets(Goal::CROSS) && !after.is_solved());

    let ua = solve!(case = "M2 U M U2 M' U M2", moves = "R U");
    assert_eq!(ua.len(), 11);
    assert!(ua.check_all(&[Claim::Pll(Pll::Ua), Claim::Moves("R U".parse().unwrap())]).is_ok());
    assert_eq!(Metric::Stm.count(solve!("R L' U2 D2", metric = stm, max_len = 2).moves()), 2);
}

#[test]
fn its_answer_is_rewritten_and_checked_as_an_alg_is() {
    assert_eq!(solve!("[r] U", bracketed = rotation, inverse, order = 4).to_string(), "U");
    assert_eq!(solve!(case = "M2 U M U2 M' U M2", optimal, pll = Ua).len(), 9);
}

#[test]
fn true_claims_of_length_compile() {
    assert_eq!(alg!("R U R' U R U2 R'", optimal).len(), 7);
    assert_eq!(alg!("R U R' U R U2 R'", optimal, metric = qtm).len(), 7);
    assert_eq!(alg!("M2 U M2 U2 M2 U M2", optimal = stm).len(), 7);
    assert_eq!(alg!("R U' R U R U R U' R' U' R2", optimal, moves = "R U").len(), 11);
    assert_eq!(alg!(2x2, "R U2", optimal = qtm).len(), 2);
    assert!(!scramble!("R U F' L2 D B' R2 U' F", min_depth = 9).cube().is_solved());
}

#[cfg(feature = "sheets")]
mod plls {
    cubealg::algs!("../data/two_gen.csv", optimal, moves = "R U", min_depth = 7);

    #[test]
    fn a_sheet_is_proved_optimal() {
        assert_eq!([SUNE.len(), UA.len()], [7, 11]);
    }
}
