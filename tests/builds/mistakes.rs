//! Each kind of mistake in a macro, and the one compile error that it gives. The cases are in
//! `tests/ui`, and `SNAPSHOTS=overwrite` writes their `.stderr` files anew.

use crate::library::{BARE, Library, ROOT, WHOLE};
use snapbox::{Data, assert_data_eq};
use std::{fs, path::Path};

fn check(group: &str, library: &Library) {
    let folder = Path::new(ROOT).join("tests/ui").join(group);
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let cases: Vec<_> = files.filter(|file| file.extension().unwrap() == "rs").collect();
    assert!(!cases.is_empty());
    for case in cases {
        let mut rustc = library.rustc(&Path::new(env!("CARGO_TARGET_TMPDIR")).join("ui"));
        rustc.arg(case.strip_prefix(ROOT).unwrap()).arg("--allow=dead_code");
        let output = rustc.current_dir(ROOT).output().unwrap();
        assert!(!output.status.success(), "{} compiles", case.display());

        let stderr = String::from_utf8(output.stderr).unwrap();
        let (errors, _summary) = stderr.split_once("\nerror: aborting due to").expect(&stderr);
        assert_data_eq!(errors, Data::read_from(&case.with_extension("stderr"), None));
    }
}

macro_rules! groups {
    ($($group:ident with $library:ident,)+) => {$(
        #[test]
        fn $group() {
            check(stringify!($group), &$library);
        }
    )+};
}

groups! {
    arguments with WHOLE,
    claims with WHOLE,
    names with WHOLE,
    no_solver with BARE,
    notation with WHOLE,
    sheets with WHOLE,
    solver with WHOLE,
    states with WHOLE,
}
