//! Algs, states and their small parts as their text, for serde.

use crate::{
    alg::{Alg, AlgBuf, AlgView, DynAlg, Scramble, ScrambleBuf, TooLong},
    cube::{Cube, DynCube},
    geometry::{Corner, Edge, Face, Plane, Rotation, Size, Turn, Twist},
    goal::{Oll, Pll},
    moves::{Layers, MAX_MOVES, Metric, Move},
};
use alloc::string::String;
use core::fmt::Display;
use serde_core::{Deserialize, Deserializer, Serialize, Serializer, de::Error, ser};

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

/// For a type whose `Display` parses back.
macro_rules! as_text {
    ($($type:ty),+) => {
        serialize!($([] $type),+);
        deserialize!($([] $type),+);
    };
}

as_text!(Corner, DynCube, Edge, Face, Metric, Move, Oll, Plane, Pll, Size);
serialize!([const N: usize] Cube<N>, [] Rotation);
deserialize!([const N: usize] AlgBuf<N>, [const N: usize] ScrambleBuf<N>, [const N: usize] Cube<N>);

/// For an enum that the notation has no text for, when it stands alone.
macro_rules! as_words {
    ($type:ident { $($variant:ident = $word:literal),+ }) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(match self {
                    $($type::$variant => $word,)+
                })
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = String::deserialize(deserializer)?;
                $(if text.trim().eq_ignore_ascii_case($word) {
                    return Ok($type::$variant);
                })+
                Err(D::Error::unknown_variant(&text, &[$($word),+]))
            }
        }
    };
}

as_words!(Turn { Clockwise = "clockwise", Half = "half", Counterclockwise = "counterclockwise" });
as_words!(Twist { None = "none", Clockwise = "clockwise", Counterclockwise = "counterclockwise" });

/// Reads any run of `x`, `y` and `z`. No rotation is the empty text.
impl<'de> Deserialize<'de> for Rotation {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let alg = AlgBuf::<3>::deserialize(deserializer)?;
        match alg.moves().iter().find(|m| m.layers() != Layers::All) {
            Some(m) => Err(D::Error::custom(format_args!("expected `x`, `y` or `z`, got `{m}`"))),
            None => Ok(alg.net_rotation()),
        }
    }
}

/// Algs can be joined past what text may hold. Writing such a one would lose it.
fn write_alg<S: Serializer>(
    alg: AlgView,
    text: impl Display,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    if alg.moves().len() > MAX_MOVES {
        return Err(ser::Error::custom(TooLong));
    }
    serializer.collect_str(&text)
}

impl<const N: usize, M: AsRef<[Move]>> Serialize for Alg<N, M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write_alg(self.into(), self, serializer)
    }
}

impl<const N: usize, M: AsRef<[Move]>> Serialize for Scramble<N, M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write_alg(self.into(), self, serializer)
    }
}

/// Moves do not tell the size, so it goes first: `"4x4: Rw U"`.
impl Serialize for DynAlg {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write_alg(self.view(), format_args!("{}: {self}", self.size()), serializer)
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
