//! What the parser passes over: white space, pauses, comments, a list's number and move counts.

use super::Parser;
use crate::{
    notation::{
        Fault, ParseErrorKind as Kind,
        ambiguity::{self, MovesSoFar},
        count,
        token::{Gap, Postfix},
    },
    text::{Cursor, cursor::END},
};

impl Parser<'_, '_> {
    /// Steps to the next token, or to the end.
    #[inline]
    pub(super) const fn skip_to_token(&mut self, bracketed: bool) -> Result<(), Fault> {
        let mut new_line = false;
        loop {
            let start = self.cursor.at;
            let gap = match self.cursor.byte {
                b' ' => {
                    self.cursor.advance();
                    continue;
                }
                b'.' => {
                    self.cursor.advance();
                    Gap::Pause
                }
                b'\n' => {
                    new_line = true;
                    self.after_group = false;
                    self.moves_before_line = self.sink.moves.len;
                    if let [b'\r', b'\n', ..] = self.cursor.text.split_at(start).1 {
                        self.cursor.advance();
                    }
                    self.cursor.advance();
                    Gap::LineBreak
                }
                b'/' if self.cursor.at_line_comment() => {
                    self.cursor.skip_line();
                    Gap::LineComment
                }
                b'/' if self.cursor.at_block_comment() => {
                    if !self.cursor.eat_block_comment() {
                        let open = self.cursor;
                        return Err(Fault::new(Kind::Unclosed, open.at, open.next().end));
                    }
                    Gap::BlockComment
                }
                b'(' => {
                    if !attempt!(self.skip_count(bracketed)) {
                        break;
                    }
                    Gap::Count
                }
                // A second number would start another alg, which is not part of this one.
                b'0'..=b'9' if self.first_token.is_none() && !self.numbered => {
                    let Some(after) = skip_list_number(self.cursor) else { break };
                    self.numbered = true;
                    self.cursor = after;
                    Gap::Count
                }
                END => return Ok(()),
                _ => break,
            };
            self.sink.record(Postfix::Gap(gap), start, self.cursor.at);
        }
        match self.first_token {
            Some(_) => self.multi_line |= new_line,
            None => self.first_token = Some(self.cursor.at),
        }
        Ok(())
    }

    /// Steps over a move count, if one stands here.
    const fn skip_count(&mut self, bracketed: bool) -> Result<bool, Fault> {
        let Some(after) = count::skip(self.cursor, self.notation.niss) else { return Ok(false) };
        let so_far = self.moves_so_far(bracketed);
        attempt!(ambiguity::move_count(self.cursor, after.at, self.size, so_far, self.after_group));
        self.cursor = after;
        Ok(true)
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
