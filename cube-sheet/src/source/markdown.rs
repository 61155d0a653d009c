//! Markdown: its tables as tables, and the rest as a tree of headings, items and lines.

use super::{
    cards,
    place::Places,
    typed::{self, Style},
};
use crate::{
    Problem,
    look::{self, Look},
    schema::carried,
    table::{Book, Form},
};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use std::{mem, ops::Range};

/// The most line ends and signs of markup. The parser holds a node for each.
const MAX_MARKS: usize = 2_500_000;

/// Deeper headings and lists are taken for these, which keeps the way up short.
const MAX_DEPTH: usize = 64;

/// Items and lines are below every heading.
const BODY: usize = 7;

/// Whether the text has a table's rule, a fence, or moves in markup that would spoil them as text.
pub fn is_markdown(text: &str) -> bool {
    const SAMPLE_BYTES: usize = 64 << 10;
    let is_block = |line: &str| {
        let is_rule =
            line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: ".contains(c));
        is_rule || line.starts_with("```") || line.starts_with("~~~")
    };
    let is_marked = |line: &&str| {
        let is_item = ["- ", "* ", "+ ", "> "].iter().any(|mark| line.starts_with(mark));
        // A backtick after a move is a prime.
        let opens_code =
            line.starts_with('`') || [" `", "*`", "_`", ">`"].iter().any(|it| line.contains(it));
        is_item
            || opens_code
            || line.contains("**")
            || ["<code>", "</td>", "</p>", "</li>", "</span>"].iter().any(|it| line.contains(it))
    };
    let lines = text[..text.floor_char_boundary(SAMPLE_BYTES)].lines().map(str::trim);
    if lines.clone().any(is_block) {
        return true;
    }
    // One marked note does not make a table of text into Markdown.
    let has_moves =
        |line: &&str| Look::of(&cards::plain_text(line).replace('`', " ")) >= Look::Mention;
    let marked = lines.clone().filter(is_marked).filter(has_moves).count();
    let is_row =
        |line: &&str| line.contains(['\t', ';', ',']) && !line.starts_with('[') && !is_marked(line);
    marked > 0 && lines.filter(is_row).filter(has_moves).count() < marked
}

pub fn read(text: &str) -> Result<Book, Problem> {
    if text.bytes().filter(|byte| b"\n|*_`[]<&\\!~>".contains(byte)).nth(MAX_MARKS).is_some() {
        return Err(Problem::of_file(format!(
            "has more than the limit of {MAX_MARKS} lines and marks"
        )));
    }
    let options = Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS;
    let events = || Parser::new_ext(text, options).into_offset_iter();
    let mut book = Book::default();
    book.source = "Markdown".into();
    book.open("", Form::Headings);
    let mut page = Page { book, places: Places::new(text, 1), line: Line::default(), depth: BODY };
    let parser = events();
    // `[R U R', D]: fast` defines a link, which shows nowhere.
    let mut links: Vec<_> =
        parser.reference_definitions().iter().map(|it| it.1.span.clone()).collect();
    links.sort_by_key(|span| span.start);
    let has_tables = page.read_tree(parser);
    page.places = Places::new(text, 1);
    for span in links.into_iter().filter(|span| Look::of(&text[span.clone()]).has_moves()) {
        let [line, _] = page.places.of(span.start);
        page.book.push_node(0, line, 1, &text[span]);
    }
    if has_tables {
        page.places = Places::new(text, 1);
        page.read_tables(text, events());
    }
    Ok(page.book)
}

/// The text that a line or a table's cell shows.
#[derive(Default)]
struct Line {
    text: String,
    /// Where it starts in the file.
    at: usize,
    /// Its parts that are code.
    code: Vec<Range<usize>>,
    /// Within a picture, whose description it does not show.
    is_hidden: bool,
    after_link: String,
}

impl Line {
    fn add(&mut self, event: &Event, at: usize) {
        if self.text.is_empty() {
            self.at = at;
        }
        match event {
            Event::Start(Tag::Image { .. }) => self.is_hidden = true,
            Event::End(TagEnd::Image) => self.is_hidden = false,
            _ if self.is_hidden => {}
            // `[R U R'](U2)` is no link.
            Event::Start(Tag::Link { dest_url, .. }) if Look::of(dest_url).is_notation() => {
                self.text.push('[');
                self.after_link = format!("]({dest_url})");
            }
            Event::End(TagEnd::Link) => self.text += &mem::take(&mut self.after_link),
            Event::Text(text) => self.text.push_str(text),
            Event::InlineHtml(html) => self.text.push_str(&cards::plain_text(html)),
            Event::Code(code) => {
                self.code.push(self.text.len()..self.text.len() + code.len());
                self.text.push_str(code);
            }
            _ => {}
        }
    }
}

struct Page<'t> {
    book: Book,
    places: Places<'t>,
    line: Line,
    /// That of the next line.
    depth: usize,
}

