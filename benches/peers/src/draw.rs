//! Scramble text to an SVG net.

use crate::{inputs, race};
use cubealg::{AlgBuf, draw::Picture};
use tnoodle::PuzzleRegistry;

pub fn run() {
    net::<3>(20, PuzzleRegistry::Three);
    net::<7>(100, PuzzleRegistry::Seven);
}

fn net<const N: usize>(len: usize, peer: PuzzleRegistry) {
    let texts = inputs::scramble_texts(N, len, 2000);
    let ours = |text: &String| Picture::new(&text.parse::<AlgBuf<N>>().unwrap()).svg();
    let theirs =
        |text: &String| peer.scrambler().draw_scramble(Some(text), None).unwrap().to_string();
    for text in &texts[..50] {
        // A box for each sticker, and in ours one for each face.
        assert_eq!(
            (ours(text).matches('M').count() - 6, theirs(text).matches("<rect").count()),
            (6 * N * N, 6 * N * N)
        );
    }
    let job = format!("{N}x{N} scramble text to SVG net");
    race::versus(&job, race::each(&texts, ours), "tnoodle-rs", race::each(&texts[..200], theirs));
}
