//! `cubealg solve --quick`, costs and the axial metric.

use crate::optimal::{HARD, Outcome, finish, solve, solves};
use cubealg::{AlgBuf, Face, Metric};
use serde_json::Value;

fn answers(arguments: &str, input: String) -> Vec<Value> {
    let Outcome { status, output, errors } =
        finish(solve().arg("--json").args(arguments.split('|')).stdin(input));
    assert_eq!((status, errors.as_str()), (0, ""), "{arguments}");
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_quick_solution_has_its_length_in_the_metric_and_its_cost() {
    let arguments =
        "--quick|--time-limit|0.02|--threads|2|--metric|axial|--moves|U R F D L|--cost|R2=1.5";
    let answers = answers(arguments, format!("{HARD}\nR2 L U\n"));
    let solution = answers[0]["solution"].as_str().unwrap();
    let alg: AlgBuf = solution.parse().unwrap();
    assert!(solves(HARD, solution) && alg.moves().iter().all(|m| m.face() != Face::B));
    assert_eq!(answers[0]["length"], alg.count(Metric::Axial));
    assert_eq!((&answers[1]["length"], &answers[1]["cost"]), (&2.into(), &2.5.into()));
}

#[test]
fn costs_alone_ask_for_a_cheapest_solution() {
    let answers = answers("--metric|stm|--cost|M=2.5", "M\n".into());
    assert_eq!((&answers[0]["length"], &answers[0]["cost"]), (&2.into(), &2.0.into()));
}

#[test]
fn several_solutions_are_listed() {
    let answers = answers("--quick|--count|3|--time-limit|60", "R U\n".into());
    let solutions = answers[0]["solutions"].as_array().unwrap();
    assert_eq!((solutions.len(), &solutions[0]), (3, &"U' R'".into()));
    assert!(solutions.iter().all(|solution| solves("R U", solution.as_str().unwrap())));
}

#[test]
fn what_cannot_be_done_says_why() {
    for (arguments, status, reason) in [
        ("--metric|qtm|--time-limit|0.01", 1, "quick"),
        ("--quick|--moves|R U", 1, "cannot be reached"),
        ("--quick|--max-len|10|--time-limit|0.01", 1, "has length"),
        ("--quick|--optimal", 2, "--optimal"),
        ("--count|2", 2, "--quick"),
        ("--cost|R=fast", 2, "--cost"),
        ("--cost|Rw=2", 2, "not among the moves"),
    ] {
        let outcome = finish(solve().args(arguments.split('|')).arg(HARD));
        assert!(outcome.status == status && outcome.errors.contains(reason), "{}", outcome.errors);
    }
}
