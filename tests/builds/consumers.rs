//! Runs the user's crate in `tests/consumers`. `.ci/run` checks the others there.

use crate::library::{consumer, output_of};

#[test]
fn the_macros_work_renamed_reexported_and_wrapped() {
    output_of(&mut consumer("run", "user"));
}
