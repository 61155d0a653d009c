//! What a repeated name means: more algs for its case, unless the algs say that it does not.

use super::{Context, evidence::Agreement};
use crate::schema::{Schema, firsts};
use std::ops::Range;

pub fn tell_apart(context: Context, schema: &mut Schema) {
    let cases = schema.part().cases.start..schema.cases.len();
    let mut repeats = Repeats::of(schema, cases.clone());
    let mut agreement = repeats.agreement(context, schema, false);
    // Alternatives within a group say nothing about the same name in another. Version 1 of lists
    // counts them all the same, which only a step would show to be wrong.
    let is_by_group = context.table.is_tree() || context.reader.has_step();
    let across = || if is_by_group { repeats.agreement(context, schema, true) } else { agreement };
    if repeats.span_groups(schema) && !across().is_agreed() {
        for case in cases.clone() {
            let group = schema.text(schema.cases[case].group).to_owned();
            if !group.is_empty() {
                schema.prefix(case, &group);
            }
        }
        schema.reading.layout.push("each name after its group".into());
        repeats = Repeats::of(schema, cases);
        agreement = repeats.agreement(context, schema, false);
    }
    if agreement.is_refuted() {
        repeats.number(schema);
        let said = "repeated names numbered, since their algs solve different cases";
        schema.reading.layout.push(said.into());
    }
}

struct Repeats {
    start: usize,
    /// By case from `start` on, the first with the same name.
    firsts: Vec<u32>,
}

impl Repeats {
    fn of(schema: &Schema, cases: Range<usize>) -> Repeats {
        let start = cases.start;
        Repeats { start, firsts: firsts(cases.len(), |case| schema.name(start + case)) }
    }

    /// Each case that repeats a name, with the place of that name's first case.
    fn each(&self) -> impl Iterator<Item = (usize, usize)> {
        let places = self.firsts.iter().map(|&first| first as usize).enumerate();
        places.filter(|(own, first)| own != first).map(|(own, first)| (self.start + own, first))
    }

    /// Compares each repeat with the case that had the name last, perhaps only across groups.
    fn agreement(&self, context: Context, schema: &Schema, is_across: bool) -> Agreement {
        let alg = |case: usize| context.table.cell(schema.members(case)[0].cell).text;
        let group = |case: usize| schema.text(schema.cases[case].group);
        let mut last: Vec<u32> = (0..self.firsts.len() as u32).collect();
        let pairs = self.each().filter_map(|(case, first)| {
            let earlier = std::mem::replace(&mut last[first], (case - self.start) as u32);
            let pair = [self.start + earlier as usize, case];
            (!is_across || group(pair[0]) != group(pair[1])).then(|| pair.map(alg))
        });
        Agreement::of(pairs, context)
    }

    /// Whether some name stands in two groups.
    fn span_groups(&self, schema: &Schema) -> bool {
        let group = |case: usize| schema.text(schema.cases[case].group);
        // By first case, the first of its name that has a group.
        let mut grouped: Vec<u32> = (0..self.firsts.len() as u32).collect();
        self.each().filter(|&(case, _)| !group(case).is_empty()).any(|(case, first)| {
            let earlier = group(self.start + grouped[first] as usize);
            if earlier.is_empty() {
                grouped[first] = (case - self.start) as u32;
            }
            !earlier.is_empty() && earlier != group(case)
        })
    }

    /// Numbers the cases that repeat a name, which is that of a shape and not of a case.
    fn number(&self, schema: &mut Schema) {
        let mut counts = vec![1_u32; self.firsts.len()];
        for (case, first) in self.each() {
            counts[first] += 1;
            schema.cases[case].name =
                schema.keep(&format!("{} {}", schema.name(case), counts[first]));
        }
    }
}
