//! The search on puzzles that are no cubes.

mod store;
mod toy;
