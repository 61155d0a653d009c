//! The core, the search and the solvers are built in floors, and a module imports only from its own
//! and those below.

use std::{fs, path::Path};

/// By folder, its floors, lowest first.
const CRATES: [(&str, &str); 3] = [
    ("cube-core", "text geometry moves perm cube alg notation goal claim expansion serde"),
    ("cube-search", "bits watch moves tables store search group"),
    (
        "cube-solve",
        "error moves costs request parts reference aim two three four quick solver scramble",
    ),
];

/// The first name of each path that starts at the crate's root, outside comments.
fn imports(source: &str) -> Vec<String> {
    let lines = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code: String = lines.collect();
    let first_name = |path: &str| {
        path.trim_start().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect()
    };
    let mut names = Vec::new();
    for path in code.split("crate::").skip(1) {
        let Some(list) = path.strip_prefix('{') else {
            names.push(first_name(path));
            continue;
        };
        names.push(first_name(list));
        let mut depth = 0;
        for (i, c) in list.char_indices() {
            match c {
                '{' => depth += 1,
                '}' if depth == 0 => break,
                '}' => depth -= 1,
                ',' if depth == 0 => names.push(first_name(&list[i + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name: &String| !name.is_empty());
    names
}

/// What is wrong with a file that stands `depth` modules below the root, on the last of `floors`.
fn faults(source: &str, floors: &[&str], depth: usize) -> Vec<String> {
    let mut faults = imports(source);
    faults.retain(|name| !floors.contains(&name.as_str()));
    let to_the_root = "super::".repeat(depth);
    if source.lines().any(|line| line.starts_with(&format!("use {to_the_root}"))) {
        faults.push(to_the_root);
    }
    faults
}

fn check(path: &Path, floors: &[&str], depth: usize) {
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap() {
            check(&entry.unwrap().path(), floors, depth + 1);
        }
    } else {
        let faults = faults(&fs::read_to_string(path).unwrap(), floors, depth);
        assert!(faults.is_empty(), "{} imports {faults:?}", path.display());
    }
}

#[test]
fn imports_only_go_down() {
    for (folder, floors) in CRATES {
        let floors: Vec<_> = floors.split(' ').collect();
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).join("src");
        for entry in fs::read_dir(source).unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_stem().unwrap();
            if name != "lib" {
                let floor = floors.iter().position(|&floor| floor == name);
                let floor = floor.unwrap_or_else(|| panic!("{name:?} is on no floor"));
                check(&path, &floors[..=floor], 1);
            }
        }
    }
}

#[test]
fn the_search_depends_on_no_cube() {
    let manifest = include_str!("../../cube-search/Cargo.toml");
    let (_, dependencies) = manifest.split_once("[dependencies]").unwrap();
    assert!(!dependencies.contains("cube"), "{dependencies}");
}

#[test]
fn an_import_from_above_or_through_the_root_is_found() {
    let source =
        "use crate::{text::{A, B}, alg::Alg, Face};\nuse super::Move;\nfn f() { crate::goal::g() }";
    assert_eq!(
        faults(source, &["text", "geometry", "moves"], 1),
        ["alg", "Face", "goal", "super::"]
    );
}
