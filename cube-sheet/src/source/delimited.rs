//! From delimited text to a table.

use super::{
    cards::{self, Directives},
    separator::{self, Separator, Split},
    typed::{self, Style},
};
use crate::{
    Problem, ProblemKind, Reader,
    look::Look,
    table::{Book, Form},
};
use csv::{ReaderBuilder, StringRecord};

/// What a text says of itself.
pub struct Stated<'t> {
    directives: Directives<'t>,
    /// The separator of a plain header, and where that starts after the directives.
    header: Option<(Separator, usize)>,
}

impl<'t> Stated<'t> {
    pub fn of(text: &'t str, reader: &Reader) -> Self {
        let directives = Directives::read(text);
        let header = separator::plain_header(&text[directives.bytes..]);
        Stated { directives, header: header.filter(|_| reader.separator.is_none()) }
    }

    pub fn has_separator(&self) -> bool {
        self.directives.separator.is_some() || self.header.is_some()
    }
}

pub fn read(text: &str, stated: Stated, reader: &Reader) -> Result<Book, Problem> {
    let Stated { directives, header } = stated;
    let body = &text[directives.bytes..];
    let first_line = directives.lines + 1;
    let declared = directives.separator.filter(|it| body.contains(char::from(it.byte())));
    let split = match reader.separator {
        Some(Separator::Space) => Split::Typed(Style::FirstWord),
        pinned => match pinned.or(header.map(|(separator, _)| separator)).or(declared) {
            Some(separator) => Split::Cells(separator),
            None => separator::guess(body, reader)?,
        },
    };
    let separator = match split {
        Split::Cells(separator) => separator,
        Split::Typed(style) => return Ok(typed::read(body, style, first_line)),
    };
    let is_html =
        directives.html.unwrap_or_else(|| separator == Separator::Tab && cards::has_html(body));

    let mut book = Book::default();
    book.source = separator.describe().into();
    book.tags_column = directives.tags_column;
    book.open("", if is_html { Form::Cells } else { Form::Text });

    if let Some((line, headings)) = directives.header {
        for (_, record) in records(headings, separator, line) {
            (1..).zip(&record).for_each(|(column, heading)| book.push(line, column, heading));
            book.end_row(line, record.len());
        }
    }
    // A stray quote in a title above a plain header harms nothing.
    let titles = &body[..header.map_or(0, |(_, start)| start)];
    let titles = if check_quotes(titles, separator, first_line).is_err() { titles } else { "" };
    for (number, title) in titles.lines().enumerate() {
        book.push(first_line + number, 1, title.trim_matches(char::from(separator.byte())));
    }
    let first_line = first_line + titles.lines().count();
    let body = &body[titles.len()..];

    check_quotes(body, separator, first_line)?;
    for (row_line, record) in records(body, separator, first_line) {
        let mut line = row_line;
        let has_breaks = record.as_slice().contains('\n');
        for (column, cell) in (1..).zip(&record) {
            let blank = &cell[..if has_breaks { cell.len() - cell.trim_start().len() } else { 0 }];
            let start = line + if has_breaks { blank.matches('\n').count() } else { 0 };
            if directives.own_columns.contains(&column) && Look::of(cell) != Look::Moves {
                // A card's deck, type and id are not about its case.
            } else if is_html {
                book.push_at(
                    row_line,
                    start,
                    column,
                    &cards::plain_text(&cards::without_sounds(cell)),
                );
            } else if directives.lines > 0 {
                book.push_at(row_line, start, column, &cards::without_sounds(cell));
            } else {
                book.push_at(row_line, start, column, cell);
            }
            if has_breaks {
                line += cell.matches('\n').count();
            }
        }
        book.end_row(row_line, record.len());
    }
    Ok(book)
}

/// Each record with its first line, which `csv` would miscount after an empty one.
pub fn records(
    text: &str,
    separator: Separator,
    mut line: usize,
) -> impl Iterator<Item = (usize, StringRecord)> {
    let reader = ReaderBuilder::new()
        .delimiter(separator.byte())
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut counted = 0;
    // Records of any length from valid UTF-8 in memory cannot fail.
    reader.into_records().flatten().map(move |record| {
        let from = record.position().map_or(counted, |position| position.byte() as usize);
        let start = text.len() - text[from..].trim_start_matches('\n').len();
        line += text[counted..start].matches('\n').count();
        counted = start;
        (line, record)
    })
}

/// Refuses a quote that swallows the rows below it: one that is never closed, or is closed only by
/// the opening quote of a later cell. `csv` reads both without a word.
fn check_quotes(text: &str, separator: Separator, mut line: usize) -> Result<(), Problem> {
    if !text.contains('"') {
        return Ok(());
    }
    let separator = separator.byte();
    let unclosed = |line| {
        let help =
            "help: close it, or write a quote that is part of the text as `\"\"` within quotes";
        let reason = format!("a quote opens here and is not closed\n{help}");
        Err(Problem::on_line(ProblemKind::File, line, reason))
    };
    let mut bytes = text.bytes().peekable();
    let mut starts_cell = true;
    while let Some(byte) = bytes.next() {
        if byte == b'"' && starts_cell {
            let opened = line;
            loop {
                match bytes.next() {
                    None => return unclosed(opened),
                    Some(b'\n') => line += 1,
                    Some(b'"') if bytes.next_if_eq(&b'"').is_none() => break,
                    Some(_) => {}
                }
            }
            while bytes.next_if_eq(&b' ').is_some() {}
            let ends_cell = bytes.peek().is_none_or(|&next| next == separator || next == b'\n');
            if line > opened && !ends_cell {
                return unclosed(opened);
            }
        }
        line += usize::from(byte == b'\n');
        starts_cell = byte == separator || byte == b'\n';
    }
    Ok(())
}
