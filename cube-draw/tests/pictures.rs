//! Pictures are rendered, and their pixels compared with the state.

use cube_core::{AlgBuf, Cube, DynAlg, Face, Goal, PieceSet, Pll, Rotation, Size, Step, Sticker};
use cubealg_draw::{Color, Mask, Picture, Scheme, Twizzle, View};
use resvg::{tiny_skia, usvg};

fn alg(n: usize, text: &str) -> DynAlg {
    DynAlg::parse(Size::new(n).unwrap(), text).unwrap()
}

/// Gives the colour at a point of the picture, with its margin of 4 left out.
fn render(picture: Picture) -> impl Fn(f32, f32) -> Color + use<> {
    let tree =
        usvg::Tree::from_str(&picture.svg(), &Default::default(), &Default::default()).unwrap();
    let size = tree.size().to_int_size();
    let mut pixmap = tiny_skia::Pixmap::new(size.width(), size.height()).unwrap();
    resvg::render(&tree, Default::default(), &mut pixmap.as_mut());
    move |x, y| {
        let pixel = pixmap.pixel((x + 4.0) as u32, (y + 4.0) as u32).unwrap();
        Color(pixel.red(), pixel.green(), pixel.blue())
    }
}

#[test]
fn each_view_has_the_states_colours_in_their_places() {
    for (n, text) in
        [(2, "R U F' L2 B"), (3, "R U F' L2 D B' M x"), (7, "3Rw U Fw' 2-3Lw D2 3Bw R' 3U")]
    {
        let (alg, edge) = (alg(n, text), 20.0 * n as f32);
        let cube = alg.cube();
        assert_eq!(Picture::new(&alg).svg(), Picture::new(&cube).svg());
        let [net, top, solid] =
            [View::Net, View::Top, View::ThreeD].map(|view| render(Picture::new(&cube).view(view)));
        for sticker in Sticker::all(cube.size()) {
            let want = Scheme::WCA.faces[cube.color(sticker) as usize];
            // Distances from the left, the top and the back of the cube.
            let [x, y, z] = [Face::L, Face::U, Face::B].map(|from| match sticker.face() {
                face if face == from => 0.0,
                face if face == from.opposite() => edge,
                _ => 20.0 * sticker.layer(from) as f32 - 10.0,
            });
            let (column, row) =
                [(1.0, 0.0), (2.0, 1.0), (1.0, 1.0), (1.0, 2.0), (0.0, 1.0), (3.0, 1.0)]
                    [sticker.face() as usize];
            let within = |cell: usize| 20.0 * cell as f32 + 10.0;
            let at = (
                column * (edge + 6.0) + within(sticker.column()),
                row * (edge + 6.0) + within(sticker.row()),
            );
            assert_eq!(net(at.0, at.1), want, "net, {sticker}");
            if y < 20.0 {
                let outward = |at: f32| {
                    if at == 0.0 {
                        4.5
                    } else if at == edge {
                        edge + 13.5
                    } else {
                        at + 9.0
                    }
                };
                assert_eq!(top(outward(x), outward(z)), want, "top, {sticker}");
            }
            if matches!(sticker.face(), Face::U | Face::F | Face::R) {
                assert_eq!(
                    solid(0.75 * (edge + x - z), 0.4 * (x + z) + 0.9 * y),
                    want,
                    "3D, {sticker}"
                );
            }
        }
    }
}

fn shown(picture: Picture) -> Vec<String> {
    picture.cells().filter(|cell| cell.face.is_some()).map(|cell| cell.place.to_string()).collect()
}

