//! `algs!` where the calling file is not known, as under rust-analyzer and `rustc -`.

use crate::library::WHOLE;
use std::{fs, io::Write, path::Path, process::Stdio};

const SHEET: &str = "name,alg\nSexy,R U R' U'\n";
const OTHER_SHEET: &str = "name,alg\nSexy,R\n";
const SOURCE: &str = r#"cubealg::algs!("algs/a.csv"); const _: () = assert!(SEXY.len() == 4);"#;

/// Compiles [`SOURCE`] from standard input, for a package of these files. Gives the errors.
fn errors(package: &str, files: &[(&str, &str)]) -> String {
    let package = Path::new(env!("CARGO_TARGET_TMPDIR")).join("unknown_caller").join(package);
    for (path, text) in files {
        fs::create_dir_all(package.join(path).parent().unwrap()).unwrap();
        fs::write(package.join(path), text).unwrap();
    }
    let mut rustc = WHOLE
        .rustc(&package)
        .args(["-", "--crate-type=lib"])
        .env("CARGO_MANIFEST_DIR", &package)
        .stdin(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    rustc.stdin.take().unwrap().write_all(SOURCE.as_bytes()).unwrap();
    let output = rustc.wait_with_output().unwrap();
    assert_eq!(output.status.success(), output.stderr.is_empty());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn the_sheet_is_beside_the_file_that_names_it() {
    let files = [("src/a/b.rs", SOURCE), ("src/a/algs/a.csv", SHEET), ("algs/a.csv", OTHER_SHEET)];
    assert_eq!(errors("saved", &files), "");
}

#[test]
fn an_unsaved_call_finds_the_only_sheet() {
    let files = [
        ("src/algs/a.csv", SHEET),
        ("copy/algs/a.csv", SHEET),
        ("target/algs/a.csv", OTHER_SHEET),
        (".backup/algs/a.csv", OTHER_SHEET),
    ];
    assert_eq!(errors("unsaved", &files), "");
}

#[test]
fn two_different_sheets_are_refused() {
    let sheets = [("a/algs/a.csv", SHEET), ("b/algs/a.csv", OTHER_SHEET)];
    assert!(errors("two", &sheets).contains("rename one of them"));
    let callers = [("a/mod.rs", SOURCE), ("b/mod.rs", SOURCE)];
    assert!(errors("two_callers", &[sheets, callers].concat()).contains("rename one of them"));
}

#[test]
fn a_missing_sheet_is_named() {
    assert!(errors("missing", &[("src/lib.rs", SOURCE)]).contains("cannot read `algs/a.csv`"));
}
