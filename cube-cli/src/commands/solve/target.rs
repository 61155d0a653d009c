//! The state of `--to`.

use super::Solve;
use crate::{input::COMMAND, output::Failure};
use cubealg::{
    AlgView, Cube, DynAlg, DynCube, Layout, Rotation, Size,
    solve::{SolveError, Solver},
};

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
        let is_search = options.all || options.optimal || options.goal.is_some();
        if cube.size().get() > if is_search { 3 } else { 4 } {
            let limits =
                "--to is for the 2x2 and 3x3, and without --all, --goal or --optimal for the 4x4";
            return Err(Failure::Usage(limits.into()));
        }
        Ok(Some(Target(cube)))
    }

    pub fn solve(&self, solver: &Solver, cube: &DynCube) -> Result<DynAlg, String> {
        between(solver, cube, &self.0)
    }

    /// The cube that the same moves solve as take `cube` here.
    pub fn relative(&self, cube: &DynCube) -> Result<DynCube, String> {
        // With a limit on nodes no table grows, which leaves `--memory` to the search that follows.
        Ok(between(&Solver::new().max_nodes(u64::MAX), cube, &self.0)?.inverse().cube())
    }

    /// A solution of the [relative](Self::relative) cube, with the rotation that it may lack.
    pub fn held(&self, cube: &DynCube, solution: DynAlg) -> DynAlg {
        let with_rotation = |rotation: Rotation| {
            let rotation = rotation.moves().into_iter().flatten();
            solution.moves().iter().copied().chain(rotation).collect::<Vec<_>>()
        };
        let arrives = |moves: &Vec<_>| {
            let mut cube = cube.clone();
            cube.turn_all(moves);
            cube == self.0
        };
        let moves = Rotation::ALL.into_iter().map(with_rotation).find(arrives);
        DynAlg::from_moves(cube.size(), moves.expect("only the hold differs")).expect("they fit")
    }
}

fn between(solver: &Solver, cube: &DynCube, target: &DynCube) -> Result<DynAlg, String> {
    fn sized<const N: usize>(solver: &Solver, cubes: [&DynCube; 2]) -> Result<DynAlg, SolveError> {
        let [cube, target] =
            cubes.map(|cube| Cube::<N>::try_from(cube.view()).expect("the size is matched"));
        Ok(AlgView::from(&solver.solve_to(&cube, &target)?).into())
    }
    let solution = match cube.size() {
        size if size != target.size() => {
            return Err(format!("this is a {size}, but --to is a {}", target.size()));
        }
        size if size.get() == 2 => sized::<2>(solver, [cube, target]),
        size if size.get() == 3 => sized::<3>(solver, [cube, target]),
        _ => sized::<4>(solver, [cube, target]),
    };
    solution.map_err(|error| error.to_string())
}
