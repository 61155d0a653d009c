//! The cases of a step that a sheet lacks, each with a name or a picture.

use crate::{Problem, ProblemKind as Kind};
use cube_core::{Case, CubeView, Face, Size, Step, Sticker};
use std::collections::HashSet;

pub fn case_name(step: Step, cube: CubeView) -> Option<String> {
    if is_one_of(step, &[Step::PLL]) {
        cube.pll().map(|found| format!("the {} perm", found.case))
    } else if is_one_of(step, &[Step::OLL]) {
        cube.oll().map(|found| format!("OLL {}", found.case))
    } else {
        None
    }
}

/// Whatever its name and its colour.
fn is_one_of(step: Step, known: &[Step]) -> bool {
    known.iter().any(|known| known.start() == step.start() && known.goal() == step.goal())
}

/// A problem for each case of the step that is not among `solved`.
pub fn missing(step: Step, size: Size, solved: &HashSet<Case>) -> Vec<Problem> {
    let cases = match step.cases(size) {
        Ok(cases) => cases,
        Err(error) => return vec![Problem::of_file(format!("cannot be proved complete: {error}"))],
    };
    let lacking = cases.iter().filter(|odds| !solved.contains(&odds.case));
    let mut lacking: Vec<_> =
        lacking.map(|odds| (case_name(step, odds.cube.view()), odds.cube.view())).collect();
    // OLL 9 goes before OLL 10.
    lacking.sort_by_key(|(name, _)| name.clone().map(|name| (name.len(), name)));
    let problems = lacking.into_iter().map(|(name, cube)| {
        let headline = match name {
            Some(name) => format!("{name} is missing"),
            None => format!("a case of {step} is missing: {}", places(step, cube)),
        };
        Problem::new(Kind::Missing, headline + &top_layer(step, cube).unwrap_or_default())
    });
    problems.collect()
}

const CORNER_STEPS: [Step; 3] = [Step::COLL, Step::CMLL, Step::CLL];
const LAYER_STEPS: [Step; 5] = [Step::OLL, Step::PLL, Step::ZBLL, Step::ELL, Step::LL];

/// The top layer from above, with a dot for each sticker that the step does not look at. `None` if
/// the step looks at more than that layer.
fn top_layer(step: Step, cube: CubeView) -> Option<String> {
    let corners_only = is_one_of(step, &CORNER_STEPS);
    let top_color_only = is_one_of(step, &[Step::OLL]);
    if !corners_only && !is_one_of(step, &LAYER_STEPS) {
        return None;
    }
    let n = cube.size().get();
    let sticker = |face: Face, row: usize, column: usize| {
        let place = Sticker::new(cube.size(), face, row, column);
        let place = place.filter(|place| !corners_only || place.piece_len() == 3);
        let color = place.map(|place| cube.color(place));
        let color = color.filter(|&color| !top_color_only || color == Face::U);
        color.map_or(" .".into(), |color| format!(" {color}"))
    };
    let back: String = (0..n).rev().map(|column| sticker(Face::B, 0, column)).collect();
    let front: String = (0..n).map(|column| sticker(Face::F, 0, column)).collect();
    let rows = (0..n).map(|row| {
        let top: String = (0..n).map(|column| sticker(Face::U, row, column)).collect();
        format!("\n {} |{top} |{}", sticker(Face::L, 0, row), sticker(Face::R, 0, n - 1 - row))
    });
    Some(format!("\n     {back}{}\n     {front}", rows.collect::<String>()))
}

/// Where each piece is that matters and is not at home: `DFR at RUF, FR at UB`.
fn places(step: Step, cube: CubeView) -> String {
    let corners_only = is_one_of(step, &CORNER_STEPS);
    let pair_only = is_one_of(step, &[Step::F2L]);
    let strays = Sticker::all(cube.size()).filter_map(|place| {
        let home = cube.home(place);
        let is_ignored =
            corners_only && home.piece_len() != 3 || pair_only && home.face() == Face::U;
        let is_shown = home == home.piece() && home != place && !is_ignored;
        is_shown.then(|| format!("{home} at {place}"))
    });
    strays.collect::<Vec<_>>().join(", ")
}
