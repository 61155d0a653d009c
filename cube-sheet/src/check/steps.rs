//! What a step proves about the cases together: each has one name, and none is missing.

use super::cases::{Entry, Judged};
use crate::{Problem, ProblemKind as Kind, Variant};
use cube_core::{Case, CubeView, Face, Rotation, Size, Step, Sticker, text::printable};
use std::collections::{HashMap, HashSet};

/// Checks alternatives against each other and names against each other. Gives the cases solved.
pub fn compare(step: Step, entries: &mut [Entry]) -> HashSet<Case> {
    // By case, the entry and the alg that first had it, for each slot.
    let mut owners: HashMap<Case, Vec<(usize, usize)>> = HashMap::new();
    for index in 0..entries.len() {
        let Some((leader, case)) = agree(step, &mut entries[index]) else { continue };
        let entry = &entries[index];
        let variant = &entry.algs[leader].variant;
        let owners = owners.entry(case).or_default();
        // An F2L sheet may give one case a name for each slot.
        let in_same_slot = |&&(owner, alg): &&(usize, usize)| {
            let turns = step.same_case(&entries[owner].algs[alg].variant.alg, &variant.alg);
            turns.is_some_and(|turns| turns.rotation == Rotation::IDENTITY)
        };
        match owners.iter().find(in_same_slot).map(|&(owner, _)| &entries[owner]) {
            None => owners.push((index, leader)),
            Some(owner) if owner.family == entry.family => {}
            Some(owner) => {
                let (name, line) = (printable(&owner.name), owner.line);
                let reason = format!("this solves the same case as `{name}` on line {line}");
                let problem = Problem::of_alg(Kind::Duplicate, variant, reason);
                entries[index].algs[leader].is_bad = true;
                entries[index].problems.push(problem);
            }
        }
    }
    owners.into_keys().collect()
}

/// The case that most of an entry's algs solve, with the first of them. The others are reported.
fn agree(step: Step, entry: &mut Entry) -> Option<(usize, Case)> {
    let cases =
        || entry.algs.iter().enumerate().filter_map(|(place, alg)| Some((place, alg.case?)));
    let first = cases().next()?;
    if cases().all(|(_, case)| case == first.1) {
        return Some(first);
    }
    let mut votes = HashMap::new();
    for (place, case) in cases() {
        *votes.entry(case).or_insert(0) += usize::from(!entry.algs[place].is_bad);
    }
    let (leader, case) = cases().rev().max_by_key(|(_, case)| votes[case])?;
    let Variant { line, column, alg, .. } = &entry.algs[leader].variant;
    let expected = case_name(step, alg.case().view());
    let other = format!("the alg on line {line}, column {column}");
    for Judged { variant, case: own, is_bad } in &mut entry.algs {
        if own.is_some_and(|own| own != case) && !*is_bad {
            let reason = match (case_name(step, variant.alg.case().view()), &expected) {
                (Some(own), Some(expected)) => format!("this is {own}, and {other} is {expected}"),
                _ => format!("this solves another case than {other}"),
            };
            entry.problems.push(Problem::of_alg(Kind::Alternative, variant, reason));
            *is_bad = true;
        }
    }
    Some((leader, case))
}

fn case_name(step: Step, cube: CubeView) -> Option<String> {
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
