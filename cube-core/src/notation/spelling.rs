//! One move as it is spelled, and the layers that it means on a given cube.

use super::{Lowercase, Notation, ParseErrorKind as Kind, Slices, token::Spelled};
use crate::{
    geometry::{Face, Size, Turn},
    moves::{MAX_MOVES, Move, Writer},
    text::Cursor,
};

/// What follows a letter or a bracket: `2`, `'`, `2'` or `'2`.
#[derive(Clone, Copy)]
pub(super) struct Amount {
    pub number: Option<usize>,
    pub prime: bool,
    /// The number follows the prime, where it might belong to the next move.
    pub number_last: bool,
}

impl Amount {
    /// After a letter, `i` is a prime too.
    #[inline]
    pub const fn read(cursor: &mut Cursor, after_letter: bool) -> Amount {
        let number = cursor.number();
        let prime = cursor.eat(b'\'') || (after_letter && cursor.eat(b'i'));
        let late = if prime && number.is_none() { cursor.number() } else { None };
        Amount {
            number: if late.is_some() { late } else { number },
            prime,
            number_last: late.is_some(),
        }
    }

    pub const fn is_written(self) -> bool {
        self.prime || self.number.is_some()
    }

    /// The signed count.
    #[inline]
    pub const fn times(self) -> Result<i32, Kind> {
        let times = match self.number {
            None => 1,
            Some(0) => return Err(Kind::ZeroAmount),
            Some(number) if number > MAX_MOVES => return Err(Kind::AmountTooLarge),
            Some(number) => number as i32,
        };
        Ok(if self.prime { -times } else { times })
    }
}

/// What a move's letter names.
#[derive(Clone, Copy)]
pub(super) enum Family {
    Face,
    Slice,
    Rotation,
}

/// A letter's family, and the face that it follows.
#[inline]
pub(super) const fn family(letter: u8) -> Option<(Family, Face)> {
    Some(match letter.to_ascii_uppercase() {
        b'M' => (Family::Slice, Face::L),
        b'E' => (Family::Slice, Face::D),
        b'S' => (Family::Slice, Face::F),
        b'X' => (Family::Rotation, Face::R),
        b'Y' => (Family::Rotation, Face::U),
        b'Z' => (Family::Rotation, Face::F),
        letter => match Face::from_letter(letter as char) {
            Some(face) => (Family::Face, face),
            None => return None,
        },
    })
}

/// A move as typed: `2-3Rw2'`.
#[derive(Clone, Copy)]
pub(super) struct Spelling {
    /// The number before a hyphen.
    pub from: Option<usize>,
    /// The number right before the letter.
    pub layer: Option<usize>,
    pub letter: u8,
    pub family: Family,
    pub face: Face,
    pub wide: bool,
    pub amount: Amount,
}

impl Spelling {
    /// Reads a move. On `None` the cursor stands at the character that is not one.
    #[inline]
    pub const fn read(cursor: &mut Cursor) -> Option<Spelling> {
        let mut from = None;
        let mut layer = cursor.number();
        if layer.is_some() && cursor.byte == b'-' && cursor.next().byte.is_ascii_digit() {
            cursor.advance();
            (from, layer) = (layer, cursor.number());
        }
        let letter = cursor.byte;
        let Some((family, face)) = family(letter) else { return None };
        cursor.advance();
        let wide =
            matches!(family, Family::Face) && letter.is_ascii_uppercase() && cursor.eat(b'w');
        Some(Spelling {
            from,
            layer,
            letter,
            family,
            face,
            wide,
            amount: Amount::read(cursor, true),
        })
    }

    /// What a written alg keeps of a move that has been resolved.
    #[inline]
    pub const fn kept(&self) -> Spelled {
        Spelled {
            from: if let Some(from) = self.from { from as u8 } else { 0 },
            layer: if let Some(layer) = self.layer { layer as u8 } else { 0 },
            letter: self.letter,
            wide: self.wide,
            times: if let Ok(times) = self.amount.times() { times } else { 1 },
        }
    }

    pub const fn is_lowercase(&self) -> bool {
        self.letter.is_ascii_lowercase()
    }

    /// The first and last layer meant, which the cube may not have.
    #[inline]
    pub const fn layers(&self, size: Size, notation: &Notation) -> Result<(usize, usize), Kind> {
        let n = size.get();
        // Lowercase has one meaning up to the 3x3.
        let lowercase = if n > 3 { notation.lowercase } else { Some(Lowercase::Wide) };
        Ok(match (self.family, self.from, self.layer) {
            (Family::Face, Some(from), Some(layer)) => (from, layer),
            (Family::Face, _, Some(layer)) if self.wide || self.is_lowercase() => (1, layer),
            (Family::Face, _, Some(layer)) => (layer, layer),
            (_, _, Some(_)) => return Err(Kind::StrayAmount),
            (Family::Rotation, ..) => (1, n),
            _ if self.is_lowercase() && lowercase.is_none() => return Err(Kind::WideOrSlice),
            (Family::Face, ..) => match lowercase {
                _ if !self.is_lowercase() => (1, 1 + self.wide as usize),
                Some(Lowercase::Slice) => (2, 2),
                _ => (1, 2),
            },
            (Family::Slice, ..) => match (lowercase, notation.slices) {
                (Some(Lowercase::Wide), _) if self.is_lowercase() => (2, n - 1),
                (_, Some(Slices::Inner)) if !self.is_lowercase() && n > 4 => (2, n - 1),
                (Some(Lowercase::Slice), None) if !self.is_lowercase() && size.is_odd() => {
                    return Err(Kind::MiddleOrInner);
                }
                _ if n == 4 => (2, 3),
                _ if size.is_odd() => (n / 2 + 1, n / 2 + 1),
                _ => return Err(Kind::NoSuchLayer),
            },
        })
    }

