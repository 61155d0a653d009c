use cubealg::{Alg, alg};

const BAD: Alg = alg!("R Q");
const _: () = assert!(BAD.perm().order() == 6);
const LATER: Alg = alg!("F {BAD} F'", oll = 45);

fn main() {
    println!("{BAD} {LATER} {}", BAD.len());
}
