//! The examples of `docs/pictures.md`.

#[test]
fn example_1() {
    use cubealg::draw::{Mask, Picture, Scheme, View};
    use cubealg::{Face, alg, scramble};

    let net: String = Picture::new(&scramble!("R U' F2 D")).width(300).svg();

    let t_perm = alg!("R U R' U' R' F R2 U' R' U' R U R' F'");
    let case = Picture::case(&t_perm)
        .view(View::Top)
        .mask(Mask::PLL)
        .arrows(true)
        .scheme(Scheme::WCA.with_top(Face::D))
        .title("T perm");
    println!("{}", case.terminal());
    assert!(case.svg().contains("<title>T perm</title>"));
}

#[test]
fn example_2() {
    use cubealg::{Cube, draw::Color, draw::Picture};

    let mut pixels = [[Color::BLACK; 12]; 9];
    for cell in Picture::new(&Cube::<3>::SOLVED).cells() {
        pixels[cell.row][cell.column] = cell.color;
    }
    assert_eq!(pixels[4][4], Color::GREEN);
}

#[test]
fn example_3() {
    use cubealg::{alg, draw::Twizzle};

    let link = Twizzle::new(&alg!("R U'")).to_string();
    assert_eq!(link, "https://alpha.twizzle.net/edit/?alg=R+U%27");
}
