cubealg::algs!("missing.csv");

fn main() {
    println!("{}", ALL.len());
}
