//! Whether moves lead to a state, on any size.
//!
//! Every piece must exist once. Corner twists must sum to zero, and on an odd cube the middle
//! edges must be flipped in pairs and match the corners in parity. Wings and the other centres
//! are free: a swap of two wings is hidden by one of two centres of the same colour.

use super::StateErrorKind as Kind;
use crate::{
    cube::{CubeView, Pieces, pieces::Invariants},
    geometry::{Face, Rotation, Sticker},
    perm::labels,
};

/// How many places an orbit of wings or centres has on each face.
const PER_FACE: usize = 4;

#[inline]
pub(super) const fn check(cube: CubeView) -> Result<(), Kind> {
    let pieces = attempt!(Pieces::read(cube, attempt!(fixed_centers(cube))));
    if cube.size.get() > 3 {
        attempt!(wings(cube));
        attempt!(centers(cube));
    }
    match pieces.invariants() {
        Invariants { twisted: true, .. } => Err(Kind::TwistedCorner(only_stray(cube, 3))),
        Invariants { flipped: true, .. } => Err(Kind::FlippedEdge(only_stray(cube, 2))),
        Invariants { swapped: true, .. } if cube.size.is_odd() => {
            let mut strays = cube.strays();
            Err(Kind::SwappedPieces(match (strays.next(), strays.next(), strays.next()) {
                (Some(a), Some(b), None) => Some((a, b)),
                _ => None,
            }))
        }
        _ => Ok(()),
    }
}

/// The piece to blame. On a scrambled cube any could be, so this names one only if it is the sole
/// piece of its kind that is off.
const fn only_stray(cube: CubeView, piece_len: usize) -> Option<Sticker> {
    let mut strays = cube.strays();
    let mut found = None;
    while let Some(stray) = strays.next() {
        if stray.piece_len() == piece_len && found.replace(stray).is_some() {
            return None;
        }
    }
    found
}

/// The fixed centres must be a rotation of the solved cube's.
#[inline]
const fn fixed_centers(cube: CubeView) -> Result<Rotation, Kind> {
    if !cube.size.is_odd() {
        return Ok(Rotation::IDENTITY);
    }
    if let Some(held) = cube.centers()
        && misfits(cube, held).count == 0
    {
        return Ok(held);
    }
    let mut best = Misfits { count: usize::MAX, first: Face::U };
    let mut i = 0;
    while i < Rotation::ALL.len() {
        let misfits = misfits(cube, Rotation::ALL[i]);
        if misfits.count < best.count {
            best = misfits;
        }
        i += 1;
    }
    let middle = cube.size.get() / 2;
    Err(Kind::MisplacedCenter(Sticker::from_side(cube.size, best.first, 0, middle, middle)))
}

/// The fixed centres that are not where a rotation takes them.
struct Misfits {
    count: usize,
    /// The first face with one.
    first: Face,
}

#[inline]
const fn misfits(cube: CubeView, held: Rotation) -> Misfits {
    let mut misfits = Misfits { count: 0, first: Face::U };
    let homes = held.faces();
    let area = cube.stickers.len() / 6;
    let mut i = 6;
    while i > 0 {
        i -= 1;
        let center = cube.stickers[i * area + area / 2];
        if homes[center as usize] as usize != i {
            misfits.count += 1;
            misfits.first = Face::ALL[i];
        }
    }
    misfits
}

/// A wing cannot flip, so its two colours in order tell it from its twin.
const fn wings(cube: CubeView) -> Result<(), Kind> {
    let mut column = 1;
    while column < cube.size.get() / 2 {
        let mut seen = [[None; 6]; 6];
        let mut i = 0;
        while i < 6 * PER_FACE {
            let place =
                Sticker::from_side(cube.size, Face::ALL[i / PER_FACE], i % PER_FACE, 0, column);
            let a = cube.color(place);
            let b = cube.color(place.next_on_piece());
            if a.axis() == b.axis() {
                return Err(Kind::NoSuchPiece(place.piece()));
            }
            if let Some(twin) = seen[a as usize][b as usize].replace(place) {
                return Err(Kind::Duplicate(twin.piece(), place.piece()));
            }
            i += 1;
        }
        column += 1;
    }
    Ok(())
}

/// Each orbit of centres holds four of each colour.
const fn centers(cube: CubeView) -> Result<(), Kind> {
    let area = cube.stickers.len() / 6;
    let mut orbit = 0;
    while orbit < labels::orbit_count(cube.size) {
        let cells = labels::orbit(cube.size, orbit);
        let mut counts = [0; 6];
        // By colour, the last sticker that is off its own face.
        let mut stray = [None; 6];
        let mut i = 0;
        while i < 6 * PER_FACE {
            let index = i / PER_FACE * area + cells[i % PER_FACE];
            let color = cube.stickers[index] as usize;
            if color != i / PER_FACE {
                stray[color] = Some(index);
            }
            counts[color] += 1;
            if counts[color] == PER_FACE + 1
                && let Some(index) = stray[color]
            {
                return Err(Kind::MisplacedCenter(Sticker::from_index(cube.size, index)));
            }
            i += 1;
        }
        orbit += 1;
    }
    Ok(())
}
