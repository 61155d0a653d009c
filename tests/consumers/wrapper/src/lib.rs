//! Depends on cubealg under another name, and passes it on.

pub use renamed::{self as cubes, alg, cube, scramble, Alg};

pub const SEXY: Alg = renamed::alg!("R U R' U'");

/// A user's own macro, which hands over its arguments as fragments.
#[macro_export]
macro_rules! named {
    ($name:ident, $size:literal, $text:expr $(, $key:ident = $value:expr)*) => {
        const $name: $crate::Alg<$size> = $crate::alg!($size, $text $(, $key = $value)*);
    };
}
