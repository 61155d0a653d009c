//! Each feature through each interface, on a tiny, a usual and a ten-times input. There are no
//! peers here: the table shows what is out of proportion.

use crate::{compile::Program, inputs, race};
use cubealg::{
    AlgBuf, Claim, Cube, DynAlg, DynCube, Goal, Notation, Size,
    draw::{Mask, Picture, View},
    sheet::Sheet,
    solve::{Event, Scrambler, Solver},
};
use std::{fs, path::Path, process::Command, time::Instant};

fn row(job: &str, inputs: [usize; 3], time: impl FnMut(usize) -> f64) {
    let [tiny, usual, large] = inputs.map(time).map(race::seconds);
    println!(
        "| {job} | {}, {}, {} | {tiny} | {usual} | {large} |",
        inputs[0], inputs[1], inputs[2]
    );
}

const MOVES: [usize; 3] = [2, 20, 200];
const SIZES: [usize; 3] = [2, 3, 10];

fn algs(n: usize, len: usize) -> Vec<DynAlg> {
    (0..500).map(|_| inputs::scramble(n, len)).collect()
}

pub fn run() {
    println!("\n| Job | Inputs | Tiny | Usual | Ten times |\n|---|---|--:|--:|--:|");
    compiler();
    library();
    command();
}

fn compiler() {
    let program = Program::ours("");
    let by_moves = |job: &str, item: &dyn Fn(usize, &DynAlg) -> String| {
        row(job, MOVES, |len| {
            program.each(&algs(3, len)[..if len < 200 { 200 } else { 40 }], item)
        });
    };
    by_moves("`alg!`, by moves", &|i, alg| {
        format!("pub const A{i}: cubealg::Alg = cubealg::alg!(\"{alg}\");")
    });
    by_moves("`alg!` with `{NAME}` and a claim", &|i, alg| {
        let order = alg.perm().order();
        let named = format!(
            "pub const B{i}: cubealg::Alg = cubealg::alg!(\"[R: {{A{i}}}]\", order = {order});"
        );
        format!("const A{i}: cubealg::Alg = cubealg::alg!(\"{alg}\");\n{named}")
    });
    by_moves("`const fn` parse", &|_, alg| {
        let call = format!(
            "cubealg::Notation::new().moves(cubealg::Size::of::<3>(), \"{alg}\", &mut [cubealg::Move::FILLER; 200])"
        );
        format!("const _: () = assert!({call}.is_ok());")
    });
    row("`cube!`, by size", SIZES, |n| {
        program.each(&algs(n, 100)[..60], |i, alg| {
            format!("pub const C{i}: cubealg::Cube<{n}> = cubealg::cube!(\"{}\");", alg.cube())
        })
    });
}

fn library() {
    let texts = |len| inputs::scramble_texts(3, len, 2000);
    let size = Size::of::<3>();
    row("Parse an `AlgBuf`, by moves", MOVES, |len| {
        race::each(&texts(len), |text| text.parse::<AlgBuf>().unwrap())
    });
    row("Parse a `DynAlg`", MOVES, |len| {
        race::each(&texts(len), |text| DynAlg::parse(size, text).unwrap())
    });
    row("Parse with `’` and brackets", MOVES, |len| {
        let typed: Vec<_> =
            texts(len).iter().map(|text| format!("({})", text.replace('\'', "’"))).collect();
        race::each(&typed, |text| assert_eq!(text.parse::<AlgBuf>().unwrap().len(), len))
    });
    row("Parse for the 7x7", MOVES, |len| {
        race::each(&inputs::scramble_texts(7, len, 500), |text| text.parse::<AlgBuf<7>>().unwrap())
    });
    row("Print an alg", MOVES, |len| race::each(&algs(3, len), DynAlg::to_string));
    row("Simplify", MOVES, |len| race::each(&algs(3, len), DynAlg::simplify));
    row("Check `keeps`, by size", SIZES, |n| {
        let undone: Vec<_> =
            algs(n, 20).iter().map(|alg| alg.then(&alg.inverse()).unwrap()).collect();
        race::each(&undone, |alg| alg.check(Claim::Keeps(Goal::F2L)).unwrap())
    });
    row("Read a state", SIZES, |n| {
        let states: Vec<_> = algs(n, 100).iter().map(|alg| alg.cube().to_string()).collect();
        race::each(&states, |text| text.parse::<DynCube>().unwrap())
    });
    row("Masked 3D SVG", SIZES, |n| {
        race::each(&algs(n, 100), |alg| Picture::new(alg).view(View::ThreeD).mask(Mask::F2L).svg())
    });
    row("Scramble", SIZES, |n| {
        let mut scrambler = Scrambler::new();
        race::each(&[(); 300], |()| {
            scrambler.scramble_dyn(Size::new(n).unwrap(), Event::Speed).unwrap()
        })
    });
    row("Solve a 3x3, by moves of scramble", MOVES, |len| {
        let cubes: Vec<Cube> =
            algs(3, len).iter().map(|alg| alg.cube().view().try_into().unwrap()).collect();
        race::each(&cubes, |cube| {
            assert!((*cube * Solver::new().solve(cube).unwrap().perm()).is_solved())
        })
    });
    row("Read a sheet, by rows", [4, 400, 4000], |rows| {
        race::each(&[sheet(rows)], |text| {
            assert_eq!(
                Sheet::read(text.as_bytes(), size, Notation::new()).unwrap().rows.len(),
                rows
            )
        })
    });
}

