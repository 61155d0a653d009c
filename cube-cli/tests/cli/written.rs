//! NISS, rewrites as written, and the steps of a commented solve.

use serde_json::{Value, json};
use snapbox::cmd::Command;

fn cubealg(arguments: &[&str]) -> Command {
    Command::new(env!("CARGO_BIN_EXE_cubealg")).args(arguments)
}

#[track_caller]
fn printed(command: Command, status: i32) -> String {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(status), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn niss_is_an_option() {
    assert_eq!(printed(cubealg(&["simplify", "--niss", "R (F') U (3-1/7)"]), 0), "R U F\n");
    assert_eq!(printed(cubealg(&["simplify", "R (F') U"]), 0), "R F' U\n");
    cubealg(&["state", "R ^(F)"]).assert().code(1).stderr_eq("...\n[..]NISS, with `--niss`\n");
}

#[test]
fn a_sheet_that_holds_as_niss_says_so() {
    let sheet = "name,alg,solves\nA,R U,U' R'\nB,(F') {A},F' U' R'\nC,R (F') D,F' U' R'\n";
    let report = printed(cubealg(&["check", "-"]).stdin(sheet), 1);
    assert_eq!(report.matches("does not solve").count(), 2, "{report}");
    assert_eq!(report.matches("`--niss`").count(), 1, "{report}");
    let report = printed(cubealg(&["check", "--niss", "-"]).stdin(sheet), 1);
    assert!(report.matches("does not solve").count() == 1 && !report.contains("NISS"), "{report}");
}

#[test]
fn rewrites_keep_the_structure() {
    let inverse = cubealg(&["invert", "--as-written", "[r, U] // one\n(R U)2 // t\u{1b}[2Jwo"]);
    assert_eq!(printed(inverse, 0), "(U' R')2 // t?[2Jwo\n[U, r] // one\n");
    let mirrored = cubealg(&["mirror", "--as-written"]).stdin("[r, U] // a\nR\u{2028}U\nF\n");
    assert_eq!(printed(mirrored, 1), "[l', U'] // a\n\nF'\n");
}

#[test]
fn a_commented_solve_is_a_table() {
    let solve = "D2 R2 // cross\nR U R' // 最後\nF (U R U' R') F' // OLL\u{7}";
    let table = "\
step   moves             HTM  QTM  STM  ETM  total  reaches
cross  D2 R2               2    4    2    2      2  three pairs on D
最後   R U R'              3    3    3    3      5  F2L on D
OLL?   F (U R U' R') F'    6    6    6    6     11  solved
";
    let text = printed(cubealg(&["info", solve]), 0);
    assert!(text.ends_with(table), "{text}");
    assert!(!printed(cubealg(&["info", "R U"]), 0).contains("reaches"));
}

#[test]
fn steps_follow_the_scramble_and_the_method() {
    let reached = |arguments: &[&str]| {
        let text = printed(cubealg(&["info", "--json"]).args(arguments), 0);
        let object: Value = serde_json::from_str(&text).unwrap();
        let steps = object["reconstruction"].as_array().unwrap().iter();
        steps.map(|step| step["reaches"].clone()).collect::<Value>()
    };
    assert_eq!(reached(&["--scramble", "U R", "R'\nU'"]), json!(["PLL on D", "solved"]));
    assert_eq!(
        reached(&["-n4", "--niss", "--scramble", "U R", "(U)\nR'"]),
        json!([null, "solved"])
    );
    let one_turn_short = reached(&["--scramble", "F U R U' R' F'", "F R U R' U'"]);
    assert_eq!(one_turn_short, json!([null]));
    let roux = reached(&["R // block\nR U R' U R U2 R' // CMLL\nM' U M U2 M' U M // LSE"]);
    assert_eq!(roux, json!(["both blocks on D", "CMLL on D", "solved"]));
}

#[test]
fn an_attempt_that_may_be_niss_gets_a_hint() {
    let hint = |arguments: &[&str]| {
        let output = cubealg(&["info", "--scramble", "F' U' R'"]).args(arguments).output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(hint(&["R (F') U"]).contains("it solves the scramble as NISS"));
    assert!(hint(&["R (F')"]).contains("`--niss`"));
    for no_doubt in [&["--niss", "R (F') U"][..], &["(R U) F"], &["R U"]] {
        assert_eq!(hint(no_doubt), "");
    }
}
