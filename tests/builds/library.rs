//! The library as Cargo has built it, for tests that call rustc themselves.

use serde_json::Value;
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub struct Library {
    file: PathBuf,
    /// Where its dependencies are.
    folders: BTreeSet<PathBuf>,
}

/// With every feature. Under `cargo test --workspace` there is nothing left to build.
pub static WHOLE: LazyLock<Library> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["test", "--workspace", "--no-run"]).current_dir(ROOT);
    Library::built_by(cargo)
});

/// With no feature.
pub static BARE: LazyLock<Library> = LazyLock::new(|| Library::built_by(consumer("build", "user")));

/// A Cargo command for one of the crates in `tests/consumers`.
pub fn consumer(command: &str, package: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([command, "--package", package, "--target-dir", env!("CARGO_TARGET_TMPDIR")]);
    cargo.current_dir(Path::new(ROOT).join("tests/consumers"));
    cargo
}

/// What a command prints. It must succeed.
pub fn output_of(command: &mut Command) -> Vec<u8> {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy_owned(output.stderr));
    output.stdout
}

impl Library {
    /// Cargo's folders are its own affair, so the files are taken from its messages.
    fn built_by(mut cargo: Command) -> Library {
        let output = output_of(cargo.arg("--message-format=json-render-diagnostics"));
        let mut library = None;
        let mut folders = BTreeSet::new();
        for message in serde_json::Deserializer::from_slice(&output).into_iter::<Value>() {
            let message = message.unwrap();
            let target = &message["target"];
            let is_library = target["name"] == "cubealg" && target["kind"][0] == "lib";
            for file in message["filenames"].as_array().into_iter().flatten() {
                let file = Path::new(file.as_str().unwrap());
                folders.insert(file.parent().unwrap().to_owned());
                if is_library && file.extension().is_some_and(|extension| extension == "rlib") {
                    library = Some(file.to_owned());
                }
            }
        }
        Library { file: library.expect("Cargo names the library"), folders }
    }

    /// rustc, set to check a crate that uses this library. It writes into the folder `out`.
    pub fn rustc(&self, out: &Path) -> Command {
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2024", "--emit=metadata", "--out-dir"]).arg(out);
        rustc.arg(format!("--extern=cubealg={}", self.file.display()));
        rustc.args(self.folders.iter().map(|folder| format!("-Ldependency={}", folder.display())));
        rustc
    }
}
