//! Moves: runs of plain ones, any other spelling, and a rotation in brackets.

use super::{Operand, Parser};
use crate::{
    moves::{MAX_MOVES, Move},
    notation::{
        Bracketed, Fault, ParseErrorKind as Kind,
        ambiguity::{self, Lone},
        spelling::{self, Family, PlainMove, Spelling},
        token::Postfix,
    },
    text::Cursor,
};

impl Parser<'_, '_> {
    /// Adds a move that is spelled from `start` to `end`.
    #[inline]
    const fn push(&mut self, m: Option<Move>, spelling: &Spelling, start: usize, end: usize) {
        if let Some(m) = m {
            self.sink.moves.push(m);
        }
        if self.sink.tokens.is_some() {
            self.sink.record(Postfix::Move(m, spelling.kept()), start, end);
        }
    }

    /// At an opening bracket, reads up to the closing one if `(r)` stands here for a rotation.
    pub(super) const fn old_rotation(&mut self) -> Result<bool, Fault> {
        // No rule is about a plain move, alone or not.
        if PlainMove::read(self.cursor.text, self.cursor.end).is_some() {
            return Ok(false);
        }
        let Some(lone) = Lone::read(self.cursor) else { return Ok(false) };
        let start = self.cursor.at;
        let meaning = self.notation.bracketed;
        attempt!(ambiguity::lone_move(&lone, start, meaning, self.after_group));
        if !(lone.may_be_rotation() && matches!(meaning, Some(Bracketed::Rotation))) {
            return Ok(false);
        }
        let rotation = Spelling { family: Family::Rotation, ..lone.spelling };
        match rotation.resolve(self.size, self.notation) {
            Ok(m) => self.push(m, &lone.spelling, self.cursor.end, lone.close.at),
            Err(kind) => return Err(Fault::new(kind, start, lone.close.end)),
        }
        self.cursor = lone.close;
        Ok(true)
    }

    /// Reads one move, or a run of plain ones.
    #[inline]
    pub(super) const fn moves(&mut self, operand: &mut Operand) -> Result<(), Fault> {
        let start = self.cursor;
        let after_group = self.after_group;
        self.after_group = false;
        if !start.previous.is_ascii_alphabetic() {
            let out = &mut self.sink.moves;
            let before = out.len;
            let end = spelling::read_plain(start.text, start.at, out);
            if end > start.at {
                operand.add(start.at, out.len - before, Some(out.buffer[out.len - 1]));
            }
            let end = self.plain_moves(operand, end);
            if end > start.at {
                self.cursor = Cursor::starting(start.text, end);
                self.cursor.previous = start.text[end - 1];
                return Ok(());
            }
        }
        self.spelled_move(operand, after_group)
    }

    /// Reads the plain moves from `at` on, and gives where they stop. One that would pass the limit
    /// is left, for the error to point at.
    #[inline]
    const fn plain_moves(&mut self, operand: &mut Operand, mut at: usize) -> usize {
        while self.sink.moves.len < MAX_MOVES
            && let Some(plain) = PlainMove::read(self.cursor.text, at)
        {
            self.sink.moves.push(plain.turn);
            self.sink.record(Postfix::Move(Some(plain.turn), plain.spelled), at, plain.end);
            operand.add(at, 1, Some(plain.turn));
            at = plain.end + plain.has_space as usize;
        }
        at
    }

    const fn spelled_move(
        &mut self,
        operand: &mut Operand,
        after_group: bool,
    ) -> Result<(), Fault> {
        let start = self.cursor;
        if !start.previous.is_ascii_alphabetic() {
            let letter = if start.byte.is_ascii_digit() { start.next() } else { start };
            let mut after = letter.next();
            after.eat(b'w');
            if after.byte.is_ascii_alphabetic() {
                attempt!(ambiguity::word(letter));
            }
        }
        let Some(spelling) = Spelling::read(&mut self.cursor) else {
            return Err(self.not_a_move(start));
        };
        attempt!(ambiguity::in_move(
            &spelling,
            &start,
            &self.cursor,
            self.size,
            self.notation.lowercase,
            after_group
        ));
        let m = match spelling.resolve(self.size, self.notation) {
            Ok(m) => m,
            Err(kind) => return Err(Fault::new(kind, start.at, self.cursor.at)),
        };
        self.push(m, &spelling, start.at, self.cursor.at);
        if matches!(spelling.family, Family::Slice) {
            self.last_slice = start.at;
        }
        operand.add(start.at, 1, m);
        Ok(())
    }

    /// Why no move could be read from `start`. The cursor stands where reading stopped.
    const fn not_a_move(&self, start: Cursor) -> Fault {
        let mut end = self.cursor;
        match start.byte {
            b'0'..=b'9' | b'\'' if !end.byte.is_ascii_alphabetic() => {
                end.eat(b'\'');
                Fault::new(Kind::StrayAmount, start.at, end.at)
            }
            b'*' => self.here(Kind::StrayRepeat),
            b'}' => self.here(Kind::Unopened),
            _ => self.here(Kind::UnknownMove),
        }
    }
}
