//! Text that public sheets use in two meanings. Each rule here refuses; none reads.
//!
//! The grammar calls these at the places where they apply, and a plain scramble reaches none.

use super::{
    Bracketed, Fault, Lowercase, ParseErrorKind as Kind,
    parser::Operand,
    spelling::{Amount, Family, Spelling, family},
};
use crate::{
    geometry::{Size, Turn},
    text::{Cursor, cursor::END},
};

const fn is_rotation(letter: u8) -> bool {
    matches!(family(letter), Some((Family::Rotation, _)))
}

/// The lowercase letters that are notation, and of which ordinary words are made too.
const fn is_wordlike(letter: u8) -> bool {
    matches!(letter, b'u' | b'r' | b'f' | b'd' | b'l' | b'b' | b'm' | b'e' | b's' | b'i')
}

/// The words that are a capital move and a rotation, with or without an `e`: `My`, `Bye`.
const fn is_short_word(cursor: Cursor) -> bool {
    let second = cursor.next();
    let mut after = second.next();
    let is_word = (second.byte == b'y' && after.eat(b'e'))
        || matches!(&[cursor.byte, second.byte], b"My" | b"By" | b"Ex");
    let in_moves = matches!(cursor.previous, b'\'' | b'0'..=b'9')
        || matches!(after.byte, b'\'' | b'0'..=b'9' | b'A'..=b'Z');
    is_word && cursor.byte.is_ascii_uppercase() && !in_moves
}

/// The run of touching letters at the cursor, if it is more likely a word than moves: `red`, `ZBLL`.
pub(super) const fn word(mut cursor: Cursor) -> Result<(), Fault> {
    let start = cursor.at;
    let mut is_word = is_short_word(cursor);
    let mut letters = 0;
    let mut wordlike_run = 0;
    let mut foreign = false;
    let mut lowercase_pair = false;
    while cursor.byte.is_ascii_alphabetic() {
        let before = cursor.previous;
        let letter = cursor.byte;
        if letters > 0 {
            wordlike_run = if is_wordlike(letter) { wordlike_run + 1 } else { 0 };
            // `Fy` and `Rwx` are moves; `Fly` and `SEXY` are not.
            let after_capital_move =
                letter.is_ascii_lowercase() && (before.is_ascii_uppercase() || before == b'w');
            is_word |= wordlike_run == 2
                || (is_rotation(letter) && !is_rotation(before) && !after_capital_move)
                || (matches!(before, b'X' | b'Y' | b'Z') && !is_rotation(letter));
            lowercase_pair |= before.is_ascii_lowercase() && letter.is_ascii_lowercase();
        }
        foreign |= family(letter).is_none() && !matches!(letter, b'w' | b'i');
        letters += 1;
        cursor.advance();
    }
    if is_word || (foreign && lowercase_pair) {
        return Err(Fault::new(Kind::Word, start, cursor.at));
    }
    Ok(())
}

/// The rules for one move, which spans from `start` to `end`.
#[inline]
pub(super) const fn in_move(
    spelling: &Spelling,
    start: &Cursor,
    end: &Cursor,
    size: Size,
    lowercase: Option<Lowercase>,
    after_group: bool,
) -> Result<(), Fault> {
    let amount = spelling.amount;
    if spelling.letter.eq_ignore_ascii_case(&b'x') {
        let count = matches!(amount.number, Some(3..)) || spelling.layer.is_some();
        if count || (after_group && matches!(amount.number, Some(2)) && !amount.prime) {
            return Err(Fault::new(Kind::RepeatOrRotation, start.at, end.at));
        }
    }
    let slices = size.get() > 3 && matches!(lowercase, Some(Lowercase::Slice));
    if slices && spelling.letter.is_ascii_uppercase() && matches!(spelling.family, Family::Face) {
        let mut ahead = *end;
        if end.previous == spelling.letter
            && ahead.eat(spelling.letter.to_ascii_lowercase())
            && Amount::read(&mut ahead, true).is_written()
        {
            return Err(Fault::new(Kind::OneLayerOrBoth, start.at, ahead.at));
        }
    }
    // On bigger cubes `m` is a move in daily use, and `Um'` is two moves.
    let old_suffix = end.byte == b's' || (end.byte == b'm' && size.get() == 3);
    if old_suffix && matches!(spelling.family, Family::Face) {
        return Err(Fault::new(Kind::MoveOrSuffix, start.at, end.end));
    }
    amount_or_layer(amount, start.at, *end, size)
}

