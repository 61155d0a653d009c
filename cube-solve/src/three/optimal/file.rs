//! Tables kept in a folder. The folder is only a cache: whatever goes wrong, the table is built.
//!
//! A file is a line that names its format and shape, the table's CRC-32, and the table. It is written
//! under another name and then renamed, so no reader sees half of one.

use super::table::{Shape, Table};
use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

/// To be raised whenever a table of one shape gets other bytes.
const VERSION: u32 = 1;

pub fn path(folder: &Path, shape: Shape) -> PathBuf {
    folder.join(format!("optimal-3x3-v{VERSION}-{}-{}.table", shape.distance, shape.row_bytes))
}

fn header(table: &Table) -> String {
    let (shape, checksum) = (table.shape, crc32fast::hash(&table.bytes));
    format!(
        "cubealg optimal table {VERSION} {:02} {:06} {checksum:08x}\n",
        shape.distance, shape.row_bytes
    )
}

/// The length of every header.
const HEADER_LEN: usize = "cubealg optimal table 1 00 000000 00000000\n".len();

/// Whether there is a file of the right length, which is likely to be sound.
pub fn is_kept(folder: &Path, shape: Shape) -> bool {
    let is_whole =
        |about: fs::Metadata| about.is_file() && about.len() == (HEADER_LEN + shape.bytes()) as u64;
    fs::metadata(path(folder, shape)).is_ok_and(is_whole)
}

/// Reads the file into `table`, and says whether it is sound.
pub fn load(folder: &Path, table: &mut Table) -> bool {
    let mut written = [0; HEADER_LEN];
    let mut read = |table: &mut Table| {
        let mut file = File::open(path(folder, table.shape))?;
        file.read_exact(&mut written)?;
        file.read_exact(&mut table.bytes)
    };
    is_kept(folder, table.shape) && read(table).is_ok() && written == header(table).as_bytes()
}

/// Writes the file, unless another process is doing so.
pub fn save(folder: &Path, table: &Table) -> io::Result<()> {
    let path = path(folder, table.shape);
    fs::create_dir_all(folder)?;
    let lock = File::create(path.with_extension("lock"))?;
    lock.try_lock()?;

    // With one name for it, what a killed process leaves is written over by the next.
    let part = path.with_extension("part");
    let write = || {
        let mut file = File::create(&part)?;
        file.write_all(header(table).as_bytes())?;
        file.write_all(&table.bytes)?;
        fs::rename(&part, &path)
    };
    write().inspect_err(|_| drop(fs::remove_file(&part)))
}
