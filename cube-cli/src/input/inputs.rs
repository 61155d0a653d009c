//! Lines to inputs. Most inputs are a line, but a state may be a net, or a face or a row a line.
//!
//! A program may keep the pipe open until it has its answer, so only a line that can hardly be a
//! whole input waits for the next.

use super::{
    STATE_OR_ALG, is_faces,
    lines::{Line, Lines},
};
use crate::output::Failure;
use cubealg::{DynCube, Layout, Size, StateErrorKind};
use std::collections::VecDeque;

/// The most stickers in a line that is surely part of a state: a 4x4's face. A longer one may be a
/// 2x2 with a slip.
const MAX_SURE_PART: usize = 16;
/// How many stickers a line may be off by, and still count as the row that it was meant to be.
const SLIP: usize = 2;
/// The most lines that are held back: the biggest cube as a row a line, with empty lines between.
const MAX_HELD: usize = 12 * Size::MAX.get();

/// What the lines hold.
pub enum Kind {
    Algs(NetWatch),
    /// States, of this size if one was given.
    States(Option<Size>),
}

/// The inputs on standard input, each with the number of its first line.
pub struct Inputs {
    lines: Lines,
    kind: Kind,
    /// Inputs that have been read and not yet taken.
    found: VecDeque<Line>,
    /// A line that was read only to find that it starts the next input.
    ahead: Option<Line>,
    /// Empty lines after a state in many lines only set it apart.
    after_block: bool,
}

impl Inputs {
    pub fn stdin(kind: Kind) -> Result<Inputs, Failure> {
        let lines = Lines::stdin()?;
        Ok(Inputs { lines, kind, found: VecDeque::new(), ahead: None, after_block: false })
    }

    /// The next input, waiting for it if need be. `None` at the end.
    pub fn next(&mut self) -> Result<Option<Line>, Failure> {
        while self.found.is_empty() {
            let Some(line) = self.next_line()? else { break };
            match self.kind {
                Kind::Algs(_) => self.read_algs(line)?,
                Kind::States(size) => self.read_state(line, size)?,
            }
        }
        Ok(self.found.pop_front())
    }

    /// The next input, if it is here already.
    pub fn next_ready(&mut self) -> Result<Option<Line>, Failure> {
        if self.found.is_empty() && self.has_line() {
            self.ahead = self.next_line()?;
            // A line that is not a whole state may have to wait for the rest.
            let is_ready = match (&self.kind, &self.ahead) {
                (Kind::States(size), Some(line)) => {
                    stands_alone(&line.text, stickers(&line.text), *size)
                }
                _ => true,
            };
            if is_ready {
                return self.next();
            }
        }
        Ok(self.found.pop_front())
    }

    fn has_line(&self) -> bool {
        self.ahead.is_some() || self.lines.is_ready()
    }

    fn next_line(&mut self) -> Result<Option<Line>, Failure> {
        match self.ahead.take() {
            None => self.lines.next(),
            line => Ok(line),
        }
    }

    /// Reads on through what is here of a possible net, to refuse it before any row is answered.
    fn read_algs(&mut self, first: Line) -> Result<(), Failure> {
        let mut next = Some(first);
        while let (Some(line), Kind::Algs(watch)) = (next, &mut self.kind) {
            watch.see(&line.text)?;
            self.found.push_back(line);
            next = if watch.rows > 0 && self.lines.is_ready() { self.lines.next()? } else { None };
        }
        Ok(())
    }

    fn read_state(&mut self, mut first: Line, size: Option<Size>) -> Result<(), Failure> {
        // Empty lines are inputs too, but for those around a state in many lines.
        let mut empty = Vec::new();
        let mut width = stickers(&first.text);
        while width == 0 {
            if !self.after_block {
                empty.push(first);
            }
            let next =
                if self.has_line() && empty.len() < MAX_HELD { self.next_line()? } else { None };
            let Some(line) = next else {
                self.found.extend(empty);
                return Ok(());
            };
            width = stickers(&line.text);
            first = line;
        }

        self.after_block = false;
        if stands_alone(&first.text, width, size) {
            self.found.extend(empty);
            self.found.push_back(first);
            return Ok(());
        }
        let mut block = Block::new(first, width, size);
        while !block.is_complete()
            && (block.is_sure() || self.lines.has_begun())
            && let Some(line) = self.next_line()?
        {
            self.ahead = block.add(line).err();
            if self.ahead.is_some() {
                break;
            }
        }
        if block.is_one_state() {
            self.after_block = true;
            self.found.push_back(Line { number: block.lines[0].number, text: block.text });
        } else {
            self.found.extend(empty.into_iter().chain(block.lines));
        }
        Ok(())
    }
}

/// Lines that may be one state.
struct Block {
    lines: Vec<Line>,
    text: String,
    stickers: usize,
    /// The stickers in the first line: a face's row, or a whole face.
    width: usize,
    /// The stickers in a net's widest row, once one has come.
    band: Option<usize>,
    size: Option<Size>,
}

