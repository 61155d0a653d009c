//! The move count that solvers and sheets put at the end of a line: `(12)`, `(18f*)`, `(12 STM, 14 QTM)`.

use super::ambiguity::ends_line;
use crate::text::Cursor;

const UNITS: [&str; 17] = [
    "htm", "qtm", "stm", "etm", "ftm", "atm", "btm", "obtm", "sqtm", "qstm", "moves", "move",
    "turns", "h", "q", "s", "e",
];

/// The cursor after the count that starts at `open`, if one does. A fewest-moves `tally` may have
/// moves that cancel, as `(3-1/7)` has, and need not end its line.
pub(super) const fn skip(open: Cursor<'_>, tally: bool) -> Option<Cursor<'_>> {
    let mut cursor = open;
    if !cursor.eat(b'(') {
        return None;
    }
    let mut cancels = false;
    loop {
        cursor.skip_spaces();
        if cursor.number().is_none() {
            return None;
        }
        cursor.skip_spaces();
        // A capital F is left to be the move `2F`.
        let mut found = cursor.byte == b'f' && cursor.eat_word("f");
        let may_be_move = found;
        let mut unit = 0;
        while !found && unit < UNITS.len() {
            found = cursor.eat_word(UNITS[unit]);
            unit += 1;
        }
        cursor.eat(b'*');
        cursor.skip_spaces();
        if cursor.eat(b')') {
            // `(2f)` and `(2-3f)` are moves too.
            let is_count = if may_be_move {
                !cancels && ends_line(cursor)
            } else {
                tally || ends_line(cursor)
            };
            return if is_count { Some(cursor) } else { None };
        }
        match cursor.byte {
            b',' | b'/' => cursor.advance(),
            b'-' | b'+' if tally => {
                cancels = true;
                cursor.advance();
            }
            _ => return None,
        }
    }
}
