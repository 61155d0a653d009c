//! Lists of blindfold algs, whose names are their two targets: `AB`, `UBL UBR`, `UFR-UBL-UBR`.

use super::{
    Context,
    label::{self, Label},
    scheme::{self, Entry, Poll},
};
use crate::{
    Problem, ProblemKind,
    schema::{Heading, Role, Schema},
    words::quoted,
};
use cube_core::Sticker;
use std::{collections::BTreeMap, ops::Range};

/// How many names tell whether a list is of pairs.
const SAMPLE: usize = 32;

/// How many different targets the names may have, as a grid's labels may.
const MAX_LABELS: usize = 128;

/// Groups of fewer cases are too small for a vote of their own.
const MIN_GROUP: usize = 24;

/// Gives the cases their aims, if their names or another column are pairs, and their algs say so too.
pub fn guess(context: Context, schema: &mut Schema) -> Result<(), Problem> {
    let cases = schema.part().cases.start..schema.cases.len();
    let reader = context.reader;
    if cases.is_empty() || reader.has_step() || reader.shape.is_some() && reader.buffer.is_none() {
        return Ok(());
    }
    let sample = cases.clone().take(SAMPLE);
    let has_pairs = |&source: &Source| {
        let pairs =
            sample.clone().filter(|&case| is_pair(source.text(case, context, schema), context));
        2 * pairs.count() > sample.len()
    };
    // The first case may be the one that is out of line.
    let members = sample.clone().take(2).flat_map(|case| schema.members(case).iter().take(SAMPLE));
    let others =
        members.filter(|it| matches!(schema.role(it.cell), Role::Text | Role::Note | Role::Name));
    let mut sources = [Source::Names].into_iter().chain(others.map(|it| Source::Under(it.heading)));
    let Some(source) = sources.find(has_pairs) else { return Ok(()) };
    // Corners and edges, or two buffers, are in groups of their own, or say so in their names.
    let group = |case: usize| schema.text(schema.cases[case].group);
    let all: Vec<_> = cases.clone().collect();
    let mut parts: Vec<Range<usize>> = Vec::new();
    for chunk in all.chunk_by(|&one, &next| group(one) == group(next)) {
        parts.push(chunk[0]..chunk[0] + chunk.len());
    }
    if parts.iter().any(|part| part.len() < MIN_GROUP) {
        parts = vec![cases];
    }
    parts.into_iter().try_for_each(|part| aim(context, source, part, schema))
}

/// Where the pairs stand.
#[derive(Clone, Copy)]
enum Source {
    Names,
    Under(Heading),
}

impl Source {
    fn text<'a>(self, case: usize, context: Context<'a>, schema: &'a Schema) -> &'a str {
        let Source::Under(heading) = self else { return schema.name(case) };
        let member = schema.members(case).iter().find(|member| member.heading == heading);
        member.map_or("", |member| context.table.cell(member.cell).text)
    }
}

pub fn is_pair(name: &str, context: Context) -> bool {
    Pair::read(name, context).is_some()
}

/// What a name says.
struct Pair {
    buffer: Option<Sticker>,
    targets: [String; 2],
}

impl Pair {
    fn read(name: &str, Context { reader, lettering, .. }: Context) -> Option<Pair> {
        const MAX_BYTES: usize = 40;
        let name = name.split('(').next().filter(|_| name.len() <= MAX_BYTES)?;
        let is_gap = |c: char| c.is_whitespace() || "-–>→&/,_".contains(c);
        let words: Vec<_> = name.split(is_gap).filter(|word| !word.is_empty()).collect();
        let (buffer, targets) = match words[..] {
            // `Ua` is a PLL.
            [word] if word == word.to_uppercase() || word == word.to_lowercase() => {
                let (first, second) = word.split_at(word.chars().next()?.len_utf8());
                (None, (second.chars().count() == 1).then_some([first, second])?)
            }
            [first, second] => (None, [first, second]),
            [buffer, first, second] => {
                (Some(label::sticker(buffer, reader.size)?), [first, second])
            }
            _ => return None,
        };
        let is_label = |word: &&str| {
            Label::is_target(word, reader.size, lettering)
                || buffer.is_none()
                    && word.chars().count() == 1
                    && word.chars().all(char::is_alphabetic)
        };
        targets.iter().all(is_label).then(|| Pair { buffer, targets: targets.map(String::from) })
    }
}

