//! Builds the crates in `tests/consumers`.

use std::process::Command;

fn cargo(command: &str, package: &str) {
    let output = Command::new(env!("CARGO"))
        .args([
            command,
            "--quiet",
            "--package",
            package,
            "--target-dir",
            env!("CARGO_TARGET_TMPDIR"),
        ])
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/consumers"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn firmware_needs_no_std() {
    cargo("check", "firmware");
}

#[test]
fn the_macros_work_renamed_reexported_and_wrapped() {
    cargo("run", "user");
}
