//! Shortest ways to goals, and algs in chosen moves, on one thread. Each side of each row runs in a
//! new process, so its set-up is counted, and the two must agree on the length of every answer.

use crate::{inputs, race};
use cubealg::{
    AlgBuf, Goal, MoveSet,
    solve::{Scrambler, Solver, Subset},
};
use cubing::{kpuzzle::KPattern, puzzles::cube3x3x3_kpuzzle};
use std::{
    io::Write,
    process::{Command, Stdio},
};
use twips::{
    _internal::search::{
        iterative_deepening::individual_search::IndividualSearchOptions, prune_table_trait::Depth,
    },
    experimental_lib_api::{KPuzzleSimpleMaskPhase, SearchOptions, SearchPhase, search},
};

/// The flag with which the program runs one side of one row.
pub const SIDE: &str = "--search";
const OURS: &str = "cubealg";
const PEER: &str = "twips";

const FACES: &str = "U D R L F B";
const STATES: usize = 1000;
const FIRST_ANSWERS: usize = 15;
const UA_CASE: &str = "R2 U R U R' U' R' U' R' U R'";
const T_CASE: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";

/// What both sides are asked. With `all_up_to` it is every solution, and otherwise a shortest.
struct Job {
    goal: &'static str,
    moves: &'static str,
    all_up_to: Option<usize>,
}

const fn shortest(goal: &'static str, moves: &'static str) -> Job {
    Job { goal, moves, all_up_to: None }
}

const CROSS: &str = "Cross";
const XCROSS: &str = "Cross and the FR pair";
const UA: &str = "All Ua algs in R U, up to 21 moves";
const T: &str = "The shortest T perm in R U F";
const JOBS: [(&str, Job); 7] = [
    (CROSS, shortest("cross", FACES)),
    (XCROSS, shortest("cross DFR FR", FACES)),
    ("First block, in one place", shortest("first_block F", FACES)),
    ("EO", shortest("eo", FACES)),
    ("DR", shortest("dr", FACES)),
    (UA, Job { goal: "solved", moves: "R U", all_up_to: Some(21) }),
    (T, shortest("solved", "R U F")),
];

pub fn run() {
    for name in [CROSS, XCROSS] {
        let (ours, theirs) = (0..FIRST_ANSWERS).map(|_| both(name, &scrambles(1))).unzip();
        let job = format!("{name}: first answer in a new process");
        race::versus(&job, race::median(ours), PEER, race::median(theirs));
    }
    for (name, _) in JOBS {
        let (job, scrambles) = match name {
            UA => (name.into(), UA_CASE.into()),
            T => (name.into(), T_CASE.into()),
            _ => (format!("{name}: {STATES} states, with set-up"), scrambles(STATES)),
        };
        let (ours, theirs) = both(name, &scrambles);
        race::versus(&job, ours, PEER, theirs);
    }
    trainers();
}

/// Scrambles of uniformly random states, one on each line.
fn scrambles(count: usize) -> String {
    let scramble = |_| format!("{}\n", Solver::new().solve(&inputs::cube()).unwrap().inverse());
    (0..count).map(scramble).collect()
}

/// Our time and the peer's.
fn both(name: &str, scrambles: &str) -> (f64, f64) {
    let [ours, theirs] = [OURS, PEER].map(|side| {
        let mut child = Command::new(std::env::current_exe().unwrap())
            .args([SIDE, side, name])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(scrambles.as_bytes()).unwrap();
        let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        let (time, lengths) = output.split_once(' ').unwrap();
        (time.parse::<f64>().unwrap(), lengths.to_owned())
    });
    assert_eq!(ours.1, theirs.1, "{name}");
    (ours.0, theirs.0)
}

/// Does a job for the scrambles on standard input, and prints the time and each answer's length.
pub fn side(side: &str, name: &str) {
    let (_, job) = JOBS.iter().find(|job| job.0 == name).unwrap();
    let scrambles: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
    let (time, answers) =
        if side == OURS { ours(job, &scrambles) } else { theirs(job, &scrambles) };
    let mut lengths = Vec::new();
    for (scramble, answers) in scrambles.iter().zip(answers) {
        let cube = scramble.parse::<AlgBuf>().unwrap().cube();
        for answer in answers {
            let alg: AlgBuf = answer.parse().unwrap();
            assert!((cube * &alg).meets(job.goal.parse().unwrap()), "{scramble}: {alg}");
            lengths.push(alg.len());
        }
    }
    println!("{time} {lengths:?}");
}

fn as_text(answers: Vec<Vec<impl ToString>>) -> Vec<Vec<String>> {
    answers.iter().map(|algs| algs.iter().map(ToString::to_string).collect()).collect()
}

fn ours(job: &Job, scrambles: &[String]) -> (f64, Vec<Vec<String>>) {
    let cubes: Vec<_> = scrambles.iter().map(|s| s.parse::<AlgBuf>().unwrap().cube()).collect();
    let (time, answers) = race::timed(|| {
        let solver =
            Solver::new().goal(job.goal.parse().unwrap()).moves(job.moves.parse().unwrap());
        let answers = |cube| match job.all_up_to {
            Some(len) => solver.clone().max_len(len).solutions(cube).map(Result::unwrap).collect(),
            None => vec![solver.solve(cube).unwrap()],
        };
        cubes.iter().map(answers).collect()
    });
    (time, as_text(answers))
}

