//! The const check of `solve!`: the macro's answer must do the job that it was given.

use super::fail;
use crate::{
    alg::Alg, claim::Claim, cube::Cube, goal::Goal, moves::Metric, notation::MoveSet, text::Message,
};

/// What `solve!` was asked for, with the goal and the moves as the user wrote them.
pub struct Job<const N: usize> {
    pub cube: Cube<N>,
    pub goal: Option<&'static str>,
    pub moves: Option<&'static str>,
    pub metric: Metric,
    pub max_len: Option<usize>,
}

#[track_caller]
pub const fn solved<const N: usize>(answer: &Alg<N>, job: &Job<N>) {
    let after = job.cube.apply(answer.perm());
    match job.goal {
        None if after.is_solved() => {}
        None => wrong(answer, "does not solve the cube"),
        Some(goal) if matches!(Goal::parse(goal), Ok(goal) if after.meets(goal)) => {}
        Some(_) => wrong(answer, "does not reach the goal"),
    }
    if let Some(moves) = job.moves {
        let set = MoveSet::parse(after.size(), moves);
        if !matches!(set, Ok(set) if answer.check(Claim::Moves(set)).is_ok()) {
            wrong(answer, "has a move that is not in `moves`");
        }
    }
    if matches!(job.max_len, Some(max_len) if job.metric.count(answer.moves()) > max_len) {
        wrong(answer, "is longer than `max_len`");
    }
}

#[track_caller]
const fn wrong<const N: usize>(answer: &Alg<N>, reason: &str) -> ! {
    let mut message: Message = Message::new();
    say!(&mut message, "the solver's answer ", reason, ": `", answer.moves(), "`");
    fail(message)
}
