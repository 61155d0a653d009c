//! How far one long search has come.

use cubealg::solve::SearchProgress;
use indicatif::{ProgressBar, ProgressDrawTarget};
use std::{
    io::{self, IsTerminal},
    thread,
    time::Duration,
};

/// A search that ends sooner shows nothing.
const DELAY: Duration = Duration::from_secs(1);

/// A spinner on a terminal's standard error, which is cleared when this is dropped.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn start() -> Progress {
        let bar = ProgressBar::new_spinner().with_message("searching");
        bar.set_draw_target(ProgressDrawTarget::hidden());
        if io::stderr().is_terminal() {
            let bar = bar.clone();
            thread::spawn(move || {
                thread::sleep(DELAY);
                if !bar.is_finished() {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    bar.enable_steady_tick(Duration::from_millis(100));
                }
            });
        }
        Progress(bar)
    }

    pub fn listener(&self) -> impl Fn(&SearchProgress) + Send + Sync + 'static {
        let bar = self.0.clone();
        move |progress| bar.set_message(format!("searching at {} moves", progress.length))
    }

    /// Takes the spinner out of the way of `write`.
    pub fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        self.0.suspend(write)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
