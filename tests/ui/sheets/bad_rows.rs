cubealg::algs!("bad_rows.csv");

fn main() {
    println!("{SUNE} {TYPO} {}", ALL.len());
}
