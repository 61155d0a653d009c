//! The move count that solvers and sheets put at the end of a line: `(12)`, `(18f*)`, `(12 STM, 14 QTM)`.

use super::ambiguity::ends_line;
use crate::text::Cursor;

const UNITS: [&str; 17] = [
    "htm", "qtm", "stm", "etm", "ftm", "atm", "btm", "obtm", "sqtm", "qstm", "moves", "move",
    "turns", "h", "q", "s", "e",
];

/// The cursor after the count that starts at `open`, if one does.
pub(super) const fn skip(open: Cursor<'_>) -> Option<Cursor<'_>> {
    let mut cursor = open;
    if !cursor.eat(b'(') {
        return None;
    }
    loop {
        cursor.skip_spaces();
        if cursor.number().is_none() {
            return None;
        }
        cursor.skip_spaces();
        // A capital F is left to be the move `2F`.
        let mut found = cursor.byte == b'f' && cursor.eat_word("f");
        let mut unit = 0;
        while !found && unit < UNITS.len() {
            found = cursor.eat_word(UNITS[unit]);
            unit += 1;
        }
        cursor.eat(b'*');
        cursor.skip_spaces();
        if cursor.eat(b')') {
            return if ends_line(cursor) { Some(cursor) } else { None };
        }
        if !(cursor.eat(b',') || cursor.eat(b'/')) {
            return None;
        }
    }
}
