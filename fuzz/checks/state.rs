//! Any text is a state that reads back equal, or an error that can be shown.

use cubealg::{Cube, DynCube, Layout, Size};

const SIZES: [usize; 5] = [2, 3, 4, 5, 6];

/// The first byte picks the layout and a size. Gives whether the rest was read as a state.
pub fn check(data: &[u8]) -> bool {
    let Some((&choice, rest)) = data.split_first() else { return false };
    let size = Size::new(SIZES[usize::from(choice / 2) % SIZES.len()]).unwrap();
    read_swapped(size, rest);
    let layout = if choice % 2 == 0 { Layout::Faces } else { Layout::Net };
    read(&String::from_utf8_lossy(rest), layout)
}

/// Random text is seldom near a cube, so the same bytes also swap the stickers of a solved one.
fn read_swapped(size: Size, swaps: &[u8]) {
    let mut letters = DynCube::solved(size).to_string().into_bytes();
    let count = letters.len();
    for pair in swaps.as_chunks::<2>().0 {
        letters.swap(usize::from(pair[0]) % count, usize::from(pair[1]) % count);
    }
    let text = String::from_utf8(letters).unwrap();
    let colored = text.replace('U', "W").replace('F', "G").replace('D', "Y").replace('L', "O");
    for text in [text.to_lowercase(), colored, text] {
        read(&text, Layout::Faces);
    }
}

fn read(text: &str, layout: Layout) -> bool {
    match Size::of_state(text).and_then(|size| DynCube::read(size, text, layout)) {
        Ok((cube, labels)) => {
            assert_eq!(DynCube::read_as(cube.size(), text, layout, labels).as_ref(), Ok(&cube));
            assert_eq!(cube.to_string().parse().as_ref(), Ok(&cube));
            if let Ok(cube) = Cube::<2>::try_from(cube.view()) {
                assert!(cube.apply(cube.solve().perm()).is_solved());
            } else if let Ok(cube) = Cube::<3>::try_from(cube.view()) {
                assert_eq!(Cube::<3>::unpack(cube.pack()), Ok(cube));
            }
            true
        }
        Err(error) => {
            assert!(!error.to_string().is_empty());
            false
        }
    }
}
