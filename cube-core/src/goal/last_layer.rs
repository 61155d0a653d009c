//! The PLL and OLL cases by name. Each set of well-known algs is indexed like any other.

mod cases;

pub use cases::{Oll, Pll};

use super::{
    Recognition, Step,
    recognize::Holding,
    set::{self, IndexSlot},
};
use crate::{
    alg::{Alg, AlgView, for_every_alg},
    cube::{Cube, CubeView, for_every_cube},
    geometry::Size,
    moves::Move,
    notation::Notation,
    perm::Perm,
};

/// The moves of the longest alg, which is Na's.
const MAX_LEN: usize = 21;

/// An alg for each case of a step.
struct Named<const COUNT: usize> {
    step: Step,
    moves: [[Move; MAX_LEN]; COUNT],
    lens: [usize; COUNT],
    perms: [Perm; COUNT],
    index: [IndexSlot; COUNT],
}

impl<const COUNT: usize> Named<COUNT> {
    const fn new(step: Step, algs: [&str; COUNT]) -> Self {
        let mut named = Named {
            step,
            moves: [[Move::FILLER; _]; _],
            lens: [0; _],
            perms: [Perm::IDENTITY; _],
            index: [set::BLANK; _],
        };
        let mut row = COUNT;
        while row > 0 {
            row -= 1;
            let Ok(moves) =
                Notation::new().moves(Size::of::<3>(), algs[row], &mut named.moves[row])
            else {
                panic!("a case's alg does not parse")
            };
            named.lens[row] = moves.len();
            named.perms[row] = Perm::of(moves);
            assert!(set::enter(&step, &mut named.index, row, named.perms[row].view()).is_ok());
        }
        named
    }

    const fn alg(&'static self, row: usize) -> Alg {
        Alg { moves: self.moves[row].split_at(self.lens[row]).0, perm: self.perms[row] }
    }

    /// The row for the case on top of a 3x3.
    const fn on_top(&self, cube: CubeView) -> Option<Recognition<usize>> {
        if cube.size.get() != 3 {
            return None;
        }
        match set::find(&self.step, &self.index, cube, Holding::AsItIs) {
            Ok(found) => Some(found),
            Err(_) => None,
        }
    }
}

impl CubeView<'_> {
    /// The PLL case on top, in any colour. `None` unless this is a 3x3 whose top layer is oriented
    /// and more than a turn from solved, over two solved layers.
    #[must_use]
    pub const fn pll(self) -> Option<Recognition<Pll>> {
        match cases::PLL.on_top(self) {
            Some(found) => Some(found.with(Pll::ALL[found.case])),
            None => None,
        }
    }

    /// The OLL case on top, in any colour. `None` unless this is a 3x3 whose top layer is not
    /// oriented, over two solved layers.
    #[must_use]
    pub const fn oll(self) -> Option<Recognition<Oll>> {
        match cases::OLL.on_top(self) {
            Some(found) => Some(found.with(Oll::ALL[found.case])),
            None => None,
        }
    }
}

impl AlgView<'_> {
    /// What a 3x3 alg solves, in any colours.
    const fn undone(self) -> Option<Cube<3>> {
        if self.size().get() == 3 { Some(super::recognize::solved_by(self.perm())) } else { None }
    }

    /// The PLL case that this 3x3 alg solves, whatever its turns of U before and after, and
    /// however it leaves the cube held.
    #[must_use]
    pub const fn pll(self) -> Option<Recognition<Pll>> {
        if let Some(case) = self.undone() { case.pll() } else { None }
    }

    /// The OLL case that this 3x3 alg solves, in the same sense as [`AlgView::pll`].
    #[must_use]
    pub const fn oll(self) -> Option<Recognition<Oll>> {
        if let Some(case) = self.undone() { case.oll() } else { None }
    }
}

for_every_cube! {
    /// The PLL case on top. See [`CubeView::pll`].
    pub const fn pll(&self) -> Option<Recognition<Pll>> {
        self.view().pll()
    }

    /// The OLL case on top. See [`CubeView::oll`].
    pub const fn oll(&self) -> Option<Recognition<Oll>> {
        self.view().oll()
    }
}

for_every_alg! {
    /// The PLL case that it solves. See [`AlgView::pll`].
    pub const fn pll(&self) -> Option<Recognition<Pll>> {
        self.view().pll()
    }

    /// The OLL case that it solves. See [`AlgView::oll`].
    pub const fn oll(&self) -> Option<Recognition<Oll>> {
        self.view().oll()
    }
}
