//! What a solver aims for, and the cases on the way there.

mod last_layer;

pub use last_layer::{Oll, Pll, Recognition};
