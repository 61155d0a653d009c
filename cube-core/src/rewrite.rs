//! Rewrites of an alg, each written once, into a caller's buffer.
//!
//! A `const fn` cannot return new storage for moves, so the macros and the owned types both come
//! here with a buffer of their own.

use crate::{Face, Move, Rotation, Size, Turn, writer::Writer};

/// A plane through the middle of the cube, named after its slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Plane {
    /// Between left and right.
    M,
    /// Between top and bottom.
    E,
    /// Between front and back.
    S,
}

/// A way to make one alg from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rewrite {
    /// The alg that undoes it.
    Inverse,
    /// Its mirror image.
    Mirror(Plane),
    /// The same alg done on another side: that face takes the part of F. For R, B and L the top
    /// stays on top, and for U and D the right stays on the right.
    Side(Face),
    /// Moves that cancel or merge are joined, across others on the same axis. The effect stays.
    Simplify,
    /// A 3x3 alg as turns of the six faces alone. The effect stays, but for how the cube ends held.
    OuterTurns,
}

/// Why a [`Rewrite`] gave no moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RewriteError {
    /// The buffer is shorter than [`Rewrite::room`].
    BufferTooSmall,
    /// [`Rewrite::OuterTurns`] on a cube other than the 3x3.
    Not3x3,
}

impl RewriteError {
    /// The text that `Display` writes, for const code.
    pub const fn message(&self) -> crate::Message<80> {
        let mut message = crate::Message::new();
        message.push(match self {
            Self::BufferTooSmall => "the buffer is too small for the rewritten alg",
            Self::Not3x3 => "only a 3x3 alg can be rewritten as outer turns",
        });
        message
    }
}

error_from_message!(RewriteError);

impl Rewrite {
    /// How long a buffer must be to rewrite this many moves.
    pub const fn room(self, moves: usize) -> usize {
        if matches!(self, Rewrite::OuterTurns) { 2 * moves } else { moves }
    }

    /// Rewrites an alg's `moves`, which fit the cube, and gives the part of `buffer` that holds them.
    pub(crate) const fn run<'b>(
        self,
        size: Size,
        mut moves: &[Move],
        buffer: &'b mut [Move],
    ) -> Result<&'b [Move], RewriteError> {
        if buffer.len() < self.room(moves.len()) {
            return Err(RewriteError::BufferTooSmall);
        } else if matches!(self, Rewrite::OuterTurns) && size.get() != 3 {
            return Err(RewriteError::Not3x3);
        }
        let mut out = Writer::new(buffer);
        // By the face that the alg names, the face that is turned.
        let mut frame = match self {
            Rewrite::Side(side @ (Face::U | Face::D)) => {
                Rotation::taking([Face::F, Face::R], [side, Face::R]).unwrap()
            }
            Rewrite::Side(side) => Rotation::new(Face::U, side).unwrap(),
            _ => Rotation::IDENTITY,
        };
        while let &[m, ref rest @ ..] = moves {
            match self {
                Rewrite::Inverse => out.push(m),
                Rewrite::Mirror(plane) => out.push(mirror(size, m, plane)),
                Rewrite::Side(_) => out.push(m.with_face(size, frame.face(m.face()))),
                Rewrite::Simplify => merge(size, m, &mut out),
                Rewrite::OuterTurns => frame = outer_turns(size, m, frame, &mut out),
            }
            moves = rest;
        }
        if matches!(self, Rewrite::Inverse) {
            out.invert(0);
        }
        Ok(out.into_moves())
    }
}

const fn mirror(size: Size, m: Move, plane: Plane) -> Move {
    let across = [Face::R, Face::U, Face::F][plane as usize];
    if m.face().axis() == across.axis() { m.with_face(size, m.face().opposite()) } else { m }
        .inverse()
}

/// Holds the middle layer still, and turns the two faces by the difference.
const fn outer_turns(size: Size, m: Move, frame: Rotation, out: &mut Writer) -> Rotation {
    let (first, last) = m.span(size).unwrap();
    let (face, quarters) = (frame.face(m.face()), m.turn().quarters());
    let middle = if first <= 2 && last >= 2 { quarters } else { 0 };
    if let Some(turn) = Turn::from_quarters(4 - middle + if first == 1 { quarters } else { 0 }) {
        out.push(Move::new(face, turn));
    }
    if let Some(turn) = Turn::from_quarters(4 + middle - if last == 3 { quarters } else { 0 }) {
        out.push(Move::new(face.opposite(), turn));
    }
    if middle == 0 { frame } else { Rotation::about(m.face(), m.turn().inverse()).then(frame) }
}

/// Appends `m`, merged with whichever moves on its axis end the output.
const fn merge(size: Size, mut m: Move, out: &mut Writer) {
    let (mut place, mut i) = (out.len, out.len);
    while i > 0 && out.buffer[i - 1].face().axis() == m.face().axis() {
        i -= 1;
        let Some(sum) = add(size, out.buffer[i], m) else { continue };
        let mut later = i;
        while later + 1 < out.len {
            out.buffer[later] = out.buffer[later + 1];
            later += 1;
        }
        out.len -= 1;
        // The sum may merge with a move that neither part did.
        let Some(sum) = sum else { return };
        (m, place, i) = (sum, if i < place { i } else { place }, out.len);
    }
    out.push(m);
    let mut at = out.len - 1;
    while at > place {
        out.buffer.swap(at - 1, at);
        at -= 1;
    }
}

/// What two moves on one axis add up to, if that is one move or none.
const fn add(size: Size, a: Move, b: Move) -> Option<Option<Move>> {
    // Each turns the layers between two cuts, counted from the face of `a`.
    let ((a1, a2), (b1, b2)) = (a.span(size).unwrap(), b.span(size).unwrap());
    let (a1, p, n) = (a1 - 1, a.turn().quarters(), size.get());
    let (b1, b2, q) = if a.face().is(b.face()) {
        (b1 - 1, b2, b.turn().quarters())
    } else {
        (n - b2, n + 1 - b1, b.turn().inverse().quarters())
    };
    let (from, to, quarters) = if a1 == b1 && a2 == b2 {
        (a1, a2, p + q)
    } else if p == q && a2 == b1 {
        (a1, b2, p)
    } else if p == q && b2 == a1 {
        (b1, a2, p)
    } else if p + q == 4 && a1 == b1 {
        if a2 > b2 { (b2, a2, p) } else { (a2, b2, q) }
    } else if p + q == 4 && a2 == b2 {
        if a1 < b1 { (a1, b1, p) } else { (b1, a1, q) }
    } else {
        return None;
    };
    Some(match Turn::from_quarters(quarters) {
        Some(turn) => Move::block(size, a.face(), from + 1, to, turn),
        None => None,
    })
}
