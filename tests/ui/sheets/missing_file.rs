cubealg::algs!("missing.csv");

fn main() {}
