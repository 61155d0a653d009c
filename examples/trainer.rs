//! A CMLL trainer. Its algs come from a spreadsheet, and the compiler has checked that they solve
//! all 42 cases.
//!
//! `cargo run --release --example trainer --features draw,sheets,solve`

use cubealg::{
    Face, Step,
    draw::{Picture, Scheme, View},
    solve::Scrambler,
};
use std::{error::Error, io};

mod cmll {
    cubealg::algs!("algs/cmll.csv", step = cmll, complete);
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut scrambler = Scrambler::new();
    let mut answers = io::stdin().lines();
    let yellow_top = Scheme::WCA.with_top(Face::D);
    loop {
        let scramble = scrambler.for_step::<3>(Step::CMLL)?;
        let picture = Picture::new(&scramble).view(View::Top).mask(Step::CMLL).scheme(yellow_top);
        println!("\n{scramble}\n\n{}\n", picture.terminal());
        println!("Which case is it, or which group? An empty line quits.");

        let answer = answers.next().transpose()?.unwrap_or_default();
        let answer = answer.trim();
        if answer.is_empty() {
            return Ok(());
        }
        let found = cmll::CASES.recognize(&scramble.cube())?;
        let row = found.case.row();
        let is_answer = |name: &str| name.eq_ignore_ascii_case(answer);
        let right = is_answer(row.name()) || row.get("Group").is_some_and(is_answer);
        println!("{}: {}", if right { "Right" } else { "No" }, row.name());

        // The sheet's alg may start from any side, so it comes with the turns of U around it.
        let [before, after] = [found.before, found.after]
            .map(|turn| turn.map(|turn| format!("[{turn}]")).unwrap_or_default());
        println!("{before} {} {after}", found.case.text());
    }
}
