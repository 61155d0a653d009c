//! The operators: each waits for its right operand, and the tightest takes it first.

use super::{COMMA, Level, Operand, PLUS, Parser, Span, TIGHTEST_FIRST, Waiting, fault};
use crate::{
    moves::Join,
    notation::{
        Fault, ParseErrorKind as Kind, ambiguity,
        token::{Gap, Postfix},
    },
};

impl Parser<'_, '_> {
    /// Reads an operator of this rank.
    pub(super) const fn operator(&mut self, level: &mut Level, rank: usize) -> Result<(), Fault> {
        let sign = Span { start: self.cursor.at, end: self.cursor.end };
        if level.operand.items == 0 {
            return Err(fault(Kind::MissingOperand, sign));
        }
        if !level.bracketed && self.cursor.byte == b';' {
            return Err(fault(Kind::OperatorOrSeparator, sign));
        }
        if !level.bracketed && self.bare_sign.is_none() {
            self.bare_sign = Some(sign);
        }
        attempt!(self.complete(level, rank));
        if rank == PLUS {
            self.sink.record(Postfix::Gap(Gap::Plus), sign.start, sign.end);
            level.plus = Some(sign);
            if self.plus.is_none() {
                self.plus = Some(sign);
            }
        } else if level.waiting[rank].replace(Waiting { left: level.operand, sign }).is_some() {
            let kind =
                if rank == COMMA { Kind::CommutatorOrList } else { Kind::SlashOrAlternative };
            return Err(fault(kind, sign));
        }
        self.step_over_sign();
        level.operand = self.operand();
        Ok(())
    }

    /// Gives the current operand to each waiting operator tighter than `rank`.
    #[inline]
    pub(super) const fn complete(&mut self, level: &mut Level, rank: usize) -> Result<(), Fault> {
        let mut tighter = 0;
        while tighter < rank {
            if let Some(waiting) = level.waiting[tighter].take() {
                attempt!(self.join(level, TIGHTEST_FIRST[tighter], waiting));
            }
            tighter += 1;
        }
        Ok(())
    }

    const fn join(&mut self, level: &mut Level, join: Join, waiting: Waiting) -> Result<(), Fault> {
        let Waiting { left, sign } = waiting;
        let right = level.operand;
        let plain_body = !level.bracketed && !self.has_join && !self.has_name;
        match join {
            _ if right.items == 0 => return Err(fault(Kind::MissingOperand, sign)),
            Join::Commutator if !level.bracketed && ambiguity::is_list(&left, &right) => {
                return Err(fault(Kind::CommutatorOrList, sign));
            }
            Join::Slash if ambiguity::is_alternative(&left, &right) => {
                return Err(fault(Kind::SlashOrAlternative, sign));
            }
            Join::Conjugate
                if plain_body && matches!(self.first_token, Some(at) if at == left.start) =>
            {
                attempt!(ambiguity::label(self.cursor.text, &left, self.last_slice > sign.start));
            }
            _ => {}
        }
        self.sink.join(join, left.mark, right.mark, level.bracketed);
        self.has_join = true;
        level.operand = Operand { items: left.items + right.items, last: None, ..left };
        self.within_limit(sign.start, sign.end)
    }
}
