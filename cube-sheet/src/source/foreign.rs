//! Forms that are not read. Read as lines of text, each of their algs would be an error.

use crate::{Problem, guess::heading, look::Look};

const SAMPLE_LINES: usize = 200;

pub fn refuse(text: &str) -> Result<(), Problem> {
    let start = text.trim_start();
    let starts_with = |marks: &[&str]| {
        marks
            .iter()
            .any(|mark| start.get(..mark.len()).is_some_and(|it| it.eq_ignore_ascii_case(mark)))
    };
    let lines =
        text.lines().filter(|line| !line.trim().is_empty() && !line.trim().starts_with('#'));
    let lines: Vec<_> = lines.take(SAMPLE_LINES).collect();
    let form = match () {
        () if starts_with(&["%PDF-"]) => "a PDF",
        () if starts_with(&["{\\rtf"]) => "RTF",
        () if starts_with(&["<!doctype html", "<html", "<table"]) => "HTML",
        () if starts_with(&["<?xml"]) => "XML",
        () if is_yaml(&lines) => "YAML",
        () if is_code(&lines) => "TOML or source code",
        () => return Ok(()),
    };
    let help = "help: save it as CSV, JSON, Markdown or a workbook";
    Err(Problem::of_file(format!("is {form}, which is not read\n{help}")))
}

/// The value of a line such as `key: value`.
fn value(line: &str) -> Option<&str> {
    let line = line.trim().trim_prefix("- ");
    line.split_once(": ").map(|(_, value)| value.trim()).or(line.strip_suffix(':').map(|_| ""))
}

/// Whether its key is a word such as `alg`, and no name.
fn is_field(line: &str) -> bool {
    let key = line.split_once(':').map(|(key, _)| heading::key(key.trim())).unwrap_or_default();
    heading::NAMES.contains(&&*key) || heading::ALGS.contains(&&*key)
}

/// Whether nearly every line is a key or an item, and some are nested or quoted as typed lists are
/// not.
fn is_yaml(lines: &[&str]) -> bool {
    let is_item = |line: &str| line.trim().starts_with("- ") || line.trim() == "-";
    let fitting =
        lines.iter().filter(|line| value(line).is_some() || is_item(line) || **line == "---");
    let is_nested = |&[line, next]: &[&str; 2]| {
        let indent = |line: &str| line.len() - line.trim_start().len();
        let is_within = indent(next) > indent(line);
        match (is_item(line), value(line)) {
            (true, Some(_)) => is_within && !is_item(next) && value(next).is_some(),
            (false, Some("")) => is_within && (is_item(next) || indent(line) > 0 || is_field(next)),
            _ => false,
        }
    };
    let is_quoted =
        |line: &&str| value(line).is_some_and(|it| it.starts_with('"') || it.starts_with("[\""));
    10 * fitting.count() >= 9 * lines.len()
        && (lines.array_windows().any(is_nested) || lines.iter().any(is_quoted))
        && !lines.iter().any(|line| line.contains('`') || line.contains("**"))
}

/// Whether most lines with moves give them, in quotes, to a name.
fn is_code(lines: &[&str]) -> bool {
    let with_moves = || lines.iter().filter(|line| Look::of(line) >= Look::Mention);
    let is_assigned =
        |line: &&&str| line.contains('=') && (line.contains(" = \"") || line.contains(" = [\""));
    let assigned =
        lines.iter().filter(is_assigned).filter(|line| Look::of(line) >= Look::Mention).count();
    let is_declared = lines.first().is_some_and(|line| {
        ["const ", "var ", "let ", "export ", "module.exports"]
            .iter()
            .any(|it| line.starts_with(it))
            && line.contains(['{', '['])
    });
    is_declared || assigned > 0 && 2 * assigned > with_moves().count()
}
