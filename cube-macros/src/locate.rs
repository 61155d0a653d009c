//! Finds the file that a path relative to the calling file means.
//!
//! rust-analyzer does not tell a macro which file calls it. The package is then searched for the
//! folders from which the path leads to a file.

use std::{
    collections::BTreeSet,
    env, fs, io,
    path::{self, Path, PathBuf},
};
use walkdir::{DirEntry, WalkDir};

/// The absolute path of `name`.
pub fn locate(name: &str, caller: Option<&Path>) -> io::Result<PathBuf> {
    if Path::new(name).is_absolute() {
        return Ok(name.into());
    }
    match caller.and_then(Path::parent) {
        Some(folder) => path::absolute(folder.join(name)),
        None => search(name),
    }
}

fn search(name: &str) -> io::Result<PathBuf> {
    let here = env::current_dir()?;
    let package = here.join(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let entries: Vec<DirEntry> = WalkDir::new(&package)
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || may_hold_source(entry))
        .flatten()
        .collect();
    let paths = || entries.iter().map(DirEntry::path);

    let callers = paths().filter(|path| mentions(path, name));
    let mut found = files(name, callers.filter_map(Path::parent));
    if found.is_empty() {
        // The call is not saved yet, or comes from standard input.
        found = files(name, paths().chain([here.as_path()]));
    }
    let Some(first) = found.pop_first() else {
        let message = format!("no folder of {} has it", package.display());
        return Err(io::Error::new(io::ErrorKind::NotFound, message));
    };
    let text = fs::read(&first)?;
    for other in found {
        if fs::read(&other)? != text {
            return Err(io::Error::other(format!(
                "the calling file is not known here, so it could be {} or {}; rename one of them",
                first.display(),
                other.display()
            )));
        }
    }
    Ok(first)
}

/// Leaves out what is hidden, and what Cargo builds.
fn may_hold_source(entry: &DirEntry) -> bool {
    let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
    let is_target = entry.depth() == 1 && entry.file_name() == "target";
    !is_hidden && !is_target && !entry.path().join("CACHEDIR.TAG").exists()
}

/// Whether `path` is Rust source that has `name` as a string.
fn mentions(path: &Path, name: &str) -> bool {
    path.extension().is_some_and(|extension| extension == "rs")
        && path.is_file()
        && fs::read_to_string(path).is_ok_and(|source| source.contains(&format!("\"{name}\"")))
}

/// The files that `name` leads to from `folders`, each once.
fn files<'a>(name: &str, folders: impl Iterator<Item = &'a Path>) -> BTreeSet<PathBuf> {
    let paths = folders.filter_map(|folder| folder.join(name).canonicalize().ok());
    paths.filter(|path| path.is_file()).collect()
}
