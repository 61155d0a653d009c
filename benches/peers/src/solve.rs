//! Solvers and scramblers, on one thread.

use crate::{inputs, race};
use cubealg::{
    AlgBuf, Cube, Face, Move, Step, Turn,
    solve::{Scrambler, Solver},
};
use cubing::puzzles::cube2x2x2_kpuzzle;
use tnoodle::{PuzzleRegistry, java::JavaRandom};
use twips::{
    _internal::search::iterative_deepening::iterative_deepening_search::{
        ImmutableSearchData, IterativeDeepeningSearch,
    },
    scramble::{Event, random_scramble_for_event},
};

pub fn run() {
    pocket();
    three("3x3", 21, 4000, inputs::cube);
    three("3x3", 20, 2000, inputs::cube);
    let mut scrambler = Scrambler::new();
    three("A last layer", 21, 2000, || scrambler.for_step(Step::LL).unwrap().cube());
    three("A PLL", 21, 2000, || scrambler.for_step(Step::PLL).unwrap().cube());
    three_scrambles();
    // By now the tables have their middle size. This much work pays for the largest.
    (0..25_000).for_each(|_| drop(Solver::new().solve(&inputs::cube())));
    three("3x3, after 25,000 others,", 21, 3000, inputs::cube);
    four_scrambles();
    cold("First 3x3 solution in a new process", "3x3", "min2phase", 9);
    cold("First 4x4 scramble in a new process", "4x4", "tnoodle-rs", 3);
}

fn solves<const N: usize>(cube: &Cube<N>, solution: &str) -> usize {
    let alg: AlgBuf<N> = solution.parse().unwrap();
    assert!(cube.apply(alg.perm()).is_solved(), "{solution} does not solve {cube}");
    alg.len()
}

fn pocket() {
    let cubes: Vec<_> = (0..5000).map(|_| inputs::pocket()).collect();
    let puzzle = cube2x2x2_kpuzzle();
    let pattern = |cube: &Cube<2>| {
        let scramble = cube.solve().alg().inverse().to_string();
        puzzle.default_pattern().apply_alg(&scramble.parse().unwrap()).unwrap()
    };
    let patterns: Vec<_> = cubes.iter().map(pattern).collect();
    let moves = [Face::U, Face::R, Face::F]
        .map(|face| Move::new(face, Turn::Clockwise).to_string().parse().unwrap());
    let data = ImmutableSearchData::try_from_common_options_with_auto_search_generators(
        puzzle.clone(),
        moves.to_vec(),
        vec![puzzle.default_pattern()],
        Default::default(),
    );
    let mut search = IterativeDeepeningSearch::new_with_hash_prune_table(
        data.unwrap(),
        Default::default(),
        Default::default(),
    );
    let mut theirs = |pattern: &_| {
        search.search(pattern, Default::default(), Default::default()).next().unwrap()
    };
    let ours = |cube: &Cube<2>| Solver::new().solve(cube).unwrap();
    for (cube, pattern) in cubes.iter().zip(&patterns) {
        assert_eq!(
            solves(cube, &ours(cube).to_string()),
            solves(cube, &theirs(pattern).to_string())
        );
    }
    race::versus("Optimal 2x2", race::each(&cubes, ours), "twips", race::each(&patterns, theirs));

    let mut scrambler = Scrambler::new();
    let ours = race::each(&[(); 5000], |()| assert_eq!(scrambler.scramble::<2>().alg().len(), 11));
    // `twips` logs each scramble's seed.
    let _quiet = gag::Gag::stderr().unwrap();
    let theirs = race::each(&[(); 300], |()| {
        assert!(random_scramble_for_event(Event::Cube2x2x2Speedsolving).unwrap().nodes.len() >= 11);
    });
    race::versus("2x2 scramble", ours, "twips", theirs);
}

/// The mean and the 99th percentile.
fn spread(mut times: Vec<f64>) -> [f64; 2] {
    times.sort_by(f64::total_cmp);
    [times.iter().sum::<f64>() / times.len() as f64, times[times.len() * 99 / 100]]
}

