//! Which face each of a text's six characters stands for.
//!
//! The answer is always some scheme, even for a faulty cube: the one that explains most corners,
//! so that the laws then blame the faulty piece rather than a sound one.

use crate::{
    cube::{CubeView, Labels},
    geometry::{Corner, Face},
};

/// By colour of `cube`, which are numbered like `labels`, the face that it belongs on.
pub(super) const fn find(cube: CubeView, labels: &Labels) -> [Face; 6] {
    if let Some(scheme) = named(labels, Names::Faces) {
        return scheme;
    }
    // Going by names makes two scans of the usual cube agree on its colours, however it was held.
    let usual = match named(labels, Names::UsualColors) {
        None => named(labels, Names::SmallFaces),
        colors => colors,
    };
    if let Some(scheme) = usual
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

/// Sets of characters that say which face they belong on.
#[derive(Clone, Copy)]
enum Names {
    Faces,
    SmallFaces,
    /// White on top and green in front.
    UsualColors,
}

impl Names {
    const fn face(self, label: char) -> Option<Face> {
        match self {
            Names::Faces => Face::from_letter(label),
            Names::SmallFaces => Face::from_letter(label.to_ascii_uppercase()),
            Names::UsualColors => Face::from_color_label(label),
        }
    }
}

/// The scheme that the labels spell out, wherever they lie, if they name all six faces.
const fn named(labels: &Labels, names: Names) -> Option<[Face; 6]> {
    let mut scheme = Face::ALL;
    let mut seen = [false; 6];
    let mut i = 0;
    while i < 6 {
        match names.face(labels[i]) {
            Some(face) if !seen[face as usize] => {
                scheme[i] = face;
                seen[face as usize] = true;
            }
            _ => return None,
        }
        i += 1;
    }
    Some(scheme)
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
