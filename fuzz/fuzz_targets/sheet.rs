//! Any file is a sheet or an error that can be shown.

#![no_main]

use cubealg::{Notation, Size, sheet::Sheet};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let header = b"name,alg,order,same_as,keeps,cycles,pll,oll,optimal\n";
    for file in [data, &[header, data].concat()] {
        match Sheet::read(file, Size::of::<3>(), Notation::new()) {
            Ok(sheet) => assert!(sheet.rows.iter().all(|row| sheet.get(&row.name) == Some(row))),
            Err(error) => {
                assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'))
            }
        }
    }
});
