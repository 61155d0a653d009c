//! Why a state is refused, in a cuber's words.

use super::{Order, size_with};
use crate::{
    geometry::{Size, Sticker},
    text::{Caller, Message, OptionNames, Typed},
};

/// The kind of a [`StateError`]. A [`Sticker`] names the place of its piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StateErrorKind {
    /// The wrong number of stickers.
    Count {
        /// How many there are.
        found: usize,
        /// The size asked for, if one was.
        expected: Option<Size>,
    },
    /// Only this many colours.
    MissingColors(usize),
    /// More than six colours. This is the odd one, and a sticker that has it.
    ExtraColor(char, Sticker),
    /// More stickers of a colour than a face has.
    ColorCount {
        /// The colour, as the text has it.
        label: char,
        /// How many there are.
        found: usize,
        /// The cube.
        size: Size,
        /// A piece that cannot be right.
        place: Option<Sticker>,
    },
    /// No piece has the colours at this place.
    NoSuchPiece(Sticker),
    /// The same piece is at both places.
    Duplicate(Sticker, Sticker),
    /// No moves bring this colour to this centre, given the others.
    MisplacedCenter(Sticker),
    /// A corner is twisted. Its place is known only if the other corners are solved.
    TwistedCorner(Option<Sticker>),
    /// An edge is flipped. Its place is known only if the other edges are solved.
    FlippedEdge(Option<Sticker>),
    /// Two pieces are swapped. Their places are known only if the rest is solved.
    SwappedPieces(Option<(Sticker, Sticker)>),
}

impl StateErrorKind {
    /// A place to look at, where one is known.
    #[must_use]
    pub const fn place(self) -> Option<Sticker> {
        match self {
            Self::NoSuchPiece(place)
            | Self::ExtraColor(_, place)
            | Self::Duplicate(place, _)
            | Self::MisplacedCenter(place)
            | Self::SwappedPieces(Some((place, _))) => Some(place),
            Self::ColorCount { place, .. }
            | Self::TwistedCorner(place)
            | Self::FlippedEdge(place) => place,
            _ => None,
        }
    }
}

/// Why stickers are not a solvable cube.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{Cube, StateErrorKind};
///
/// let error = "UUUF URRR FRFF DDDD LLLL BBBB".parse::<Cube<2>>().unwrap_err();
/// assert!(matches!(error.kind(), StateErrorKind::TwistedCorner(_)));
/// assert_eq!(error.kind().place().unwrap().to_string(), "UFR");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateError {
    kind: StateErrorKind,
    /// Another order, in which the text is a cube.
    pub(super) valid_in: Option<Order>,
    /// A character that was counted as a sticker, but is unlikely to be one.
    pub(super) separator: Option<char>,
}

impl StateError {
    pub(super) const fn new(kind: StateErrorKind) -> StateError {
        StateError { kind, valid_in: None, separator: None }
    }

    /// What is wrong.
    #[must_use]
    pub const fn kind(&self) -> StateErrorKind {
        self.kind
    }

    /// The text that `Display` writes, for const code.
    #[must_use]
    pub const fn message(&self) -> Message {
        self.message_for(Caller::Library)
    }

    /// The same text, with advice that suits `caller`.
    #[must_use]
    pub const fn message_for(&self, caller: Caller) -> Message {
        let mut message = Message::new();
        let out = &mut message;
        let names = caller.names();
        reason(self.kind, names, out);
        if let Some(separator) = self.separator {
            say!(
                out,
                "\nhelp: each `",
                separator,
                "` counts as a sticker; only white space is ignored"
            );
        }
        let (order, option) = match self.valid_in {
            None => return message,
            Some(Order::Net) => ("as the rows of a net", names.net),
            Some(Order::Faces) => ("face by face", names.faces),
            Some(Order::NetFaces) => {
                say!(out, "\nhelp: the text is a cube with its faces in the order U L F R B D; ");
                say!(out, "put them in the order U R F D L B");
                return message;
            }
        };
        say!(out, "\nhelp: the text is a cube ", order, "; read it with ", option);
        message
    }
}

error_from_message!(StateError);

/// What cubers call the piece that a sticker is on.
const fn noun(place: Sticker) -> &'static str {
    let n = place.size().get();
    match place.piece_len() {
        3 => "corner",
        2 if n % 2 == 1 && (place.row() == n / 2 || place.column() == n / 2) => "edge",
        2 => "wing",
        _ => "centre",
    }
}

const fn reason(kind: StateErrorKind, names: &OptionNames, out: &mut Message) {
    use StateErrorKind::*;
    const UNSOLVABLE: &str = ", so the cube cannot be solved";
    match kind {
        Count { found, expected } => {
            say!(out, "the state has ", found, " stickers, but ");
            let area = found / 6;
            let rounded_root = (area + area.isqrt()).isqrt();
            let nearest = match (expected, Size::new(rounded_root)) {
                (Some(size), _) | (_, Ok(size)) => size,
                _ if found < Size::MIN.stickers() => Size::MIN,
                _ => Size::MAX,
            };
            say!(out, "a ", nearest, " has ", nearest.stickers());
            if let Some(size) = size_with(found) {
                say!(out, "\nhelp: ");
                OptionNames::fill(names.state_size, size.get(), out);
            }
        }
        MissingColors(found) => say!(out, "the state has ", found, " of the six colours"),
        ExtraColor(label, place) => {
            say!(out, "the state has more than six colours; the odd one is `");
            say!(out, Typed(label.encode_utf8(&mut [0; 4])), "`");
            say!(out, "\nhelp: check the ", noun(place), " at ", place);
        }
        ColorCount { label, found, size, place } => {
            say!(out, "the colour `", Typed(label.encode_utf8(&mut [0; 4])), "` is on ", found);
            say!(out, " stickers, but a ", size, " has ", size.stickers() / 6, " of each");
            if let Some(place) = place {
                say!(out, "\nhelp: check the ", noun(place), " at ", place);
            }
        }
        NoSuchPiece(place) => {
            say!(
                out,
                "the ",
                noun(place),
                " at ",
                place,
                " does not exist: no piece has those colours"
            );
            say!(out, if place.piece_len() == 3 { " in that order" } else { "" });
        }
        Duplicate(a, b) => {
            say!(out, "the same ", noun(a), " appears twice, at ", a, " and at ", b);
            if matches!(noun(a).as_bytes(), b"wing") {
                say!(
                    out,
                    "\nhelp: one of them may be flipped in place, which no move can do to a wing"
                );
            }
        }
        MisplacedCenter(place) => say!(out, "a centre is misplaced, at ", place, UNSOLVABLE),
        TwistedCorner(Some(place)) => say!(out, "the corner at ", place, " is twisted", UNSOLVABLE),
        TwistedCorner(None) => say!(out, "a corner is twisted", UNSOLVABLE),
        FlippedEdge(Some(place)) => say!(out, "the edge at ", place, " is flipped", UNSOLVABLE),
        FlippedEdge(None) => say!(out, "an edge is flipped", UNSOLVABLE),
        SwappedPieces(Some((a, b))) => {
            say!(out, "the pieces at ", a, " and ", b, " are swapped", UNSOLVABLE)
        }
        SwappedPieces(None) => say!(out, "two pieces are swapped", UNSOLVABLE),
    }
}
