cubealg::algs!("unread.csv");

fn main() {
    println!("{SUNE}");
}
