//! JSON as a tree of cells: a key is the parent of its value, and so is a list within a list.

use super::{cards, place::Places};
use crate::{
    Problem, ProblemKind,
    table::{Book, Form},
};
use jsonc_parser::{
    CollectOptions, ParseOptions, Scanner, ScannerOptions, ast::Value, common::Ranged,
    parse_to_ast, tokens::Token,
};
use std::iter;

/// The most keys, values and brackets, each of which the parser holds in memory at once.
const MAX_TOKENS: usize = 4_000_000;

/// Whether the text opens a list or an object as JSON does, and as `[R, U]` and `{Sune}` do not.
pub fn is_json(text: &str) -> bool {
    let mut tokens =
        tokens(text).filter(|it| !matches!(it, Token::CommentLine(_) | Token::CommentBlock(_)));
    let is_open = |token: &Token| matches!(token, Token::OpenBrace | Token::OpenBracket);
    let first = tokens.next();
    first.as_ref().is_some_and(is_open)
        && match tokens.find(|token| !is_open(token)) {
            Some(Token::String(_) | Token::CloseBrace | Token::Null) => true,
            Some(Token::Word(_)) => {
                first == Some(Token::OpenBrace) && tokens.next() == Some(Token::Colon)
            }
            Some(Token::Number(_)) => matches!(tokens.next(), Some(Token::Comma | Token::Colon)),
            _ => false,
        }
}

fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    iter::from_fn(move || scanner.scan().ok()?)
}

pub fn read(text: &str) -> Result<Book, Problem> {
    let is_held = |token: &Token| !matches!(token, Token::Comma | Token::Colon);
    if text.len() > MAX_TOKENS && tokens(text).filter(is_held).nth(MAX_TOKENS).is_some() {
        let what = format!("has more than the limit of {MAX_TOKENS} keys, values and brackets");
        return Err(Problem::of_file(what));
    }
    // As the items of one list, a value a line reads too.
    let listed = format!("[\n{text}\n]");
    let parsed = parse_to_ast(&listed, &CollectOptions::default(), &ParseOptions::default());
    let parsed = parsed.map_err(|error| {
        let line = (error.line_display() - 1).clamp(1, text.lines().count());
        let reason = format!("the JSON is malformed: {}", error.kind().to_string().to_lowercase());
        Problem::on_line(ProblemKind::File, line, cube_core::text::printable(&reason).as_str())
    })?;
    let mut tree = Tree { book: Book::default(), places: Places::new(&listed, 0) };
    tree.book.source = "JSON".into();
    tree.book.open("", Form::Keys);
    match parsed.value {
        Some(Value::Array(list)) if list.elements.len() == 1 => tree.add(&list.elements[0], 0),
        Some(list) => tree.add(&list, 0),
        None => {}
    }
    Ok(tree.book)
}

struct Tree<'t> {
    book: Book,
    places: Places<'t>,
}

impl Tree<'_> {
    fn push(&mut self, depth: usize, at: usize, text: &str) {
        let [line, column] = self.places.of(at);
        self.book.push_node(depth, line, column, text);
    }

    fn add(&mut self, value: &Value, depth: usize) {
        match value {
            Value::StringLit(text) if text.value.trim().is_empty() => {}
            Value::StringLit(text) if text.value.contains("</") || text.value.contains("<br") => {
                self.push(depth, value.start(), &cards::plain_text(&text.value));
            }
            Value::StringLit(text) => self.push(depth, value.start(), &text.value),
            Value::NumberLit(number) => self.push(depth, value.start(), number.value),
            Value::BooleanLit(it) => self.push(depth, value.start(), &it.value.to_string()),
            Value::NullKeyword(_) => {}
            Value::Object(object) => {
                for property in &object.properties {
                    self.push(depth, property.start(), property.name.as_str());
                    self.add(&property.value, depth + 1);
                }
            }
            Value::Array(list) => {
                for item in &list.elements {
                    let is_nested = matches!(item, Value::Object(_) | Value::Array(_));
                    if is_nested {
                        self.push(depth, item.start(), "");
                    }
                    self.add(item, depth + usize::from(is_nested));
                }
            }
        }
    }
}
