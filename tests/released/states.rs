//! The examples of `docs/states.md`.

#[test]
fn example_1() -> Result<(), cubealg::StateError> {
    use cubealg::{Cube, Layout, cube};

    const TURNED: Cube<2> = cube!("UUUU FFRR LLFF DDDD BBLL RRBB");
    assert_eq!(TURNED.to_string().parse(), Ok(TURNED));
    assert_eq!(TURNED.net().to_string().parse(), Ok(TURNED));

    let (scanned, labels) = Cube::<2>::read("BRBRWWOBYYGRWWOBYYGRGOGO", Layout::Net)?;
    assert_eq!(scanned.solve().len(), 1);
    println!("{}", scanned.net().labels(labels));
    Ok(())
}

#[test]
fn example_2() {
    use cubealg::{Cube, Scramble, Solution, alg, cube, scramble};

    const HARDEST: Solution = cube!("FBFFLRURUURBULDFDRLBDLDB").solve();
    const _: () = assert!(HARDEST.len() == 11);

    const MIXED: Scramble<2> = scramble!(2x2, "R U' F2 R' U R2", min_depth = 4);
    const _: () = assert!(MIXED.cube().apply(MIXED.solution().perm()).is_solved());

    const HALF: Cube<2> = scramble!(2x2, "F2").cube();
    const _: () = assert!(HALF.apply(alg!(2x2, "F' F'").perm()).is_solved());
}

#[test]
fn example_3() {
    use cubealg::{Corner, Edge, Twist, alg};

    let pieces = alg!("F").cube().pieces();
    assert_eq!(pieces.corner_at(Corner::UFR), (Corner::UFL, Twist::Clockwise));
    assert_eq!(pieces.edge_at(Edge::FR), (Edge::UF, true));
}

#[test]
fn example_4() {
    use cubealg::{Cube, alg};

    let cube = alg!("R U M").cube();
    assert_eq!(Cube::<3>::unpack(cube.pack()), Ok(cube));
}
