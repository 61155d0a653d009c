//! What `solve!` adds to `cargo check`, in a user's crate with default settings.

use crate::{compile::Program, inputs, race};

pub fn run() {
    let program = Program::ours("\"const-solve\"");
    let item = |i: usize, cube: &cubealg::Cube| {
        format!("pub const A{i}: cubealg::Alg = cubealg::solve!(stickers = \"{cube}\");")
    };
    let cubes: Vec<_> = (0..200).map(|_| inputs::cube()).collect();
    let one = format!("{}\nfn main() {{}}", item(0, &cubes[0]));
    let first = program.check(&one) - program.check("fn main() {}");
    race::alone("`cargo check`, `solve!` for a random 3x3, the first", first);
    race::alone(
        "`cargo check`, `solve!` for a random 3x3, each further one",
        program.each(&cubes, item),
    );
}
