//! `cubealg check`, as a shell runs it.

use serde_json::Value;
use snapbox::cmd::Command;

const CMLL: &str = "../examples/algs/cmll.csv";
const CORNERS: &str = "../examples/algs/corners.csv";

struct Run {
    status: i32,
    out: String,
    notes: String,
}

fn check(arguments: &[&str], input: &str) -> Run {
    let command = Command::new(env!("CARGO_BIN_EXE_cubealg")).arg("check").args(arguments);
    let output = command.stdin(input.to_owned()).output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        notes: String::from_utf8(output.stderr).unwrap(),
    }
}

#[test]
fn a_sound_sheet_gets_a_count_and_its_reading() {
    let run = check(&["../examples/algs/pll.csv"], "");
    assert_eq!((run.status, &*run.out), (0, "21 rows checked, 0 bad\n"));
    assert!(
        run.notes.starts_with("read as: ") && run.notes.contains("\nchecked: "),
        "{}",
        run.notes
    );

    let run = check(&["--step", "cmll", "--complete", CMLL], "");
    assert_eq!((run.status, &*run.out), (0, "42 rows checked, 46 algs, 42 cases, 0 bad\n"));
}

#[test]
fn bad_rows_come_before_the_count() {
    let Run { status, out, .. } = check(&["-"], "name;alg;order;pll\na;R;4\nb;R;3;T\nc;Q");
    assert_eq!(status, 1);
    assert!(out.starts_with("-:3:3: b: the order is 4"), "{out}");
    assert!(out.ends_with("3 rows checked, 2 bad\n"), "{out}");
}

#[test]
fn a_missing_case_fails_with_no_bad_alg() {
    let run = check(&["--step", "oll", "--complete", "-"], "name,alg\nSune,R U R' U R U2 R'\n");
    assert_eq!(run.status, 1);
    assert!(run.out.ends_with("1 row checked, 1 case, 0 bad, not complete\n"), "{}", run.out);
}

#[test]
fn many_problems_get_a_line_each_and_their_help_once() {
    let rows: String = (0..30).map(|number| format!("Case {number},R U Q\n")).collect();
    let Run { status, out, .. } = check(&["-"], &format!("name,alg\n{rows}"));
    assert_eq!(status, 1);
    assert!(
        out.starts_with("algs that do not parse: 30\n-:2:2: Case 0: `Q` is not a move\n"),
        "{out}"
    );
    assert_eq!((out.matches("help:").count(), out.lines().count()), (1, 34), "{out}");
}

#[test]
fn json_has_places_and_counts() {
    let sheet = "name,alg,alt\nSune,R U R' U R U2 R',R U R'\n";
    let run = check(&["--json", "--step", "oll", "-"], sheet);
    let objects: Vec<Value> = run.out.lines().map(|line| line.parse().unwrap()).collect();
    let [problem, summary] = &objects[..] else { panic!("{}", run.out) };
    assert_eq!(["line", "column"].map(|key| &problem[key]), [2, 3]);
    assert_eq!(["rows", "algs", "bad", "cases"].map(|key| &summary[key]), [1, 2, 1, 1]);
    assert_eq!((run.status, &*run.notes), (1, ""));
}

#[test]
fn the_options_reach_the_reader() {
    let sheet = "Code,Nick,First,Second\n17,b,R U R' U',R U R' Q\n";
    let run = check(&["--name", "Nick", "--alg", "Second", "-"], sheet);
    assert!(run.out.starts_with("-:2:4: b: `Q`"), "{}", run.out);
    assert!(check(&["--alg", "First", "-"], sheet).out.contains("`--ignore \"Second\"`"));
    assert_eq!(check(&["--ignore", "Second", "--ignore", "Code", "-"], sheet).status, 0);
    assert_eq!(check(&["--buffer", "UFR", CORNERS], "").out, "12 rows checked, 0 bad\n");
    assert_eq!(check(&["--buffer", "DFR", CORNERS], "").status, 1);
    assert!(check(&["--tab", "One", CMLL], "").notes.contains("no tabs"));
    assert_eq!(check(&["--step", "cmlll", CMLL], "").status, 2);
}

const UA: &str = "name,alg\nUa,R U' R U R U R U' R' U' R2\n";

#[test]
fn optimal_is_proved_in_a_metric_and_a_set_of_moves() {
    let run = check(&["--optimal", "-"], UA);
    assert!(run.status == 1 && run.out.contains("it is not optimal: `"), "{}", run.out);
    let run = check(&["--optimal", "--moves", "R U", "-"], UA);
    assert!(run.status == 0 && run.notes.contains("optimal in HTM"), "{}", run.notes);
    assert_eq!(check(&["--optimal", "--moves", "R F", "-"], UA).status, 1);
    assert_eq!(check(&["--moves", "Q", "-"], UA).status, 2);

    let sheet = "name,alg,optimal\nFaces,R L',yes\nSlices,R L',stm\nAny,R R,no\n";
    let out = check(&["-"], sheet).out;
    assert!(
        out.starts_with("-:3:3: Slices: it is not optimal") && out.ends_with(" 1 bad\n"),
        "{out}"
    );
    assert!(check(&["--metric", "stm", "-"], sheet).out.ends_with(" 2 bad\n"));
}

#[test]
fn min_depth_is_a_flag_and_a_column() {
    assert_eq!(check(&["--min-depth", "9", "-"], UA).status, 0);
    assert!(check(&["--min-depth", "10", "-"], UA).out.contains("solves the scramble in 9"));
    let out = check(&["-"], "name,alg,Min depth\na,R U F,3\nb,R U U,3\n").out;
    assert!(out.starts_with("-:3:3: b: `U2 R'` solves") && out.ends_with(" 1 bad\n"), "{out}");
}

#[test]
fn a_search_that_gives_up_proves_nothing() {
    let sheet = "name,alg\nLong,R U F' L2 D B' R2 U' F L D2 B R' F2 U L'\n";
    let run = check(&["--optimal", "--max-nodes", "1000", "-"], sheet);
    assert!(run.status == 1 && run.out.contains("neither proved nor disproved"), "{}", run.out);
}
