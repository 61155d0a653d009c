//! The command's searches, and its scrambles for goals and sets of moves.

use serde_json::{Value, json};
use snapbox::cmd::Command;
use std::{
    io::{Read, Write},
    process::{self, Stdio},
};

/// The exit status, standard output and standard error. Arguments have `|` between them.
fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let command = Command::new(env!("CARGO_BIN_EXE_cubealg")).args(arguments.split('|'));
    let output = command.stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn each_option_shapes_the_solution() {
    for (arguments, input, expected) in [
        ("solve|--goal|cross|U R U", "", "R'\n"),
        ("solve|--goal|layer|y", "", "\n"),
        ("solve|--goal|layer|--moves|R U|y R", "", "R'\n"),
        ("solve|--goal|first_block|--metric|stm|S", "", "S'\n"),
        ("solve|--case|--moves|R U|--memory|330M|R U R'", "", "R U R'\n"),
        ("solve|--metric|stm|--json|M2", "", "{\"solution\":\"M2\",\"length\":1}\n"),
        ("solve|--auf|--json|U R U", "", "{\"solution\":\"U' R' U'\",\"length\":1}\n"),
        ("solve|--to|R U F|R U", "", "F\n"),
        ("solve|-n|2|--to|UUUU RRRR FFFF DDDD LLLL BBBB|R", "", "R'\n"),
        ("solve|--all|--to|R U F y|R U", "", "F y\n"),
        (
            "solve|--all|--json",
            "R U\nF\n",
            "{\"solutions\":[\"U' R'\"]}\n{\"solutions\":[\"F'\"]}\n",
        ),
        ("solve|--all|--goal|cross", "R\nF\n", "R'\n\nF'\n\n"),
    ] {
        assert_eq!(run(arguments, input), (0, expected.into(), String::new()), "{arguments}");
    }
    let (_, algs, _) = run("solve|--case|--moves|R U|--all|--max-len|13|M2 U M U2 M' U M2", "");
    assert_eq!(algs.lines().map(|alg| alg.split(' ').count()).min(), Some(11));
    assert!(algs.lines().count() > 1);
}

#[test]
fn the_colour_that_won_is_named_with_the_hold() {
    let note = "on white; then x2 holds it in its usual place\n";
    assert_eq!(run("solve|--goal|cross|--on|white|D R D", ""), (0, "R'\n".into(), note.into()));
    let notes = "line 1: on yellow, as the cube is held\n\
        line 2: on red; then z holds it in its usual place\n";
    let batch = run("solve|--goal|cross|--on|red,yellow", "U\nL\n");
    assert_eq!(batch, (0, "\n\n".into(), notes.into()));
    let (_, json, _) = run("solve|--goal|eo|--on|any|--json|U F", "");
    let expected = json!({ "solution": "", "length": 0, "color": "yellow", "rotation": "y'" });
    assert_eq!(json.parse::<Value>().unwrap(), expected);
}

#[test]
fn a_list_that_runs_out_of_time_keeps_what_it_has() {
    let endless = "solve|--all|--goal|cross|--max-len|30|--time-limit|0.1";
    let (status, list, error) = run(&format!("{endless}|R"), "");
    assert!(status == 1 && list.starts_with("R'\n"), "{list}");
    assert!(error.contains(&format!("passed after {} solution", list.lines().count())), "{error}");

    let (status, lists, _) = run(&format!("{endless}|--json"), "R\nF\n");
    let lists: Vec<Value> = lists.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((status, lists.len()), (1, 2));
    assert_eq!((&lists[1]["solutions"][0], &lists[1]["line"]), (&json!("F'"), &json!(2)));
    assert!(lists[1]["error"].as_str().unwrap().contains("time limit"));
}

#[test]
fn an_endless_list_is_written_as_it_is_found() {
    let mut child = process::Command::new(env!("CARGO_BIN_EXE_cubealg"))
        .args(["solve", "--all", "--goal", "cross", "--max-len", "30", "--json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(b"R\n").unwrap();
    let mut start = [0; 20_000];
    child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    assert!(start.starts_with(br#"{"solutions":["R'","#) && child.wait().unwrap().success());
}

#[test]
fn faults_have_a_reason_and_a_status() {
    for (arguments, status, reason) in [
        ("solve|--goal|eo|--moves|R U|F", 1, "R and U cannot flip edges"),
        ("solve|--all|--goal|eo|--moves|R U|F", 1, "cannot flip edges"),
        ("solve|--all|--max-len|1|R U", 1, "no solution"),
        ("solve|--to|Q|R", 1, "--to"),
        ("solve|--moves|R Q|R", 2, "--moves"),
        ("solve|--on|white|R", 2, "--goal"),
        ("solve|--memory|lots|R", 2, "--memory"),
        ("scramble|--goal|cross", 2, "--within"),
        ("scramble|--goal|cross|--exactly|30", 1, "exactly 30 moves"),
        ("scramble|--moves|R U|--size|4", 2, "4x4"),
        ("scramble|--subset|sb", 2, "`sb` is not"),
        ("scramble|--subset|R U", 2, "--moves"),
        ("solve|--goal|DR|R", 2, "`RD` for the edge"),
    ] {
        let (code, out, error) = run(arguments, "");
        assert!(code == status && out.is_empty() && error.contains(reason), "{arguments}: {error}");
    }
}

#[test]
fn scrambles_are_for_a_goal_or_a_set_of_moves() {
    let (_, scrambles, _) = run("scramble|--goal|cross|--exactly|3|--top|yellow|-c|4", "");
    let (_, crosses, _) = run("solve|--goal|cross|--on|white|--json", &scrambles);
    assert_eq!(crosses.matches("\"length\":3").count(), 4);
    let (status, scramble, _) = run("scramble|--moves|M U", "");
    assert!(status == 0 && scramble.split(' ').all(|m| m.starts_with(['M', 'U'])), "{scramble}");
}
