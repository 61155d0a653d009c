//! Algs and states as their text, for serde.

use crate::{Alg, AlgBuf, Cube, DynAlg, DynCube, Move, Oll, Pll, Scramble, ScrambleBuf, Size};
use alloc::string::String;
use serde_core::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

macro_rules! serialize {
    ($([$($generics:tt)*] $type:ty),+) => {$(
        impl<$($generics)*> Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )+};
}

macro_rules! deserialize {
    ($([$($generics:tt)*] $type:ty),+) => {$(
        impl<'de, $($generics)*> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )+};
}

serialize! {
    [const N: usize, M: AsRef<[Move]>] Alg<N, M>, [const N: usize, M: AsRef<[Move]>] Scramble<N, M>,
    [const N: usize] Cube<N>, [] DynCube, [] Size, [] Pll, [] Oll
}

deserialize! {
    [const N: usize] AlgBuf<N>, [const N: usize] ScrambleBuf<N>,
    [const N: usize] Cube<N>, [] DynCube, [] Size, [] Pll, [] Oll
}

/// Moves do not tell the size, so it goes first: `"4x4: Rw U"`.
impl Serialize for DynAlg {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{}: {self}", self.size()))
    }
}

impl<'de> Deserialize<'de> for DynAlg {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let (size, moves) = text
            .split_once(':')
            .ok_or_else(|| D::Error::custom("expected a size first, as in `4x4: Rw U`"))?;
        DynAlg::parse(size.parse().map_err(D::Error::custom)?, moves).map_err(D::Error::custom)
    }
}
