use cubealg::Step;

const MINE: Step = Step::OLL.named("mine");

cubealg::algs!("step.csv", step = MINE);

fn main() {
    println!("{SUNE} {TYPO} {}", CASES.case_count());
}
