//! The most that const evaluation is asked to do. These take seconds to compile, so they run only
//! when named: `cargo test --test const_limits`.

#![forbid(warnings, long_running_const_eval)]

mod claims;
mod replay;
mod rewrites;
