//! Spellings and states, with the stickers that an independent model gives. Refusals are
//! model-labelled.

use crate::common::size;
use cubealg::{Bracketed, DynCube, Layout, Lowercase, Notation, Slices};
use serde_json::Value;

fn read(case: &Value) -> Result<DynCube, String> {
    let (size, text) =
        (size(case["size"].as_u64().unwrap() as usize), case["text"].as_str().unwrap());
    let has =
        |flag: &str| case["flags"].as_array().is_some_and(|flags| flags.contains(&flag.into()));
    if has("--stickers") || has("--net") {
        let layout = if has("--net") { Layout::Net } else { Layout::Faces };
        return DynCube::read(size, text, layout)
            .map(|(cube, _)| cube)
            .map_err(|error| error.to_string());
    }
    let mut notation = Notation::new();
    for option in case["flags"].as_array().map_or(&[][..], Vec::as_slice).chunks(2) {
        notation = match (option[0].as_str().unwrap(), option[1].as_str().unwrap()) {
            ("--lowercase", "wide") => notation.lowercase(Lowercase::Wide),
            ("--lowercase", "slice") => notation.lowercase(Lowercase::Slice),
            ("--slices", "middle") => notation.slices(Slices::Middle),
            ("--slices", "inner") => notation.slices(Slices::Inner),
            ("--bracketed", "rotation") => notation.bracketed(Bracketed::Rotation),
            ("--bracketed", "move") => notation.bracketed(Bracketed::Move),
            unknown => panic!("{unknown:?}"),
        };
    }
    notation.parse_dyn(size, text).map(|alg| alg.cube()).map_err(|error| error.to_string())
}

fn run(lines: &str) {
    assert!(lines.lines().count() > 20);
    for line in lines.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        match (read(&case), case.get("refuse")) {
            (Ok(cube), None) => {
                assert!(
                    case.get("stickers").is_none_or(|want| *want == cube.to_string()),
                    "{line}: {cube}"
                );
            }
            (Err(message), Some(_)) => {
                for word in case["mentions"].as_array().into_iter().flatten() {
                    assert!(message.contains(word.as_str().unwrap()), "{line}: {message}");
                }
            }
            (answer, _) => panic!("{line}: {answer:?}"),
        }
    }
}

#[test]
fn spellings() {
    run(include_str!("../data/spellings.jsonl"));
}

#[test]
fn dialects() {
    run(include_str!("../data/dialects.jsonl"));
}

#[test]
fn states() {
    run(include_str!("../data/states.jsonl"));
}
