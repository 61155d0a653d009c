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
    match cube.pll() {
        Some(found) if step.goal() == Step::PLL.goal() => Some(found.case.to_string()),
        _ => cube
            .oll()
            .filter(|_| step.goal() == Step::OLL.goal())
            .map(|found| found.case.to_string()),
    }
}

/// A problem for each case of the step that is not among `solved`.
pub fn missing(step: Step, size: Size, solved: &HashSet<Case>) -> Vec<Problem> {
    let cases = match step.cases(size) {
        Ok(cases) => cases,
        Err(error) => return vec![Problem::of_file(format!("cannot be proved complete: {error}"))],
    };
    let lacking = cases.iter().filter(|odds| !solved.contains(&odds.case));
    lacking
        .map(|odds| {
            let cube = odds.cube.view();
            let name = case_name(step, cube).unwrap_or_else(|| format!("a case of {step}"));
            Problem::new(Kind::Missing, format!("{name} is missing{}", picture(step, cube)))
        })
        .collect()
}

/// The case as text: the top layer from above, or the pieces' places where more than that matters.
fn picture(step: Step, cube: CubeView) -> String {
    let is_one_of = |steps: &[Step]| {
        steps.iter().any(|known| known.goal() == step.goal() && known.start() == step.start())
    };
    let corners_only = is_one_of(&[Step::COLL, Step::CMLL, Step::CLL]);
    if !corners_only && !is_one_of(&[Step::OLL, Step::PLL, Step::ZBLL, Step::ELL, Step::LL]) {
        return places(cube, is_one_of(&[Step::F2L]));
    }
    let n = cube.size().get();
    let sticker = |face: Face, row: usize, column: usize| {
        let color = cube.stickers()[(face as usize * n + row) * n + column];
        let is_corner = [row, column].iter().all(|&place| place == 0 || place == n - 1);
        let is_hidden = corners_only && !is_corner || is_one_of(&[Step::OLL]) && color != Face::U;
        if is_hidden { " .".into() } else { format!(" {color}") }
    };
    let back: String = (0..n).rev().map(|column| sticker(Face::B, 0, column)).collect();
    let front: String = (0..n).map(|column| sticker(Face::F, 0, column)).collect();
    let rows = (0..n).map(|row| {
        let top: String = (0..n).map(|column| sticker(Face::U, row, column)).collect();
        format!("\n {} |{top} |{}", sticker(Face::L, 0, row), sticker(Face::R, 0, n - 1 - row))
    });
    format!("\n     {back}{}\n     {front}", rows.collect::<String>())
}

/// Where each piece is that is not at home: `DFR at RUF, FR at UB`.
fn places(cube: CubeView, ignores_top: bool) -> String {
    let strays = Sticker::all(cube.size()).filter_map(|place| {
        let home = cube.home(place);
        let is_shown = home == home.piece() && !(ignores_top && home.layer(Face::U) == 0);
        (is_shown && home != place).then(|| format!("{home} at {place}"))
    });
    format!(": {}", strays.collect::<Vec<_>>().join(", "))
}
