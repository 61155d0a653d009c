//! The 2x2's search.

use crate::common::*;
use cube_core::pocket::State;
use cubealg::{Cube, Face, Move, Rotation, ScrambleBuf, Turn};
use proptest::prelude::*;

#[test]
fn the_hardest_states_are_solved_however_they_are_held() {
    let hardest: Cube<2> = "FBFFLRURUURBULDFDRLBDLDB".parse().unwrap();
    for rotation in Rotation::ALL {
        let mut cube = hardest;
        rotation.moves().into_iter().flatten().for_each(|m| cube.turn(m));
        assert_eq!(cube.solve().len(), 11);
        assert!(cube.apply(cube.solve().perm()).is_solved());
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_packed_model_turns_as_the_stickers_do(alg in algs::<2>(), m in 0..9usize) {
        let mut cube = alg.cube();
        let state = State::new(cube.view());
        cube.turn(Move::new(Face::ALL[m / 3], Turn::ALL[m % 3]));
        prop_assert_eq!(state.turn(m), State::new(cube.view()));
    }

    #[test]
    fn a_scramble_holds_its_solution(alg in algs::<2>()) {
        let scramble = ScrambleBuf::new(alg);
        prop_assert!(scramble.cube().apply(scramble.solution().perm()).is_solved());
        prop_assert!(scramble.solution().len() <= scramble.alg().len());
    }
}
