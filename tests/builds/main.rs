//! The library as other crates build it. These tests run Cargo and rustc.

mod consumers;
mod library;
mod mistakes;
mod unknown_caller;
