//! Any text is an alg that reads back equal, or an error that can be shown.

use cubealg::{
    Bracketed, Caller, Claim, DynAlg, Lowercase, Notation, Oll, PieceSet, Pll, Size, Slices,
};

const SIZES: [usize; 8] = [2, 3, 3, 4, 5, 6, 7, 12];

/// Longer algs only slow the search down.
const LONG: usize = 2000;

/// The first two bytes pick the size and the options. Gives whether the rest was read as an alg.
pub fn check(data: &[u8]) -> bool {
    let [size, options, text @ ..] = data else { return false };
    let size = Size::new(SIZES[usize::from(*size) % SIZES.len()]).unwrap();
    let text = &*String::from_utf8_lossy(text);
    let named = DynAlg::parse(size, "R U").unwrap();
    let of_3x3 = DynAlg::parse(Size::of::<3>(), "F y").unwrap();
    let names = [("A", named.view()), ("B", of_3x3.view())];
    let notation = notation(*options).names(&names);

    // These need only not panic.
    let _ = notation.tokens(size, text, true);
    let _ = named.check(Claim::Cycles(text));
    let _ = PieceSet::parse(text);
    let _ = Pll::parse(text);
    let _ = Oll::parse(text);

    match notation.count(size, text) {
        Ok(LONG..) => false,
        Ok(len) => {
            let alg = notation.parse_dyn(size, text).unwrap();
            assert_eq!(alg.len(), len);
            assert_eq!(DynAlg::parse(size, &alg.to_string()).as_ref(), Ok(&alg));
            assert_eq!(alg.simplify().perm(), alg.perm());
            #[cfg(feature = "written")]
            check_written(notation, text, &alg);
            true
        }
        Err(error) => {
            assert!(text.get(error.span()).is_some());
            let message = error.message_for(Caller::Macro);
            assert!(message.as_str().contains("\nhelp: "));
            assert!(!message.as_str().contains(|c: char| c.is_control() && c != '\n'));
            assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'));
            false
        }
    }
}

/// The tree has the flat alg's moves, and so has its inverse. Both print text that reads back.
#[cfg(feature = "written")]
fn check_written(notation: Notation, text: &str, alg: &DynAlg) {
    let parse = |text: &str| cubealg::written::Written::parse(notation, alg.size(), text).unwrap();
    let written = parse(text);
    assert_eq!(&written.flatten(), alg);
    assert_eq!(parse(&written.to_string()), written);
    assert_eq!(parse(&written.inverse().to_string()).flatten(), alg.inverse());
}

/// Each digit of `options` in base 3 leaves one option unset, or picks one of its two meanings.
/// The fourth turns NISS on.
fn notation(options: u8) -> Notation<'static> {
    let mut notation = Notation::new();
    let digit = |place: u32| usize::from(options / 3_u8.pow(place) % 3);
    if let Some(&meaning) = [Lowercase::Wide, Lowercase::Slice].get(digit(0)) {
        notation = notation.lowercase(meaning);
    }
    if let Some(&meaning) = [Slices::Middle, Slices::Inner].get(digit(1)) {
        notation = notation.slices(meaning);
    }
    if let Some(&meaning) = [Bracketed::Rotation, Bracketed::Move].get(digit(2)) {
        notation = notation.bracketed(meaning);
    }
    if digit(3) == 1 { notation.niss() } else { notation }
}
