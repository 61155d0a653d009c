use cubealg::{Cube, cube};

pub const BAD: Cube = cube!("UUUUUUUUU RRRRRRRRR FBFFFFFFF DDDDDDDDD LLLLLLLLL BFBBBBBBB");

fn main() {}
