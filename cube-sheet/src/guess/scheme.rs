//! What blindfold algs agree on: the kind of piece, the rule with its buffer, and which target comes
//! first. Each alg votes, and the check then holds all of them to what won.

use super::{
    Context,
    label::{self, Label, Meaning, of_kind},
};
use crate::{
    Problem, ProblemKind, Reader, Reading, Setting,
    aim::{self, Action, Aim, Rule, Target},
    schema::Schema,
    table::Cell,
    words::{quoted, some_of},
};
use cube_blind::Kind;
use cube_core::{DynAlg, Sticker};
use std::collections::{BTreeMap, BTreeSet};

/// How many algs vote. A grid has fewer.
const MAX_BALLOTS: usize = 2_000;

/// How many 3-cycles it takes to show that a letter is another sticker's.
const MIN_WITNESSES: usize = 4;

/// How many labels a message lists.
const SHOWN: usize = 6;

/// A cell with the places of its two labels: a grid's row and column, or the halves of a pair.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub cell: Cell<'a>,
    pub labels: [usize; 2],
}

/// One way to read the labels.
#[derive(Clone, Debug)]
pub struct Scheme {
    pub rule: Rule,
    /// Whether the second label is the first target.
    pub is_reversed: bool,
    /// Of the first labels and of the second.
    pub kinds: [Kind; 2],
    /// How many algs keep to it.
    pub votes: usize,
}

pub struct Poll<'a> {
    context: Context<'a>,
    labels: &'a [Label<'a>],
    /// By kind and label.
    targets: BTreeMap<Kind, Vec<Option<Target>>>,
    ballots: Vec<([usize; 2], DynAlg)>,
    /// Every scheme that some alg keeps to, with the winner last.
    schemes: Vec<Scheme>,
}

