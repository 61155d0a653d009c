//! Compile time, as a user's crate with default settings pays it.

use crate::{inputs, race};
use cubealg::{Oll, Pll};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use std::{fs, path::Path, process::Command};
use tempfile::TempDir;

/// A crate in a folder of its own, with one dependency.
pub struct Program(TempDir);

impl Program {
    fn new(dependency: &str) -> Program {
        let program = Program(tempfile::tempdir().unwrap());
        fs::create_dir(program.0.path().join("src")).unwrap();
        let package = "[package]\nname = \"user\"\nversion = \"0.0.0\"\nedition = \"2024\"";
        // The baselines are programs that do not call their library.
        let lints = "[lints.cargo]\nunused_dependencies = \"allow\"";
        program.write("Cargo.toml", &format!("{package}\n{lints}\n[dependencies]\n{dependency}"));
        program.write("src/main.rs", "fn main() {}");
        program.cargo("fetch");
        program
    }

    /// Cargo keeps an incremental cache for a library that is named by its path, and none for one
    /// from a registry or a git repository, as a user's and the peer are. This turns it off.
    pub fn ours(features: &str) -> Program {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let dependency = format!("cubealg = {{ path = {root:?}, features = [{features}] }}");
        Program::new(&format!("{dependency}\n[profile.dev.package.\"*\"]\nincremental = false"))
    }

    fn write(&self, file: &str, text: &str) {
        fs::write(self.0.path().join(file), text).unwrap();
    }

