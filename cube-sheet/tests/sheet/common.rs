//! What the tests share.

use cube_core::Size;
use cubealg_sheet::{ProblemKind, Reader, Sheet, SheetError};

pub const READER: Reader = Reader::new(Size::of::<3>());

/// Writes out the algs that the sheets here abbreviate.
pub fn fill(text: &str) -> String {
    let algs = [
        ("$S", "R U R' U R U2 R'"),
        ("$B", "R' U2 R U R' U R"),
        ("$A", "R U2 R' U' R U' R'"),
        ("$T", "F R U R' U' F'"),
        ("$F", "M' U M' U M' U2 M U M U M U2"),
        ("$H", "M2 U M2 U2 M2 U M2"),
        ("$U", "M2 U M U2 M' U M2"),
        ("$V", "M2 U' M U2 M' U' M2"),
    ];
    algs.iter().fold(text.into(), |text, (mark, alg)| text.replace(mark, alg))
}

pub fn read(reader: Reader, text: &str) -> Sheet {
    reader.read(fill(text).as_bytes()).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

pub fn refused(reader: Reader, text: &str) -> SheetError {
    reader.read(fill(text).as_bytes()).expect_err(text)
}

pub fn outline(sheet: &Sheet) -> String {
    let rows = sheet.rows.iter().map(|row| format!("{}:{}", row.constant, row.algs.len()));
    rows.collect::<Vec<_>>().join(" ")
}

pub fn kinds(error: &SheetError) -> Vec<(ProblemKind, Option<usize>, Option<usize>)> {
    error
        .problems
        .iter()
        .map(|problem| (problem.kind(), problem.line(), problem.column()))
        .collect()
}
