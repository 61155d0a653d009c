//! Reaches cubealg only through another crate, with no prelude, and with its names taken.

#![forbid(warnings, long_running_const_eval)]
#![no_implicit_prelude]

mod cubealg {}

const PIECES: ::wrapper::cubes::PieceSet = ::wrapper::cubes::PieceSet::F2L;

::wrapper::named!(
    OLL,
    3,
    "F {::wrapper::SEXY} F'",
    oll = 45,
    order = 6,
    keeps = PIECES,
    keeps = f2l
);
::wrapper::named!(POCKET, 2, "R U", order = 15, same_as = "R U");

static TABLE: &[::wrapper::Alg] = &[::wrapper::alg!("{OLL}", mirror = M), ::wrapper::alg!("M2")];

fn borrowed<T>(_: T) -> &'static ::wrapper::Alg {
    const LOCAL: ::wrapper::Alg = ::wrapper::alg!("U");
    &::wrapper::alg!("{LOCAL}2 R")
}

fn main() {
    ::std::assert_eq!([OLL.len(), POCKET.len(), TABLE[0].len(), borrowed(0).len()], [6, 2, 6, 3]);
    ::std::assert_eq!(::wrapper::scramble!(2x2, "{POCKET}", min_depth = 2).solution().len(), 2);
    ::std::assert!(::wrapper::cube!(net = "RRRRWWBBYYGGWWBBYYGGOOOO").is_solved());
}
