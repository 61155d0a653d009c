//! Text to a state: find the stickers, name their colours, then check that the cube is solvable.

mod error;
mod laws;
mod scheme;

pub use error::{StateError, StateErrorKind};

use crate::{
    cube::{CubeView, Labels},
    geometry::{Face, Size, Sticker},
    text::Cursor,
};

/// The order in which a state's text lists the stickers.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{Cube, Layout};
///
/// let (cube, _) = Cube::<2>::read("UU UU LLFFRRBB LLFFRRBB DD DD", Layout::Net)?;
/// assert_eq!(cube, Cube::SOLVED);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Layout {
    /// Face by face as U R F D L B, each row by row. Lines in the shape of a net are read as one.
    #[default]
    Faces,
    /// The rows of the net, top to bottom.
    Net,
}

/// The orders that text is tried in when it fails in the one asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Order {
    Faces,
    Net,
    /// Face by face as U L F R B D.
    NetFaces,
}

impl Order {
    const ALL: [Order; 3] = [Order::Faces, Order::Net, Order::NetFaces];

    /// Where the `i`th sticker of the text belongs.
    #[inline]
    const fn place(self, size: Size, i: usize) -> usize {
        let n = size.get();
        let area = size.stickers() / 6;
        let (row, column) = match self {
            Order::Faces => return i,
            // U and D come first and last in both of these orders, above and below F.
            _ if i < area => (i / n, n + i % n),
            _ if i >= 5 * area => (i / n - 3 * n, n + i % n),
            Order::Net => (n + (i - area) / (4 * n), (i - area) % (4 * n)),
            Order::NetFaces => (n + i % area / n, (i / area - 1) * n + i % n),
        };
        Sticker::in_net(size, row, column).unwrap().index()
    }
}

/// What a state's text looks like, before its colours are read.
struct Shape {
    stickers: usize,
    /// Its lines are those of the net.
    is_net: bool,
}

const fn measure(size: Size, text: &str) -> Shape {
    let n = size.get();
    let mut cursor = Cursor::new(text);
    let mut stickers = 0;
    let mut lines = 0;
    let mut in_line = 0;
    let mut is_net = true;
    loop {
        if cursor.byte == b'\n' || cursor.at_end() {
            if in_line > 0 {
                let faces_across = if lines / n == 1 { 4 } else { 1 };
                is_net &= in_line == faces_across * n;
                stickers += in_line;
                lines += 1;
                in_line = 0;
            }
            if cursor.at_end() {
                return Shape { stickers, is_net: is_net && lines == 3 * n };
            }
        } else if cursor.byte != b' ' {
            in_line += 1;
        }
        cursor.advance();
    }
}

const fn size_with(stickers: usize) -> Option<Size> {
    match Size::new((stickers / 6).isqrt()) {
        Ok(size) if size.stickers() == stickers => Some(size),
        _ => None,
    }
}

impl Size {
    /// The size of the cube that a state's text has the stickers for.
    ///
    /// # Errors
    /// If no cube has that many.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// assert_eq!(cubealg::Size::of_state("UUUU RRRR FFFF DDDD LLLL BBBB")?.get(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn of_state(text: &str) -> Result<Size, StateError> {
        let found = measure(Size::MIN, text).stickers;
        match size_with(found) {
            Some(size) => Ok(size),
            None => Err(miscount(text, found, None)),
        }
    }
}

/// Checks that `stickers` are a solvable cube of this size.
pub(crate) const fn check(size: Size, stickers: &[Face]) -> Result<(), StateError> {
    if stickers.len() != size.stickers() {
        return Err(StateError::new(StateErrorKind::Count {
            found: stickers.len(),
            expected: Some(size),
        }));
    }
    match laws::check(CubeView { size, stickers }) {
        Ok(()) => Ok(()),
        Err(kind) => Err(StateError::new(kind)),
    }
}