fn sheet(rows: usize) -> String {
    let row = |i| {
        let alg = inputs::scramble(3, 20);
        format!("{i},{alg},{}\n", alg.perm().order())
    };
    format!("name,alg,order\n{}", (0..rows).map(row).collect::<String>())
}

/// Wall time here, since the command uses every core.
fn command() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let build = Command::new("cargo")
        .args(["build", "-q", "--release", "-p", "cubealg-cli"])
        .current_dir(&root)
        .status();
    assert!(build.unwrap().success());
    let time = |arguments: &[&str], input: String, lines: usize| {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, input).unwrap();
        race::median(Vec::from([(); 5].map(|()| {
            let (mut command, start) =
                (Command::new(root.join("target/release/cubealg")), Instant::now());
            let output = command.args(arguments).stdin(file.reopen().unwrap()).output().unwrap();
            let elapsed = start.elapsed().as_secs_f64();
            assert!(
                output.status.success()
                    && output.stdout.iter().filter(|&&byte| byte == b'\n').count() == lines
            );
            elapsed
        })))
    };
    let (counts, batch) =
        ([1, 1000, 10_000], |count| inputs::scramble_texts(3, 25, count).join("\n"));
    row("`cubealg state`, by lines", counts, |count| time(&["state"], batch(count), count));
    row("`cubealg info --json`", counts, |count| time(&["info", "--json"], batch(count), count));
    row("`cubealg solve`", counts, |count| time(&["solve"], batch(count), count));
    row("`cubealg scramble`", counts, |count| {
        time(&["scramble", "--count", &count.to_string()], String::new(), count)
    });
    row("`cubealg check`", counts, |count| time(&["check", "-"], sheet(count), 1));
    row("`cubealg check --step ll`, by algs", [400, 4000, 40_000], |count| {
        time(&["check", "--step", "ll", "-"], inputs::last_layer_sheet(count), 1)
    });
    let peaks = [12, 2, 1].map(|moves| peak_of_check(&root, moves));
    println!(
        "| Peak memory of `cubealg check` on 16 MB, by moves a row | 12, 2, 1 | {} |",
        peaks.join(" | ")
    );
}

/// As GNU `time` reports it. Rows of one move have one name, which makes the most rows.
fn peak_of_check(root: &Path, moves: usize) -> String {
    let mut sheet = String::from("name,alg\n");
    let mut rows = 0;
    while sheet.len() < 15_999_900 {
        let name = if moves > 1 { format!("a{rows}") } else { "a".into() };
        let alg = if moves > 1 { inputs::scramble(3, moves).to_string() } else { "R".into() };
        sheet += &format!("{name},{alg}\n");
        rows += 1;
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, sheet).unwrap();
    let mut command = Command::new("time");
    command.args(["-f", "%M"]).arg(root.join("target/release/cubealg")).args(["check", "--json"]);
    let output = command.arg(file.path()).output().unwrap();
    let summary = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && summary.contains(&format!("\"algs\":{rows},")), "{summary}");
    let kilobytes: f64 = String::from_utf8(output.stderr).unwrap().trim().parse().unwrap();
    format!("{:.0} MB", kilobytes * 1.024e-3)
}
