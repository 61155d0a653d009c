//! A memo's solution from grids of 3-cycles.
//!
//! Two swaps with the buffer are one 3-cycle, and two with the same target are nothing. So a pair
//! on one piece, `a b`, is `a h` and `h b` for any other `h`. With parity, further targets lead
//! from the solved cube to the case that the parity alg solves, which makes each count even.

use crate::{Kind, Memo, MemoError, Trace, around};
use alloc::vec::Vec;
use core::fmt;
use cube_core::{AlgView, DynAlg, Rotation, Size, Sticker};

/// A grid of 3-cycles from one buffer. A `Sheet` is one, and so is the `GRID` of `algs!`.
pub trait Cells {
    /// The sticker that every cycle starts from. `None` if this is no grid.
    fn buffer(&self) -> Option<Sticker>;

    /// The alg that sends the buffer to `first`, and that to `second`.
    fn alg(&self, first: Sticker, second: Sticker) -> Option<DynAlg>;
}

/// The algs that solve a [`Memo`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    size: Size,
    /// The edges' cells, the corners' cells, and then the parity alg if it is needed.
    pub parts: Vec<Part>,
}

/// One alg of a [`Solution`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Part {
    /// The targets of its cell. `None` for the parity alg.
    pub targets: Option<[Sticker; 2]>,
    /// The alg.
    pub alg: DynAlg,
}

/// Writes a line of a reconstruction: the moves, then the targets or `parity` as a comment.
impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.targets {
            Some([first, second]) => write!(f, "{} // {first} {second}", self.alg),
            None => write!(f, "{} // parity", self.alg),
        }
    }
}

/// Writes each part on a line of its own.
impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, part) in self.parts.iter().enumerate() {
            write!(f, "{}{part}", if index == 0 { "" } else { "\n" })?;
        }
        Ok(())
    }
}

impl Solution {
    /// All its moves, with none cancelled.
    ///
    /// # Panics
    /// If a part was added that does not fit the cube.
    pub fn alg(&self) -> DynAlg {
        let moves = self.parts.iter().flat_map(|part| &part.alg).collect();
        DynAlg::from_moves(self.size, moves).expect("each part is for this cube")
    }
}

impl Memo {
    /// The algs that solve the cube, from the grids that have this memo's buffers.
    ///
    /// An empty cell takes the inverse of the one with its targets swapped.
    ///
    /// `parity` may swap any two corners and any two edges. It is done last, if it is needed.
    ///
    /// # Errors
    /// If a grid, a cell or the parity alg is needed and is missing or wrong.
    pub fn solution(
        &self,
        grids: &[&dyn Cells],
        parity: Option<AlgView<'_>>,
    ) -> Result<Solution, MemoError> {
        let parity = self.has_parity().then(|| self.parity_alg(parity)).transpose()?;
        let mut parts = Vec::new();
        for trace in self.edges.iter().chain([&self.corners]) {
            let mut targets = trace.targets.clone();
            if let Some(alg) = parity {
                targets.extend(lead_in(trace.buffer, alg).targets);
            }
            let pairs = targets.as_chunks().0.iter().filter(|[first, second]| first != second);
            for pair in pairs {
                let grid = grids.iter().find(|grid| grid.buffer() == Some(trace.buffer));
                let grid = *grid.ok_or(MemoError::NoGrid(trace.buffer))?;
                parts.extend(solve_pair(grid, [trace.buffer, pair[0], pair[1]])?);
            }
        }
        parts.extend(parity.map(|alg| Part { targets: None, alg: alg.into() }));
        Ok(Solution { size: self.size(), parts })
    }

    fn parity_alg<'a>(&self, alg: Option<AlgView<'a>>) -> Result<AlgView<'a>, MemoError> {
        let alg = alg.ok_or(MemoError::NoParityAlg)?;
        let centers = DynAlg::from(alg).cube().view().centers();
        let fits = alg.size() == self.size()
            && centers.is_none_or(|rotation| rotation == Rotation::IDENTITY)
            && lead_in(self.corners.buffer, alg).is_odd();
        fits.then_some(alg).ok_or(MemoError::WrongParityAlg)
    }
}

/// The targets that take a solved cube to the case that `alg` solves.
fn lead_in(buffer: Sticker, alg: AlgView) -> Trace {
    Trace::new(buffer, |place| alg.perm().source(place))
}

fn solve_pair(grid: &dyn Cells, cycle: [Sticker; 3]) -> Result<Vec<Part>, MemoError> {
    let [buffer, first, second] = cycle;
    if first.piece() != second.piece() {
        return Ok([cell(grid, cycle)?].into());
    }
    let (kind, _) = Kind::of(buffer).expect("a buffer is no centre");
    let is_free = |it: &Sticker| ![buffer.piece(), first.piece()].contains(&it.piece());
    let through =
        |helper| Ok([cell(grid, [buffer, first, helper])?, cell(grid, [buffer, helper, second])?]);
    // The fewest moves, or else the first cell that is missing.
    let ways = kind.stickers().filter(is_free).map(through);
    let best = ways.min_by_key(|way: &Result<[Part; 2], MemoError>| match way {
        Ok(parts) => parts.iter().map(|part| part.alg.moves().len()).sum(),
        Err(_) => usize::MAX,
    });
    best.expect("a cube has more than two pieces of a kind").map(Vec::from)
}

fn cell(grid: &dyn Cells, cycle: [Sticker; 3]) -> Result<Part, MemoError> {
    let [buffer, first, second] = cycle;
    // Many grids fill one half, since the cell across the diagonal is the inverse.
    let across = || grid.alg(second, first).map(|alg| alg.inverse());
    let alg = grid.alg(first, second).or_else(across).ok_or(MemoError::NoCell(cycle))?;
    let mut expected: Vec<Sticker> = Sticker::all(buffer.size()).collect();
    for (from, to) in [(buffer, first), (first, second), (second, buffer)] {
        for (from, to) in around(from).zip(around(to)) {
            expected[from.index()] = to;
        }
    }
    let actual = Sticker::all(alg.view().size()).map(|place| alg.perm().target(place));
    if !actual.eq(expected) {
        return Err(MemoError::WrongCell(cycle));
    }
    Ok(Part { targets: Some([first, second]), alg })
}
