//! Prints what a robot's firmware would send to its motors. The firmware's part is `table.rs`.

mod table;

fn main() {
    for (name, alg) in &table::TABLE {
        let steps: Vec<_> =
            table::steps(alg).map(|(motor, steps)| format!("{motor}{steps:+}")).collect();
        println!("{name}: {alg}\n  {}", steps.join(" "));
    }
}