impl<'a> Poll<'a> {
    pub fn new(context: Context<'a>, labels: &'a [Label<'a>], entries: &[Entry]) -> Self {
        let Context { reader, lettering, .. } = context;
        let on_u = Sticker::all(reader.size).take(reader.size.get().pow(2));
        let kinds: BTreeSet<Kind> = on_u.filter_map(Kind::of).map(|(kind, _)| kind).collect();
        let of_kind = |kind| labels.iter().map(|label| label.target(kind, lettering)).collect();
        let ballot = |entry: &Entry| Some((entry.labels, reader.short_alg(entry.cell.text)?));
        let mut poll = Poll {
            context,
            labels,
            targets: kinds.iter().map(|&kind| (kind, of_kind(kind))).collect(),
            ballots: entries.iter().take(MAX_BALLOTS).filter_map(ballot).collect(),
            schemes: Vec::new(),
        };
        for &kind in &kinds {
            poll.count([kind; 2], |alg, [one, other]| {
                let cycle = |targets| Rule::cycle(alg.perm(), targets);
                let forth = cycle([one.sticker, other.sticker]).map(|rule| (rule, false));
                let back = cycle([other.sticker, one.sticker]).map(|rule| (rule, true));
                forth.into_iter().chain(back).collect()
            });
        }
        if !poll.is_mostly_obeyed() {
            // Only corners and the middle edges flip, twist and have parities of this sort.
            let kinds =
                kinds.iter().copied().filter(|&kind| matches!(pieces(kind), "corners" | "edges"));
            for pair in kinds.clone().flat_map(|one| kinds.clone().map(move |other| [one, other])) {
                poll.count(pair, |alg, targets| {
                    Rule::others(alg.perm(), targets).into_iter().map(|it| (it, false)).collect()
                });
            }
        }
        poll
    }

    fn count(
        &mut self,
        kinds: [Kind; 2],
        rules: impl Fn(&DynAlg, [Target; 2]) -> Vec<(Rule, bool)>,
    ) {
        let mut votes = BTreeMap::new();
        for (labels, alg) in &self.ballots {
            if let [Some(one), Some(other)] = self.targets_of(kinds, *labels) {
                rules(alg, [one, other])
                    .into_iter()
                    .for_each(|it| *votes.entry(it).or_insert(0) += 1);
            }
        }
        let scheme = |((rule, is_reversed), votes)| Scheme { rule, is_reversed, kinds, votes };
        self.schemes.extend(votes.into_iter().map(scheme));
        // Wings fit by either of their stickers, and the labels say which is meant.
        let as_named = |kind: Kind| {
            let pairs = self.labels.iter().zip(&self.targets[&kind]);
            pairs
                .filter(|(it, own)| {
                    own.map(|own| Meaning::Sticker(own.sticker)) == Some(it.meaning)
                })
                .count()
        };
        self.schemes.sort_by_cached_key(|it| (it.votes, as_named(it.kinds[0]), !it.is_reversed));
    }

    /// What two labels stand for, in their own order.
    pub fn targets_of(&self, kinds: [Kind; 2], labels: [usize; 2]) -> [Option<Target>; 2] {
        [0, 1].map(|side| self.targets[&kinds[side]][labels[side]])
    }

    pub fn winner(&self) -> Option<&Scheme> {
        self.schemes.last()
    }

    /// How many algs have voted.
    pub fn ballots(&self) -> usize {
        self.ballots.len()
    }

    /// Whether most of the algs cycle three pieces, whichever they are.
    pub fn is_of_three_cycles(&self) -> bool {
        2 * self.ballots.iter().filter(|(_, alg)| is_three_cycle(alg)).count() > self.ballots.len()
    }

    pub fn is_mostly_obeyed(&self) -> bool {
        self.winner().is_some_and(|best| 2 * best.votes > self.ballots.len())
    }

    /// The most obeyed scheme with this buffer, whether or not any alg keeps to it.
    pub fn with_buffer(&self, buffer: Sticker) -> Option<Scheme> {
        let found = self.schemes.iter().rev().find(|scheme| scheme.has_buffer(buffer));
        found.cloned().or_else(|| {
            let kinds = [Kind::of(buffer)?.0; 2];
            Some(Scheme { rule: Rule::Cycle(buffer), is_reversed: false, kinds, votes: 0 })
        })
    }

    /// What an entry's algs must do, unless a label is no sticker.
    pub fn aim(&self, scheme: &Scheme, labels: [usize; 2]) -> Option<Aim> {
        let [one, other] = self.targets_of(scheme.kinds, labels);
        let targets = scheme.in_order([one?, other?]);
        let labels = scheme.in_order(labels).map(|label| self.labels[label].text.to_owned());
        let rule = match scheme.rule {
            Rule::Cycle(buffer) if !scheme.rule.has_case(targets.map(|it| it.sticker)) => {
                Rule::TurnWith(buffer)
            }
            rule => rule,
        };
        Some(Aim { rule, targets, labels, spelled: None })
    }

    /// Refuses letters that are not those of the lettering.
    pub fn check_letters(&self, scheme: Option<&Scheme>, line: usize) -> Result<(), Problem> {
        let letters = (0..self.labels.len()).filter(|&it| self.labels[it].is_letter());
        // A mistyped name reads as a letter, but is not the lettering's fault.
        let is_lettered = 4 * letters.clone().count() > self.labels.len();
        let stray: Vec<_> = match scheme {
            _ if !is_lettered || self.ballots.is_empty() => Vec::new(),
            Some(scheme) => letters.filter(self.strays(scheme)).collect(),
            None => letters.collect(),
        };
        if stray.is_empty() {
            return Ok(());
        }
        let reader = self.context.reader;
        let reason = format!(
            "the letters do not fit {} on the {}: the algs for {} cycle other stickers",
            if reader.lettering.is_some() { "the given lettering" } else { "Speffz" },
            reader.size,
            some_of(stray.iter().map(|&it| quoted(self.labels[it].text)), SHOWN),
        );
        let help = "\nhelp: give your 24 letters for the faces U, L, F, R, B and D, each clockwise \
                    from its top left. Speffz is ";
        let speffz = "ABCD EFGH IJKL MNOP QRST UVWX";
        Err(Problem::on_line(ProblemKind::File, line, reason).advise(
            help,
            &Setting::LETTERING,
            speffz,
        ))
    }

    /// Tells whether a letter is no sticker's, or has algs that nearly all go to another sticker.
    fn strays(&self, scheme: &Scheme) -> impl Fn(&usize) -> bool {
        let mut obeying = vec![0; self.labels.len()];
        let mut others = vec![0; self.labels.len()];
        for (labels, alg) in &self.ballots {
            // An inverse is a slip in a cell, and says nothing against the letters.
            let obeys = match self.targets_of(scheme.kinds, *labels) {
                [Some(a), Some(b)] => [[a, b], [b, a]].into_iter().any(|pair| {
                    Rule::cycle(alg.perm(), pair.map(|it| it.sticker)).as_ref()
                        == Some(&scheme.rule)
                }),
                _ => false,
            };
            if obeys || is_three_cycle(alg) {
                let tally = if obeys { &mut obeying } else { &mut others };
                labels.iter().for_each(|&label| tally[label] += 1);
            }
        }
        let targets = &self.targets[&scheme.kinds[0]];
        move |&label| match targets[label] {
            None => others[label] > 0,
            Some(_) => others[label] >= MIN_WITNESSES && others[label] > 3 * obeying[label],
        }
    }
}

impl Scheme {
    pub fn buffer(&self) -> Option<Sticker> {
        if let Rule::Cycle(buffer) = self.rule { Some(buffer) } else { None }
    }

