//! What a step proves: each alg is of it, alternatives agree, and each case has one name.

use super::missing::{case_name, missing};
use crate::{Counts, Problem, ProblemKind as Kind, Variant, words::quoted};
use cube_core::{Case, Claim, DynAlg, DynCube, Rotation, Size, Step};
use std::collections::{HashMap, HashSet};

pub struct Judged {
    pub variant: Variant,
    /// Its case of the step.
    pub case: Option<Case>,
    pub is_bad: bool,
}

/// A row, as far as another name for its case is concerned.
pub struct Named<'a> {
    pub name: &'a str,
    pub line: u32,
    pub family: u32,
    pub table: usize,
}

/// The row that first had a case.
struct Owner {
    name: String,
    line: u32,
    family: u32,
    alg: DynAlg,
}

/// The states that a row's setups leave.
#[derive(Default)]
pub struct Setups {
    states: Vec<DynCube>,
    seen: HashSet<Vec<Option<Case>>>,
    /// That of the first that does not parse.
    pub problem: Option<Problem>,
}

impl Setups {
    /// Trainers list many setups for one case, and an alg that solves one of them solves all.
    pub fn add(&mut self, setup: Result<DynAlg, Problem>, proof: &Proof) {
        match setup {
            Ok(_) if proof.steps.is_empty() => {}
            Ok(setup) => {
                let cube = setup.cube();
                let cases = proof.steps.iter().map(|&step| cube.case_in(step).ok());
                if self.seen.insert(cases.collect()) {
                    self.states.push(cube);
                }
            }
            Err(problem) => _ = self.problem.get_or_insert(problem),
        }
    }
}

pub struct Proof<'a> {
    steps: &'a [Step],
    /// By step, the cases that have an alg.
    solved: Vec<HashSet<Case>>,
    /// By table, step and case, a row for each slot.
    owners: HashMap<(usize, usize, Case), Vec<Owner>>,
}

/// "oll or pll".
pub fn either(steps: &[Step]) -> String {
    steps.iter().map(Step::to_string).collect::<Vec<_>>().join(" or ")
}

impl<'a> Proof<'a> {
    pub fn new(steps: &'a [Step]) -> Self {
        Proof { steps, solved: vec![HashSet::new(); steps.len()], owners: HashMap::new() }
    }

    /// The step of a row: the one that these words name, or else the first that its alg is of.
    fn pick(&self, alg: &DynAlg, words: [&str; 3]) -> Option<usize> {
        if self.steps.len() == 1 {
            return Some(0);
        }
        let named = words.iter().find_map(|text| {
            let has = |step: &Step| {
                let mut words = text.split(|c: char| !c.is_alphanumeric());
                words.any(|word| {
                    let word = word.trim_end_matches(|c: char| c.is_ascii_digit());
                    !word.is_empty() && word.trim_suffix('s').eq_ignore_ascii_case(step.name())
                })
            };
            let mut named = (0..self.steps.len()).filter(|&step| has(&self.steps[step]));
            named.next().filter(|_| named.next().is_none())
        });
        named.or_else(|| self.steps.iter().position(|&step| alg.case_in(step).is_ok()))
    }

    /// Checks one alg against its row's step, which it picks if there is none yet, and its setups.
    pub fn judge(
        &self,
        judged: &mut Judged,
        row_step: &mut Option<usize>,
        words: [&str; 3],
        setups: &Setups,
    ) -> Result<(), Problem> {
        if self.steps.is_empty() {
            return Ok(());
        }
        let variant = &judged.variant;
        let alg = &variant.alg;
        *row_step = row_step.or_else(|| self.pick(alg, words));
        let step = self.steps[row_step.unwrap_or(0)];
        judged.case = alg.case_in(step).ok();
        if judged.case.is_none() {
            let report = alg.check(Claim::Step(step)).err().map(|it| it.to_string());
            let reason = match (row_step, report.unwrap_or_default()) {
                (Some(_), report) => report,
                (None, report) => format!("this is no alg of {}; {report}", either(self.steps)),
            };
            return Err(Problem::of_alg(Kind::Step, variant, reason));
        }
        let Some(cube) = setups.states.iter().find(|&cube| step.turns(cube, alg).is_err()) else {
            return Ok(());
        };
        let reason = match cube.case_in(step) {
            Ok(_) => "this alg does not solve the case that its setup leaves".into(),
            Err(_) => format!("this alg's setup does not leave a case of {step}"),
        };
        Err(Problem::of_alg(Kind::Setup, variant, reason))
    }

