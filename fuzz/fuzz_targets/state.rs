//! Any text is a state that reads back equal, or an error that can be shown.

#![no_main]

use cubealg::{Cube, DynCube, Layout, Size};

fn read(text: &str, layout: Layout) {
    match Size::of_state(text).and_then(|size| DynCube::read(size, text, layout)) {
        Ok((cube, labels)) => {
            assert_eq!(DynCube::read_as(cube.size(), text, layout, labels).as_ref(), Ok(&cube));
            assert_eq!(cube.to_string().parse().as_ref(), Ok(&cube));
            if let Ok(cube) = Cube::<2>::try_from(cube.view()) {
                assert!(cube.apply(cube.solve().perm()).is_solved());
            } else if let Ok(cube) = Cube::<3>::try_from(cube.view()) {
                assert_eq!(Cube::<3>::unpack(cube.pack()), Ok(cube));
            }
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, rest)) = data.split_first() else { return };
    let layout = if choice % 2 == 0 { Layout::Faces } else { Layout::Net };
    read(&String::from_utf8_lossy(rest), layout);

    // Random text is seldom near a cube, so the same bytes also swap the stickers of a solved one.
    let mut letters = DynCube::solved(Size::new(usize::from(choice / 2 % 5) + 2).unwrap())
        .to_string()
        .into_bytes();
    let count = letters.len();
    rest.chunks_exact(2)
        .for_each(|pair| letters.swap(usize::from(pair[0]) % count, usize::from(pair[1]) % count));
    let text = String::from_utf8(letters).unwrap();
    let colored = text.replace('U', "W").replace('F', "G").replace('D', "Y").replace('L', "O");
    for text in [text.to_lowercase(), colored, text] {
        read(&text, Layout::Faces);
    }
});
