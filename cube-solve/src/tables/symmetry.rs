//! The 48 symmetries of the cube: its rotations, and their mirror images.

use cube_core::{Face, Move, Rotation, Size, Sticker};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Symmetry {
    /// Where each face goes.
    faces: [Face; 6],
    mirrored: bool,
}

impl Symmetry {
    /// Those that `keep` accepts, starting with the identity. They must form a group.
    pub fn group(keep: impl Fn(Symmetry) -> bool) -> Vec<Symmetry> {
        let both = |rotation: Rotation| {
            let mut faces = rotation.faces();
            faces.swap(Face::R as usize, Face::L as usize);
            [Symmetry::from(rotation), Symmetry { faces, mirrored: true }]
        };
        Rotation::ALL.into_iter().flat_map(both).filter(|&symmetry| keep(symmetry)).collect()
    }

    pub fn face(self, face: Face) -> Face {
        self.faces[face as usize]
    }

    pub fn keeps_axis(self, face: Face) -> bool {
        self.face(face) == face || self.face(face) == face.opposite()
    }

    pub fn then(self, next: Symmetry) -> Symmetry {
        Symmetry {
            faces: self.faces.map(|face| next.face(face)),
            mirrored: self.mirrored != next.mirrored,
        }
    }

    pub fn sticker(self, sticker: Sticker) -> Sticker {
        let face = self.face(sticker.face());
        let [top, _, _, left] = face.sides();
        let margin = |side: Face| {
            let source =
                sticker.face().sides().into_iter().find(|&source| self.face(source) == side);
            sticker.layer(source.expect("a symmetry keeps neighbours together")) - 1
        };
        Sticker::new(sticker.size(), face, margin(top), margin(left)).expect("it is the same cube")
    }

    pub fn turn(self, size: Size, m: Move) -> Move {
        let (first, last) = m.span(size).expect("the move fits");
        let turn = if self.mirrored { m.turn().inverse() } else { m.turn() };
        Move::block(size, self.face(m.face()), first, last, turn).expect("the move fits")
    }
}

impl From<Rotation> for Symmetry {
    fn from(rotation: Rotation) -> Symmetry {
        Symmetry { faces: rotation.faces(), mirrored: false }
    }
}
