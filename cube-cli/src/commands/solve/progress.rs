//! How far one long search has come.

use cubealg::solve::SearchProgress;
use indicatif::{ProgressBar, ProgressDrawTarget};
use std::{
    io::{self, IsTerminal},
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

/// A search that ends sooner shows nothing.
const DELAY: Duration = Duration::from_secs(1);

/// A spinner on a terminal's standard error, which is cleared when this is dropped.
pub struct Progress {
    bar: ProgressBar,
    /// Dropping it ends the thread that waits to show the bar.
    _alive: Sender<()>,
}

impl Progress {
    pub fn start() -> Progress {
        let bar = ProgressBar::new_spinner().with_message("searching");
        bar.set_draw_target(ProgressDrawTarget::hidden());
        let (alive, ended) = mpsc::channel();
        if io::stderr().is_terminal() {
            let bar = bar.clone();
            thread::spawn(move || {
                if ended.recv_timeout(DELAY) == Err(RecvTimeoutError::Timeout) {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    bar.enable_steady_tick(Duration::from_millis(100));
                }
            });
        }
        Progress { bar, _alive: alive }
    }

    pub fn listener(&self) -> impl Fn(&SearchProgress) + Send + Sync + 'static {
        let bar = self.bar.clone();
        move |progress| bar.set_message(message(progress))
    }

    pub fn bar(&self) -> &ProgressBar {
        &self.bar
    }
}

fn message(progress: &SearchProgress) -> String {
    let length = progress.length;
    let Some(best) = &progress.best else { return format!("searching at {length} moves") };
    let table = progress.table.map(|percent| format!("making a table, {percent}%; "));
    format!("{}none under {length} moves; best {}: {best}", table.unwrap_or_default(), best.len())
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
