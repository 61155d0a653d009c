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
pub(crate) use piece_set::Cell;
pub use piece_set::PieceSet;
pub use plane::Plane;
pub use rotation::Rotation;
pub use size::{Size, SizeError};
pub(crate) use sticker::Name;
pub use sticker::Sticker;
pub use symmetry::Symmetry;
pub use turn::Turn;
