//! The fuzz targets' checks, on seeded inputs: valid ones with a few edits, and plain noise.

#[path = "../../fuzz/checks/alg.rs"]
mod alg;
#[cfg(feature = "sheets")]
#[path = "../../fuzz/checks/sheet.rs"]
mod sheet;
#[path = "../../fuzz/checks/state.rs"]
mod state;

use crate::common::*;
use cubealg::DynAlg;
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::TestRunner,
};
use std::cell::Cell;

/// What an edit may put in, besides any byte.
const TOKENS: &[&str] = &[
    "", "", " ", "\n", "\r\n", "\t", "\0", "\u{1b}", "\u{feff}", "’", "（", "é", "'", "\"", "(",
    ")", "[", "]", "{", "}", ",", ";", ":", "/", "-", "*", "0", "2", "99999", "R", "U", "r", "w",
    "M", "x", "^(", "//", "/*", "*/", ".", "+",
];

/// Replaces up to `removed` bytes at a place.
#[derive(Clone, Debug)]
struct Edit {
    place: Index,
    removed: usize,
    inserted: Vec<u8>,
}

fn edited(valid: impl Strategy<Value = String>) -> impl Strategy<Value = Vec<u8>> {
    let inserted = prop_oneof![4 => select(TOKENS).prop_map(Vec::from), 1 => vec(any::<u8>(), 1)];
    let edit = (any::<Index>(), 0..3_usize, inserted).prop_map(|(place, removed, inserted)| Edit {
        place,
        removed,
        inserted,
    });
    (valid, vec(edit, 0..3)).prop_map(|(text, edits)| {
        let mut bytes = text.into_bytes();
        for edit in edits {
            let start = edit.place.index(bytes.len() + 1);
            let end = bytes.len().min(start + edit.removed);
            bytes.splice(start..end, edit.inserted);
        }
        bytes
    })
}

/// Runs `check` on texts that follow `choices` random bytes. A check proves little unless it sees
/// both verdicts, so each must come for a tenth of the inputs at least.
fn run(
    check: fn(&[u8]) -> bool,
    cases: u32,
    choices: usize,
    valid: impl Strategy<Value = String> + 'static,
) {
    let text = prop_oneof![9 => edited(valid), 1 => vec(any::<u8>(), 0..60)];
    let inputs = (vec(any::<u8>(), choices), text).prop_map(|parts| [parts.0, parts.1].concat());
    let accepted = Cell::new(0);
    let outcome = TestRunner::new(ProptestConfig { cases, ..config() }).run(&inputs, |input| {
        accepted.set(accepted.get() + u32::from(check(&input)));
        Ok(())
    });
    outcome.unwrap();
    let accepted = accepted.get();
    assert!(
        (cases / 10..=cases - cases / 10).contains(&accepted),
        "{accepted} of {cases} accepted"
    );
}

/// Notation with every operator, and the moves whose meaning an option picks.
fn notation() -> impl Strategy<Value = String> {
    const WORDS: &[&str] = &[
        "R",
        "U'",
        "F2",
        "L2'",
        "D’",
        "B3",
        "x",
        "y'",
        "Rw",
        "2U",
        "r",
        "M",
        "E2",
        "(u)",
        "[r']",
        "{A}",
        "{B}'",
        "R/U",
        "// note\n",
    ];
    select(WORDS).prop_map(String::from).prop_recursive(3, 8, 2, |inner| {
        (inner.clone(), inner, 0..5).prop_map(|(a, b, form)| match form {
            0 => format!("[{a}, {b}]"),
            1 => format!("[{a}: {b}]"),
            2 => format!("({a} {b})3'"),
            _ => format!("{a} {b}"),
        })
    })
}

#[test]
fn any_text_is_an_alg_or_an_error() {
    run(alg::check, 3000, 2, notation());
}

#[test]
fn any_text_is_a_state_or_an_error() {
    let states = (2..=5_usize, any::<bool>()).prop_flat_map(|(n, as_net)| {
        moves(n).prop_map(move |moves| {
            let cube = DynAlg::from_moves(size(n), moves).unwrap().cube();
            if as_net { cube.net().to_string() } else { cube.to_string() }
        })
    });
    run(state::check, 600, 1, states);
}

#[cfg(feature = "sheets")]
#[test]
fn any_file_is_a_sheet_or_an_error() {
    const ROWS: &[&str] = &[
        "Sexy,R U R' U',6,\"[R, U]\",cross,,,,\n",
        "Sune,R U R' U R U2 R',,,f2l,,,27,\r\n",
        "H perm,M2 U M2 U2 M2 U M2,2,,,,H,,\n",
        "Cycle,\"[M', U2]\",3,,corners,UF -> DF -> UB,,,\n",
        "OLL 45,F {Sexy} F',,,,,,45,\n",
    ];
    let rows = proptest::sample::subsequence(ROWS, 1..=ROWS.len()).prop_map(|rows| rows.concat());
    run(sheet::check, 600, 0, rows);
}
