//! A crate with its own panic handler, which fails to compile if anything brings in `std`.

#![no_std]
#![forbid(warnings, unsafe_code, long_running_const_eval)]

use cubealg::{Cube, Layout, Move, Notation, Size, Solution, cube};

#[path = "../../../../examples/robot/fewer_motors.rs"]
pub mod fewer_motors;
#[path = "../../../../examples/robot/table.rs"]
pub mod table;

pub const HARDEST: Solution = cube!("FBFFLRURUURBULDFDRLBDLDB").solve();

pub fn solve(scanned: &str) -> Option<Solution> {
    Cube::<2>::read(scanned, Layout::Faces).ok().map(|(cube, _)| cube.solve())
}

pub fn play(line: &str, cube: &mut Cube) -> bool {
    let mut buffer = [Move::FILLER; 64];
    Notation::new()
        .moves(Size::of::<3>(), line, &mut buffer)
        .map(|moves| cube.turn_all(moves))
        .is_ok()
}

pub fn paint(cube: &Cube, lcd: &mut [[u8; 12]; 9]) {
    cubealg::draw::Picture::new(cube)
        .cells()
        .for_each(|cell| lcd[cell.row][cell.column] = cell.color.1);
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
