use cubealg::{Cube, cube};

pub const BAD: Cube<2> = cube!("UUUU RRRR FFFF DDDD LLLL BBB");

fn main() {}
