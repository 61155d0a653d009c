cubealg::algs!("step.csv", step = oll);

fn main() {
    println!("{SUNE} {TYPO} {}", CASES.case_count());
}
