//! What flash-card exports add to delimited text: directives at the top, and HTML in the cells.

use super::Separator;
use crate::look::Look;
use std::borrow::Cow;

/// The lines such as `#separator:tab` that open a file. Excel's `sep=;` is one too.
#[derive(Default)]
pub struct Directives<'t> {
    pub bytes: usize,
    pub lines: usize,
    pub separator: Option<Separator>,
    pub html: Option<bool>,
    /// The columns that the flash-card program keeps for itself.
    pub own_columns: Vec<usize>,
    pub tags_column: Option<usize>,
    /// The headings of the columns, and their line.
    pub header: Option<(usize, &'t str)>,
}

impl<'t> Directives<'t> {
    /// As Anki reads them: each of the first lines that starts with `#` is a directive or a comment.
    pub fn read(text: &'t str) -> Self {
        let mut found = Directives::default();
        let (mut bytes, mut lines) = (0, 0);
        for whole in text.split_inclusive('\n') {
            let line = whole.trim_end_matches('\n');
            let (key, value) = line.split_once([':', '=']).unwrap_or((line, ""));
            let word = value.trim().trim_end_matches([',', ';']).to_lowercase();
            let key = key.to_lowercase();
            (bytes, lines) = (bytes + whole.len(), lines + 1);
            match key.strip_prefix('#').map(str::trim) {
                None if lines == 1 && key == "tags" => {}
                None if key == "sep" => {
                    found.separator = value.parse().or_else(|_| word.parse()).ok()
                }
                None => break,
                Some("separator") => found.separator = value.parse().or_else(|_| word.parse()).ok(),
                Some("html") => found.html = word.parse().ok(),
                Some("guid column" | "notetype column" | "deck column") => {
                    found.own_columns.extend(word.parse::<usize>());
                }
                Some("tags column") => found.tags_column = word.parse().ok(),
                Some("columns") => found.header = Some((lines, value)),
                Some("tags" | "deck" | "notetype" | "if matches" | "match scope") => {}
                // With no directive after it, it is a title, or a heading such as `#`.
                Some(_) if Look::of(line).has_moves() => break,
                Some(_) => continue,
            }
            (found.bytes, found.lines) = (bytes, lines);
        }
        found
    }
}

/// Whether an export that does not say so has HTML or sounds.
pub fn has_html(text: &str) -> bool {
    let tags = ["<br", "<BR", "<div", "<DIV", "<img ", "<IMG ", "<b>", "<B>", "<span"];
    tags.iter().chain(&["&nbsp;", "[sound:"]).any(|mark| text.contains(mark))
}

/// The text without its `[sound:…]`, which a card plays and does not show.
pub fn without_sounds(text: &str) -> Cow<'_, str> {
    let Some((before, rest)) = text.split_once("[sound:") else { return text.into() };
    let after = rest.split("[sound:").map(|piece| piece.split_once(']').map_or(piece, |it| it.1));
    [before].into_iter().chain(after).collect::<String>().into()
}

/// The text that a card shows, with a line for each of its lines.
pub fn plain_text(html: &str) -> String {
    const BREAKS: [&str; 8] = ["br", "div", "p", "li", "tr", "td", "hr", "figcaption"];
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let tag = piece.split_once('>').and_then(|(tag, rest)| {
            let name = tag.trim_matches('/').split([' ', '\n']).next()?;
            let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
                && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
            // `<R U R'>` is moves, where `<B>` is bold.
            let is_moves = !tag.contains('=') && Look::of(tag).has_moves();
            (is_name && !is_moves).then_some((name, rest))
        });
        match tag {
            Some((name, rest)) => {
                if BREAKS.iter().any(|it| it.eq_ignore_ascii_case(name)) {
                    text.push('\n');
                }
                text.push_str(rest);
            }
            None => text.extend(["<", piece]),
        }
    }
    html_escape::decode_html_entities(&text).into_owned()
}
