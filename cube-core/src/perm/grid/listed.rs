//! The moves of the 2x2 and the 3x3, listed as their cycles of four stickers.
//!
//! Working out where a move's stickers lie costs more than carrying them, for the const evaluator
//! and for a processor alike. On the two smallest cubes that is done once, by the general code.

use super::turn_by_geometry;
use crate::{
    geometry::{Face, Size, Turn},
    moves::Move,
};

/// The indices of four stickers. A quarter turn takes each one's sticker from the next.
type Cycle = [usize; 4];

/// What a quarter turn of one layer does. A 3x3's face has five cycles, and a layer with fewer is
/// filled up with cycles that move nothing.
type Layer = [Cycle; 5];

/// By face, the clockwise turns of its own layer and of those behind it.
type Stacks = [[Layer; 3]; 6];

/// By a move's code, the layers that it turns, each the way that it goes.
type List = [Option<&'static [Layer]>; Move::SMALL_CODES];

// Constants, which the const evaluator reads faster than statics.
const LIST_2X2: &List = &list(Size::MIN, &STACKS_2X2);
const LIST_3X3: &List = &list(THREE, &STACKS_3X3);

const STACKS_2X2: Stacks = stacks(Size::MIN);
const STACKS_3X3: Stacks = stacks(THREE);

const THREE: Size = Size::of::<3>();

const fn stacks(size: Size) -> Stacks {
    let mut stacks = [[[[0; _]; _]; _]; _];
    let mut face = 0;
    while face < 6 {
        let mut layer = 1;
        while let Some(m) = Move::block(size, Face::ALL[face], layer, layer, Turn::Clockwise) {
            stacks[face][layer - 1] = cycles(size, m);
            layer += 1;
        }
        face += 1;
    }
    stacks
}

const fn cycles(size: Size, m: Move) -> Layer {
    const STICKERS: usize = THREE.stickers();
    let mut from = [0; STICKERS];
    let mut i = 0;
    while i < STICKERS {
        from[i] = i;
        i += 1;
    }
    turn_by_geometry(size, &mut from, &[m]);

    let mut cycles = [[0; _]; _];
    let mut count = 0;
    while i > 0 {
        i -= 1;
        let [a, b, c] = [from[i], from[from[i]], from[from[from[i]]]];
        // A cycle is listed from its highest index.
        if a < i && b < i && c < i {
            cycles[count] = [i, a, b, c];
            count += 1;
        }
    }
    cycles
}

const fn list(size: Size, stacks: &'static Stacks) -> List {
    let mut list = [None; _];
    let mut code = 0;
    while code < Move::SMALL_CODES {
        if let Some(m) = Move::from_code(size, code) {
            let (first, last) = m.expect_span(size);
            let (face, skipped, reach) = match m.turn() {
                // Seen from the opposite face, the turn is clockwise.
                Turn::Counterclockwise => {
                    (m.face().opposite(), size.get() - last, size.get() + 1 - first)
                }
                _ => (m.face(), first - 1, last),
            };
            list[code] = Some(stacks[face as usize].split_at(reach).0.split_at(skipped).1);
        }
        code += 1;
    }
    list
}

/// Carries the stickers of a layer's cycles. A call or a turn of a loop would cost the const
/// evaluator half as much again as a cycle. Each cycle's indices are read only when it comes up,
/// since all twenty would not fit in registers.
macro_rules! carry {
    ($cells:ident, $is_half_turn:ident, $($cycle:ident)+) => {
        let mut held;
        if $is_half_turn {$(
            let [a, b, c, d] = *$cycle;
            held = $cells[a];
            $cells[a] = $cells[c];
            $cells[c] = held;
            held = $cells[b];
            $cells[b] = $cells[d];
            $cells[d] = held;
        )+} else {$(
            let [a, b, c, d] = *$cycle;
            held = $cells[a];
            $cells[a] = $cells[b];
            $cells[b] = $cells[c];
            $cells[c] = $cells[d];
            $cells[d] = held;
        )+}
    };
}

/// A function for one size. With the length as a generic parameter, the const evaluator would look
/// it up again for each check of an index.
macro_rules! turn_all {
    ($name:ident, $list:ident, $stickers:literal, $($cycle:ident)+) => {
        /// Makes moves for as long as they are listed, and gives the rest.
        #[inline]
        pub const fn $name<'a, T: Copy>(cells: &mut [T], mut moves: &'a [Move]) -> &'a [Move] {
            let cells: &mut [T; $stickers] = cells.first_chunk_mut().unwrap();
            let (list, codes) = ($list, Move::SMALL_CODES as u16);
            while let &[Move(code), ref rest @ ..] = moves
                && code < codes
                && let Some(mut layers) = list[code as usize]
            {
                // Only quarter turns are odd.
                let is_half_turn = code & 1 == 0;
                while let [[$($cycle,)+ ..], others @ ..] = layers {
                    carry!(cells, is_half_turn, $($cycle)+);
                    layers = others;
                }
                moves = rest;
            }
            moves
        }
    };
}

turn_all!(turn_2x2, LIST_2X2, 24, first second third);
turn_all!(turn_3x3, LIST_3X3, 54, first second third fourth fifth);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_listed_move_is_that_of_the_geometry() {
        for size in [Size::MIN, THREE] {
            let turn_all = if size == THREE { turn_3x3 } else { turn_2x2 };
            for m in (0..Move::SMALL_CODES).filter_map(|code| Move::from_code(size, code)) {
                let mut listed: [usize; 54] = core::array::from_fn(|i| i);
                let mut worked_out = listed;
                assert_eq!(turn_all(&mut listed, &[m]), []);
                turn_by_geometry(size, &mut worked_out, &[m]);
                assert_eq!(listed, worked_out, "{m} on the {size}");
            }
        }
    }
}
