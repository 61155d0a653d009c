//! A terminal timer: a scramble, its net, the space bar, and on the 3x3 the best cross.
//!
//! `cargo run --release --example timer --features draw,solve -- [SIZE]`

use crossterm::{
    event::{self, KeyCode, KeyModifiers},
    terminal,
};
use cubealg::{
    DynAlg, Face, Goal, Size,
    draw::Picture,
    solve::{Event, Scrambler, SolveError, Solver, Top},
};
use std::{
    error::Error,
    io::{self, Write},
    time::{Duration, Instant},
};

fn main() -> Result<(), Box<dyn Error>> {
    let size: Size = std::env::args().nth(1).as_deref().unwrap_or("3").parse()?;
    let (mut scrambler, mut times) = (Scrambler::new(), Vec::new());
    loop {
        let scramble = scrambler.scramble_dyn(size, Event::Speed)?;
        println!(
            "\n{scramble}\n\n{}\n\nSpace starts and stops; q quits.",
            Picture::new(&scramble).terminal()
        );

        terminal::enable_raw_mode()?;
        let time = time_a_solve();
        terminal::disable_raw_mode()?;

        let Some(time) = time? else { return Ok(()) };
        times.push(time.as_secs_f64());
        match average_of_five(&times) {
            Some(average) => println!("\r{:.2}   ao5 {average:.2}", time.as_secs_f64()),
            None => println!("\r{:.2}", time.as_secs_f64()),
        }
        if size.get() == 3 {
            let (color, cross) = best_cross(&scramble)?;
            println!("Best cross, on {} and held as scrambled: {cross}", Top::Color(color));
        }
    }
}

/// The shortest cross of any colour.
fn best_cross(scramble: &DynAlg) -> Result<(Face, DynAlg), SolveError> {
    let mut cube = scramble.cube();
    let cross =
        Solver::new().goals(Face::ALL.map(|color| Goal::CROSS.on(color))).solve_dyn(&cube)?;
    cube.turn_all(cross.moves());
    let color = cube.colors_meeting(Goal::CROSS).next().expect("a cross is solved");
    Ok((color, cross))
}

/// The time between two presses of the space bar, or `None` if the cuber quits.
fn time_a_solve() -> io::Result<Option<Duration>> {
    let mut start: Option<Instant> = None;
    loop {
        if let Some(start) = start {
            print!("\r{:.1}", start.elapsed().as_secs_f64());
            io::stdout().flush()?;
        }
        if event::poll(Duration::from_millis(100))?
            && let Some(key) = event::read()?.as_key_press_event()
        {
            match (key.code, start) {
                (KeyCode::Char(' '), None) => start = Some(Instant::now()),
                (KeyCode::Char(' '), Some(start)) => return Ok(Some(start.elapsed())),
                (KeyCode::Char('q') | KeyCode::Esc, _) => return Ok(None),
                (KeyCode::Char('c'), _) if key.modifiers == KeyModifiers::CONTROL => {
                    return Ok(None);
                }
                _ => {}
            }
        }
    }
}

/// The mean of the last five, without the best and the worst.
fn average_of_five(times: &[f64]) -> Option<f64> {
    let mut five = *times.last_chunk::<5>()?;
    five.sort_by(f64::total_cmp);
    Some(five[1..4].iter().sum::<f64>() / 3.0)
}
