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
    let (mut strays, mut found) = (cube.strays(), None);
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
        && misfits(cube, held).0 == 0
    {
        return Ok(held);
    }
    let (mut best, mut i) = ((usize::MAX, Face::U), 0);
    while i < 24 {
        let misfits = misfits(cube, Rotation::ALL[i]);
        if misfits.0 < best.0 {
            best = misfits;
        }
        i += 1;
    }
    let middle = cube.size.get() / 2;
    Err(Kind::MisplacedCenter(Sticker::from_side(cube.size, best.1, 0, middle, middle)))
}

/// How many fixed centres are not where `held` takes them, and the first face with one.
#[inline]
const fn misfits(cube: CubeView, held: Rotation) -> (usize, Face) {
    let (mut misfits, mut i) = ((0, Face::U), 6);
    while i > 0 {
        i -= 1;
        if !held.face(cube.center(Face::ALL[i])).is(Face::ALL[i]) {
            misfits = (misfits.0 + 1, Face::ALL[i]);
        }
    }
    misfits
}

/// A wing cannot flip, so its two colours in order tell it from its twin.
const fn wings(cube: CubeView) -> Result<(), Kind> {
    let mut column = 1;
    while column < cube.size.get() / 2 {
        let (mut seen, mut i) = ([[None; 6]; 6], 0);
        while i < 24 {
            let place = Sticker::from_side(cube.size, Face::ALL[i / 4], i % 4, 0, column);
            let (a, b) = (cube.color(place), cube.color(place.next_on_piece()));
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
    let (area, mut orbit) = (cube.stickers.len() / 6, 0);
    while orbit < labels::orbit_count(cube.size) {
        let cells = labels::orbit(cube.size, orbit);
        let (mut counts, mut stray, mut i) = ([0; 6], [None; 6], 0);
        while i < 24 {
            let index = i / 4 * area + cells[i % 4];
            let color = cube.stickers[index] as usize;
            if color != i / 4 {
                stray[color] = Some(index);
            }
            counts[color] += 1;
            if let (5, Some(index)) = (counts[color], stray[color]) {
                return Err(Kind::MisplacedCenter(Sticker::from_index(cube.size, index)));
            }
            i += 1;
        }
        orbit += 1;
    }
    Ok(())
}
