//! Which face each of a text's six characters stands for.
//!
//! The answer is always some scheme, even for a faulty cube: the one that explains most corners,
//! so that the laws then blame the faulty piece rather than a sound one.

use crate::{Corner, CubeView, Face, Labels};

/// By colour of `cube`, which are numbered like `labels`, the face that it belongs on.
pub(super) const fn find(cube: CubeView, labels: &Labels) -> [Face; 6] {
    if let Some(scheme) = from_letters(labels, *b"URFDLB", false) {
        return scheme;
    }
    // With no centres to go by, only this makes two scans of the usual cube agree on its colours.
    if !cube.size.is_odd()
        && let Some(scheme) = from_letters(labels, *b"WRGYOB", true)
        && real_corners(cube, &scheme) == 8
    {
        return scheme;
    }
    match from_centers(cube) {
        // Sound corners in another scheme mean that it is the centres that are wrong.
        Some(scheme) if real_corners(cube, &scheme) == 8 || from_corners(cube).1 < 8 => scheme,
        _ => from_corners(cube).0,
    }
}

/// The scheme in which `letters` mean the six faces, wherever they lie, if the labels are those.
const fn from_letters(labels: &Labels, letters: [u8; 6], any_case: bool) -> Option<[Face; 6]> {
    let (mut scheme, mut seen, mut i) = (Face::ALL, 0, 0);
    while i < 36 {
        let (label, face) = (labels[i / 6], i % 6);
        if letters[face] as char == if any_case { label.to_ascii_uppercase() } else { label } {
            (scheme[i / 6], seen) = (Face::ALL[face], seen | 1 << face);
        }
        i += 1;
    }
    if seen == 0b11_1111 { Some(scheme) } else { None }
}

const fn from_centers(cube: CubeView) -> Option<[Face; 6]> {
    let (mut scheme, mut seen, mut i) = (Face::ALL, 0, 0);
    while i < 6 {
        let color = cube.center(Face::ALL[i]) as usize;
        (scheme[color], seen) = (Face::ALL[i], seen | 1 << color);
        i += 1;
    }
    if cube.size.is_odd() && seen == 0b11_1111 { Some(scheme) } else { None }
}

/// Takes one corner to be at home, DBL if it is sound, and tries the other three colours in each
/// order. Gives the best scheme, and how many corners exist in it.
const fn from_corners(cube: CubeView) -> ([Face; 6], usize) {
    let mut best = (Face::ALL, 0);
    let mut attempt = 0;
    while attempt < 8 * 6 && best.1 < 8 {
        let corner = Corner::ALL[(Corner::DBL as usize + attempt / 6) % 8];
        let (colors, faces) = (corner.colors(cube, &Face::ALL), corner.faces());
        let (mut scheme, mut others, mut color) = (Face::ALL, 0, 0);
        while color < 6 {
            let mut k = 0;
            while k < 3 && colors[k] as usize != color {
                k += 1;
            }
            scheme[color] = if k < 3 {
                faces[k]
            } else {
                others += 1;
                faces[(attempt / 2 + others * (1 + attempt % 2)) % 3].opposite()
            };
            color += 1;
        }
        let real = if others == 3 { real_corners(cube, &scheme) } else { 0 };
        if real > best.1 {
            best = (scheme, real);
        }
        attempt += 1;
    }
    best
}

const fn real_corners(cube: CubeView, scheme: &[Face; 6]) -> usize {
    let (mut real, mut i) = (0, 0);
    while i < 8 {
        real += Corner::from_colors(Corner::ALL[i].colors(cube, scheme)).is_some() as usize;
        i += 1;
    }
    real
}