    /// The move meant, or `None` if it comes full circle, as `R4` does.
    #[inline]
    pub const fn resolve(&self, size: Size, notation: &Notation) -> Result<Option<Move>, Kind> {
        let (first, last) = attempt!(self.layers(size, notation));
        let times = attempt!(self.amount.times());
        let turn = Turn::from_quarters(times.rem_euclid(4) as usize);
        let any_turn = if let Some(turn) = turn { turn } else { Turn::Half };
        // On a 2x2, `Rw` is more likely a 3x3 alg's than a way to write `x`.
        let past_face = size.get() == 2 && last > 1 && !matches!(self.family, Family::Rotation);
        match Move::block(size, self.face, first, last, any_turn) {
            Some(m) if !past_face && turn.is_some() => Ok(Some(m.primed_if(times < 0))),
            Some(_) if !past_face => Ok(None),
            _ => Err(Kind::NoSuchLayer),
        }
    }
}

/// By byte, the bits that it gives a face turn, or [`NOT_PLAIN`].
struct Plain {
    as_letter: [u8; 256],
    after_letter: [u8; 256],
    /// Whether a move that it follows is surely whole.
    ends_move: [bool; 256],
}

static PLAIN: Plain = {
    const TURN_MASK: u8 = 0b11;
    let mut as_letter = [NOT_PLAIN; 256];
    let mut i = 0;
    while i < Face::ALL.len() {
        let face = Face::ALL[i];
        as_letter[face.letter() as usize] = Move::new(face, Turn::Half).0 as u8 & !TURN_MASK;
        i += 1;
    }
    let mut after_letter = [NOT_PLAIN; 256];
    after_letter[b' ' as usize] = Turn::Clockwise as u8;
    after_letter[b'2' as usize] = Turn::Half as u8;
    after_letter[b'\'' as usize] = Turn::Counterclockwise as u8;
    let mut ends_move = [false; 256];
    let mut ends: &[u8] = b" \n,:)]";
    while let [end, rest @ ..] = ends {
        ends_move[*end as usize] = true;
        ends = rest;
    }
    Plain { as_letter, after_letter, ends_move }
};
/// A bit that no face turn has.
const NOT_PLAIN: u8 = 0x80;

/// Reads face turns that each end in one space or the end of the text, and gives where they stop.
///
/// No rule about two meanings applies to such a move, on any cube. Its suffix is looked up rather
/// than branched on, since in a scramble no processor can predict it.
#[inline]
pub(super) const fn read_plain(text: &[u8], mut at: usize, out: &mut Writer) -> usize {
    let mut len = out.len;
    while at < text.len() && len < out.buffer.len() {
        let (letter, second, third) = match *text.split_at(at).1 {
            [letter, second, third, ..] => (letter, second, third),
            [letter, second] => (letter, second, b' '),
            _ => (text[at], b' ', b' '),
        };
        let bits = PLAIN.as_letter[letter as usize] | PLAIN.after_letter[second as usize];
        let suffix = (second != b' ') as u8;
        // Not zero if a suffix has anything but a space after it.
        let runs_on = (third ^ b' ') * suffix;
        if (bits & NOT_PLAIN) | runs_on != 0 {
            break;
        }
        out.buffer[len] = Move(bits as u16);
        len += 1;
        at += 2 + suffix as usize;
    }
    out.len = len;
    if at < text.len() { at } else { text.len() }
}

/// A face turn as [`read_plain`] reads it, for where that cannot: when tokens are recorded, or a sign
/// follows with no space.
pub(super) struct PlainMove {
    pub turn: Move,
    pub spelled: Spelled,
    pub end: usize,
    pub has_space: bool,
}

impl PlainMove {
    #[inline]
    pub const fn read(text: &[u8], at: usize) -> Option<PlainMove> {
        let (letter, second, third) = match *text.split_at(at).1 {
            [letter, second, third, ..] => (letter, second, third),
            [letter, second] => (letter, second, b'\n'),
            [letter] => (letter, b'\n', b'\n'),
            [] => return None,
        };
        let is_half = second == b'2';
        let is_prime = second == b'\'';
        let has_suffix = is_half | is_prime;
        let next = [second, third][has_suffix as usize];
        let face = PLAIN.as_letter[letter as usize];
        if face == NOT_PLAIN || !PLAIN.ends_move[next as usize] {
            return None;
        }
        let turn = PLAIN.after_letter[[b' ', second][has_suffix as usize] as usize];
        let times = 1 + is_half as i32 - 2 * is_prime as i32;
        Some(PlainMove {
            turn: Move((face | turn) as u16),
            spelled: Spelled { from: 0, layer: 0, letter, wide: false, times },
            end: at + 1 + has_suffix as usize,
            has_space: next == b' ',
        })
    }
}