fn three(job: &str, max_len: usize, count: usize, cube: impl FnMut() -> Cube) {
    let solver = Solver::new().max_len(max_len);
    let both = |cube: Cube| {
        let text = cube.to_string();
        let ours = race::timed(|| solver.solve(&cube).unwrap());
        let theirs = race::timed(|| min2phase::solve(&text, max_len as u8));
        assert!(solves(&cube, &ours.1.to_string()).max(solves(&cube, &theirs.1)) <= max_len);
        (ours.0, theirs.0)
    };
    // The first solve builds each side's tables. It has a row of its own.
    let (ours, theirs) = std::iter::repeat_with(cube).map(both).skip(1).take(count).unzip();
    let (ours, theirs) = (spread(ours), spread(theirs));
    race::versus(&format!("{job} in at most {max_len}, mean"), ours[0], "min2phase", theirs[0]);
    race::versus(&format!("{job} in at most {max_len}, p99"), ours[1], "min2phase", theirs[1]);
}

fn three_scrambles() {
    let mut scrambler = Scrambler::new();
    let ours = race::each(&[(); 2000], |()| {
        assert!((2..=21).contains(&scrambler.scramble::<3>().alg().len()))
    });
    let theirs = race::each(&[(); 500], |()| {
        assert!(!min2phase::solve(&min2phase::random_cube(), 21).contains("Error"))
    });
    race::versus("3x3 scramble", ours, "min2phase", theirs);
}

fn four_scrambles() {
    let (mut scrambler, mut random) = (Scrambler::new(), JavaRandom::new(rand::random()));
    let mean = |count: usize, scramble: &mut dyn FnMut() -> String| {
        scramble();
        let (time, texts) = race::timed(|| (0..count).map(|_| scramble()).collect::<Vec<_>>());
        let moves: usize = texts.iter().map(|text| text.parse::<AlgBuf<4>>().unwrap().len()).sum();
        (time / count as f64, moves as f64 / count as f64)
    };
    let ours = mean(300, &mut || scrambler.scramble::<4>().to_string());
    let theirs =
        mean(60, &mut || PuzzleRegistry::Four.scrambler().generate_wca_scramble(&mut random));
    assert!(ours.1 <= 46.0);
    let job = format!("4x4 scramble ({:.1} moves; theirs {:.1})", ours.1, theirs.1);
    race::versus(&job, ours.0, "tnoodle-rs", theirs.0);
}

/// The argument by which this program, run again, does one job and reports its time and memory.
pub const FIRST: &str = "--first";

pub fn first(job: &str) {
    let cube = inputs::cube();
    let (time, _) = race::timed(|| match job {
        "3x3" => solves(&cube, &Solver::new().solve(&cube).unwrap().to_string()),
        "min2phase" => solves(&cube, &min2phase::solve(&cube.to_string(), 21)),
        "4x4" => Scrambler::new().scramble::<4>().alg().len(),
        _ => PuzzleRegistry::Four
            .scrambler()
            .generate_wca_scramble(&mut JavaRandom::new(rand::random()))
            .len(),
    });
    // Some tens of solves widen the 3x3's tables. It takes a thousand to make them grow again.
    (0..100).filter(|_| job == "3x3").for_each(|_| drop(Solver::new().solve(&inputs::cube())));
    println!("{time} {}", peak_megabytes());
}

fn peak_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1000.0
}

fn cold(job: &str, ours: &str, peer: &str, runs: usize) {
    let measure = |name: &str| {
        let run = |_| {
            let output = std::process::Command::new(std::env::current_exe().unwrap())
                .args([FIRST, name])
                .output()
                .unwrap();
            let text = String::from_utf8(output.stdout).unwrap();
            let (time, memory) = text.trim().split_once(' ').unwrap();
            (time.parse::<f64>().unwrap(), memory.parse::<f64>().unwrap())
        };
        let (times, memory) = (0..runs).map(run).unzip();
        (race::median(times), race::median(memory))
    };
    let (ours, theirs) = (measure(ours), measure(peer));
    race::versus(
        &format!("{job} (peak {:.0} MB; theirs {:.0})", ours.1, theirs.1),
        ours.0,
        peer,
        theirs.0,
    );
}
