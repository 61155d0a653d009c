//! Random texts: a tree flattens as the flat parser reads, rewriting commutes with flattening, and
//! whatever is printed reads back equal.

use cube_core::{AlgBuf, Bracketed, DynAlg, Face, Lowercase, Notation, Plane, Size, Slices};
use cubealg_written::Written;
use proptest::{prelude::*, sample::select, strategy::ValueTree, test_runner::TestRunner};

const WORDS: &[&str] = &[
    "R",
    "U'",
    "F2",
    "D2'",
    "L",
    "B'",
    "R",
    "U",
    "r",
    "u'",
    "f2",
    "Rw",
    "2R",
    "2r",
    "2-3Rw'",
    "M",
    "E'",
    "S2",
    "m2",
    "e",
    "s'",
    "x",
    "x2",
    "y2",
    "y'",
    "z2",
    "y3",
    "R3",
    "U4",
    "y4",
    "Ri",
    "R’",
    "{SEXY}",
    "{SEXY}2'",
    ".",
    "/* aside */",
    "// note\n",
    "\n",
    "\r\n",
    "(7 htm)\n",
];

fn texts() -> impl Strategy<Value = String> {
    let word = select(WORDS).prop_map(str::to_owned);
    word.prop_recursive(4, 24, 4, |inner| {
        let pair = (inner.clone(), inner.clone());
        let sign = select(&[", ", ": ", "/", " + ", " "][..]);
        let brackets = select(&[("(", ")"), ("[", "]"), ("[", "]"), ("^(", ")"), ("", "")][..]);
        let amount = select(&["", "", "", "2", "'", "3'"][..]);
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..5).prop_map(|parts| parts.join(" ")),
            (inner, brackets.clone(), amount.clone())
                .prop_map(|(a, (open, close), times)| format!("{open}{a}{close}{times}")),
            (pair, sign, brackets, amount).prop_map(|((a, b), sign, (open, close), times)| {
                format!("{open}{a}{sign}{b}{close}{times}")
            }),
        ]
    })
}

fn check(notation: Notation, written: &Written, flat: &DynAlg, text: &str) {
    assert_eq!(&written.flatten(), flat, "{text:?} as {written:?}");
    let again = Written::parse(notation, written.size(), &written.to_string());
    assert_eq!(again.as_ref(), Ok(written), "{text:?}");
}

#[test]
fn trees_agree_with_flat_algs() {
    let sexy: AlgBuf = "R U R' U'".parse().unwrap();
    let names = [("SEXY", sexy.view())];
    let plain = Notation::new().names(&names);
    let settings = [
        (3, plain),
        (3, plain.niss()),
        (3, plain.bracketed(Bracketed::Rotation)),
        (4, plain.lowercase(Lowercase::Wide).bracketed(Bracketed::Move)),
        (5, plain.lowercase(Lowercase::Slice).slices(Slices::Inner)),
    ];
    let (texts, mut runner) = (texts(), TestRunner::deterministic());
    let (mut read, mut with_niss) = (0, 0);
    for (n, notation) in settings.into_iter().cycle().take(20_000) {
        let text = &texts.new_tree(&mut runner).unwrap().current();
        let size = Size::new(n).unwrap();
        let (flat, written) =
            match (notation.parse_dyn(size, text), Written::parse(notation, size, text)) {
                (Ok(flat), Ok(written)) => (flat, written),
                (flat, written) => {
                    assert_eq!(flat.err(), written.err(), "{text:?}");
                    continue;
                }
            };
        read += 1;
        with_niss += usize::from(written.is_niss());

        check(notation, &written, &flat, text);
        check(notation, &written.inverse(), &flat.inverse(), text);
        let (plane, side) = ([Plane::M, Plane::E, Plane::S][read % 3], Face::ALL[read / 3 % 6]);
        check(notation, &written.mirror(plane), &flat.mirror(plane), text);
        check(notation, &written.on_side(side), &flat.on_side(side), text);
        check(plain, &written.resolved().standard(), &flat, text);

        let twice = written.then(&written).unwrap();
        check(plain, &twice, &flat.repeat(2).unwrap(), text);
        check(plain, &written.repeated(-1).unwrap(), &flat.inverse(), text);
        if let Ok(commutator) = written.commutator(&twice) {
            check(plain, &commutator, &flat.commutator(&twice.flatten()).unwrap(), text);
        }

        let steps: Vec<_> = written.steps(&flat.inverse()).unwrap().collect();
        assert_eq!(
            steps.iter().map(|step| step.moves.len() + step.on_inverse.len()).sum::<usize>(),
            flat.len()
        );
        assert!(steps.last().is_none_or(|step| step.cube.is_solved()), "{text:?}");
    }
    assert!(read > 5000 && with_niss > 100, "{read} were read, {with_niss} with NISS");
}
