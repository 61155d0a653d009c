//! What every solver prunes with: a part of the cube as a small number, and tables of distances.
//!
//! All of it is derived from the core's geometry on first use. A part of the cube is described by
//! a key and what moves and symmetries do to that key; numbering the keys is done here, once.

mod classes;
mod coordinate;
mod distances;
mod filter;
mod orbit;
mod pages;
mod perimeter;
#[cfg(test)]
pub mod reference;

pub use classes::{Class, Classes, symmetries};
pub use coordinate::{AXIS_SYMMETRIES, Coordinate, Keyed, Numbering};
pub use distances::Distances;
pub use filter::GOLDEN;
pub use orbit::{Arrangement, Marks, Orbit, is_odd};
pub use pages::{Pages, prefetch};
pub use perimeter::{Perimeter, Space, Spread};

/// The number of a move, symmetry or place, in a list that must have it.
pub fn position<T: PartialEq>(all: &[T], one: T) -> usize {
    all.iter().position(|other| *other == one).expect("the set is closed")
}
