//! A PLL recognition trainer. Its algs come from a spreadsheet, and the compiler has checked that
//! each solves the case that it is listed under.
//!
//! `cargo run --release --example trainer --features draw,sheets,solve`

use cubealg::{
    Face, Pll,
    draw::{Picture, Scheme, View},
    solve::{Scrambler, Subset},
};
use std::io;

mod sheet {
    cubealg::algs!("algs/pll.csv");
}

fn main() -> io::Result<()> {
    let (mut scrambler, mut answers) = (Scrambler::new(), io::stdin().lines());
    loop {
        let scramble = scrambler.trainer(Subset::Pll);
        let picture = Picture::new(&scramble).view(View::Top).scheme(Scheme::WCA.with_top(Face::D));
        println!("\n{scramble}\n\n{}\n\nWhich PLL is it? An empty line quits.", picture.terminal());

        let answer = answers.next().transpose()?.unwrap_or_default();
        if answer.trim().is_empty() {
            return Ok(());
        }
        let cube = scramble.cube();
        let right = cube.pll().is_some_and(|found| answer.parse::<Pll>() == Ok(found.case));
        // The sheet's alg may start from any side, so find the turns of U that go with it.
        for (name, alg) in sheet::ALL {
            if let Some(turns) = cube.aufs(alg.perm()) {
                let [before, after] =
                    turns.map(|turn| turn.map(|m| format!("[{m}]")).unwrap_or_default());
                println!("{}: {name}\n{before} {alg} {after}", if right { "Right" } else { "No" });
            }
        }
    }
}
