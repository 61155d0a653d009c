//! Timing, and the table of results.

use nix::time::{ClockId, clock_gettime};
use std::{hint::black_box, time::Duration};

/// The CPU time that `work` takes this process, in seconds, and its result.
pub fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let now = || Duration::from(clock_gettime(ClockId::CLOCK_PROCESS_CPUTIME_ID).unwrap());
    let start = now();
    let result = black_box(work());
    ((now() - start).as_secs_f64(), result)
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The median time that `work` takes on each of `inputs`, over several passes.
pub fn each<I, T>(inputs: &[I], mut work: impl FnMut(&I) -> T) -> f64 {
    let mut pass =
        || timed(|| inputs.iter().for_each(|input| drop(black_box(work(black_box(input)))))).0;
    let passes = if pass() > 0.2 { 3 } else { 9 };
    median(Vec::from_fn(passes, |_| pass())) / inputs.len() as f64
}

pub fn seconds(time: f64) -> String {
    let (scale, unit) = [(1.0, "s"), (1e3, "ms"), (1e6, "µs")]
        .into_iter()
        .find(|(scale, _)| time * scale >= 1.0)
        .unwrap_or((1e9, "ns"));
    let value = time * scale;
    format!("{value:.*} {unit}", if value < 10.0 { 2 } else { usize::from(value < 100.0) })
}

pub fn header() {
    println!("| Job | Ours | Peer | Theirs | Ratio |\n|---|--:|---|--:|--:|");
}

/// A row with a peer.
pub fn versus(job: &str, ours: f64, peer: &str, theirs: f64) {
    let ratio = theirs / ours;
    println!("| {job} | {} | `{peer}` | {} | {ratio:.1}x |", seconds(ours), seconds(theirs));
}

/// A row with no peer.
pub fn alone(job: &str, ours: f64) {
    println!("| {job} | {} | | | |", seconds(ours));
}
