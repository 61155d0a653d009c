//! Scrambles and pictures for JavaScript, with no bindings generator. `run.ts` calls it.

mod kernel;

use cubealg::{
    Size, alg,
    draw::Picture,
    solve::{Event, Scrambler, SolveError, Solver},
};
use std::{
    ffi::{CString, c_char},
    time::Duration,
};

/// A scramble, a line break and its SVG net. The text is never freed.
#[unsafe(no_mangle)]
pub extern "C" fn scramble(size: usize, seed: u64) -> *const c_char {
    let scramble =
        Scrambler::from_seed(seed).scramble_dyn(Size::new(size).unwrap(), Event::Speed).unwrap();
    CString::new(format!("{scramble}\n{}", Picture::new(&scramble).svg())).unwrap().into_raw()
}

/// Whether a search that cannot succeed ends, though there is no clock.
#[unsafe(no_mangle)]
pub extern "C" fn times_out() -> bool {
    let solver = Solver::new().max_len(19).time_limit(Duration::from_millis(50));
    matches!(solver.solve(&alg!("((M' U)4 x y')3").cube()), Err(SolveError::TimedOut(_)))
}
