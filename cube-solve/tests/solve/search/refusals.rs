//! What a refusal says.

use super::{cube, goal, in_moves};
use cube_core::{Cube, Metric, Move, MoveSet, Pll, Size};
use cubealg_solve::{SolveError, Solver};

#[test]
fn a_refusal_gives_its_reason() {
    let reason = |moves, target, cube: Cube| match in_moves(moves)
        .goal(goal(target))
        .max_nodes(1_000_000)
        .solve(&cube)
    {
        Err(SolveError::Unreachable(reason)) => reason.to_string(),
        other => panic!("{moves} to {target}: {other:?}"),
    };
    assert_eq!(reason("R U", "eo", cube("F R U R' U' F'")), "R and U cannot flip edges");
    assert_eq!(reason("R U", "DL", cube("L")), "R and U cannot bring the right piece to DL");
    assert_eq!(
        reason("R U", "solved", Pll::T.alg().case()),
        "R and U cannot arrange the corners as the goal needs"
    );
    assert_eq!(
        reason("U D R2 F2", "corners", cube("R U R' U R U2 R'")),
        "U, D, R2 and F2 cannot twist corners"
    );
}

#[test]
fn a_request_that_makes_no_sense_is_refused() {
    let solved = Cube::<3>::SOLVED;
    assert_eq!(in_moves("R x").solve(&solved), Err(SolveError::Move(Move::X)));
    let etm = Solver::new().metric(Metric::Etm);
    assert_eq!(etm.solve(&solved), Err(SolveError::Metric(Metric::Etm, Size::of::<3>())));
    let big = cube::<4>("R");
    assert_eq!(in_moves("R U").solve_to(&big, &big), Err(SolveError::Target(Size::of::<4>())));
    let none = Solver::new().moves(MoveSet::new(&[]).unwrap());
    std::assert_matches!(none.solve(&cube::<3>("R")), Err(SolveError::Unreachable(_)));
}