/// Reads a solvable state into `out`, and gives the characters that stood for the colours. Which
/// stands for which is worked out, unless it is `given`.
///
/// If the error is a twist, flip or swap, `out` holds the state all the same.
pub(crate) const fn read(
    size: Size,
    text: &str,
    layout: Layout,
    given: Option<Labels>,
    out: &mut [Face],
) -> Result<Labels, StateError> {
    let Shape { stickers: found, is_net } = measure(size, text);
    if found != size.stickers() {
        return Err(miscount(text, found, Some(size)));
    }
    let asked = if is_net || matches!(layout, Layout::Net) { Order::Net } else { Order::Faces };
    let mut error = match read_in(asked, size, text, given, out) {
        Ok(labels) => return Ok(labels),
        Err(kind) => StateError::new(kind),
    };
    let mut i = 0;
    while i < Order::ALL.len() && error.valid_in.is_none() {
        if read_in(Order::ALL[i], size, text, given, out).is_ok() {
            error.valid_in = Some(Order::ALL[i]);
        }
        i += 1;
    }
    let _ = read_in(asked, size, text, given, out);
    Err(error)
}

const fn read_in(
    order: Order,
    size: Size,
    text: &str,
    given: Option<Labels>,
    out: &mut [Face],
) -> Result<Labels, StateErrorKind> {
    // Colours are first numbered as they appear.
    let mut labels = if let Some(given) = given { given } else { ['\0'; 6] };
    let mut known = if given.is_some() { 6 } else { 0 };
    let mut counts = [0; 6];
    let mut cursor = Cursor::new(text);
    let mut i = 0;
    while let Some(label) = next_label(&mut cursor) {
        let mut color = 0;
        while color < known && labels[color] != label {
            color += 1;
        }
        if color == 6 {
            let (label, i) =
                if given.is_some() { (label, i) } else { rarest(text, &labels, label) };
            let place = Sticker::from_index(size, order.place(size, i));
            return Err(StateErrorKind::ExtraColor(label, place));
        }
        if color == known {
            labels[color] = label;
            known += 1;
        }
        counts[color] += 1;
        out[order.place(size, i)] = Face::ALL[color];
        i += 1;
    }
    if known < 6 {
        return Err(StateErrorKind::MissingColors(known));
    }

    let cube = CubeView { size, stickers: out };
    let scheme = if given.is_some() { Face::ALL } else { scheme::find(cube, &labels) };
    while i > 0 {
        i -= 1;
        out[i] = scheme[out[i] as usize];
    }
    let mut by_face = labels;
    let mut commonest = 0;
    let mut color = 0;
    while color < 6 {
        by_face[scheme[color] as usize] = labels[color];
        if counts[color] > counts[commonest] {
            commonest = color;
        }
        color += 1;
    }
    match laws::check(CubeView { size, stickers: out }) {
        Ok(()) => Ok(by_face),
        Err(kind) if counts[commonest] == size.stickers() / 6 => Err(kind),
        Err(kind) => Err(StateErrorKind::ColorCount {
            label: labels[commonest],
            found: counts[commonest],
            size,
            place: kind.place(),
        }),
    }
}

/// The character of the next sticker.
#[inline]
const fn next_label(cursor: &mut Cursor) -> Option<char> {
    while matches!(cursor.byte, b' ' | b'\n') {
        cursor.advance();
    }
    if cursor.at_end() {
        return None;
    }
    let label = if cursor.byte.is_ascii_alphabetic() { cursor.byte as char } else { cursor.char() };
    cursor.advance();
    Some(label)
}

/// Of seven labels, the one that is most likely the typo, and the last sticker that has it.
const fn rarest(text: &str, six: &Labels, seventh: char) -> (char, usize) {
    let mut rarest = (seventh, 0);
    let mut fewest = usize::MAX;
    let mut i = six.len() + 1;
    while i > 0 {
        i -= 1;
        let label = if i < 6 { six[i] } else { seventh };
        let mut cursor = Cursor::new(text);
        let mut count = 0;
        let mut sticker = 0;
        let mut last = 0;
        while let Some(found) = next_label(&mut cursor) {
            if found == label {
                count += 1;
                last = sticker;
            }
            sticker += 1;
        }
        if count < fewest {
            rarest = (label, last);
            fewest = count;
        }
    }
    rarest
}

/// A wrong count of stickers, which is often a list with separators.
const fn miscount(text: &str, found: usize, expected: Option<Size>) -> StateError {
    let mut error = StateError::new(StateErrorKind::Count { found, expected });
    let mut cursor = Cursor::new(text);
    while error.separator.is_none()
        && let Some(label) = next_label(&mut cursor)
    {
        if matches!(label, ',' | ';' | '|' | '/' | '"' | '\'') {
            error.separator = Some(label);
        }
    }
    error
}
