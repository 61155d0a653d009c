fn main() {
    let _ = cubealg::cube!("UUUF URRR FRFF DDDD LLLL BBBB");
}
