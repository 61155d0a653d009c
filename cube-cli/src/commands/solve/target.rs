//! The state of `--to`.

use super::Solve;
use crate::{input::COMMAND, output::Failure};
use cubealg::{
    AlgView, Cube, DynAlg, DynCube, Layout, Rotation, Size,
    solve::{SolveError, Solver},
};

#[derive(Clone)]
pub struct Target(DynCube);

impl Target {
    pub fn new(options: &Solve) -> Result<Option<Target>, Failure> {
        let Some(text) = &options.to else { return Ok(None) };
        let input = &options.input.input;
        let layout = if options.input.net { Layout::Net } else { Layout::Faces };
        let state = Size::of_state(text).map(|size| DynCube::read(size, text, layout));
        let cube = match (state, input.read(text)) {
            (Ok(Ok((cube, _))), _) => Ok(cube),
            (_, Ok(alg)) => Ok(alg.cube()),
            (Ok(Err(error)), _) => Err(error.message_for(COMMAND).to_string()),
            (Err(_), Err(error)) => Err(error),
        };
        let cube = cube.map_err(|error| Failure::Input(format!("--to: {error}")))?;
        // From the 4x4 up the way leads through the solved cube, so it is no shortest one.
        let is_search =
            options.all || options.count.is_some() || options.optimal || options.goal.is_some();
        if cube.size().get() > if is_search { 3 } else { 4 } {
            let limits = "--to is for the 2x2 and 3x3, and without --all, --count, --goal or --optimal for the 4x4";
            return Err(Failure::Usage(limits.into()));
        }
        Ok(Some(Target(cube)))
    }

    pub fn solve(&self, solver: &Solver, cube: &DynCube) -> Result<DynAlg, String> {
        let solution = match self.relative(cube)?.size().get() {
            2 => self.solve_sized::<2>(solver, cube),
            3 => self.solve_sized::<3>(solver, cube),
            _ => self.solve_sized::<4>(solver, cube),
        };
        solution.map_err(|error| error.to_string())
    }

    fn solve_sized<const N: usize>(
        &self,
        solver: &Solver,
        cube: &DynCube,
    ) -> Result<DynAlg, SolveError> {
        let [cube, target] = [cube, &self.0]
            .map(|cube| Cube::<N>::try_from(cube.view()).expect("the size is matched"));
        Ok(AlgView::from(&solver.solve_to(&cube, &target)?).into())
    }

    /// The cube that the same moves solve as take `cube` here.
    pub fn relative(&self, cube: &DynCube) -> Result<DynCube, String> {
        let mismatch = |_| format!("this is a {}, but --to is a {}", cube.size(), self.0.size());
        self.0.inverse().apply(cube.perm().view()).map_err(mismatch)
    }

    /// A solution of the [relative](Self::relative) cube, with the rotation that it may lack.
    pub fn held(&self, cube: &DynCube, solution: &DynAlg) -> DynAlg {
        let reached = cube.apply(solution.perm()).expect("the solution is for this cube");
        let rotation = Rotation::ALL.into_iter().find(|&it| reached.rotated(it) == self.0);
        let rotation = rotation.expect("only the hold differs").moves().into_iter().flatten();
        let moves = solution.moves().iter().copied().chain(rotation).collect();
        DynAlg::from_moves(cube.size(), moves).expect("the moves fit")
    }
}