fn aim(
    context: Context,
    source: Source,
    cases: Range<usize>,
    schema: &mut Schema,
) -> Result<(), Problem> {
    let Context { table, reader, lettering } = context;
    let mut words: Vec<String> = Vec::new();
    let mut by_buffer: BTreeMap<Option<Sticker>, (Vec<usize>, Vec<Entry>)> = BTreeMap::new();
    let mut others = Vec::new();
    for case in cases.clone() {
        let mut place = |word: String| {
            let known = words.iter().position(|own| *own == word);
            known.or_else(|| {
                (words.len() < MAX_LABELS).then(|| {
                    words.push(word);
                    words.len() - 1
                })
            })
        };
        match Pair::read(source.text(case, context, schema), context)
            .map(|it| (it.buffer, it.targets.map(&mut place)))
        {
            Some((buffer, [Some(one), Some(other)])) => {
                let (cases, entries) = by_buffer.entry(buffer).or_default();
                cases.push(case);
                entries.push(Entry {
                    cell: table.cell(schema.members(case)[0].cell),
                    labels: [one, other],
                });
            }
            _ => others.push(case),
        }
    }
    let label = |word| Label::read(word, reader.size, lettering).unwrap_or(Label::mistyped(word));
    let labels: Vec<_> = words.iter().map(|word| label(word)).collect();
    let pinned = scheme::pinned_buffer(reader)?;
    let is_pinned = pinned.is_some() || reader.lettering.is_some();

    let polls = by_buffer.iter().map(|(&own, (_, entries))| {
        let poll = Poll::new(context, &labels, entries);
        let scheme = match own.or(pinned) {
            Some(buffer) => poll.with_buffer(buffer),
            None => poll.winner().cloned(),
        };
        (poll, scheme)
    });
    let polls: Vec<_> = polls.collect();
    let votes: usize = polls.iter().filter_map(|(_, scheme)| Some(scheme.as_ref()?.votes)).sum();
    let ballots: usize = polls.iter().map(|(poll, _)| poll.ballots()).sum();
    if !is_pinned && (votes < 2 || 2 * votes <= ballots) {
        if polls.iter().any(|(poll, _)| poll.is_of_three_cycles()) {
            let said = "which cycle each pair's alg makes, as its letters do not fit Speffz";
            schema.reading.unchecked.push(said.into());
        }
        return Ok(());
    }

    for ((poll, scheme), (cases, entries)) in polls.iter().zip(by_buffer.values()) {
        poll.check_letters(scheme.as_ref(), entries[0].cell.line)?;
        for (&case, entry) in cases.iter().zip(entries) {
            match scheme.as_ref().and_then(|scheme| poll.aim(scheme, entry.labels)) {
                Some(aim) => schema.aim(case, aim),
                None => others.push(case),
            }
        }
        if let Some(scheme) = scheme {
            schema.reading.layout.push(format!("pairs of targets for {}", scheme.describe()));
            scheme.note_checked(&mut schema.reading);
        }
    }
    for case in others {
        let (name, own) = (source.text(case, context, schema), schema.cases[case]);
        let reason = format!("{} is no pair of targets, as the other rows have", quoted(name));
        schema.part().problems.push(Problem::on_line(ProblemKind::Name, own.line as usize, reason));
        for member in schema.members(case).to_vec() {
            if schema.role(member.cell) == Role::Alg {
                schema.cast(table.cell(member.cell), Role::Text);
                schema.part().refused.push(member.cell);
            }
        }
    }
    Ok(())
}
