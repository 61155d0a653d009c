//! The claim `UF -> UB -> DF`.
//!
//! Each sticker goes to the next, and the last to the first. A list that ends on its first piece
//! is closed already, so `UF -> FU` is a flip and `UFR -> RUF` a twist.

use super::{Report, effect::Effect};
use crate::{
    alg::AlgView,
    geometry::{Name, Rotation, Size, Sticker},
    text::{Cursor, Typed},
};

pub(super) const fn check(alg: AlgView, text: &str, out: &mut Report) {
    // The alg's cycles, less those of the pieces that the claim has named so far.
    let mut rest = Effect { cycles: alg.perm.cycles(), hidden_centers: false };
    let mut reader = CycleReader::new(alg.size(), text);
    // The first step of the claim that the alg does not make.
    let mut wrong = None;
    loop {
        let (from, to) = match reader.step() {
            Ok(Some(step)) => step,
            Ok(None) => break,
            Err(report) => return *out = report,
        };
        // A centre alg is done on unsolved centres, so there it matters where each one goes.
        rest.hidden_centers |= from.piece_len() == 1;
        if wrong.is_none() && !alg.perm.source(to).is(from) {
            wrong = Some((from, to));
        }
        // A cycle ends on its first piece, so this skips them all.
        rest.cycles.skip_piece(to);
    }

    let rotation = alg.net_rotation();
    let mut probe = Effect { cycles: rest.cycles.copy(), ..rest };
    if wrong.is_none() && probe.next().is_none() {
        return;
    } else if rotation.index() != Rotation::IDENTITY.index() {
        say!(out, "it ends with the cube rotated, which `", rotation.inverse(), "` would undo; ");
    }
    match wrong {
        Some((from, to)) => {
            say!(out, from, " goes to ", alg.perm.target(from), ", not ", to, ": it ");
            say!(out, Effect { cycles: alg.perm.cycles(), ..rest });
        }
        None => say!(out, "it also ", rest),
    }
}

/// Reads cycles a step at a time, for the claim and for a state that is given by its cycles.
#[allow(missing_debug_implementations, reason = "not a stable interface")]
pub struct CycleReader<'a> {
    size: Size,
    text: &'a str,
    cursor: Cursor<'a>,
    /// The first sticker of the cycle that is being read, and its latest.
    ends: Option<(Sticker, Sticker)>,
}

impl<'a> CycleReader<'a> {
    /// A reader at the start of `text`.
    pub const fn new(size: Size, text: &'a str) -> Self {
        CycleReader { size, text, cursor: Cursor::new(text), ends: None }
    }

    /// The next sticker and the place that it goes to. `None` at the end.
    ///
    /// # Errors
    /// If the text is not cycles of this cube's stickers.
    pub const fn step(&mut self) -> Result<Option<(Sticker, Sticker)>, Report> {
        if let Some((first, last)) = self.ends {
            let has_next = arrow(&mut self.cursor);
            if has_next || !last.piece().is(first.piece()) {
                let next = if has_next { attempt!(self.sticker()) } else { first };
                self.ends = Some((first, next));
                return Ok(Some((last, next)));
            } else if self.cursor.at_end() {
                return Ok(None);
            } else if !(self.cursor.eat(b',') || self.cursor.eat(b';')) {
                let out = &mut Report::new();
                say!(out, "expected `->` between stickers, or `,` between cycles, before `");
                say!(out, Typed(self.text.split_at(self.cursor.at).1), "`");
                return Err(*out);
            }
        }
        skip_space(&mut self.cursor);
        let first = attempt!(self.sticker());
        if !arrow(&mut self.cursor) {
            let out = &mut Report::new();
            say!(out, "a cycle needs two stickers or more, as in `UF -> UB -> DF`");
            return Err(*out);
        }
        let next = attempt!(self.sticker());
        self.ends = Some((first, next));
        Ok(Some((first, next)))
    }

    /// Reads a sticker's name, or says why there is none.
    const fn sticker(&mut self) -> Result<Sticker, Report> {
        let cursor = &mut self.cursor;
        let start = cursor.at;
        if let Some(name) = Name::read(cursor)
            && let Some(sticker) = name.on(self.size)
        {
            return Ok(sticker);
        }
        while cursor.byte.is_ascii_alphanumeric() || (cursor.at == start && !cursor.at_end()) {
            cursor.advance();
        }
        let name = Typed(self.text.split_at(cursor.at).0.split_at(start).1);
        let out = &mut Report::new();
        say!(out, "`", name, "` is not a sticker of the ", self.size, "; names are like ");
        say!(out, if self.size.get() > 3 { "UFR, UFr and Ufr" } else { "UFR, RUF and FU" });
        Err(*out)
    }
}

const fn skip_space(cursor: &mut Cursor) {
    while cursor.eat(b' ') || cursor.eat(b'\n') {}
}

/// Steps over `->`, `→`, `=>`, `>` or the hyphen of `UFR-UBR-RDF`, and the space around it.
const fn arrow(cursor: &mut Cursor) -> bool {
    skip_space(cursor);
    let mut ahead = *cursor;
    let hyphen = ahead.eat(b'-');
    while ahead.eat(b'-') || ahead.eat(b'=') {}
    let head = !ahead.at_end() && (ahead.byte == b'>' || matches!(ahead.char(), '→' | '⇒' | '⟶'));
    if head || hyphen {
        *cursor = if head { ahead.next() } else { ahead };
        skip_space(cursor);
    }
    head || hyphen
}