/// `y3Rw`: on a big cube, a number between two letters may belong to either.
#[inline]
const fn amount_or_layer(
    amount: Amount,
    start: usize,
    mut end: Cursor,
    size: Size,
) -> Result<(), Fault> {
    if size.get() > 3
        && end.previous.is_ascii_digit()
        && (amount.number_last || matches!(amount.number, Some(3..)))
        && matches!(family(end.byte), Some((Family::Face, _)))
    {
        Spelling::read(&mut end);
        return Err(Fault::new(Kind::AmountOrLayer, start, end.at));
    }
    Ok(())
}

/// The rules for a group's amount, which starts at `start` and ends at `end`.
pub(super) const fn after_group(
    amount: Amount,
    start: usize,
    end: Cursor,
    size: Size,
) -> Result<(), Fault> {
    if end.previous.is_ascii_digit()
        && end.byte.eq_ignore_ascii_case(&b'x')
        && end.next().byte != b'\''
    {
        return Err(Fault::new(Kind::RepeatOrRotation, start, end.end));
    }
    amount_or_layer(amount, start, end, size)
}

/// A move that stands alone in brackets.
pub(super) struct Lone<'a> {
    pub spelling: Spelling,
    /// At the closing bracket.
    pub close: Cursor<'a>,
}

impl<'a> Lone<'a> {
    /// The move in the brackets that start at `open`, if it is alone and has no layer number.
    pub const fn read(open: Cursor<'a>) -> Option<Lone<'a>> {
        let mut cursor = open.next();
        cursor.skip_filler();
        let Some(spelling) = Spelling::read(&mut cursor) else { return None };
        cursor.skip_filler();
        if spelling.layer.is_some() || !matches!(cursor.byte, b')' | b']') {
            return None;
        }
        Some(Lone { spelling, close: cursor })
    }

    /// `(r)` was once `x`.
    pub const fn may_be_rotation(&self) -> bool {
        matches!(self.spelling.family, Family::Face) && self.spelling.is_lowercase()
    }

    /// `[s1]` and `[e2]` number the insertions of a skeleton. `[U1]` and `[M2]` are moves.
    const fn may_be_mark(&self) -> bool {
        let Spelling { letter, amount, .. } = self.spelling;
        match amount.number {
            Some(1) if !amount.prime => !matches!(letter, b'U' | b'R' | b'F' | b'D' | b'L' | b'B'),
            Some(_) if !amount.prime => matches!(letter, b's' | b'e'),
            _ => false,
        }
    }
}

/// The rules for brackets around one move, which open at `start`. `(x2)` may be a repeat.
pub(super) const fn lone_move(
    lone: &Lone,
    start: usize,
    bracketed: Option<Bracketed>,
    after_group: bool,
) -> Result<(), Fault> {
    let twice = matches!(lone.spelling.amount, Amount { number: Some(2), prime: false, .. });
    let kind = match lone.spelling.letter {
        _ if lone.may_be_mark() => Kind::MoveOrInsertion,
        _ if lone.may_be_rotation() && bracketed.is_none() => Kind::WideOrRotation,
        b'x' | b'X' if after_group && twice => Kind::RepeatOrRotation,
        _ => return Ok(()),
    };
    Err(Fault::new(kind, start, lone.close.end))
}

/// What a move count may count.
#[derive(Clone, Copy)]
pub(super) struct MovesSoFar {
    pub in_line: usize,
    pub in_text: usize,
}

/// The rules for a move count from `open` to `end`: `(R U)(3)` may be a repeat, `(2f)` a move.
///
/// `(2f)` is a count if it is the right one.
pub(super) const fn move_count(
    open: Cursor,
    end: usize,
    size: Size,
    so_far: Option<MovesSoFar>,
    after_group: bool,
) -> Result<(), Fault> {
    let mut cursor = open.next();
    cursor.skip_spaces();
    let Some(number) = cursor.number() else { return Ok(()) };
    let is_right =
        matches!(so_far, Some(moves) if number == moves.in_line || number == moves.in_text);
    let a_layer = number <= size.get() && size.get() > 2;
    let as_move = a_layer && !is_right && cursor.eat(b'f');
    let bare = cursor.previous.is_ascii_digit();
    cursor.skip_spaces();
    match cursor.byte {
        b')' if as_move => Err(Fault::new(Kind::CountOrMove, open.at, end)),
        b')' if bare && after_group => Err(Fault::new(Kind::CountOrRepeat, open.at, end)),
        _ => Ok(()),
    }
}

/// `Ub: R2 U R` is a case's label more often than a setup. The body is known to be plain moves.
pub(super) const fn label(
    text: &[u8],
    setup: &Operand,
    body_has_slices: bool,
) -> Result<(), Fault> {
    let mut cursor = Cursor::starting(text, setup.start);
    // `Z: M2 U M2 …` is the Z perm, whatever its body.
    let one_move = setup.items == 1 && !matches!(cursor.byte, b'X' | b'Y' | b'Z');
    while cursor.byte.is_ascii_alphanumeric() && cursor.byte != b'i' {
        cursor.advance();
    }
    cursor.skip_filler();
    if cursor.byte == b':' && !(one_move && body_has_slices) {
        return Err(Fault::new(Kind::LabelOrSetup, setup.start, cursor.end));
    }
    Ok(())
}

/// Two touching letters, of which the first is a capital.
struct LetterPair<'a> {
    is_bracketed: bool,
    after: Cursor<'a>,
}

