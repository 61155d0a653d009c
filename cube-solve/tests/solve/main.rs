//! The solvers and scramblers, as their users call them. One program builds their tables once.

mod drills;
mod optimal;
mod options;
mod quick;
mod scrambles;
mod search;
mod solver;
mod steps;
