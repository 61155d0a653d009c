//! What flash-card exports add to delimited text: directives at the top, and HTML in the cells.

use super::Separator;

/// The lines such as `#separator:tab` that open a file. Excel's `sep=;` is one too.
#[derive(Default)]
pub struct Directives {
    pub bytes: usize,
    pub lines: usize,
    pub separator: Option<Separator>,
    pub html: Option<bool>,
    /// The columns that the flash-card program keeps for itself.
    pub own_columns: Vec<usize>,
}

/// More lines than there are kinds of directive.
const MAX_DIRECTIVES: usize = 16;

impl Directives {
    pub fn read(text: &str) -> Directives {
        let mut found = Directives::default();
        for whole in text.split_inclusive('\n').take(MAX_DIRECTIVES) {
            let line = whole.trim_end_matches('\n');
            let Some((key, value)) = line.split_once([':', '=']) else { break };
            let word = value.trim().trim_end_matches([',', ';']).to_lowercase();
            match key {
                "#separator" | "sep" => {
                    found.separator = value.parse().or_else(|_| word.parse()).ok()
                }
                "#html" => found.html = Some(word == "true"),
                "#guid column" | "#notetype column" | "#deck column" => {
                    found.own_columns.extend(word.parse::<usize>());
                }
                "#tags column" | "#tags" | "#deck" | "#notetype" => {}
                "#columns" => {
                    // The rest of the line is the header.
                    found.bytes += key.len() + 1;
                    break;
                }
                _ => break,
            }
            found.bytes += whole.len();
            found.lines += 1;
        }
        found
    }
}

/// Whether an export that does not say so has HTML.
pub fn has_html(text: &str) -> bool {
    ["<br", "<div", "<img ", "&nbsp;"].iter().any(|mark| text.contains(mark))
}

/// The text that a card shows, with a line for each of its lines.
pub fn plain_text(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        // `<R, U>` is a set of moves.
        let is_tag = piece.starts_with(|c: char| c.is_ascii_lowercase() || c == '/');
        match piece.split_once('>').filter(|_| is_tag) {
            Some((tag, rest)) => {
                let name = tag.trim_matches('/').split(' ').next();
                if matches!(name, Some("br" | "div" | "p" | "li" | "tr" | "hr")) {
                    text.push('\n');
                }
                text.push_str(rest);
            }
            None => text.extend(["<", piece]),
        }
    }
    html_escape::decode_html_entities(&text).into_owned()
}
