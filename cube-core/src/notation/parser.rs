//! The grammar: groups and operators.
//!
//! One call of [`Parser::level`] reads what stands in one pair of brackets, and holds its waiting
//! operators itself. A function per operator would need more stack frames for 64 levels than the
//! const evaluator allows.

mod gaps;
mod moves;
mod niss;
mod operators;

use super::{
    Fault, MAX_DEPTH, Notation, ParseErrorKind as Kind, ambiguity,
    sink::{Mark, Sink},
    spelling::Amount,
    token::{Bracket, Postfix},
};
use crate::{
    geometry::Size,
    moves::{Join, MAX_MOVES, Move, first_tied_to_size},
    text::{Cursor, cursor::END},
};

/// Moves and groups with no operator between them.
#[derive(Clone, Copy)]
pub(super) struct Operand {
    mark: Mark,
    /// Where it starts in the text.
    pub start: usize,
    pub items: usize,
    /// The last item, if that is a move.
    last: Option<Move>,
}

impl Operand {
    pub const fn only_move(&self) -> Option<Move> {
        if self.items == 1 { self.last } else { None }
    }

    #[inline]
    const fn add(&mut self, start: usize, items: usize, last: Option<Move>) {
        if self.items == 0 {
            self.start = start;
        }
        self.items += items;
        self.last = last;
    }
}

/// An operator that has its left operand, and waits for its right.
#[derive(Clone, Copy)]
struct Waiting {
    left: Operand,
    sign: Span,
}

/// The state of one level of brackets.
struct Level {
    bracketed: bool,
    operand: Operand,
    /// By [`TIGHTEST_FIRST`].
    waiting: [Option<Waiting>; 3],
    /// The last `+`.
    plus: Option<Span>,
}

const TIGHTEST_FIRST: [Join; 3] = [Join::Commutator, Join::Slash, Join::Conjugate];
const COMMA: usize = 0;
const SLASH: usize = 1;
const COLON: usize = 2;
/// The rank of `+`, which is looser than every operator that waits.
const PLUS: usize = 3;

/// Some bytes of the text.
#[derive(Clone, Copy)]
struct Span {
    start: usize,
    end: usize,
}

const fn fault(kind: Kind, span: Span) -> Fault {
    Fault::new(kind, span.start, span.end)
}

pub(super) struct Parser<'a, 'b> {
    notation: &'a Notation<'a>,
    size: Size,
    cursor: Cursor<'a>,
    pub sink: Sink<'b>,
    /// Where the first token starts.
    first_token: Option<usize>,
    /// Where the last token outside all brackets starts. Plain moves in a row, and letters that
    /// touch, are one token here.
    last_token: usize,
    /// The text began with its number in a list.
    numbered: bool,
    /// How many moves came before this line.
    moves_before_line: usize,
    /// Tokens stand on more than one line.
    multi_line: bool,
    /// The last token on this line closed a group, and gave no count.
    after_group: bool,
    /// The first operator outside all brackets, and the first `+`.
    bare_sign: Option<Span>,
    plus: Option<Span>,
    /// The first parentheses with moves on the inverse scramble.
    switch: Option<Span>,
    has_join: bool,
    has_name: bool,
    /// Where the last `M`, `E` or `S` starts.
    last_slice: usize,
}

impl<'a, 'b> Parser<'a, 'b> {
    #[inline]
    pub const fn new(
        notation: &'a Notation<'a>,
        size: Size,
        text: &'a str,
        sink: Sink<'b>,
    ) -> Self {
        Parser {
            notation,
            size,
            cursor: Cursor::new(text),
            sink,
            first_token: None,
            last_token: 0,
            numbered: false,
            moves_before_line: 0,
            multi_line: false,
            after_group: false,
            bare_sign: None,
            plus: None,
            switch: None,
            has_join: false,
            has_name: false,
            last_slice: 0,
        }
    }

    #[inline]
    pub const fn run(&mut self) -> Result<(), Fault> {
        attempt!(self.level(0, false, false));
        match (self.bare_sign, self.plus) {
            _ if !self.cursor.at_end() => Err(self.here(Kind::Unopened)),
            (Some(sign), _) if self.multi_line => Err(fault(Kind::OperatorOrSeparator, sign)),
            (_, Some(sign)) if !self.has_join => Err(fault(Kind::JoinOrInsertion, sign)),
            _ => {
                attempt!(self.letter_pair());
                self.end_niss()
            }
        }
    }

    /// In NISS, `(BF)` is two moves on the inverse scramble.
    #[inline]
    const fn letter_pair(&self) -> Result<(), Fault> {
        match self.first_token {
            Some(first) if first != self.last_token && !self.notation.niss => {
                ambiguity::letter_pair(self.cursor.text, first, self.last_token, self.has_join)
            }
            _ => Ok(()),
        }
    }

    const fn here(&self, kind: Kind) -> Fault {
        Fault::new(kind, self.cursor.at, self.cursor.end)
    }

    #[inline]
    const fn operand(&self) -> Operand {
        Operand { mark: self.sink.mark(), start: self.cursor.at, items: 0, last: None }
    }

