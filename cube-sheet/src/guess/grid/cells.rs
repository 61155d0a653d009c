//! Gives each cell of a grid its name and its aim, and says how the grid was read.

use super::layout::{Layout, NO_SIDE};
use crate::{
    Lettering, Problem, ProblemKind,
    aim::{Action, Aim, Rule, Target},
    guess::{
        Context,
        scheme::{self, Entry, Poll, Scheme},
    },
    name,
    schema::{Heading, Role, Schema, Span},
    table::Cell,
    words::{counted, on_lines, quoted},
};
use cube_core::text::printable;
use std::collections::{BTreeSet, HashMap, HashSet};

struct Grid<'a> {
    context: Context<'a>,
    layout: &'a Layout<'a>,
    poll: &'a Poll<'a>,
    scheme: &'a Scheme,
}

/// `prefix` goes before each name.
pub fn add(
    context: Context,
    layout: &Layout,
    poll: &Poll,
    scheme: &Scheme,
    prefix: Option<&str>,
    schema: &mut Schema,
) {
    let grid = Grid { context, layout, poll, scheme };
    let mut constants = HashSet::new();
    // By pair of labels, its name and the place of its aim.
    let mut known: HashMap<[usize; 2], (Span, u32)> = HashMap::new();
    let mut spellings = HashMap::new();
    let mut present = BTreeSet::new();
    let mut unknown = BTreeSet::new();
    let mut asides = Vec::new();
    for entry in &layout.entries {
        let cell = entry.cell;
        let has_moves = || context.table.look(cell).has_moves();
        let targets = poll.targets_of(scheme.kinds, entry.labels);
        let [Some(one), Some(other)] = targets else {
            if has_moves() {
                schema.part().refused.push(cell.id);
                unknown.extend(
                    (0..2).filter(|&it| targets[it].is_none()).map(|it| (entry.labels[it], it)),
                );
            } else {
                asides.push(cell.line);
            }
            continue;
        };
        // A cell with no case may hold a word. A slip of the hand there is reported.
        if scheme.rule.has_case([one.sticker, other.sticker]) {
            present.insert(scheme.in_order([one, other]).map(|it| grid.plain(it)));
        } else if !has_moves() && cell.text.contains(char::is_alphanumeric) {
            asides.push(cell.line);
            continue;
        }
        let case = schema.cases.len();
        schema.open(Span::default(), Span::default(), 0, [cell.line, cell.column]);
        schema.add(cell, Role::Alg, Heading::default());
        let (name, aim) = *known.entry(entry.labels).or_insert_with(|| {
            let aim = poll.aim(scheme, entry.labels).expect("both labels are targets");
            let name = grid.name(aim.targets);
            let spelled = spellings.entry(name.clone());
            let spelled =
                spelled.or_insert_with(|| spelled_out(&name, &aim, &mut constants)).clone();
            schema.cases[case].name = schema.keep(&name);
            schema.aim(case, Aim { spelled, ..aim });
            prefix.inspect(|prefix| schema.prefix(case, prefix));
            (schema.cases[case].name, schema.cases[case].aim)
        });
        (schema.cases[case].name, schema.cases[case].aim) = (name, aim);
    }
    for (label, side) in unknown {
        let reason = format!(
            "{} is no target among the {} that this grid is for",
            quoted(layout.labels[label].text),
            scheme::pieces(scheme.kinds[side]),
        );
        let head = [layout.heads[label].side, layout.heads[label].top][side];
        schema
            .part()
            .problems
            .extend(head.map(|cell| Problem::at(ProblemKind::Name, cell, reason)));
    }
    grid.describe(asides, schema);
    grid.add_missing(&present, schema);
}

/// Adds algs that have one target each, under names such as `parity UBL`.
pub fn add_row(
    context: Context,
    layout: &Layout,
    entries: &[Entry],
    poll: &Poll,
    scheme: &Scheme,
    schema: &mut Schema,
) {
    for entry in entries {
        let Some(aim) = poll.aim(scheme, entry.labels) else {
            let reason = format!("{} is no target", quoted(layout.labels[entry.labels[0]].text));
            schema.part().problems.push(Problem::at(ProblemKind::Name, entry.cell, reason));
            schema.part().refused.push(entry.cell.id);
            continue;
        };
        let target = Grid { context, layout, poll, scheme }.word(aim.targets[0], 0);
        let name = schema.keep(&format!("{} {target}", scheme.word()));
        let spelled = Some(format!("{} {}", scheme.word(), aim.targets[0].sticker));
        schema.open(name, Span::default(), 0, [entry.cell.line, entry.cell.column]);
        schema.add(entry.cell, Role::Alg, Heading::default());
        schema.aim(schema.cases.len() - 1, Aim { spelled, ..aim });
    }
    let line = entries[0].cell.line;
    schema.reading.layout.push(format!("a row of {} on line {line}", scheme.describe()));
    scheme.note_checked(&mut schema.reading);
}

/// Letters that are signs, or differ only in case, give way to the stickers' names.
fn spelled_out(name: &str, aim: &Aim, constants: &mut HashSet<String>) -> Option<String> {
    let is_spelt = name.chars().all(|c| c.is_alphanumeric() || c == ' ');
    let own = name::constant(name).filter(|own| is_spelt && constants.insert(own.clone()));
    let [first, second] = aim.stickers();
    own.is_none().then(|| format!("{first} {second}"))
}

