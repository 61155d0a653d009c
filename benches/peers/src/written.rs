//! Algs with their brackets and comments: text to tree, inverse, and tree to text.

use crate::{inputs, race};
use cubealg::{AlgBuf, written::Written};
use cubing::alg::Alg;
use rand::{random_bool, random_range, seq::IndexedRandom};

const COUNT: usize = 2000;

fn pick(choices: &[&'static str]) -> &'static str {
    choices.choose(&mut rand::rng()).unwrap()
}

fn turn(letters: &[&'static str]) -> String {
    format!("{}{}", pick(letters), pick(&["", "'", "2"]))
}

/// As a blindfold sheet has them: an insertion and an interchange, most with a setup.
fn commutator() -> String {
    let side = pick(&["R", "L", "F"]);
    let insertion = format!("{side} {} {side}'", turn(&["U", "D", "E"]));
    let interchange = turn(&["U", "D", "M", "S"]);
    let pure = if random_bool(0.5) {
        format!("[{insertion}, {interchange}]")
    } else {
        format!("[{interchange}, {insertion}]")
    };
    match random_range(0..4) {
        0 => pure,
        len => format!("[{}: {pure}]", inputs::scramble(3, len)),
    }
}

/// A line a step, with rotations, wide turns and triggers.
fn solve() -> String {
    let line = |comment| {
        let mut line = format!("{}{}", pick(&["", "", "y ", "y' ", "r "]), inputs::scramble(3, 4));
        if random_bool(0.5) {
            line += &format!(" ({}){}", inputs::scramble(3, 4), pick(&["", "", "2"]));
        }
        format!("{line} {} // {comment}", inputs::scramble(3, 2))
    };
    let steps = ["cross", "1st pair", "2nd pair", "3rd pair", "4th pair", "OLL", "PLL"];
    steps.map(line).join("\n")
}

pub fn run() {
    for (name, make) in [("commutator", commutator as fn() -> String), ("commented solve", solve)] {
        let texts: Vec<String> = (0..COUNT).map(|_| make()).collect();
        let ours: Vec<Written> = texts.iter().map(|text| text.parse().unwrap()).collect();
        let theirs: Vec<Alg> = texts.iter().map(|text| text.parse().unwrap()).collect();
        for ((text, ours), theirs) in texts.iter().zip(&ours).zip(&theirs) {
            assert_eq!(&ours.to_string(), text);
            assert_eq!(&theirs.to_string(), text);
            let undone = text.parse::<AlgBuf>().unwrap().inverse();
            assert_eq!(ours.inverse().to_string().parse::<AlgBuf>().unwrap(), undone);
            assert_eq!(without_comments(&theirs.invert()).parse::<AlgBuf>().unwrap(), undone);
        }
        let row =
            |job, ours, theirs| race::versus(&format!("{job}, {name}"), ours, "cubing", theirs);
        row(
            "Text to tree",
            race::each(&texts, |text| text.parse::<Written>().unwrap()),
            race::each(&texts, |text| text.parse::<Alg>().unwrap()),
        );
        row("Invert a tree", race::each(&ours, Written::inverse), race::each(&theirs, Alg::invert));
        row(
            "Tree to text",
            race::each(&ours, Written::to_string),
            race::each(&theirs, Alg::to_string),
        );
    }
}

/// The peer's inverse has each comment before its line's moves, where it would hide them.
fn without_comments(alg: &Alg) -> String {
    let is_kept = |node: &_| !matches!(node, cubing::alg::AlgNode::LineCommentNode(_));
    Alg { nodes: alg.nodes.iter().filter(|node| is_kept(node)).cloned().collect() }.to_string()
}
