//! The library as other crates build it. These tests run Cargo and rustc.

mod consumers;
mod unknown_caller;