    /// Reads up to a closing bracket or the end, or for the `body` of a conjugate up to a `+` too.
    const fn level(&mut self, depth: usize, bracketed: bool, body: bool) -> Result<Operand, Fault> {
        let level =
            &mut Level { bracketed, operand: self.operand(), waiting: [None; 3], plus: None };
        loop {
            attempt!(self.skip_to_token(bracketed));
            let token = self.cursor;
            match token.byte {
                b')' | b']' | END => break,
                b'+' if body => break,
                b'^' if token.next().byte == b'(' => attempt!(self.on_inverse(depth)),
                b'(' if self.notation.niss => attempt!(self.on_inverse(depth)),
                b'(' | b'[' => {
                    if depth >= MAX_DEPTH {
                        return Err(self.here(Kind::TooDeep));
                    }
                    let mark = self.sink.mark();
                    if !attempt!(self.old_rotation()) {
                        self.step_over_sign();
                        attempt!(self.level(depth + 1, true, false));
                    }
                    let bracket = if token.byte == b'(' { Bracket::Round } else { Bracket::Square };
                    attempt!(self.close(bracket, &token, mark));
                    attempt!(self.group_amount(mark));
                    level.operand.add(token.at, 1, None);
                }
                b'{' => {
                    attempt!(self.name());
                    level.operand.add(token.at, 1, None);
                }
                b',' => attempt!(self.operator(level, COMMA)),
                b'/' => attempt!(self.operator(level, SLASH)),
                b':' | b';' if level.waiting[COLON].is_none() => {
                    attempt!(self.operator(level, COLON))
                }
                // Conjugates nest to the right. A call reads two more, so it counts as two levels.
                b':' | b';' => {
                    if depth + 1 >= MAX_DEPTH {
                        return Err(self.here(Kind::TooDeep));
                    }
                    let outer = level.waiting[COLON].take();
                    attempt!(self.operator(level, COLON));
                    level.operand = attempt!(self.level(depth + 2, bracketed, true));
                    attempt!(self.complete(level, PLUS));
                    level.waiting[COLON] = outer;
                }
                b'+' => attempt!(self.operator(level, PLUS)),
                _ => attempt!(self.moves(&mut level.operand)),
            }
            // A group's own tokens have come by now, so the outermost is the last to be noted.
            if !token.previous.is_ascii_alphabetic() || !token.byte.is_ascii_alphabetic() {
                self.last_token = token.at;
            }
            attempt!(self.within_limit(token.at, self.cursor.at));
        }
        match level.plus {
            Some(sign) if level.operand.items == 0 && level.waiting[COLON].is_none() => {
                Err(fault(Kind::MissingOperand, sign))
            }
            _ => {
                attempt!(self.complete(level, PLUS));
                Ok(level.operand)
            }
        }
    }

    #[inline]
    const fn within_limit(&self, start: usize, end: usize) -> Result<(), Fault> {
        if self.sink.moves.len.saturating_add(self.sink.on_inverse) > MAX_MOVES {
            Err(Fault::new(Kind::TooLong, start, end))
        } else {
            Ok(())
        }
    }

    const fn step_over_sign(&mut self) {
        self.cursor.advance();
        self.after_group = false;
    }

    /// Reads the bracket that closes `open`, whose contents start at `mark`.
    const fn close(&mut self, bracket: Bracket, open: &Cursor, mark: Mark) -> Result<(), Fault> {
        let end = self.cursor.end;
        if !self.cursor.eat(if matches!(bracket, Bracket::Square) { b']' } else { b')' }) {
            return Err(Fault::new(Kind::Unclosed, open.at, open.end));
        }
        self.sink.record(Postfix::Group(mark.tokens, bracket), open.at, end);
        Ok(())
    }

    /// Reads and applies what follows a group: `3`, `'`, `*3`.
    const fn group_amount(&mut self, group: Mark) -> Result<(), Fault> {
        if matches!(self.cursor.byte, b')' | b']' | END) {
            self.after_group = true;
            return Ok(());
        }
        let start = self.cursor.at;
        let mut amount = Amount::read(&mut self.cursor, false);
        let mut ahead = self.cursor;
        ahead.skip_spaces();
        if amount.number.is_none() && ahead.eat(b'*') {
            ahead.skip_spaces();
            if ahead.byte.is_ascii_digit() {
                let times = Amount::read(&mut ahead, false);
                amount = Amount { prime: amount.prime != times.prime, ..times };
                self.cursor = ahead;
            }
        }
        attempt!(ambiguity::after_group(amount, start, self.cursor, self.size));
        match amount.times() {
            Ok(times) => self.sink.repeat(group, times, self.cursor.at),
            Err(kind) => return Err(Fault::new(kind, start, self.cursor.at)),
        }
        self.after_group = amount.number.is_none();
        Ok(())
    }

    /// Reads `{NAME}` and its amount.
    const fn name(&mut self) -> Result<(), Fault> {
        let open = self.cursor;
        let mark = self.sink.mark();
        self.cursor.advance();
        self.cursor.skip_spaces();
        let start = self.cursor.at;
        let mut end = self.cursor.at;
        while !self.cursor.eat(b'}') {
            match self.cursor.byte {
                b'\n' | END => return Err(Fault::new(Kind::Unclosed, open.at, open.end)),
                b' ' => {}
                _ => end = self.cursor.end,
            }
            self.cursor.advance();
        }
        let span = Span { start: open.at, end: self.cursor.at };
        match self.notation.names.get(open.text.split_at(end).0.split_at(start).1) {
            Some(alg)
                if self.size.expect(alg.size()).is_err()
                    && first_tied_to_size(alg.moves()).is_some() =>
            {
                return Err(fault(Kind::WrongSize, span));
            }
            Some(alg) => self.sink.extend(alg.moves(), span.start, span.end),
            None if start < end && matches!(&self.sink.tokens, Some(t) if t.defers_names) => {}
            None => return Err(fault(Kind::UnknownName, span)),
        }
        self.sink.record(Postfix::Name { moves: mark.tokens, start, end }, span.start, span.end);
        self.has_name = true;
        self.group_amount(mark)
    }
}