impl Grid<'_> {
    /// The target without a mark that means nothing here.
    fn plain(&self, target: Target) -> Target {
        let is_turn = |action: &Action| matches!(action, Action::Turn(_));
        let has_turns =
            matches!(&self.scheme.rule, Rule::Each { actions, .. } if actions.iter().any(is_turn));
        Target { is_clockwise: target.is_clockwise.filter(|_| has_turns), ..target }
    }

    /// The first label that stands for the first target, or for the second.
    fn label_of(&self, target: Target, place: usize) -> Option<usize> {
        let side = self.scheme.in_order([0, 1])[place];
        (0..self.layout.labels.len()).find(|&label| {
            let own = self.poll.targets_of(self.scheme.kinds, [label; 2])[side];
            own.is_some_and(|own| self.plain(own) == self.plain(target))
        })
    }

    /// The first target or the second, as the labels spell it.
    fn word(&self, target: Target, place: usize) -> String {
        let target = self.plain(target);
        let is_lettered = self.layout.labels[0].is_letter();
        let letter = self.context.lettering.letter(target.sticker).filter(|_| is_lettered);
        let label = self.label_of(target, place).map(|label| &*self.layout.labels[label].word);
        let word =
            label.or(letter).map_or(target.sticker.to_string(), |it| printable(it).to_string());
        word + target.is_clockwise.map_or("", |is| if is { " CW" } else { " CCW" })
    }

    /// `AU` or `UB DF`.
    fn name(&self, targets: [Target; 2]) -> String {
        let [first, second] = [0, 1].map(|place| self.word(targets[place], place));
        let is_pair = first.chars().count() == 1 && second.chars().count() == 1;
        format!("{first}{}{second}", if is_pair { "" } else { " " })
    }

    /// Every case, in order. Those of a 3-cycle include the ones that the labels leave out.
    fn wanted(&self) -> Vec<[Target; 2]> {
        let Scheme { kinds, rule, .. } = self.scheme;
        let mut pairs = Vec::new();
        if self.scheme.buffer().is_some() {
            let all = kinds[0].stickers().map(|sticker| Target { sticker, is_clockwise: None });
            for (place, one) in all.clone().enumerate() {
                pairs
                    .extend(all.clone().take(place).flat_map(|other| [[one, other], [other, one]]));
            }
        } else {
            let heads = || self.layout.heads.iter().enumerate();
            for (row, _) in heads().filter(|(_, heads)| heads.side.is_some()) {
                for (column, _) in heads().filter(|(_, heads)| heads.top.is_some()) {
                    if let [Some(one), Some(other)] = self.poll.targets_of(*kinds, [row, column]) {
                        pairs.push([one, other].map(|it| self.plain(it)));
                    }
                }
            }
        }
        pairs.retain(|pair| rule.has_case(pair.map(|it| it.sticker)));
        pairs
    }

    /// Half a grid needs one of each case and its mirror image.
    fn add_missing(&self, present: &BTreeSet<[Target; 2]>, schema: &mut Schema) {
        let is_half = !present.iter().any(|&[one, other]| present.contains(&[other, one]));
        let is_half = is_half && self.scheme.kinds[0] == self.scheme.kinds[1];
        let mut covered = present.clone();
        let mut missing = self.wanted();
        missing.retain(|&[one, other]| {
            !(is_half && covered.contains(&[other, one])) && covered.insert([one, other])
        });
        let or_inverse = if is_half { " or its inverse's, as this is half a grid" } else { "" };
        if !self.context.reader.complete {
            let said =
                format!("that every case has an alg{or_inverse} ({} lack one)", missing.len());
            return schema.reading.unchecked.push(said);
        }
        schema.reading.checked.push(format!("every case has an alg{or_inverse}"));
        for targets in missing {
            let aim =
                Aim { rule: self.scheme.rule, targets, labels: Default::default(), spelled: None };
            let nor = if is_half { ", nor for the inverse" } else { "" };
            let reason = format!("there is no alg to {}{nor}", aim.describe());
            let labels = [0, 1].map(|place| self.label_of(targets[place], place));
            let [row, column] =
                self.scheme.in_order(labels).map(|it| it.map(|it| self.layout.heads[it]));
            let problem = match (row.and_then(|it| it.side), column.and_then(|it| it.top)) {
                (Some(side), Some(top)) => {
                    Problem::at(ProblemKind::Missing, Cell { column: top.column, ..side }, reason)
                }
                _ => Problem::new(ProblemKind::Missing, reason),
            };
            schema.part().missing.push(problem.of_row(&self.name(targets), None));
        }
    }

    fn describe(&self, asides: Vec<usize>, schema: &mut Schema) {
        let Layout { top_line, side_column, labels, .. } = self.layout;
        let labels = match labels[0].is_letter() {
            false => "sticker names",
            true if *self.context.lettering == Lettering::speffz() => "Speffz letters",
            true => "your own letters",
        };
        let reading = &mut schema.reading;
        reading.layout.push(format!("a grid of {}", self.scheme.describe()));
        reading.layout.push(match *side_column {
            NO_SIDE => format!("{labels} on line {top_line}, and the rows in the same order"),
            _ => format!("{labels} on line {top_line} and in column {side_column}"),
        });
        if self.scheme.buffer().is_some() {
            let [first, _] = self.scheme.in_order(["row", "column"]);
            reading.layout.push(format!("the {first}'s target first"));
        }
        self.scheme.note_checked(reading);
        if !asides.is_empty() {
            let cells = counted(asides.len(), "cell");
            reading.skipped.push(format!("{cells} with no case, {}", on_lines(asides)));
        }
    }
}
