//! Lists as people type them: a name, a dash and an alg on each line.

use crate::{Reader, look::Look, table::Table};

/// With their spaces, which `2-4Lw` and `T-perm` lack.
const DASHES: [&str; 4] = [" - ", " – ", " — ", " = "];

const NAMES: usize = 1;
const ALGS: usize = 2;

/// A line's name and alg. Only its first dash counts, and none after moves, since a dash within an
/// alg would cut it short.
fn split<'t>(line: &'t str, reader: &Reader) -> Option<(&'t str, &'t str)> {
    let splits = DASHES.iter().filter_map(|dash| line.split_once(dash));
    let first = splits.min_by_key(|(name, _)| name.len());
    first.filter(|(name, _)| Look::of(name, reader) != Look::Alg)
}

/// How many lines have this form, or none if as many are bare algs.
pub fn count<'t>(lines: impl Iterator<Item = &'t str> + Clone, reader: &Reader) -> usize {
    let is_alg = |text: &str| Look::of(text, reader) == Look::Alg;
    let splits = lines.clone().filter_map(|line| split(line, reader));
    let named = splits.filter(|(_, alg)| is_alg(alg)).count();
    let bare = || lines.filter(|line| split(line, reader).is_none() && is_alg(line)).count();
    if named > 0 && named > bare() { named } else { 0 }
}

pub fn read(text: &str, first_line: usize, reader: &Reader) -> Table {
    let mut table = Table::new("text with a dash after each name".into());
    table.is_text = true;
    for (number, line) in (first_line..).zip(text.lines()) {
        let (name, alg) = match split(line, reader) {
            Some(parts) => parts,
            None if Look::of(line, reader) == Look::Alg => ("", line),
            None => (line, ""),
        };
        table.push(number, NAMES, name);
        table.push(number, ALGS, alg);
    }
    table
}