impl<'a> LetterPair<'a> {
    const fn read(mut cursor: Cursor<'a>) -> Option<LetterPair<'a>> {
        let is_bracketed = cursor.eat(b'(') || cursor.eat(b'[');
        let second = cursor.next();
        let mut after = second.next();
        let is_pair = cursor.byte.is_ascii_uppercase()
            && second.byte.is_ascii_alphabetic()
            && !matches!(second.byte, b'w' | b'i')
            && (!is_bracketed || after.eat(b')') || after.eat(b']'))
            && matches!(after.byte, b' ' | b'\n' | b'[' | b'/' | END);
        if is_pair { Some(LetterPair { is_bracketed, after }) } else { None }
    }
}

/// `[R U R', D] (BF)`: at either end of an alg, two touching letters may be its name in a blindfold
/// list. `first` and `last` are where the outermost tokens at those ends start.
///
/// In brackets they are refused beside any alg that spaces its moves, and bare only beside a
/// commutator. `(RU)(R'U')` is moves.
pub(super) const fn letter_pair(
    text: &[u8],
    first: usize,
    last: usize,
    has_join: bool,
) -> Result<(), Fault> {
    if let Some(LetterPair { is_bracketed, after }) =
        LetterPair::read(Cursor::starting(text, first))
    {
        let mut next = after;
        next.skip_spaces();
        if (has_join && next.byte == b'[') || (is_bracketed && (has_join || spaces_moves(text))) {
            return Err(Fault::new(Kind::PairOrMoves, first, after.at));
        }
    }
    if let Some(LetterPair { is_bracketed, after }) = LetterPair::read(Cursor::starting(text, last))
        && ends_line(after)
    {
        let follows_bracket = matches!(text.split_at(last).0.trim_ascii_end(), [.., b']']);
        if (has_join && follows_bracket) || (is_bracketed && (has_join || spaces_moves(text))) {
            return Err(Fault::new(Kind::PairOrMoves, last, after.at));
        }
    }
    Ok(())
}

/// Whether a space stands between two moves anywhere.
const fn spaces_moves(text: &[u8]) -> bool {
    let mut cursor = Cursor::starting(text, 0);
    while !cursor.at_end() {
        let ends_move = cursor.byte.is_ascii_alphanumeric() || cursor.byte == b'\'';
        cursor.advance();
        if ends_move && cursor.byte == b' ' {
            cursor.skip_spaces();
            if cursor.byte.is_ascii_alphanumeric() {
                return true;
            }
        }
    }
    false
}

/// `R U R', R' F R` outside brackets may be a list.
pub(super) const fn is_list(left: &Operand, right: &Operand) -> bool {
    left.items > 1 && right.items > 1
}

/// `R U R' / L' U' L` and `U/U'` offer alternatives.
pub(super) const fn is_alternative(left: &Operand, right: &Operand) -> bool {
    match (left.only_move(), right.only_move()) {
        (Some(a), Some(b)) if a.with_turn(Turn::Half).is(b.with_turn(Turn::Half)) => true,
        (Some(a), _) => matches!(a.turn(), Turn::Half),
        (None, _) => true,
    }
}

/// Whether only spaces and comments stand between the cursor and the end of its line.
pub(super) const fn ends_line(mut cursor: Cursor) -> bool {
    cursor.skip_filler();
    matches!(cursor.byte, b'\n' | END) || cursor.at_line_comment()
}
