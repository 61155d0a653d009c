//! What `alg!` would expand to if it worked out the wrong permutation.

use cubealg::{__private::alg, Alg, Move};

const U: &[u8] = b"\x02\x00\x03\x01\x14\x15\x06\x07\x04\x05\x0a\x0b\x0c\x0d\x0e\x0f\x08\x09\x12\x13\x10\x11\x16\x17";

const _: Alg<2> = alg(&[Move::U], U);
const _: Alg<2> = alg(&[Move::U_PRIME], U);

fn main() {}
