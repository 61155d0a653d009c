use cubealg::{Cube, cube};

pub const BAD: Cube<2> = cube!("BRBRWWOBYYGRWWOBYYGRGOGO");

fn main() {}