    /// Gives the CPU seconds of the whole process tree, and what it printed. Warnings fail.
    fn cargo(&self, command: &str) -> (f64, String) {
        let children = || {
            let usage = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
            (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6
        };
        let (mut cargo, start) = (Command::new("cargo"), children());
        let output = cargo
            .args([command, "-q"])
            .env_remove("CARGO_TARGET_DIR")
            .current_dir(&self.0)
            .output()
            .unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        (children() - start, String::from_utf8(output.stdout).unwrap())
    }

    /// A cold debug build of a program that prints one literal.
    fn cold(&self, mac: &str) -> f64 {
        self.write(
            "src/main.rs",
            &format!("fn main() {{ print!(\"{{}}\", {mac}!(\"R U R' U'\")); }}"),
        );
        let time = race::median(Vec::from_fn(3, |_| {
            self.cargo("clean");
            self.cargo("build").0
        }));
        assert_eq!(self.cargo("run").1, "R U R' U'");
        time
    }

    /// `cargo check` of this source, with the dependencies built and nothing of its own cached.
    pub fn check(&self, source: &str) -> f64 {
        self.write("src/main.rs", "fn main() {}");
        self.cargo("check");
        race::median(Vec::from_fn(3, |_| {
            self.write("src/main.rs", source);
            fs::remove_dir_all(self.0.path().join("target/debug/incremental")).unwrap();
            self.cargo("check").0
        }))
    }

    /// `cargo check` after a line is inserted above this source, with the incremental cache on.
    fn check_after_edit(&self, source: &str) -> f64 {
        self.write("src/main.rs", source);
        self.cargo("check");
        race::median(Vec::from_fn(9, |edits| {
            self.write("src/main.rs", &("// A new line.\n".repeat(edits + 1) + source));
            self.cargo("check").0
        }))
    }

    /// What each of `inputs` adds to `cargo check`, as a public item.
    pub fn each<T>(&self, inputs: &[T], item: impl Fn(usize, &T) -> String) -> f64 {
        per_item(inputs, item, |source| self.check(source))
    }

    /// The same, after an edit above them all.
    fn each_after_edit<T>(&self, inputs: &[T], item: impl Fn(usize, &T) -> String) -> f64 {
        per_item(inputs, item, |source| self.check_after_edit(source))
    }
}

/// What each of `inputs`, as an item, adds to the `time` of a source.
fn per_item<T>(
    inputs: &[T],
    item: impl Fn(usize, &T) -> String,
    time: impl Fn(&str) -> f64,
) -> f64 {
    let source = |count: usize| {
        let items = inputs[..count].iter().enumerate().map(|(i, input)| item(i, input));
        items.chain(["fn main() {}".to_owned()]).collect::<Vec<_>>().join("\n")
    };
    (time(&source(inputs.len())) - time(&source(1))) / (inputs.len() - 1) as f64
}

pub fn run() {
    let (ours, theirs) = (Program::ours(""), Program::new("cubing = \"=0.15.2\""));
    let cold = ours.cold("cubealg::alg");
    race::versus(
        "Cold debug build, one literal",
        cold,
        "cubing",
        theirs.cold("cubing::alg::parse_alg"),
    );

    let solving = Program::ours("\"solve\"");
    let added = solving.cold("cubealg::alg") - cold;
    race::alone("Cold debug build, what `solve` adds", added);
    for n in 2..=4 {
        let scramble = format!("cubealg::solve::Scrambler::new().scramble::<{n}>()");
        let source = format!("fn main() {{ assert!(!{scramble}.cube().is_solved()); }}");
        solving.write("src/main.rs", &source);
        solving.cargo("build");
        let time = race::median(Vec::from_fn(3, |_| solving.cargo("run").0));
        race::alone(&format!("Debug `cargo run` of a first {n}x{n} scramble"), time);
    }

    let texts = inputs::scramble_texts(3, 20, 2000);
    let peer_literal = |i, text: &String| {
        format!(
            "pub fn a{i}() -> &'static cubing::alg::Alg {{ cubing::alg::parse_alg!({text:?}) }}"
        )
    };
    let literal =
        |i, text: &String| format!("pub const A{i}: cubealg::Alg = cubealg::alg!({text:?});");
    let peer = theirs.each(&texts, peer_literal);
    let time = ours.each(&texts, literal);
    race::versus("`cargo check`, a 20-move `alg!` as a constant", time, "cubing", peer);
    let time = ours.each(&texts, |i, text| {
        format!("pub fn a{i}() -> cubealg::Alg {{ cubealg::alg!({text:?}) }}")
    });
    race::versus("`cargo check`, a 20-move `alg!` in a function", time, "cubing", peer);

    race::versus(
        "`cargo check` after an edit above 2,000 literals, each",
        ours.each_after_edit(&texts, literal),
        "cubing",
        theirs.each_after_edit(&texts, peer_literal),
    );
    names(&ours);

    let algs = crate::goals::algs(cubealg::Step::ZBLL);
    for (job, claim) in [("with no claim", ""), ("with a `step` claim", ", step = zbll")] {
        let time = ours.each(&algs, |i, alg| {
            format!("pub const A{i}: cubealg::Alg = cubealg::alg!(\"{alg}\"{claim});")
        });
        race::alone(&format!("`cargo check`, a ZBLL {job}"), time);
    }

    let cube = |i, cube: &cubealg::Cube<2>| {
        format!("pub const C{i}: cubealg::Cube<2> = cubealg::cube!(\"{cube}\");")
    };
    let random: Vec<_> = (0..200).map(|_| inputs::pocket()).collect();
    race::alone("`cargo check`, a 2x2 proof, random state", ours.each(&random, cube));
    let deepest = std::iter::repeat_with(inputs::pocket).filter(|cube| cube.solve().len() == 11);
    let deepest: Vec<_> = deepest.take(20).collect();
    race::alone("`cargo check`, a 2x2 proof, 11-move state", ours.each(&deepest, cube));

    let cubes: Vec<_> = (0..500).map(|_| inputs::cube()).collect();
    let time = ours.each(&cubes, |i, cube| {
        format!("pub const C{i}: cubealg::Cube = cubealg::cube!(\"{cube}\");")
    });
    race::alone("`cargo check`, a 3x3 `cube!`", time);

    sheets();
}

/// Literals with a name, whose claims const evaluation checks.
fn names(program: &Program) {
    const SEXY: &str = "const SEXY: cubealg::Alg = cubealg::alg!(\"R U R' U'\");\n";
    for claim in ["order = 6", "keeps = f2l", "oll = 45"] {
        let item = |i, claim: &&str| {
            let name = if i == 0 { SEXY } else { "" };
            format!(
                "{name}pub const A{i}: cubealg::Alg = cubealg::alg!(\"F {{SEXY}} F'\", {claim});"
            )
        };
        let claims = [claim; 500];
        let job = format!("a `{{NAME}}` with `{claim}`");
        race::alone(&format!("`cargo check`, {job}"), program.each(&claims, item));
        let time = program.each_after_edit(&claims, item);
        race::alone(&format!("`cargo check` after an edit, {job}"), time);
    }
}

fn sheets() {
    let program = Program::ours("\"sheets\"");
    let time = |job: &str, header: &str, row: &dyn Fn(usize) -> String| {
        let rows: String = (0..4000).map(|i| format!("Case {i},{}\n", row(i))).collect();
        program.write("src/algs.csv", &format!("name,{header}\n{rows}"));
        let source = "cubealg::algs!(\"algs.csv\");\nconst _: () = assert!(ALL.len() == 4000);\nfn main() {}";
        let time = program.check(source) - program.check("fn main() {}");
        race::alone(&format!("`cargo check`, a sheet of 4,000 rows, {job}"), time);
    };
    time("15 moves", "alg", &|_| inputs::scramble(3, 15).to_string());
    time("23 moves and three claims", "alg,oll,keeps,order", &|i| {
        let (oll, pll) = (Oll::ALL[i % 57], Pll::ALL[i % 21]);
        let alg = oll.alg() * pll.alg();
        format!("{alg},{oll},f2l,{}", alg.perm().order())
    });

    for count in [4000, 40_000] {
        program.write("src/algs.csv", &inputs::last_layer_sheet(count));
        let source = format!(
            "cubealg::algs!(\"algs.csv\", step = ll);\n\
             const _: () = assert!(CASES.rows().len() == {count});\nfn main() {{}}"
        );
        let time = program.check(&source) - program.check("fn main() {}");
        race::alone(&format!("`cargo check`, a sheet of {count} algs, with a step"), time);
    }
}