impl Page<'_> {
    /// Tells whether it has passed over a table.
    fn read_tree<'e>(&mut self, events: impl Iterator<Item = (Event<'e>, Range<usize>)>) -> bool {
        let (mut has_tables, mut in_table, mut in_code) = (false, false, false);
        let mut lists = 0_usize;
        for (event, range) in events {
            let body = |lists: usize| BODY + 2 * lists.min(MAX_DEPTH);
            match event {
                Event::Start(Tag::Table(_)) => (has_tables, in_table) = (true, true),
                Event::End(TagEnd::Table) => in_table = false,
                _ if in_table => {}
                Event::Start(Tag::Heading { level, .. }) => {
                    self.end_line();
                    self.depth = level as usize - 1;
                }
                Event::Start(Tag::List(_)) | Event::End(TagEnd::List(_)) => {
                    self.end_line();
                    lists = if matches!(event, Event::Start(_)) { lists + 1 } else { lists - 1 };
                    // The items of an outer list stand beside the lines around it.
                    self.depth = body(lists.saturating_sub(1));
                }
                Event::Start(Tag::CodeBlock(_)) | Event::End(TagEnd::CodeBlock) => {
                    self.end_line();
                    in_code = matches!(event, Event::Start(_));
                }
                Event::End(TagEnd::Heading(_) | TagEnd::Item) => {
                    self.end_line();
                    self.depth = body(lists.saturating_sub(1));
                }
                Event::End(TagEnd::Paragraph) | Event::SoftBreak | Event::HardBreak => {
                    self.end_line()
                }
                Event::Text(text) if in_code => self.add_lines(&text, range.start),
                // A tag may run over several lines.
                Event::Html(part) => {
                    self.line.add(&Event::Text(part.clone()), range.start);
                    if part.rfind('<') < part.rfind('>')
                        || part.len() == self.line.text.len() && !part.contains('<')
                    {
                        self.end_html();
                    }
                }
                Event::End(TagEnd::HtmlBlock) => self.end_html(),
                event => self.line.add(&event, range.start),
            }
        }
        has_tables
    }

    fn end_html(&mut self) {
        let Line { text, at, .. } = mem::take(&mut self.line);
        let [line, _] = self.places.of(at);
        cards::plain_text(&text).lines().for_each(|part| self.push(line, part));
    }

    fn add_lines(&mut self, text: &str, at: usize) {
        let [first, _] = self.places.of(at);
        text.lines().zip(first..).for_each(|(part, line)| self.push(line, part));
    }

    /// A few words around code are its name. In a sentence, code is only mentioned.
    fn end_line(&mut self) {
        const MAX_WORDS: usize = 6;
        let Line { text, at, code, .. } = mem::take(&mut self.line);
        let [line, _] = self.places.of(at);
        let algs: Vec<_> =
            code.into_iter().filter(|it| Look::of(&text[it.clone()]).has_moves()).collect();
        let starts = [0].into_iter().chain(algs.iter().map(|alg| alg.end));
        let ends = algs.iter().map(|alg| alg.start).chain([text.len()]);
        let words: Vec<_> = starts.zip(ends).map(|(start, end)| &text[start..end]).collect();
        let is_word = |word: &&str| word.contains(char::is_alphanumeric);
        let count = words.iter().flat_map(|it| it.split_whitespace()).filter(is_word).count();
        if algs.is_empty()
            || count > MAX_WORDS && !words[0].trim_end().ends_with(':')
            || words.iter().any(|words| look::has_primed_move(words))
        {
            return text.lines().for_each(|part| self.push(line, part));
        }
        let is_sign = |c: char| c.is_whitespace() || ":-–—=,".contains(c);
        let mut words = words.into_iter().map(|it| it.trim_matches(is_sign)).filter(is_word);
        let name = words.next();
        name.inspect(|name| self.book.push_node(self.depth, line, 1, name));
        for (column, alg) in (2..).zip(algs) {
            self.book.push_node(self.depth + usize::from(name.is_some()), line, column, &text[alg]);
        }
        words.for_each(|rest| self.book.push_node(self.depth + 1, line, 1, rest));
    }

    fn push(&mut self, line: usize, text: &str) {
        let is_labelled = look::count(text).is_err();
        match typed::split(text, if is_labelled { Style::Labelled } else { Style::Bare }) {
            ("", "") => {}
            ("", whole) => self.book.push_node(self.depth, line, 1, whole.trim_suffix(':')),
            (name, alg) => {
                self.book.push_node(self.depth, line, 1, name);
                self.book.push_node(self.depth + 1, line, 2, alg);
            }
        }
    }

    fn read_tables<'e>(
        &mut self,
        text: &str,
        events: impl Iterator<Item = (Event<'e>, Range<usize>)>,
    ) {
        let mut title = String::new();
        let (mut line, mut column, mut end) = (0, 0, 0);
        for (event, range) in events {
            match event {
                Event::Start(Tag::Heading { .. } | Tag::TableCell) => self.line = Line::default(),
                Event::End(TagEnd::Heading(_)) => title = mem::take(&mut self.line.text),
                Event::Start(Tag::Table(_)) => self.book.open(carried(&title), Form::Cells),
                Event::Start(Tag::TableHead | Tag::TableRow) => {
                    ([line, _], column) = (self.places.of(range.start), 0);
                }
                // A renderer drops the cells past the header's end.
                Event::End(TagEnd::TableRow) => {
                    let rest = text.get(end..range.end).unwrap_or_default();
                    for (column, cell) in (column + 1..).zip(rest.split('|').skip(1)) {
                        self.book.push(line, column, cell);
                    }
                }
                Event::End(TagEnd::TableCell) => {
                    (column, end) = (column + 1, range.end);
                    self.book.push(line, column, &self.line.text);
                }
                event => self.line.add(&event, range.start),
            }
        }
    }
}
