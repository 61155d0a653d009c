//! NISS: moves in parentheses are made on the inverse scramble.
//!
//! Only the whole text has an inverse scramble. In brackets, beside a bare operator or with an
//! amount, parentheses are more likely meant as a group, and are refused.

use super::{Parser, Span, fault};
use crate::notation::{Fault, ParseErrorKind as Kind, spelling::Amount, token::Bracket};

impl Parser<'_, '_> {
    /// Reads `(…)` or `^(…)`.
    pub(super) const fn on_inverse(&mut self, depth: usize) -> Result<(), Fault> {
        let mut open = self.cursor;
        let caret = self.cursor.eat(b'^');
        open.end = self.cursor.end;
        let sign = Span { start: open.at, end: open.end };
        if !self.notation.niss {
            return Err(fault(Kind::Niss, sign));
        } else if depth > 0 {
            return Err(fault(Kind::NissOrGroup, sign));
        }
        let mark = self.sink.mark();
        self.step_over_sign();
        attempt!(self.level(depth + 1, true, false));
        attempt!(self.close(Bracket::Inverse { caret }, &open, mark));

        let mut ahead = self.cursor;
        if Amount::read(&mut ahead, false).is_written() {
            return Err(Fault::new(Kind::NissOrGroup, open.at, ahead.at));
        }
        self.sink.set_aside(mark);
        if self.switch.is_none() {
            self.switch = Some(sign);
        }
        Ok(())
    }

    /// Ends the alg with the inverse of what was made on the inverse scramble.
    #[inline]
    pub(super) const fn end_niss(&mut self) -> Result<(), Fault> {
        match self.switch {
            Some(switch) if self.bare_sign.is_some() => {
                return Err(fault(Kind::NissOrGroup, switch));
            }
            Some(_) => self.sink.take_back(),
            None => {}
        }
        Ok(())
    }
}
