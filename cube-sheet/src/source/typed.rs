//! Lists as people type them: on each line a name, perhaps a dash or a colon, and an alg.

use crate::{
    Problem, ProblemKind, Setting,
    look::{self, Look},
    table::{Book, Form},
    words::quoted,
    written,
};

/// The dashes have their spaces, which `2-4Lw` and `T-perm` lack.
const MARKS: [&str; 10] = ["\t", " | ", " - ", " – ", " — ", " = ", " -> ", " → ", ":", "："];

/// How far into a line its name may reach, in bytes.
const REACH: usize = 200;

const NAMES: usize = 1;
const ALGS: usize = 2;

/// How much it takes to make a name of the start of a line. Each style includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    /// Words, and then a mark.
    Bare,
    /// One move too, as in `U: R U R' U R U2 R'`, since the lines around have names.
    Labelled,
    /// Words with no mark.
    Spaced,
    /// The first word, whatever it is.
    FirstWord,
}

impl Style {
    /// The style that most of these lines have.
    pub fn of(lines: &[&str]) -> Result<Style, Problem> {
        let lines: Vec<_> = lines.iter().filter(|line| Look::of(line) >= Look::Mention).collect();
        let named = |style| lines.iter().map(move |line| (**line, split(line, style).0));
        let is_sure = |&(line, name): &(&str, &str)| !name.is_empty() && look::count(line).is_err();
        let marked = named(Style::Labelled).filter(is_sure).count();
        if 2 * named(Style::Spaced).filter(is_sure).count() > lines.len() + 2 * marked {
            return Style::spaced(named(Style::Spaced));
        }
        let has_targets = named(Style::Labelled).all(|(_, name)| Look::of(name) == Look::Notation);
        Ok(if 4 * marked > lines.len() || has_targets { Style::Labelled } else { Style::Bare })
    }

    /// Among names with no mark, `F R' U' F'` may be the F perm, and no reading would be safe.
    fn spaced<'t>(
        lines: impl Iterator<Item = (&'t str, &'t str)> + Clone,
    ) -> Result<Style, Problem> {
        let is_short = |(_, name): (&str, &str)| (1..=2).contains(&name.len());
        let mut bare = lines.clone().filter(|&(line, name)| name.is_empty() && parses(line));
        let Some((line, _)) = bare.next().filter(|_| lines.clone().any(is_short)) else {
            return Ok(Style::Spaced);
        };
        let reason = format!("{} may start with a name, or with a move", quoted(line));
        Err(Problem::new(ProblemKind::File, reason).advise(
            "\nhelp: put a colon after each name, or if every line has one, say ",
            &Setting::SEPARATOR,
            "space",
        ))
    }
}

fn parses(text: &str) -> bool {
    look::count(&written::notation(text)).is_ok()
}

/// Whether it is neither a move nor a typo for one.
fn is_word(word: &str) -> bool {
    match Look::of(word) {
        Look::Label => word.len() > 2,
        look => look < Look::Label,
    }
}

/// A line's name, which may be empty, and the rest.
pub fn split(line: &str, style: Style) -> (&str, &str) {
    let line = line.trim();
    let found = match style {
        _ if written::split_hash_comment(line).0.is_empty() || line.starts_with("//") => None,
        Style::FirstWord => line.split_once(' '),
        Style::Spaced => at_mark(line, style).or_else(|| at_space(line)),
        _ => at_mark(line, style).or_else(|| at_comma(line)),
    };
    found.map_or(("", line), |(name, alg)| (name.trim(), alg.trim()))
}

/// Cuts at the first mark, or at a later one if only words stand between: a cut within an alg
/// would leave a shorter alg.
fn at_mark(line: &str, style: Style) -> Option<(&str, &str)> {
    let head = &line[..line.floor_char_boundary(REACH)];
    let mut marks: Vec<_> = MARKS.iter().flat_map(|mark| head.match_indices(mark)).collect();
    marks.sort_unstable();
    let mut first = None;
    let mut start = 0;
    for (at, mark) in marks {
        let (words, rest) = (line.get(start..at)?.trim(), &line[at + mark.len()..]);
        let is_colon = !mark.starts_with([' ', '\t']);
        let is_name = match Look::of(words) {
            _ if words.is_empty() || written::is_open(words) || rest.starts_with("//") => false,
            Look::Mixed | Look::Moves => false,
            // A setup with a typo, as in `Q R': U`.
            _ if is_colon && look::has_primed_move(words) && !words.split(' ').any(is_word) => {
                false
            }
            Look::Move | Look::Notation if first.is_some() => !is_colon && !words.contains(' '),
            Look::Move if is_colon => style >= Style::Labelled && !words.contains(['\'', '’']),
            Look::Notation if is_colon => style >= Style::Labelled || !parses(words),
            _ => true,
        };
        if !is_name {
            break;
        } else if parses(rest) && !rest.trim().is_empty() {
            return Some((&line[..at], rest));
        }
        first.get_or_insert((&line[..at], rest));
        start = at + mark.len();
    }
    first.filter(|(_, rest)| Look::of(rest).has_moves())
}

/// `AB,[R U R', D]`, which no program would save without quotes.
fn at_comma(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = line.split_once(',')?;
    let is_alg = rest.trim_start().starts_with('[') && rest.contains(',') && parses(rest);
    (is_alg && Look::of(name).is_name() && !written::is_open(name)).then_some((name, rest))
}

/// Cuts where the name plainly ends: at a bracket, at two spaces, or after a word that is no typo.
fn at_space(line: &str) -> Option<(&str, &str)> {
    const MAX_WORDS: usize = 8;
    let cuts = line.match_indices(' ').take(MAX_WORDS).map(|(at, _)| line.split_at(at));
    let mut cuts = cuts.filter(|(name, _)| !written::is_open(name) && !name.ends_with(' '));
    let (name, rest) = cuts.find(|&(name, rest)| {
        let is_set_off = rest.starts_with("  ") || name.ends_with(')');
        parses(rest) && (is_set_off || !parses(line))
    })?;
    let mut later = name.split(' ').skip(1);
    let is_name = Look::of(name).is_name()
        && !name.contains([',', ';', '\t', '|', '\''])
        && (rest.starts_with("  ") || name.ends_with(')') || later.all(is_word));
    (is_name && Look::of(rest).has_moves()).then_some((name, rest))
}

pub fn read(text: &str, style: Style, first_line: usize) -> Book {
    let mut book = Book::default();
    book.source = "a name and its alg a line".into();
    book.open("", Form::Text);
    for (number, line) in (first_line..).zip(text.lines()) {
        let (name, alg) = match split(line, style) {
            ("", rest) if !Look::of(rest).has_moves() => (rest, ""),
            parts => parts,
        };
        book.push(number, NAMES, name);
        book.push(number, ALGS, alg);
    }
    book
}