    /// Checks a row's algs against each other, and its name against those before it.
    pub fn compare(
        &mut self,
        number: usize,
        algs: &mut [Judged],
        named: Named,
        counts: &mut Counts,
    ) -> Vec<Problem> {
        let step = self.steps[number];
        let mut problems = Vec::new();
        let Some((leader, case)) = agree(step, algs, &mut problems) else { return problems };
        counts.bad += problems.len();
        self.solved[number].insert(case);
        // Algs with no name may be alternatives.
        if named.family == 0 {
            return problems;
        }
        let Judged { variant, is_bad, .. } = &algs[leader];
        let owners = self.owners.entry((named.table, number, case)).or_default();
        // An F2L sheet may give one case a name for each slot.
        let in_same_slot = |owner: &&Owner| {
            let turns = step.same_case(&owner.alg, &variant.alg);
            turns.is_some_and(|turns| turns.rotation == Rotation::IDENTITY)
        };
        let Named { name, line, family, .. } = named;
        match owners.iter().find(in_same_slot) {
            None => {
                owners.push(Owner { name: name.into(), line, family, alg: variant.alg.clone() })
            }
            Some(owner) if owner.family == family => {}
            Some(Owner { name, line, .. }) => {
                let reason =
                    format!("this solves the same case as {} on line {line}", quoted(name));
                problems.push(Problem::of_alg(Kind::Duplicate, variant, reason));
                counts.bad += usize::from(!is_bad);
            }
        }
        problems
    }

    /// How many different cases have an alg.
    pub fn solved(&self) -> usize {
        self.solved.iter().map(HashSet::len).sum()
    }

    /// A problem for each case that has none.
    pub fn missing(&self, size: Size) -> Vec<Problem> {
        let steps = self.steps.iter().zip(&self.solved);
        steps.flat_map(|(&step, solved)| missing(step, size, solved)).collect()
    }
}

/// The case that most of a row's algs solve, with the first of them. The others are reported.
fn agree(step: Step, algs: &mut [Judged], problems: &mut Vec<Problem>) -> Option<(usize, Case)> {
    let cases = || algs.iter().enumerate().filter_map(|(place, alg)| Some((place, alg.case?)));
    let first = cases().next()?;
    if cases().all(|(_, case)| case == first.1) {
        return Some(first);
    }
    let mut votes = HashMap::new();
    for (place, case) in cases() {
        *votes.entry(case).or_insert(0) += usize::from(!algs[place].is_bad);
    }
    let (leader, case) = cases().rev().max_by_key(|(_, case)| votes[case])?;
    let Variant { line, column, alg, .. } = &algs[leader].variant;
    let expected = case_name(step, alg.case().view());
    let other = format!("the alg on line {line}, column {column}");
    for Judged { variant, case: own, is_bad } in algs {
        if own.is_some_and(|own| own != case) && !*is_bad {
            let reason = match (case_name(step, variant.alg.case().view()), &expected) {
                (Some(own), Some(expected)) => format!("this is {own}, and {other} is {expected}"),
                _ => format!("this solves another case than {other}"),
            };
            problems.push(Problem::of_alg(Kind::Alternative, variant, reason));
            *is_bad = true;
        }
    }
    Some((leader, case))
}
