//! What a search prunes with: a part of a puzzle as a small number, and tables of distances.
//!
//! A part is described by a key, and what moves and symmetries do to that key. Numbering the keys is
//! done here, once.

mod ball;
mod classes;
mod coordinate;
mod distances;
mod filter;
mod pages;
mod perimeter;

pub use ball::{Ball, Space};
pub use classes::{Class, Classes, Symmetries};
pub use coordinate::{COORDINATE_SYMMETRIES, Coordinate, Keyed, Numbering};
pub use distances::Distances;
pub use filter::{Filter, GOLDEN};
pub use pages::{Pages, prefetch};
pub use perimeter::{Forecast, Perimeter};
