//! Which face each of a text's six characters stands for.
//!
//! The answer is always some scheme, even for a faulty cube: the one that explains most corners,
//! so that the laws then blame the faulty piece rather than a sound one.

use crate::{
    cube::{CubeView, Labels, pieces::CORNERS},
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
        && real_corners(cube, &scheme) == CORNERS
    {
        return scheme;
    }
    match from_centers(cube) {
        // Sound corners in another scheme mean that it is the centres that are wrong.
        Some(scheme)
            if real_corners(cube, &scheme) == CORNERS || from_corners(cube).real < CORNERS =>
        {
            scheme
        }
        _ => from_corners(cube).scheme,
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
    if !cube.size.is_odd() {
        return None;
    }
    let mut scheme = Face::ALL;
    let mut seen = [false; 6];
    let mut i = 0;
    while i < 6 {
        let color = cube.center(Face::ALL[i]) as usize;
        if seen[color] {
            return None;
        }
        scheme[color] = Face::ALL[i];
        seen[color] = true;
        i += 1;
    }
    Some(scheme)
}

struct Guess {
    scheme: [Face; 6],
    /// How many corners exist in that scheme.
    real: usize,
}

/// Takes one corner to be at home, DBL if it is sound, and tries the other three colours in each
/// order. Gives the best scheme.
const fn from_corners(cube: CubeView) -> Guess {
    /// For each of the other colours, which of the corner's faces it lies opposite.
    const ORDERS: [[usize; 3]; 6] =
        [[1, 2, 0], [2, 1, 0], [2, 0, 1], [0, 2, 1], [0, 1, 2], [1, 0, 2]];
    let mut best = Guess { scheme: Face::ALL, real: 0 };
    let mut tried = 0;
    while tried < CORNERS && best.real < CORNERS {
        let corner = Corner::ALL[(Corner::DBL as usize + tried) % CORNERS];
        let mut order = 0;
        while order < ORDERS.len() && best.real < CORNERS {
            if let Some(scheme) = with_corner_home(cube, corner, ORDERS[order]) {
                let real = real_corners(cube, &scheme);
                if real > best.real {
                    best = Guess { scheme, real };
                }
            }
            order += 1;
        }
        tried += 1;
    }
    best
}

/// The scheme in which `corner` is at home, unless it shows a colour twice.
const fn with_corner_home(cube: CubeView, corner: Corner, order: [usize; 3]) -> Option<[Face; 6]> {
    let colors = corner.colors(cube, &Face::ALL);
    let faces = corner.faces();
    let mut scheme = Face::ALL;
    let mut others = 0;
    let mut color = 0;
    while color < 6 {
        let mut k = 0;
        while k < 3 && colors[k] as usize != color {
            k += 1;
        }
        if k < 3 {
            scheme[color] = faces[k];
        } else if others < 3 {
            scheme[color] = faces[order[others]].opposite();
            others += 1;
        } else {
            return None;
        }
        color += 1;
    }
    Some(scheme)
}

const fn real_corners(cube: CubeView, scheme: &[Face; 6]) -> usize {
    let mut real = 0;
    let mut i = 0;
    while i < CORNERS {
        real += Corner::from_colors(Corner::ALL[i].colors(cube, scheme)).is_some() as usize;
        i += 1;
    }
    real
}
