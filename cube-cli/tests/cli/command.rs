//! What all commands share: inputs, batches, colours, files and exit statuses.

use snapbox::cmd::Command;
use std::{
    collections::HashSet,
    fs,
    io::{BufRead, BufReader, Write},
    process::{self, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

const BINARY: &str = env!("CARGO_BIN_EXE_cubealg");
const SEXY: &str = "UULUUFUUFRRUBRRURRFFDFFUFFFDDRDDDDDDBLLLLLLLLBRRBBBBBB";

fn cubealg(arguments: &[&str]) -> Command {
    let colors = ["CLICOLOR_FORCE", "FORCE_COLOR", "NO_COLOR", "COLORTERM", "TERM_PROGRAM", "TMUX"];
    colors
        .iter()
        .fold(Command::new(BINARY).args(arguments).env("TERM", "xterm"), Command::env_remove)
}

/// The exit status, standard output and standard error.
fn run(command: Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[track_caller]
fn answer(command: Command) -> String {
    let (status, out, error) = run(command);
    assert_eq!((status, &*error), (0, ""));
    out
}

#[test]
fn a_state_is_not_taken_for_an_alg() {
    let (net, twisted) = (answer(cubealg(&["show", "R U"])), SEXY.replacen('U', "F", 1));
    for command in [
        cubealg(&["solve", "UUUU FFRR LLFF DDDD BBLL RRBB"]),
        cubealg(&["solve", &twisted]),
        cubealg(&["solve"]).stdin(net),
    ] {
        let (status, out, error) = run(command);
        assert!((status, &*out) == (1, "") && error.contains("--stickers"), "{error}");
    }
    assert_eq!(answer(cubealg(&["solve", "(UUUUFFRRLLFFDDDDBBLLRRBB)"])), "\n");
    assert_eq!(answer(cubealg(&["solve"]).stdin("      R U\nF\n")), "U' R'\nF'\n");
    answer(cubealg(&["solve", &"R U F D L B ".repeat(4)]));
    answer(cubealg(&["solve", &"RU".repeat(27)]));
}

#[test]
fn kociembas_form_has_the_centres_at_home() {
    let state = answer(cubealg(&["state", "--kociemba", "x y R U R' U'"]));
    assert_eq!(state, format!("{SEXY}\n"));
}

#[test]
fn each_command_answers() {
    let cases: [(&[&str], &str); 10] = [
        (&["state", "R U R' U'"], SEXY),
        (&["state", "R", "U", "R'", "U'"], SEXY),
        (&["state", "--net", "RRRRWWBBYYGGWWBBYYGGOOOO"], "UUUURRRRFFFFDDDDLLLLBBBB"),
        (&["invert", "--size", "4", "--lowercase", "slice", "r U"], "U' 2R'"),
        (&["mirror", "R U R'"], "L' U' L"),
        (&["simplify", "--json", "R L R'"], r#"{"alg":"L"}"#),
        (&["solve", "--stickers", SEXY], "U R U' R'"),
        (&["solve", "x"], ""),
        (&["solve", "--size", "4x4", "Rw"], "Rw'"),
        (
            &["solve", "--size", "2", "--metric", "qtm", "--json", "F2"],
            r#"{"solution":"F2","length":2}"#,
        ),
    ];
    for (arguments, expected) in cases {
        assert_eq!(answer(cubealg(arguments)), format!("{expected}\n"));
    }
    let info = answer(cubealg(&["info", "M2 U M2 U2 M2 U M2"]));
    assert!(info.contains("order   2\nmoves   11 HTM, 20 QTM, 7 STM, 7 ETM\ncycles  UB -> UF, UL -> UR\ncase    H perm\n"));
    assert!(answer(cubealg(&["completions", "bash"])).contains("--fewest-moves"));
    assert!(answer(cubealg(&["draw", "--help"])).contains("Examples:\n  cubealg draw"));
}

#[test]
fn bad_input_is_1_and_bad_usage_2() {
    let cases: [(&[&str], i32, &str); 11] = [
        (&["state", "R 4Rw"], 1, "--size 5"),
        (&["state", "--size", "4", "r"], 1, "--lowercase wide"),
        (&["state", "--stickers", "BRBRWWOBYYGRWWOBYYGRGOGO"], 1, "--net"),
        (&["solve", "--max-len", "1", "R U"], 1, "no solution"),
        (&["solve", "--max-len", "19", "--time-limit", "0.01", "((M' U)4 x y')3"], 1, "time limit"),
        (&["check", "missing.csv"], 1, "cannot read missing.csv"),
        (&["state", "--size", "34", "R"], 2, "33x33"),
        (&["solve", "--size", "5", "R"], 2, "no solver"),
        (&["solve", "--metric", "etm", "R"], 2, "htm, qtm, stm"),
        (&["scramble", "--size", "4", "--subset", "pll"], 2, "3x3"),
        (&["draw", "--output", "cube.gif", "R"], 2, ".svg"),
    ];
    for (arguments, expected, words) in cases {
        let (status, out, error) = run(cubealg(arguments));
        assert!(
            status == expected && out.is_empty() && error.contains(words),
            "{arguments:?}: {status} {error}"
        );
    }
}

#[test]
fn a_batch_stays_aligned_however_it_was_saved() {
    let text = "R U\nR Q\n\nF’";
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let saved =
        [text.into(), format!("\u{feff}{text}\n").replace('\n', "\r\n"), text.replace('\n', "\r")];
    for bytes in saved.map(String::into_bytes).into_iter().chain([utf16]) {
        let (status, out, error) = run(cubealg(&["invert"]).stdin(bytes));
        assert_eq!((status, &*out), (1, "U' R'\n\n\nF\n"));
        assert!(error.starts_with("error: line 2: `Q`"));
    }
    let (_, out, _) = run(cubealg(&["invert", "--json"]).stdin(text));
    assert!(
        out.lines().nth(1).unwrap().starts_with(r#"{"line":2,"error":"#)
            && out.lines().count() == 4
    );
}

#[test]
fn states_come_a_line_each_or_one_in_many_lines() {
    let net = answer(cubealg(&["show", "R U R' U'"]));
    let faces: String = SEXY
        .as_bytes()
        .chunks(9)
        .map(|face| format!("{}\r\n", str::from_utf8(face).unwrap()))
        .collect();
    for text in
        [format!("\n{net}"), faces, format!("{}\n{}", &SEXY[..30], &SEXY[30..]), SEXY.into()]
    {
        assert_eq!(answer(cubealg(&["state", "--stickers"]).stdin(text)), format!("{SEXY}\n"));
    }
    let (status, out, error) =
        run(cubealg(&["state", "--stickers"]).stdin(format!("oops\r\n{SEXY}\r\n{SEXY}")));
    assert!(status == 1 && out == format!("\n{SEXY}\n{SEXY}\n") && error.contains("line 1"));
}

#[test]
fn show_keeps_labels_and_colours_only_when_asked() {
    let show = || cubealg(&["show", "--net", "RRRRWWBBYYGGWWBBYYGGOOOO"]);
    let plain = "     R R\n     R R\nW W  B B  Y Y  G G\nW W  B B  Y Y  G G\n     O O\n     O O\n";
    assert_eq!(answer(show()), plain);
    assert_eq!(answer(show().env("CLICOLOR_FORCE", "1").env("NO_COLOR", "1")), plain);
    // The top is labelled R, so it is red.
    assert!(
        answer(show().env("CLICOLOR_FORCE", "1").env("COLORTERM", "truecolor"))
            .starts_with("     \x1b[48;2;232;18;18m")
    );
}

#[cfg(unix)]
#[test]
fn show_has_six_colours_that_the_terminal_knows() {
    for scheme in ["--scheme=wca", "--scheme=color-blind", "--colors=f00,f10,e00,fff,ffe,000"] {
        let backgrounds = |term, colorterm| -> HashSet<String> {
            let show = cubealg(&["show", scheme, "R"]).env("CLICOLOR_FORCE", "1");
            let text = answer(show.env("TERM", term).env("COLORTERM", colorterm));
            let codes = text.split("\x1b[").filter_map(|code| Some(code.split_once('m')?.0));
            codes.filter(|&code| code != "0").map(String::from).collect()
        };
        for (codes, start) in [
            (backgrounds("xterm", "truecolor"), "48;2;"),
            (backgrounds("xterm-256color", ""), "48;5;"),
        ] {
            assert!(
                codes.len() == 6 && codes.iter().all(|code| code.starts_with(start)),
                "{codes:?}"
            );
        }
        // The codes 40 to 47 and 100 to 107 are the same eight hues.
        let basic = backgrounds("vt100", "");
        let hues: HashSet<_> = basic.iter().map(|code| code.parse::<u8>().unwrap() % 10).collect();
        assert_eq!(hues.len(), 6, "{basic:?}");
    }
}

#[test]
fn a_seed_gives_the_same_scrambles_on_any_number_of_threads() {
    let scrambles = |threads| {
        answer(
            cubealg(&["scramble", "--count", "40", "--seed", "1"])
                .env("RAYON_NUM_THREADS", threads),
        )
    };
    let (one, many) = (scrambles("1"), scrambles("7"));
    assert!(one == many && one.lines().collect::<HashSet<_>>().len() == 40);
    assert_ne!(answer(cubealg(&["scramble"])), answer(cubealg(&["scramble"])));
    let case = answer(cubealg(&["scramble", "--subset", "Ga perm"]));
    assert!(
        answer(cubealg(&["info"]).stdin(answer(cubealg(&["invert"]).stdin(case))))
            .contains("Ga perm")
    );
}

#[test]
fn steps_are_trained_named_and_drawn() {
    use cubealg::{AlgBuf, Face, Goal, Step};
    const SUNE: &str = "R U R' U R U2 R'";
    let scramble = |options: &[&str]| answer(cubealg(&["scramble", "--seed", "1"]).args(options));
    let cube = |options: &[&str]| scramble(options).parse::<AlgBuf>().unwrap().cube();
    let sune: AlgBuf = SUNE.parse().unwrap();

    assert!(cube(&["--subset", "f2l -> eo", "--top", "yellow"]).meets(Goal::F2L.on(Face::U)));
    assert_eq!(
        cube(&["--subset", "cmll", "--case", SUNE]).case_in(Step::CMLL),
        sune.case_in(Step::CMLL)
    );
    assert_eq!(
        cube(&["--case", SUNE, "--top", "any"]).case_in(Step::COLL),
        sune.case_in(Step::COLL)
    );
    assert_eq!(
        cube(&["--case", "R F D"]).to_string() + "\n",
        answer(cubealg(&["state", "D' F' R'"]))
    );
    assert!(scramble(&["--subset", "eg"]).parse::<AlgBuf<2>>().unwrap().cube().meets(Goal::FACE));
    for (options, expected, words) in [
        (&["--subset", "pll", "--case", SUNE][..], 1, "it is of coll"),
        (&["--subset", "T", "--case", SUNE], 2, "a step"),
        (&["--subset", "f2l -> cross"], 2, "nothing to solve"),
        (&["--top", "yellow"], 2, "--subset"),
    ] {
        let (status, out, error) = run(cubealg(&["scramble"]).args(options));
        assert!(status == expected && out.is_empty() && error.contains(words), "{error}");
    }

    assert!(answer(cubealg(&["info", SUNE])).contains("steps   coll, oll, zbll, ll, cmll\n"));
    let draw =
        |options: &[&str]| answer(cubealg(&["draw", "-o", "-", "--case", SUNE]).args(options));
    assert_eq!(draw(&["--step", "coll"]), draw(&["--step", "coll", "--view", "top"]));
    assert_ne!(draw(&["--step", "coll"]), draw(&["--view", "top"]));
    assert_ne!(draw(&["--mask", "eo"]), draw(&[]));
}

fn spawn(arguments: &[&str]) -> process::Child {
    let mut command = process::Command::new(BINARY);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn an_open_pipe_is_answered_input_by_input() {
    // Only so that a command that waits fails the test, rather than hanging it.
    const PATIENCE: Duration = Duration::from_secs(120);
    let net = answer(cubealg(&["show", "R U R' U'"]));
    let net_and_gap = format!("{net}\n");
    let (short, whole) = (format!("{}\n", &SEXY[1..]), format!("{SEXY}\n"));
    /// Each input, and the answer that must come before the next is sent.
    type Talk<'a> = &'a [(&'a str, &'a str)];
    let cases: [(&[&str], Talk); 6] = [
        (&["solve"], &[("R\n", "R'"), ("    R U\n", "U' R'")]),
        (&["solve"], &[("     R U\r\n", "U' R'"), ("\n", "")]),
        (&["invert"], &[("\n", ""), ("R\r", "R'")]),
        (&["state", "--stickers"], &[(&short, ""), (&whole, SEXY), ("R\n", ""), ("\n", "")]),
        (&["state", "--stickers"], &[(&net, SEXY), (&net_and_gap, SEXY), (&whole, SEXY)]),
        (&["state", "--stickers", "--size", "3"], &[("oops\n", ""), (&net, SEXY)]),
    ];
    for (arguments, talk) in cases {
        let mut child = spawn(arguments);
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let (sender, answers) = mpsc::channel();
        thread::spawn(move || lines.try_for_each(|line| sender.send(line.unwrap())));
        for (input, expected) in talk {
            child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
            assert_eq!(answers.recv_timeout(PATIENCE).as_deref(), Ok(*expected), "{input:?}");
        }
        child.wait().unwrap();
    }
}

#[test]
fn bad_states_get_an_error_each_and_a_bad_net_gets_one() {
    let errors = |text: String| -> Vec<u64> {
        let (status, out, _) = run(cubealg(&["state", "--stickers", "--json"]).stdin(text));
        assert_eq!(status, 1);
        let answers = out.lines().map(|line| line.parse::<serde_json::Value>().unwrap());
        answers.filter_map(|answer| answer["line"].as_u64()).collect()
    };
    // Six lines of 25 have as many stickers as a 5x5, and eight of 27 as a 6x6.
    for (lines, stickers) in [(8, 53), (6, 25), (8, 27), (8, 23), (8, 5)] {
        let text = format!("{}\n", &SEXY[..stickers]).repeat(lines);
        assert_eq!(errors(text), Vec::from_iter(1..=lines as u64));
    }
    let net = answer(cubealg(&["show", "R U R' U'"]));
    assert_eq!(errors(format!("{net}\n{}\n{net}", net.replacen('D', "", 1))), [11]);
    assert_eq!(errors(net.replacen('U', "", 1)), [1]);
    assert_eq!(errors(net.replacen('U', "UU", 1)), [1]);
    assert_eq!(errors(format!("oops\n{net}")), [1]);
}

#[test]
fn nets_of_any_size_may_follow_each_other() {
    for size in ["2", "3", "4", "6", "9", "24", "33"] {
        let answer_to = |command| answer(cubealg(&[command, "-n", size]).stdin("R U\nF\n"));
        let states = answer(cubealg(&["state", "--stickers"]).stdin(answer_to("show")));
        assert!(states == answer_to("state"), "{size}");
    }
}

#[test]
fn a_closed_pipe_ends_the_command_and_hides_no_failure() {
    for (arguments, input, status) in [
        (&["check", "-"][..], "name,alg\na,Q\n", 1),
        (&["check", "-"], "name,alg\na,R\n", 0),
        (&["invert"], "Q\nR\n", 1),
    ] {
        let mut child = spawn(arguments);
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(status), "{arguments:?}");
    }

    let mut child = spawn(&["scramble", "--size", "5", "--count", "1000000000"]);
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn draw_writes_a_whole_file_or_none() {
    let folder = tempfile::tempdir().unwrap();
    let draw = |name: &str, alg: &str| {
        run(cubealg(&["draw", "--width", "100", "--output", name, alg]).current_dir(&folder)).0
    };
    assert_eq!(
        [draw("a.svg", "R"), draw("a.svg", "Q"), draw("b.PNG", "R"), draw("no/c.svg", "R")],
        [0, 1, 0, 1]
    );
    assert!(fs::read_to_string(folder.path().join("a.svg")).unwrap().ends_with("</svg>\n"));
    let png = fs::read(folder.path().join("b.PNG")).unwrap();
    assert_eq!((&png[1..4], &png[16..20]), (&b"PNG"[..], &100u32.to_be_bytes()[..]));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn draw_writes_through_links_and_leaves_folders_alone() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("in.svg")).unwrap();
    fs::write(path("old.svg"), "").unwrap();
    fs::set_permissions(path("old.svg"), fs::Permissions::from_mode(0o640)).unwrap();
    for (link, target) in [("in.svg/a.svg", "../old.svg"), ("b.svg", "new.svg"), ("c.svg", "c.svg")]
    {
        symlink(target, path(link)).unwrap();
    }
    let draw = |name| run(cubealg(&["draw", "--output", name, "R"]).current_dir(&folder)).0;
    assert_eq!(["in.svg/a.svg", "b.svg", "c.svg", "in.svg", "d.svg/"].map(draw), [0, 0, 1, 1, 1]);

    assert!(["in.svg/a.svg", "b.svg", "c.svg"].iter().all(|link| path(link).is_symlink()));
    for file in ["old.svg", "new.svg"] {
        assert!(fs::read_to_string(path(file)).unwrap().ends_with("</svg>\n"));
    }
    assert_eq!(fs::metadata(path("old.svg")).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 5);
}
