//! A tour of cubealg. Every constant here was parsed, checked and solved by the compiler.

use cubealg::{Alg, AlgBuf, Cube, Scramble, Solution, alg, cube, scramble};

const SEXY: Alg = alg!("R U R' U'", order = 6);
const T_PERM: Alg = alg!("{SEXY} R' F R2 U' R' U' R U R' F'", pll = T);
const PARITY: Alg<4> = alg!(4x4, "r2 U2 r2 Uw2 r2 u2", lowercase = slice);

const SOLVED: Cube<2> = cube!(net = "RRRRWWBBYYGGWWBBYYGGOOOO");
const ONE_TURN: Cube<2> = cube!(net = "BRBRWWOBYYGRWWOBYYGRGOGO");
const HARDEST: Cube<2> = cube!("FBFFLRURUURBULDFDRLBDLDB");
const MIXED: Scramble<2> = scramble!(2x2, "R U' F2 R' U R2", min_depth = 4);

// These searches run in rustc. The program holds only their results.
const ONE_TURN_SOLUTION: Solution = ONE_TURN.solve();
const HARDEST_SOLUTION: Solution = HARDEST.solve();

const _: () = assert!(SOLVED.is_solved());
const _: () = assert!(ONE_TURN_SOLUTION.len() == 1 && HARDEST_SOLUTION.len() == 11);
// A state may have several best solutions, so check one by applying it.
const _: () = assert!(ONE_TURN.apply(alg!(2x2, "L").perm()).is_solved());

fn main() -> Result<(), cubealg::ParseError> {
    println!("Algs\n");
    println!("{SEXY} has order {}", SEXY.perm().order());
    println!("{T_PERM} cycles {}", T_PERM.perm());
    println!("{PARITY} is a 4x4 alg of {} moves", PARITY.len());

    println!("\n2x2 states, proved solvable at compile time\n");
    println!("{}\nis solved: {}\n", SOLVED.net(), SOLVED.is_solved());
    println!("{}", ONE_TURN.net());
    println!(
        "has depth {}: {ONE_TURN_SOLUTION} solves it, and so does L\n",
        ONE_TURN_SOLUTION.len()
    );
    println!("{HARDEST} has depth {}: {HARDEST_SOLUTION}", HARDEST_SOLUTION.len());
    println!("{MIXED} is solved by {}", MIXED.solution());

    println!("\nThe same parser at run time\n");
    let typed: AlgBuf = "[R U R’, D]".parse()?;
    println!("{typed} gives\n{}\n", typed.cube().net());
    if let Err(error) = "R U 4Rw U'".parse::<AlgBuf>() {
        println!("{error}");
    }
    Ok(())
}
