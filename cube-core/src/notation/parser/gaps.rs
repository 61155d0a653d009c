//! What the parser passes over: white space, pauses, comments, a list's number and move counts.

use super::Parser;
use crate::{
    notation::{
        Fault, ParseErrorKind as Kind,
        ambiguity::{self, MovesSoFar},
        count,
    },
    text::{Cursor, cursor::END},
};

impl Parser<'_, '_> {
    /// Steps to the next token, or to the end.
    #[inline]
    pub(super) const fn skip_to_token(&mut self, bracketed: bool) -> Result<(), Fault> {
        let mut new_line = false;
        loop {
            match self.cursor.byte {
                b' ' | b'.' => self.cursor.advance(),
                b'\n' => {
                    new_line = true;
                    self.after_group = false;
                    self.moves_before_line = self.sink.moves.len;
                    self.cursor.advance();
                }
                b'/' if self.cursor.at_line_comment() => {
                    while !matches!(self.cursor.byte, b'\n' | END) {
                        self.cursor.advance();
                    }
                }
                b'/' if self.cursor.at_block_comment() => {
                    if !self.cursor.eat_block_comment() {
                        let open = self.cursor;
                        return Err(Fault::new(Kind::Unclosed, open.at, open.next().end));
                    }
                }
                b'(' => {
                    let Some(after) = count::skip(self.cursor) else { break };
                    attempt!(ambiguity::move_count(
                        self.cursor,
                        after.at,
                        self.size,
                        self.moves_so_far(bracketed),
                        self.after_group
                    ));
                    self.cursor = after;
                }
                // A second number would start another alg, which is not part of this one.
                b'0'..=b'9' if self.first_token.is_none() && !self.numbered => {
                    let Some(after) = skip_list_number(self.cursor) else { break };
                    self.numbered = true;
                    self.cursor = after;
                }
                END => return Ok(()),
                _ => break,
            }
        }
        match self.first_token {
            Some(_) => self.multi_line |= new_line,
            None => self.first_token = Some(self.cursor.at),
        }
        Ok(())
    }

    /// Not known while an operator may be waiting, nor after a name, which a macro cannot look up.
    const fn moves_so_far(&self, bracketed: bool) -> Option<MovesSoFar> {
        if bracketed || self.bare_sign.is_some() || self.has_name {
            return None;
        }
        let in_text = self.sink.moves.len;
        Some(MovesSoFar { in_line: in_text - self.moves_before_line, in_text })
    }
}

/// The cursor after `1.` or `503)`, if more follows on the line. `12.34` is a time.
const fn skip_list_number(mut cursor: Cursor<'_>) -> Option<Cursor<'_>> {
    cursor.number();
    let closed = cursor.eat(b')') || (cursor.eat(b'.') && !cursor.byte.is_ascii_digit());
    if closed && !ambiguity::ends_line(cursor) { Some(cursor) } else { None }
}