fn theirs(job: &Job, scrambles: &[String]) -> (f64, Vec<Vec<String>>) {
    let puzzle = cube3x3x3_kpuzzle();
    let pattern = |s: &String| puzzle.default_pattern().apply_alg(&s.parse().unwrap()).unwrap();
    let patterns: Vec<_> = scrambles.iter().map(pattern).collect();
    let moves: Vec<cubing::alg::Move> = job.moves.split(' ').map(|m| m.parse().unwrap()).collect();
    let mask = mask(job.goal);
    let (time, answers) = race::timed(|| {
        if let Some(mask) = mask {
            let name = job.goal.into();
            let mut phase =
                KPuzzleSimpleMaskPhase::try_new(name, mask, moves, Default::default()).unwrap();
            let first = |pattern| phase.solutions(pattern).unwrap().take(1).collect();
            return patterns.iter().map(first).collect();
        }
        let options = SearchOptions {
            generators: moves.into(),
            individual_search_options: IndividualSearchOptions {
                min_num_solutions: job.all_up_to.is_none().then_some(1),
                max_depth_exclusive: job.all_up_to.map(|len| Depth(len + 1)),
                ..Default::default()
            },
            ..Default::default()
        };
        vec![search(puzzle, &patterns[0], options).unwrap().collect::<Vec<_>>()]
    });
    (time, as_text(answers))
}

/// The peer's form of a goal, or `None` for the whole cube. Pieces of one number are alike, and
/// the orientation of those numbered 0 counts only if the goal asks for it.
fn mask(goal: &str) -> Option<KPattern> {
    let orbit = |pieces: &[u8], all_oriented: bool| {
        let orientation = vec![0; pieces.len()];
        let ignored: Vec<_> = pieces.iter().map(|&id| u8::from(id == 0 && !all_oriented)).collect();
        format!(
            r#"{{"pieces":{pieces:?},"orientation":{orientation:?},"orientationMod":{ignored:?}}}"#
        )
    };
    let (edges, corners) = match goal {
        "cross" => ([0, 0, 0, 0, 4, 5, 6, 7, 0, 0, 0, 0], [0; 8]),
        "cross DFR FR" => ([0, 0, 0, 0, 4, 5, 6, 7, 8, 0, 0, 0], [0, 0, 0, 0, 4, 0, 0, 0]),
        "first_block F" => ([0, 0, 0, 0, 0, 0, 0, 7, 0, 9, 0, 11], [0, 0, 0, 0, 0, 5, 6, 0]),
        "eo" => ([0; 12], [0; 8]),
        "dr" => ([0, 0, 0, 0, 0, 0, 0, 0, 8, 8, 8, 8], [0; 8]),
        _ => return None,
    };
    let edges = orbit(&edges, matches!(goal, "eo" | "dr"));
    let corners = orbit(&corners, goal == "dr");
    let centers = orbit(&[0; 6], false);
    let json = format!(r#"{{"EDGES":{edges},"CORNERS":{corners},"CENTERS":{centers}}}"#);
    Some(KPattern::try_from_json(cube3x3x3_kpuzzle(), json.as_bytes()).unwrap())
}

/// What trainers ask for, with no peer. Each goal and set of moves is new to the process.
fn trainers() {
    let mut scrambler = Scrambler::new();
    for (subset, goal, moves, count) in [
        (Some("last_slot"), "f2l", "R U F", 100),
        (Some("f2l"), "cross DFR FR", FACES, 100),
        (Some("oll"), "f2l oriented(last_layer)", "R U F", 20),
        (Some("oll"), "f2l oriented(last_layer)", "R U r M", 20),
        (Some("zbll"), "solved", "R U F", 10),
        (Some("zbll"), "solved", "R U D", 10),
        (Some("lse"), "solved", "M U", 100),
        (None, "eocross", FACES, 100),
        (None, "first_block", FACES, 100),
        (None, "cross DFR FR DFL FL", FACES, 10),
    ] {
        let subset = subset.map(|name| name.parse::<Subset>().unwrap());
        let mut state = |_| subset.map_or_else(inputs::cube, |set| scrambler.trainer(set).cube());
        let cubes: Vec<_> = (0..count).map(&mut state).collect();
        let target: Goal = goal.parse().unwrap();
        let solver = Solver::new().goal(target).moves(moves.parse::<MoveSet>().unwrap());
        let solves = |cube: &cubealg::Cube| (*cube * &solver.solve(cube).unwrap()).meets(target);
        let (time, all_solved) = race::timed(|| cubes.iter().all(solves));
        assert!(all_solved);
        let from = subset.map_or("random".into(), |subset| subset.to_string());
        race::alone(&format!("`{goal}` in {moves}: {count} {from} states, with set-up"), time);
    }
}
