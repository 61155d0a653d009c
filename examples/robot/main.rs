//! Prints what a robot's firmware would send to its motors. The firmware's part is `table.rs`, and
//! with `--features const-solve` also `fewer_motors.rs`.

#[cfg(feature = "const-solve")]
mod fewer_motors;
mod table;

use cubealg::Alg;

fn main() {
    print("Six motors", &table::TABLE);
    #[cfg(feature = "const-solve")]
    {
        print("No motor on U", &fewer_motors::WITHOUT_U);
        print("Motors on R and U", &fewer_motors::TWO_MOTORS);
    }
}

fn print(robot: &str, cases: &[(&str, Alg)]) {
    println!("{robot}");
    for (name, alg) in cases {
        let steps: Vec<_> =
            table::steps(alg).map(|(motor, steps)| format!("{motor}{steps:+}")).collect();
        println!("  {name}: {alg}\n    {}", steps.join(" "));
    }
}
