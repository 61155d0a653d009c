//! `cubealg solve --optimal`. Each run names its folder, so none writes to the user's cache.

use cubealg::AlgBuf;
use serde_json::Value;
use snapbox::cmd::Command;
use std::{
    fs,
    path::{Path, PathBuf},
    thread,
};
use tempfile::tempdir;

/// Far enough from solved to call for the largest table that 32 MB allow.
const DEEP: &str = "R U2 F' L D2 B R' U F2 D' L2 B' U R2";

/// Too far for any test to prove.
pub const HARD: &str = "F2 D' R U2 L' B D2 F R2 U' B2 L D F' U R' B' D L2 U F D2 R B' L U'";

pub struct Outcome {
    pub status: i32,
    pub output: String,
    pub errors: String,
}

pub fn finish(command: Command) -> Outcome {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        output: text(output.stdout),
        errors: text(output.stderr),
    }
}

pub fn solve() -> Command {
    Command::new(env!("CARGO_BIN_EXE_cubealg")).arg("solve")
}

fn optimal(folder: &Path) -> Command {
    solve().args(["--optimal", "--memory", "32M", "--tables"]).arg(folder)
}

pub fn solves(scramble: &str, solution: &str) -> bool {
    format!("{scramble} {solution}").parse::<AlgBuf>().unwrap().cube().is_solved()
}

fn assert_solves_deep(command: Command) {
    let Outcome { status, output, errors } = finish(command.arg(DEEP));
    assert_eq!((status, errors.as_str()), (0, ""));
    assert!(solves(DEEP, &output) && output.split(' ').count() == 14, "{output}");
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|its| its == extension)).collect()
}

#[test]
fn it_goes_with_the_other_options_and_short_states_keep_no_table() {
    let folder = tempdir().unwrap();
    for (arguments, expected) in
        [("--threads|1|R U", "U' R'"), ("--case|R U", "R U"), ("--to|R U F y|R U", "F y")]
    {
        let Outcome { status, output, errors } =
            finish(optimal(folder.path()).args(arguments.split('|')));
        assert_eq!((status, output.trim_end(), errors.as_str()), (0, expected, ""), "{arguments}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn other_searches_are_optimal_too() {
    let json = r#"{"solution":"M2","length":1,"optimal":true,"at_least":1}"#;
    for (arguments, expected) in [
        ("--goal|cross|U R U", "R'"),
        ("--moves|R U|R U", "U' R'"),
        ("-n|2|R", "R'"),
        ("-n|4|Rw", "Rw'"),
        ("--metric|stm|--json|M2", json),
    ] {
        let Outcome { status, output, errors } =
            finish(solve().arg("--optimal").args(arguments.split('|')));
        assert_eq!((status, output.trim_end(), errors.as_str()), (0, expected, ""), "{arguments}");
    }
}

#[test]
fn options_that_do_not_fit_are_refused() {
    for arguments in [
        "--tables|x",
        "--threads|2",
        "--optimal|--threads|0",
        "--optimal|--all",
        "--optimal|--goal|cross|--tables|x",
        "--optimal|--goal|cross|--threads|2",
        "--optimal|--memory|330",
        "--optimal|-n|4|--to|R",
    ] {
        assert_eq!(finish(solve().args(arguments.split('|')).arg("R")).status, 2, "{arguments}");
    }
}

#[test]
fn a_batch_stays_aligned() {
    let folder = tempdir().unwrap();
    let input = format!("R\nQ\n\n{HARD}\nU\n");
    let Outcome { status, output, errors } =
        finish(optimal(folder.path()).args(["--max-len", "10"]).stdin(input));
    assert_eq!((status, output.as_str()), (1, "R'\n\n\n\nU'\n"));
    assert!(errors.contains("line 2: ") && errors.contains("line 4: "), "{errors}");
}

#[test]
fn a_time_limit_gives_the_best_solution_so_far() {
    let folder = tempdir().unwrap();
    let hurried = || optimal(folder.path()).args(["--time-limit", "0.05"]);
    let Outcome { status, output, errors } = finish(hurried().arg(HARD));
    assert!(status == 1 && solves(HARD, &output) && errors.contains("not proved"), "{errors}");

    let Outcome { status, output, errors } = finish(hurried().arg("--json").stdin(HARD));
    let answer: Value = serde_json::from_str(&output).unwrap();
    assert!(status == 1 && solves(HARD, answer["solution"].as_str().unwrap()));
    assert_eq!(answer["optimal"], false);
    assert!(errors.ends_with(&format!("fewer than {}\n", answer["at_least"])), "{errors}");
}

#[test]
fn two_processes_keep_one_table_and_a_damaged_one_is_made_again() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("not/there/yet");
    thread::scope(|scope| {
        scope.spawn(|| assert_solves_deep(optimal(&folder)));
        assert_solves_deep(optimal(&folder));
    });
    assert!(files(&folder, "part").is_empty());
    let [table] = &files(&folder, "table")[..] else { panic!("one table is kept") };
    let sound = fs::read(table).unwrap();

    let written = || fs::metadata(table).unwrap().modified().unwrap();
    let before = written();
    assert_solves_deep(optimal(&folder));
    assert_eq!(written(), before);

    // If it were trusted, its clear bits would prune the solution.
    let mut cleared = sound.clone();
    cleared[100..].fill(0);
    for damaged in [&cleared, &sound[..sound.len() / 2]] {
        fs::write(table, damaged).unwrap();
        assert_solves_deep(optimal(&folder));
        assert!(fs::read(table).unwrap() == sound);
    }
}

#[test]
fn a_folder_that_cannot_be_written_costs_only_the_cache() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("a file");
    fs::write(&file, "").unwrap();
    assert_solves_deep(optimal(&file.join("tables")));

    let writable = fs::metadata(&folder).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&folder, read_only).unwrap();
    assert_solves_deep(optimal(folder.path()));
    fs::set_permissions(&folder, writable).unwrap();
}

#[test]
#[cfg(target_os = "linux")]
fn tables_go_to_the_cache_folder_by_default() {
    let cache = tempdir().unwrap();
    let command = solve().args(["--optimal", "--memory", "32M"]);
    assert_solves_deep(command.env("XDG_CACHE_HOME", cache.path()));
    assert_eq!(files(&cache.path().join("cubealg"), "table").len(), 1);
}
