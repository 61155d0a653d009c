//! Work on several cores.

use crate::watch::{Flow, Watch};
use std::{num::NonZero, panic, thread};

/// How many threads the machine runs at once. WebAssembly has one.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Runs `work` on this thread and on `count - 1` more, each with a watch of its own. The first
/// argument says whether it is this thread. All their nodes are added to `watch`.
pub fn on_threads<'a>(
    count: usize,
    watch: &mut Watch<'a>,
    work: impl Fn(bool, &mut Watch<'a>) -> Flow + Sync,
) -> Flow {
    thread::scope(|scope| {
        let work = &work;
        let spawn = |_| {
            let mut watch = watch.fork();
            // A thread that the system refuses leaves more for the others.
            thread::Builder::new()
                .spawn_scoped(scope, move || (work(false, &mut watch), watch.nodes()))
                .ok()
        };
        let others: Vec<_> = (1..count).map_while(spawn).collect();
        let mut flow = work(true, watch);
        for other in others {
            let (its_flow, nodes) =
                other.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
            flow = flow.and(its_flow);
            watch.add(nodes);
        }
        flow
    })
}
