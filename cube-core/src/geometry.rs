//! The cube's shape: faces, sizes, stickers, the names of pieces, rotations and mirrors.

mod face;
mod net;
mod piece;
mod piece_set;
mod plane;
mod rotation;
mod size;
mod sticker;
mod symmetry;
mod turn;

pub use face::Face;
pub use piece::{Corner, Edge, Twist};
pub use piece_set::PieceSet;
pub(crate) use piece_set::{CELLS, Cell, layers_in};
pub use plane::Plane;
pub use rotation::Rotation;
pub use size::{Size, SizeError};
pub(crate) use sticker::Name;
pub use sticker::Sticker;
pub(crate) use symmetry::Course;
pub use symmetry::Symmetry;
pub use turn::Turn;
