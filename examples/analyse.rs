//! Splits a CFOP solve into its steps, from the face turns that a smart cube reports.
//!
//! `cargo run --example analyse -- "SCRAMBLE" "TURNS"`
//!
//! With `-` it reads the scramble from the first line of standard input, and the turns from the
//! rest. With no arguments it analyses a sample.

use cubealg::{AlgBuf, AlgSetBuf, Cube, Edge, Face, Method, NoCase, Oll, Pll, Stage, Step};
use std::{env, error::Error, io, process::ExitCode};

const SAMPLE_SCRAMBLE: &str = "D' F L D' L' D L D L2 F' L D L D' L' D' L D2 L' D' L D' L' D' \
    L D L' D' R' D R D' L' D' L D' R D' R' U2 B2 R' U' L F2";
const SAMPLE_TURNS: &str = "F2 L' U R B2 U2 R D R' D L' D L D R' D' R D L D' L' D L D \
    L' D L D2 L' D L D L' D' L' F L2 D' L' D' L D L' F' D";

/// The colours of a cube that is scrambled with white on top and green in front.
const COLORS: [&str; 6] = ["white", "red", "green", "yellow", "orange", "blue"];

/// Something that the solver finished, and when.
#[derive(Debug)]
pub struct Split {
    /// The moves made so far.
    pub moves: usize,
    /// Such as `pair FR` or `OLL 27`.
    pub what: String,
}

/// The colour of the cross and the splits, or `None` if there never was a cross.
pub fn analyse(scramble: &AlgBuf, turns: &AlgBuf) -> Option<(Face, Vec<Split>)> {
    let mut states = vec![scramble.cube()];
    for &turn in turns.moves() {
        states.push(states[states.len() - 1] * turn);
    }
    let cross = cross_color(&states)?;
    let reached =
        |stage| states.iter().position(|cube| cube.stage_on(Method::Cfop, cross) >= stage);

    let mut splits = vec![Split { moves: reached(Stage::Cross)?, what: "cross".into() }];
    for (moves, slot) in pairs(&states, cross) {
        splits.push(Split { moves, what: format!("pair {slot}") });
    }
    if let (Some(start), Some(moves)) = (reached(Stage::F2l), reached(Stage::Oll)) {
        let algs = Oll::ALL.map(|oll| (oll.number().to_string(), oll.alg()));
        let name = case_name(&states[start], Step::OLL.on(cross), algs);
        splits.push(Split { moves, what: format!("OLL {name}") });
    }
    if let (Some(start), Some(moves)) = (reached(Stage::Oll), reached(Stage::Pll)) {
        let algs = Pll::ALL.map(|pll| (pll.to_string(), pll.alg()));
        let name = case_name(&states[start], Step::PLL.on(cross), algs);
        splits.push(Split { moves, what: format!("PLL {name}") });
    }
    splits.extend(reached(Stage::Solved).map(|moves| Split { moves, what: "solved".into() }));
    Some((cross, splits))
}

/// The colour that was furthest ahead over the whole solve. Others have a cross now and then by
/// chance, and a move before the end some have all of F2L.
fn cross_color(states: &[Cube]) -> Option<Face> {
    let score = |&color: &Face| -> usize {
        states.iter().map(|cube| cube.stage_on(Method::Cfop, color) as usize).sum()
    };
    Face::ALL.into_iter().filter(|color| score(color) > 0).max_by_key(score)
}

/// The pairs in order, each with the move that solved it.
///
/// A pair counts from when it went in, if it is there when the solver gets further than before.
/// So one that is taken out and put back keeps its move, and one that is given up loses it.
fn pairs(states: &[Cube], cross: Face) -> Vec<(usize, Edge)> {
    let mut counted: Vec<(usize, Edge)> = Vec::new();
    let mut standing: Vec<(usize, Edge)> = Vec::new();
    for (moves, cube) in states.iter().enumerate() {
        // While the cross is open, an insertion is under way and other slots move with it.
        if cube.stage_on(Method::Cfop, cross) < Stage::Cross {
            continue;
        }
        let since = |slot| {
            let known = counted.iter().chain(&standing).find(|&&(_, known)| known == slot);
            known.copied().unwrap_or((moves, slot))
        };
        standing = cube.solved_slots(cross).map(since).collect();
        if standing.len() > counted.len() {
            counted.clone_from(&standing);
        }
    }
    counted.sort();
    counted
}

fn case_name(
    cube: &Cube,
    step: Step,
    algs: impl IntoIterator<Item = (String, cubealg::Alg)>,
) -> String {
    let set = AlgSetBuf::new(step, algs).expect("the library's algs belong to their steps");
    match set.recognize(cube) {
        Ok(found) => found.case.0.clone(),
        Err(NoCase::Skipped) => "skip".into(),
        Err(other) => other.to_string(),
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let input;
    let (scramble, turns) = match &arguments[..] {
        [] => (SAMPLE_SCRAMBLE, SAMPLE_TURNS),
        [dash] if dash == "-" => {
            input = io::read_to_string(io::stdin())?;
            input.trim().split_once('\n').ok_or("give the scramble, and the turns below it")?
        }
        [scramble, turns] => (scramble.as_str(), turns.as_str()),
        _ => return Err("give a scramble and the turns, each in quotes, or `-`".into()),
    };
    let (scramble, turns): (AlgBuf, AlgBuf) = (scramble.parse()?, turns.parse()?);
    let (cross, splits) = analyse(&scramble, &turns).ok_or("no cross was solved")?;

    println!("{} cross", COLORS[cross as usize]);
    let mut start = 0;
    for Split { moves, what } in splits {
        // A pair may have been in place since before the line above.
        let end = moves.max(start);
        let made: Vec<String> = turns.moves()[start..end].iter().map(|m| m.to_string()).collect();
        println!("{}", format!("{moves:>4}  {what:<9} {}", made.join(" ")).trim_end());
        start = end;
    }
    Ok(())
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
