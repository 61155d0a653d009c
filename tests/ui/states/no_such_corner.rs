use cubealg::{Cube, cube};

pub const BAD: Cube<2> = cube!("UUUU FRRR FRFF DDDD LLLL BBBB");

fn main() {}
