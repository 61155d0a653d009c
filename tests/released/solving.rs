//! The examples of `docs/solving.md`.

#[test]
fn example_1() -> Result<(), cubealg::solve::SolveError> {
    use cubealg::{Metric, alg, cube, solve::Solver};
    use std::time::Duration;

    let cube = alg!("R U F' L2 D B' R2 U' F L D2 B M").cube();
    let solution = Solver::new().solve(&cube)?;
    assert!((cube * solution.perm()).is_solved());

    let shorter = Solver::new().max_len(20).time_limit(Duration::from_secs(30));
    let checkerboard = alg!("M2 E2 S2").cube();
    assert_eq!(cube * shorter.solve_to(&cube, &checkerboard)?.perm(), checkerboard);

    let pocket = cube!("UUUU FFRR LLFF DDDD BBLL RRBB");
    assert_eq!(Solver::new().metric(Metric::Qtm).all_optimal(&pocket)?, [alg!(2x2, "U")]);
    Ok(())
}

#[test]
fn example_2() -> Result<(), Box<dyn std::error::Error>> {
    use cubealg::solve::{Event, Scrambler, Subset};
    use cubealg::{Pll, ScrambleBuf, Size};

    let mut scrambler = Scrambler::new();
    let scramble: ScrambleBuf<2> = scrambler.scramble();
    println!("{scramble}\n{}", scramble.cube().net());

    let case = scrambler.trainer(Subset::PllCase(Pll::Ga));
    assert_eq!(case.cube().pll().unwrap().case, Pll::Ga);

    let big = scrambler.scramble_dyn(Size::new(7)?, Event::Speed)?;
    assert_eq!(big.len(), 100);
    Ok(())
}