    pub fn has_buffer(&self, buffer: Sticker) -> bool {
        self.buffer().is_some_and(|own| is_same_buffer(own, buffer))
    }

    /// What belongs to the two labels, in the order of the targets. Or the other way round.
    pub fn in_order<T>(&self, [one, other]: [T; 2]) -> [T; 2] {
        if self.is_reversed { [other, one] } else { [one, other] }
    }

    /// A word for its algs, which tells them from those of another grid.
    pub fn word(&self) -> String {
        match self.buffer() {
            Some(buffer) => buffer.to_string(),
            None if !self.rule.only_turns() => "parity".into(),
            None if pieces(self.kinds[0]) == "edges" => "flip".into(),
            None => "twist".into(),
        }
    }

    /// "edges with the buffer UF", "flips".
    pub fn describe(&self) -> String {
        match (self.buffer(), &*self.word()) {
            (Some(buffer), _) => format!("{} with the buffer {buffer}", pieces(self.kinds[0])),
            (None, "parity") => "parities".into(),
            (None, word) => format!("{word}s"),
        }
    }

    /// Says what is checked of each alg.
    pub fn note_checked(&self, reading: &mut Reading) {
        let is_free = |action: &Action| *action == Action::Turn(None);
        let said = match &self.rule {
            Rule::Each { actions, .. } if self.word() == "twist" && actions.iter().any(is_free) => {
                "each alg twists its two targets, either way, and does no more than the others do"
            }
            Rule::Each { .. } => "each alg does with its targets what the others do with theirs",
            _ => "each alg cycles the buffer and its two targets, and no more",
        };
        if !reading.checked.iter().any(|own| own == said) {
            reading.checked.push(said.into());
        }
    }
}

fn is_three_cycle(alg: &DynAlg) -> bool {
    let moved = aim::moved(alg.perm());
    moved.len() == 3 && moved.iter().all(|[piece, place]| piece != place)
}

/// A wing cannot flip, so either of its stickers stands for it.
fn is_same_buffer(own: Sticker, given: Sticker) -> bool {
    let Some((kind, _)) = Kind::of(own) else { return false };
    own == given || pieces(kind) == "wings" && of_kind(given, kind) == Some(own)
}

/// What the pieces of a kind are called.
pub fn pieces(Kind(sticker): Kind) -> &'static str {
    match sticker.piece_len() {
        3 => "corners",
        2 if 2 * sticker.column() + 1 == sticker.size().get() => "edges",
        2 => "wings",
        _ => "centres",
    }
}

/// The buffer that the options give.
pub fn pinned_buffer(reader: &Reader) -> Result<Option<Sticker>, Problem> {
    let Some(name) = reader.buffer else { return Ok(None) };
    let buffer = label::sticker(name.trim(), reader.size).filter(|&it| Kind::of(it).is_some());
    buffer.map(Some).ok_or_else(|| {
        let reason = format!("the buffer {} is not a sticker of the {}", quoted(name), reader.size);
        Problem::new(ProblemKind::File, reason)
    })
}

/// Refuses a buffer that is of another kind of piece than every grid.
pub fn check_buffer_is_used(schema: &Schema, reader: &Reader) -> Result<(), Problem> {
    let Some(buffer) = pinned_buffer(reader)? else { return Ok(()) };
    let mut used = schema.aims.iter().filter_map(|aim| Some(aim.cycle()?[0]));
    let is_reported =
        schema.aims.is_empty() || schema.parts.iter().any(|it| !it.problems.is_empty());
    if is_reported || used.clone().any(|own| is_same_buffer(own, buffer)) {
        return Ok(());
    }
    Err(Problem::of_file(match used.next() {
        Some(own) => format!("has no grid for {buffer}: its first buffer is {own}, not {buffer}"),
        None => format!("has no 3-cycles, and so no buffer {buffer}"),
    }))
}
