use cubealg::{Cube, cube};

pub const BAD: Cube = cube!("UUUUUUUFU RRRRRRRRR FUFFFFFFF DDDDDDDDD LLLLLLLLL BBBBBBBBB");

fn main() {}
