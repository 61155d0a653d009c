//! Moves in standard notation.

use super::one::TURN_MASK;
use crate::{
    moves::{Layers, Move},
    text::Message,
};
use core::fmt;

sayable! {
    Move => |m, out| {
        let face = m.face();
        match m.layers() {
            Layers::Outer(1) => say!(out, face),
            Layers::Outer(2) => say!(out, face, "w"),
            Layers::Outer(depth) => say!(out, depth, face, "w"),
            Layers::Inner(first, last) if first == last => say!(out, first, face),
            Layers::Inner(first, last) => say!(out, first, "-", last, face, "w"),
            Layers::Middle => say!(out, ["E", "M", "S"][face.axis()]),
            Layers::All => say!(out, ["y", "x", "z"][face.axis()]),
        }
        say!(out, ["2'", "", "2", "'"][(m.0 & TURN_MASK) as usize])
    };
    &[Move] => |moves, out| {
        let mut i = 0;
        while i < moves.len() {
            say!(out, if i == 0 { "" } else { " " }, moves[i]);
            i += 1;
        }
    };
}
display_as_said!(Move);

/// Writes moves with spaces between, and honours the formatter's width as a string would.
pub(crate) fn write_moves(
    f: &mut fmt::Formatter<'_>,
    moves: impl Iterator<Item = Move> + Clone,
) -> fmt::Result {
    let length = |m: Move| {
        let mut word = Message::<16>::new();
        say!(&mut word, " ", m);
        word.as_str().len()
    };
    let len = || moves.clone().map(length).sum::<usize>().saturating_sub(1);
    let padding = f.width().map_or(0, |width| width.saturating_sub(len()));
    let before = match f.align() {
        Some(fmt::Alignment::Right) => padding,
        Some(fmt::Alignment::Center) => padding / 2,
        _ => 0,
    };
    let fill = f.fill();
    (0..before).try_for_each(|_| fmt::Write::write_char(f, fill))?;
    // A write costs more than spelling a move, so they go out in runs.
    const RUN: usize = 20;
    let mut run = Message::<256>::new();
    for (i, m) in moves.enumerate() {
        say!(&mut run, if i == 0 { "" } else { " " }, m);
        if i % RUN == RUN - 1 {
            f.write_str(run.as_str())?;
            run = Message::new();
        }
    }
    f.write_str(run.as_str())?;
    (before..padding).try_for_each(|_| fmt::Write::write_char(f, fill))
}