#[test]
fn masks_follow_their_pieces_with_any_colour_on_top() {
    let pair = Mask::pieces("DFR FR".parse().unwrap());
    for rotation in Rotation::ALL {
        let inserted = alg(3, &format!("{rotation} R U R'"));
        for picture in [Picture::new(&inserted), Picture::new(&inserted.cube())] {
            assert_eq!(shown(picture.mask(pair)), ["UFL", "UF", "LUF", "FUL", "FU"]);
        }
        for n in [2, 3, 4] {
            let case = alg(n, &format!("{rotation} R U2 R' U' R U' R'")).cube();
            let picture = Picture::new(&case).mask(Mask::OLL);
            assert_eq!(shown(picture).len(), n * n);
            assert!(
                picture
                    .cells()
                    .flat_map(|cell| cell.face)
                    .all(|face| rotation.face(face) == Face::U)
            );
        }
    }
    let counts = [Mask::OLL, Mask::PLL, Mask::F2L, Mask::CROSS, PieceSet::NONE.into()];
    assert_eq!(
        counts.map(|mask| shown(Picture::new(&alg(3, "R U F")).mask(mask)).len()),
        [9, 21, 33, 13, 0]
    );
}

#[test]
fn a_case_is_what_the_alg_solves() {
    for (n, text) in [(3, "x R' U R' D2 R U' R' D2 R2"), (4, "y Rw U 2R'"), (2, "z R U")] {
        assert_eq!(Picture::case(&alg(n, text)).svg(), Picture::new(&alg(n, text).case()).svg());
    }
}

fn arrows(picture: Picture) -> Vec<String> {
    let sign = |both_ways| if both_ways { "<>" } else { ">" };
    picture
        .arrow_list()
        .map(|arrow| format!("{}{}{}", arrow.from, sign(arrow.both_ways), arrow.to))
        .collect()
}

#[test]
fn arrows_follow_the_permutation() {
    let ua = Pll::Ua.alg();
    assert_eq!(ua.perm().to_string(), "UL -> UF -> UR");
    assert_eq!(arrows(Picture::case(&ua)), ["UL>UF", "UR>UL", "UF>UR"]);
    assert_eq!(arrows(Picture::new(&ua.case())), arrows(Picture::case(&ua)));
    assert_eq!(arrows(Picture::new(&ua)), ["UR>UL", "UF>UR", "UL>UF"]);
    assert_eq!(arrows(Picture::case(&Pll::T.alg())), ["UBR<>UFR", "UL<>UR"]);
    assert_eq!(arrows(Picture::case(&Pll::Jb.alg())), ["UBR<>UFR", "UR<>UF"]);
    assert_eq!(arrows(Picture::case(&Pll::Ga.alg())).len(), 6);
    assert_eq!(arrows(Picture::case(&alg(3, "U"))).len(), 8);
}

