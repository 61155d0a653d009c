//! Builds the crates in `tests/consumers`.

use crate::library::{consumer, output_of};

#[test]
fn firmware_needs_no_std() {
    output_of(&mut consumer("check", "firmware"));
}

#[test]
fn the_macros_work_renamed_reexported_and_wrapped() {
    output_of(&mut consumer("run", "user"));
}
