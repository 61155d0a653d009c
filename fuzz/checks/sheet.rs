//! Any file is a sheet or an error that can be shown.

use cubealg::{Size, Step, sheet::Reader};

const HEADER: &[u8] = b"name,alg,order,same_as,keeps,cycles,pll,oll,optimal\n";
const OTHER_HEADER: &[u8] = b"Group,Case ID,Setup,Alg 1,Alg 2\n";

/// Reads the bytes as they are, and as rows under a header, with a step and without. Gives whether
/// any was a sheet with a row.
pub fn check(data: &[u8]) -> bool {
    let reader = Reader::new(Size::of::<3>());
    let as_file = read(reader, data);
    let as_rows = read(reader, &[HEADER, data].concat());
    let as_cases = read(reader.step(Step::OLL), &[OTHER_HEADER, data].concat());
    as_file || as_rows || as_cases
}

fn read(reader: Reader, file: &[u8]) -> bool {
    let (sheet, message) = match reader.read(file) {
        Ok(sheet) => (sheet, String::new()),
        Err(error) => (error.sound.clone(), error.to_string()),
    };
    for text in [&message, &sheet.reading.to_string()] {
        assert!(!text.contains(|c: char| c.is_control() && c != '\n'));
    }
    assert!(sheet.rows.iter().all(|row| sheet.get(&row.name) == Some(row)));
    let sound: usize = sheet.rows.iter().map(|row| row.algs.len()).sum();
    assert!(sound + sheet.counts.bad <= sheet.counts.algs);
    assert!(!message.is_empty() || sound == sheet.counts.algs, "an alg was dropped");
    message.is_empty() && !sheet.rows.is_empty()
}