#[test]
fn options_reach_the_svg_and_text_stays_text() {
    let title = "</title><script>&\u{0}";
    let picture = Picture::new(&Cube::<2>::SOLVED).title(title).background(Color(1, 2, 3));
    assert!(picture.svg().contains("<title>&lt;/title&gt;&lt;script&gt;&amp;\u{fffd}</title>"));
    assert!(picture.width(93).svg().contains(r#"width="93" height="70""#));
    assert_eq!(render(picture)(0.0, 0.0), Color(1, 2, 3));
    assert_eq!(render(picture.scheme(Scheme::JAPANESE.with_top(Face::D)))(56.0, 10.0), Color::BLUE);
    assert_eq!(["#f80", "FF8800"].map(str::parse), [Ok(Color(255, 136, 0)); 2]);
    assert!(
        ["red\" onload=\"", "#+12", "", "#12345678901"]
            .iter()
            .all(|text| text.parse::<Color>().is_err())
    );
    assert!(
        Face::ALL
            .iter()
            .all(|&face| Scheme::WCA.with_top(face).faces[0] == Scheme::WCA.faces[face as usize])
    );
    assert!(!picture.terminal().labels(['\x07'; 6]).to_string().contains('\x07'));
}

#[test]
fn links_name_the_puzzle() {
    let base = "https://alpha.twizzle.net";
    assert_eq!(
        Twizzle::case(&alg(4, "Rw'")).to_string(),
        format!("{base}/edit/?alg=Rw%27&setup-anchor=end&puzzle=4x4x4")
    );
    let cuts = "c+f+0.75+f+0.5+f+0.25+f+0";
    assert_eq!(
        Twizzle::new(&alg(8, "R U")).to_string(),
        format!("{base}/explore/?alg=R+U&puzzle-description={cuts}")
    );
}

#[test]
fn snapshots() {
    use snapbox::{assert_data_eq, file};

    let scramble: AlgBuf<2> = "R U F'".parse().unwrap();
    let t_perm = Pll::T.alg();
    let top = Picture::case(&t_perm).view(View::Top).arrows(true);
    let solid = Picture::new(&scramble).view(View::ThreeD).mask(Mask::F2L);
    let terminal = Picture::new(&scramble).terminal().to_string().replace('\x1b', "␛");
    assert_data_eq!(Picture::new(&scramble).svg() + "\n", file!["snapshots/net.svg": Text].raw());
    assert_data_eq!(top.svg() + "\n", file!["snapshots/top.svg": Text].raw());
    assert_data_eq!(solid.svg() + "\n", file!["snapshots/solid.svg": Text].raw());
    assert_data_eq!(terminal + "\n", file!["snapshots/terminal.txt"].raw());
}

/// The colours shown on one face, row by row, with a dot for grey.
fn face(picture: Picture, face: Face) -> String {
    let cells = picture.cells().filter(|cell| cell.place.face() == face);
    cells.map(|cell| cell.face.map_or('.', Face::letter)).collect()
}

#[test]
fn roux_steps_stay_upright_when_the_centres_drift() {
    let sune = "R U R' U R U2 R'";
    let plain = alg(3, sune);
    let wanted = shown(Picture::case(&plain).step(Step::CMLL));
    for drift in ["M", "M2", "M' U M2 U' M2", "M U M U' M U2 M U2 M2 U M' U'"] {
        let solution = alg(3, &format!("{sune} {drift}"));
        let state = alg(3, &format!("({sune} {drift})'")).cube();
        for picture in [Picture::case(&solution), Picture::new(&state)] {
            assert_eq!(shown(picture.step(Step::CMLL)), wanted, "{drift}");
            assert_eq!(face(picture.step(Step::CMLL), Face::D), "D.DD.DD.D", "{drift}");
            assert_eq!(face(picture.mask(Goal::BLOCKS), Face::F), "...F.FF.F", "{drift}");
        }
    }
}

#[test]
fn a_step_is_masked_on_the_side_where_it_is() {
    let upside_down = alg(3, "R U R' U R U2 R' z2").cube();
    assert_eq!(face(Picture::new(&upside_down).step(Step::OLL), Face::U), "DDDDDDDDD");
    let niklas = alg(3, "R U' L' U R' U' L");
    assert!(!face(Picture::case(&niklas).step(Step::COLL), Face::U).contains('.'));
    for rotation in Rotation::ALL {
        let pocket = alg(2, &format!("{rotation} R2 F2 R2 R U R' U R U2 R'")).cube();
        let bottom = rotation.inverse().face(Face::D).letter().to_string();
        assert_eq!(face(Picture::new(&pocket).mask(Goal::FACE), Face::D), bottom.repeat(4));
        assert_eq!(shown(Picture::new(&pocket).step(Step::EG)).len(), 24);
    }
}

#[test]
fn the_pair_that_matters_is_shown_at_any_slot() {
    for insert in ["R U R'", "L' U' L", "y R U R'", "y2 L' U' L"] {
        let insert = alg(3, insert);
        let [f2l, xcross] = [Mask::step(Step::F2L), Mask::goal(Goal::XCROSS)]
            .map(|mask| Picture::case(&insert).mask(mask));
        assert_eq!((shown(f2l).len(), shown(xcross).len()), (33, 18));
        assert_eq!(face(xcross, Face::U), face(f2l, Face::U));
        assert_eq!(face(xcross, Face::U).replace('.', "").len(), 2);
    }
    let back_left_solved = alg(3, "R U R' L' U L R' U R").cube();
    assert_eq!(face(Picture::new(&back_left_solved).mask(Goal::XCROSS), Face::D), ".D.DDDDD.");
}