impl Block {
    fn new(first: Line, width: usize, size: Option<Size>) -> Block {
        Block {
            text: first.text.clone(),
            lines: vec![first],
            stickers: width,
            width,
            band: None,
            size,
        }
    }

    /// Whether it starts as a net does, however narrow the margin.
    fn is_indented(&self) -> bool {
        self.width <= Size::MAX.get() && self.text.starts_with(char::is_whitespace)
    }

    /// Whether the first line is too short to have been meant as a state.
    fn is_sure(&self) -> bool {
        match self.size {
            Some(size) => self.width == size.get() || self.width == size.stickers() / 6,
            None => {
                (Size::MIN.get()..=MAX_SURE_PART).contains(&self.width)
                    || is_top_row(&self.text, self.width)
            }
        }
    }

    /// The stickers of the whole cube, if the lines are rows.
    fn most_stickers(&self) -> usize {
        let side = self.band.map_or(self.width, |band| (band + SLIP) / 4);
        let by_row = side.clamp(Size::MIN.get(), Size::MAX.get()).pow(2) * 6;
        self.size.map_or(by_row, Size::stickers)
    }

    fn is_cube(&self) -> bool {
        let reads = |size| {
            [Layout::Faces, Layout::Net].iter().any(|&l| DynCube::read(size, &self.text, l).is_ok())
        };
        is_whole(self.stickers, self.size) && Size::of_state(&self.text).is_ok_and(reads)
    }

    fn is_complete(&self) -> bool {
        self.stickers >= self.most_stickers() || self.lines.len() >= MAX_HELD || self.is_cube()
    }

    /// Takes the line, or gives it back if it starts something else.
    fn add(&mut self, line: Line) -> Result<(), Line> {
        let count = stickers(&line.text);
        let net_width = 4 * self.width;
        let belongs = match count {
            // It may part two faces, but none follows the sixth.
            0 => 6 * self.stickers <= 5 * self.most_stickers(),
            _ if count == self.width || count == net_width => true,
            _ if is_whole(self.stickers + count, self.size) => true,
            // A net after a bad line.
            _ if !self.is_indented() && is_top_row(&line.text, count) => false,
            _ => count <= net_width + 4 * SLIP && !is_whole(count, self.size),
        };
        if !belongs {
            return Err(line);
        }
        self.text.extend(["\n", &line.text]);
        self.stickers += count;
        if count > 2 * self.width {
            self.band = self.band.max(Some(count));
        }
        self.lines.push(line);
        Ok(())
    }

    /// Whether the lines are one state, be it a faulty one, rather than a faulty state each.
    fn is_one_state(&self) -> bool {
        let near = |total: usize| self.stickers.abs_diff(total) <= SLIP;
        let adds_up = near(self.most_stickers()) || (self.lines.len() == 6 && near(6 * self.width));
        self.is_cube()
            || (self.is_sure() && adds_up)
            || (self.is_indented() && self.lines.len() > self.width && self.band.is_some())
    }
}

/// Looks out for a net among algs, since each of its rows would pass for one.
#[derive(Default)]
pub struct NetWatch {
    /// The letters in an indented line, and how many lines since have fitted a net that starts so.
    width: usize,
    rows: usize,
}

impl NetWatch {
    fn see(&mut self, line: &str) -> Result<(), Failure> {
        let is_indented = line.starts_with(char::is_whitespace);
        if self.rows == 0 && !is_indented {
            return Ok(());
        }
        let letters = if line.split_whitespace().all(is_faces) { stickers(line) } else { 0 };
        let fits = if self.rows < self.width {
            is_indented && letters == self.width
        } else {
            letters == 4 * self.width
        };
        if self.rows > 0 && fits {
            self.rows += 1;
        } else {
            self.width = letters;
            self.rows = usize::from(is_indented && Size::new(letters).is_ok());
        }
        // The face U and the band L F R B leave no doubt.
        if self.rows > 0 && self.rows == 2 * self.width {
            return Err(Failure::Input(STATE_OR_ALG.into()));
        }
        Ok(())
    }
}

/// Whether a line of this many stickers starts a net: it leaves room for the face L.
fn is_top_row(line: &str, stickers: usize) -> bool {
    Size::new(stickers).is_ok() && line.len() - line.trim_start().len() >= stickers
}

/// Whether a line is a state. A 24x24's top row has the stickers of one too.
fn stands_alone(line: &str, stickers: usize, size: Option<Size>) -> bool {
    is_whole(stickers, size) && (size.is_some() || !is_top_row(line, stickers))
}

/// Whether this many stickers are a cube, of `size` if that is given.
fn is_whole(stickers: usize, size: Option<Size>) -> bool {
    let size = size.or(Size::new((stickers / 6).isqrt()).ok());
    size.is_some_and(|size| size.stickers() == stickers)
}

/// How many stickers text has.
fn stickers(text: &str) -> usize {
    match Size::of_state(text).map_err(|error| error.kind()) {
        Ok(size) => size.stickers(),
        Err(StateErrorKind::Count { found, .. }) => found,
        Err(_) => 0,
    }
}
