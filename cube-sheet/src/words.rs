//! Lists and counts, as messages word them.

use cube_core::text::printable;

/// The first few, and how many more there are.
pub fn some_of(items: impl IntoIterator<Item = String>, shown: usize) -> String {
    let mut items = items.into_iter();
    let first = items.by_ref().take(shown).collect::<Vec<_>>().join(", ");
    match items.count() {
        0 => first,
        more => format!("{first} and {more} more"),
    }
}

/// "1 cell", "3 cells".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A user's text, fit to print.
pub fn quoted(text: &str) -> String {
    format!("`{}`", printable(text))
}

/// "on line 4", "on lines 1, 27-28".
pub fn on_lines(mut lines: Vec<usize>) -> String {
    const SHOWN: usize = 6;
    lines.sort_unstable();
    lines.dedup();
    let runs = lines.chunk_by(|line, next| line + 1 == *next).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    format!("on line{} {}", if lines.len() == 1 { "" } else { "s" }, some_of(runs, SHOWN))
}
