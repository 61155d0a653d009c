//! The shortest ways to any goal, in any moves.
//!
//! The pieces that a goal looks at are split into small parts, each a number with a table of moves.
//! A perimeter of the states near the goal, as all those parts see them, prunes the usual search.
//! It starts at a radius of one, and widens whenever the search has cost as much as widening would.
//!
//! A request is first turned to a standard position, so that all colours, slots and ways of holding
//! the cube share the tables of one problem.

mod near;
mod orbits;
mod plan;
mod problem;
mod reach;
mod rough;
mod solutions;
mod spellings;
mod start;

pub use orbits::Orbits;
pub use reach::group_of;
pub use rough::Rough;
pub use solutions::{MAX_STEPS, Walk};
