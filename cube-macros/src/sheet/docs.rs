//! The documentation of a sheet's items. What comes from the sheet stands in code spans and blocks,
//! where it cannot become Markdown, HTML or a test.

use super::options::{Options, StepValue};
use cube_sheet::{Row, Sheet};

/// Text that cannot end a code span or a code block.
fn plain(text: &str) -> String {
    let is_safe = |byte| matches!(byte, b' '..=b'~') && byte != b'`';
    if text.bytes().all(is_safe) {
        return text.to_owned();
    }
    text.replace('`', "'").replace(char::is_control, " ")
}

/// A row's name and algs.
pub fn row(row: &Row) -> String {
    let mut doc = format!("`{}`: ", plain(&row.name));
    for (number, variant) in row.algs.iter().enumerate() {
        doc += if number == 0 { "`" } else { ", or `" };
        doc += &plain(&variant.text);
        doc += "`";
    }
    doc
}

/// How the file was read, and what was and was not checked.
pub fn reading(file: &str, sheet: &Sheet, options: &Options) -> String {
    let mut reading = sheet.reading.clone();
    if let Some(StepValue::Constant(step)) = options.step.as_ref().map(|step| &step.value) {
        reading.unchecked.retain(|phrase| !phrase.ends_with("no step is given"));
        reading.checked.push(format!(
            "that each alg is of the step {step}, that alternatives agree, and that no case has two names"
        ));
        reading.unchecked.push("that the sheet is complete".into());
    }
    let said = format!("file: {file}\n{reading}");
    let lines: Vec<_> = said.lines().map(plain).collect();
    format!("```text\n{}\n```", lines.join("\n"))
}
