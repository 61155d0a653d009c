//! `cube!`: the proof that a state can be solved.

use super::fail;
use crate::{
    cube::{Cube, Layout, pocket, state},
    geometry::{Face, Size},
    perm::grid::Grid,
    text::{Caller, Message},
};

const fn grid<const N: usize>(bytes: &[u8]) -> Grid<Face, N> {
    let mut grid = Grid::filled(Face::U);
    let cells = grid.cells_mut();
    let faces = Face::ALL;
    let mut i = bytes.len();
    while i > 0 {
        i -= 1;
        cells[i] = faces[bytes[i] as usize];
    }
    grid
}

/// A state from the 3x3 up, proved solvable by the laws.
#[track_caller]
pub const fn cube<const N: usize>(stickers: &[u8]) -> Cube<N> {
    let grid = grid::<N>(stickers);
    match state::check(Size::of::<N>(), grid.cells()) {
        Ok(()) => Cube(grid),
        Err(error) => fail(error.message_for(Caller::Macro)),
    }
}

/// A 2x2 state, proved solvable by search. The text serves only to word a failure.
#[track_caller]
pub const fn pocket_cube(stickers: &[u8], text: &str, layout: Layout) -> Cube<2> {
    let cube = Cube(grid(stickers));
    if pocket::search(pocket::model::State::new(cube.view())).is_some() {
        return cube;
    }
    let mut message: Message = Message::new();
    say!(&mut message, "a search of every sequence of up to 11 moves found no solution");
    if let Err(error) = Cube::<2>::read(text, layout) {
        say!(&mut message, ": ", error.message_for(Caller::Macro).as_str());
    }
    fail(message)
}
