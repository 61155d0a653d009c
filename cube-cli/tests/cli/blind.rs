//! `memo`, `commutator` and `state --cycles`.

use snapbox::cmd::{Command, OutputAssert};

/// Arguments have `|` between them.
fn run(arguments: &str, input: &str) -> OutputAssert {
    Command::new(env!("CARGO_BIN_EXE_cubealg")).args(arguments.split('|')).stdin(input).assert()
}

#[test]
fn memo_takes_moves_states_and_batches() {
    let quarter = "corners BA D\nedges   BA D\nparity  yes\n";
    run("memo|U", "").success().stdout_eq(quarter);
    run("memo", "U\nx\n")
        .success()
        .stdout_eq(format!("{quarter}\ncorners none\nedges   none\nparity  no\n\n"));
    run("memo|--json|--buffers|DF UBL|--lettering|abcd efgh ijkl mnop qrst uvwx|U", "")
        .success()
        .stdout_eq(
            "{\"corners\":\"dcb\",\"edges\":\"adcba\",\"parity\":true,\"corner_breaks\":[],\
             \"edge_breaks\":[0],\"twisted\":[],\"flipped\":[]}\n",
        );
    let state = run("state|--cycles|UR -> UL -> UB, UF -> FU, DF -> FD", "").success();
    run("memo|--stickers", str::from_utf8(&state.get_output().stdout).unwrap()).stdout_eq(
        "corners none\nedges   AD BA KU  (new cycle at letter 1)  (flipped: DF)\nparity  no\n\n",
    );
}

#[test]
fn commutators_are_found() {
    run("commutator|R2 D R' U2 R D' R' U2 R'", "").success().stdout_eq("[R: [R D R', U2]]\n");
    run("commutator|--json", "R U R' U'\n")
        .stdout_eq("{\"commutator\":\"[R, U]\",\"setup\":\"\",\"a\":\"R\",\"b\":\"U\"}\n");
}

#[test]
fn faults_have_a_reason_and_a_status() {
    run("memo|-n|4|R", "").code(1).stderr_eq("error: [..] not the 4x4\n");
    run("memo|--buffers|UF DF|R", "").code(2).stderr_eq("[..]buffers are like[..]\n...");
    run("state|--cycles|UR -> RU", "").code(1).stderr_eq("error: no cube has[..]\n...");
    run("commutator|R U", "").code(1).stderr_eq("error: these moves have no form[..]\n");
}
