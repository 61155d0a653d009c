//! Standard input's lines, however they were saved, and without waiting for more than a line.

use crate::output::Failure;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, BufRead, BufReader, Read};

/// The longest line. The longest alg, in full-width letters, is a fraction of this.
const MAX_LINE: usize = 16 << 20;
const BUFFER: usize = 1 << 16;
/// What a byte-order mark starts with: in UTF-8, and in UTF-16 either way round.
const MARK_STARTS: [u8; 3] = [0xef, 0xff, 0xfe];

pub struct Line {
    /// Counted from 1.
    pub number: u64,
    pub text: String,
}

/// Lines that end in any of `\n`, `\r\n` and `\r`.
pub struct Lines {
    reader: BufReader<Box<dyn Read>>,
    after_return: bool,
    count: u64,
}

impl Lines {
    pub fn stdin() -> Result<Lines, Failure> {
        let mut bytes = BufReader::with_capacity(BUFFER, io::stdin().lock());
        // A mark selects UTF-16, which is what PowerShell writes. The decoder waits for three
        // bytes to look for one, and a line may be shorter, so it gets only what may have one.
        let first = bytes.fill_buf().map_err(unreadable)?.first();
        let reader: Box<dyn Read> = match first {
            Some(byte) if MARK_STARTS.contains(byte) => {
                Box::new(DecodeReaderBytesBuilder::new().build(bytes))
            }
            Some(_) => Box::new(bytes),
            None => Box::new(io::empty()),
        };
        Ok(Lines {
            reader: BufReader::with_capacity(BUFFER, reader),
            after_return: false,
            count: 0,
        })
    }

    /// What has arrived and not been read.
    fn waiting(&self) -> &[u8] {
        let bytes = self.reader.buffer();
        if self.after_return { bytes.trim_prefix(b"\n") } else { bytes }
    }

    /// Whether the next line is here already, so that asking for it will not wait.
    pub fn is_ready(&self) -> bool {
        self.waiting().iter().any(|byte| matches!(byte, b'\n' | b'\r'))
    }

    /// Whether any of the next line is here. A file's last line may never get its ending.
    pub fn has_begun(&self) -> bool {
        !self.waiting().is_empty()
    }

    pub fn next(&mut self) -> Result<Option<Line>, Failure> {
        let mut line = Vec::new();
        loop {
            let bytes = self.reader.fill_buf().map_err(unreadable)?;
            if bytes.is_empty() && line.is_empty() {
                return Ok(None);
            } else if bytes.is_empty() {
                break;
            }
            let start = usize::from(std::mem::take(&mut self.after_return) && bytes[0] == b'\n');
            let end = bytes[start..]
                .iter()
                .position(|byte| matches!(byte, b'\n' | b'\r'))
                .map(|end| start + end);
            line.extend_from_slice(&bytes[start..end.unwrap_or(bytes.len())]);
            self.after_return = end.is_some_and(|end| bytes[end] == b'\r');
            let used = end.map_or(bytes.len(), |end| end + 1);
            self.reader.consume(used);
            if line.len() > MAX_LINE {
                return Err(Failure::Input(format!(
                    "a line is longer than the limit of {} MiB",
                    MAX_LINE >> 20
                )));
            } else if end.is_some() {
                break;
            }
        }
        self.count += 1;
        Ok(Some(Line { number: self.count, text: String::from_utf8_lossy_owned(line) }))
    }
}

fn unreadable(error: io::Error) -> Failure {
    Failure::Input(format!("cannot read standard input: {error}"))
}
