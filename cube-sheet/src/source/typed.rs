//! Lists as people type them: a name, a dash or a colon, and an alg on each line.

use crate::{Reader, look::Look, table::Table};

/// With their spaces, which `2-4Lw` and `T-perm` lack.
pub const DASHES: &[&str] = &[" - ", " – ", " — ", " = "];

const NAMES: usize = 1;
const ALGS: usize = 2;

/// A line's name and alg. Only its first mark counts, and none after moves, since one within an
/// alg would cut it short.
fn split<'t>(line: &'t str, marks: &[&str], reader: &Reader) -> Option<(&'t str, &'t str)> {
    let splits = marks.iter().filter_map(|mark| line.split_once(mark));
    let first = splits.min_by_key(|(name, _)| name.len());
    first.filter(|(name, _)| !name.starts_with('[') && Look::of(name, reader) != Look::Alg)
}

/// How many lines have a dash before their alg, or none if as many are bare algs.
pub fn dashed<'t>(lines: impl Iterator<Item = &'t str> + Clone, reader: &Reader) -> usize {
    let is_alg = |text: &str| Look::of(text, reader) == Look::Alg;
    let splits = lines.clone().filter_map(|line| split(line, DASHES, reader));
    let named = splits.filter(|(_, alg)| is_alg(alg)).count();
    let bare =
        || lines.filter(|line| split(line, DASHES, reader).is_none() && is_alg(line)).count();
    if named > 0 && named > bare() { named } else { 0 }
}

pub fn read(text: &str, marks: &[&str], first_line: usize, reader: &Reader) -> Table {
    let mut table = Table::new("a name and its alg a line".into());
    table.is_text = true;
    for (number, line) in (first_line..).zip(text.lines()) {
        let (name, alg) = match split(line, marks, reader) {
            Some(parts) => parts,
            None if Look::of(line, reader) == Look::Alg => ("", line),
            None => (line, ""),
        };
        table.push(number, NAMES, name);
        table.push(number, ALGS, alg);
    }
    table
}
