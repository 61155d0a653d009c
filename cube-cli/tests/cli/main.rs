//! The command, as a shell runs it.

mod blind;
mod check;
mod command;
mod goals;
mod optimal;
mod robots;
mod written;
