//! Any text is an alg that reads back equal, or an error that can be shown. The first byte picks
//! the size and options.

#![no_main]

use cubealg::{Caller, Claim, DynAlg, Lowercase, Notation, Oll, PieceSet, Pll, Size};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, text)) = data.split_first() else { return };
    let text = &*String::from_utf8_lossy(text);
    let size = Size::new([2, 3, 3, 4, 5, 6, 7, 12][usize::from(choice % 8)]).unwrap();
    let named = DynAlg::parse(size, "R U").unwrap();
    let names = [("A", named.view())];
    let notation = Notation::new().names(&names);
    let notation =
        [notation, notation.lowercase(Lowercase::Wide), notation.lowercase(Lowercase::Slice)]
            [usize::from(choice / 8 % 3)];

    match notation.count(size, text) {
        // Long algs only slow the search down.
        Ok(2000..) => {}
        Ok(len) => {
            let alg = notation.parse_dyn(size, text).unwrap();
            assert_eq!(alg.len(), len);
            assert_eq!(DynAlg::parse(size, &alg.to_string()).as_ref(), Ok(&alg));
            assert_eq!(alg.simplify().perm(), alg.perm());
        }
        Err(error) => {
            assert!(text.get(error.span()).is_some());
            let message = error.message_for(Caller::Command);
            assert!(message.as_str().contains("\nhelp: "));
            assert!(!message.as_str().contains(|c: char| c.is_control() && c != '\n'));
        }
    }
    let _ = notation.steps(size, text);
    let _ = (
        named.check(Claim::Cycles(text)),
        PieceSet::parse(text),
        Pll::parse(text),
        Oll::parse(text),
    );
});
