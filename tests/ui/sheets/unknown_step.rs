cubealg::algs!("step.csv", step = oli, complete);

fn main() {
    println!("{SUNE} {}", CASES.case_count());
}
