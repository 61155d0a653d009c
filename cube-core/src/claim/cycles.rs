//! The claim `UF -> UB -> DF`.
//!
//! Each sticker goes to the next, and the last to the first. A list that ends on its first piece
//! is closed already, so `UF -> FU` is a flip and `UFR -> RUF` a twist.

use super::{Report, effect::Effect};
use crate::{
    alg::AlgView,
    geometry::{Name, Rotation, Sticker},
    text::{Cursor, Typed},
};

pub(super) const fn check(alg: AlgView, text: &str, out: &mut Report) {
    // The alg's cycles, less those of the pieces that the claim has named so far.
    let mut rest = Effect { cycles: alg.perm.cycles(), hidden_centers: false };
    let mut cursor = Cursor::new(text);
    // The first step of the claim that the alg does not make.
    let mut wrong = None;
    loop {
        skip_space(&mut cursor);
        let Some(first) = sticker(alg, text, &mut cursor, out) else { return };
        // A centre alg is done on unsolved centres, so there it matters where each one goes.
        rest.hidden_centers |= first.piece_len() == 1;
        rest.cycles.skip_piece(first);
        let mut last = first;
        let mut has_a_step = false;
        loop {
            let next = if arrow(&mut cursor) {
                let Some(next) = sticker(alg, text, &mut cursor, out) else { return };
                next
            } else if !has_a_step {
                return say!(out, "a cycle needs two stickers or more, as in `UF -> UB -> DF`");
            } else if last.piece().is(first.piece()) {
                break;
            } else {
                first
            };
            if wrong.is_none() && !alg.perm.source(next).is(last) {
                wrong = Some((last, next));
            }
            rest.cycles.skip_piece(next);
            last = next;
            has_a_step = true;
        }
        if cursor.at_end() {
            break;
        } else if !(cursor.eat(b',') || cursor.eat(b';')) {
            say!(out, "expected `->` between stickers, or `,` between cycles, before `");
            return say!(out, Typed(text.split_at(cursor.at).1), "`");
        }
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

/// Reads a sticker's name, or says why there is none.
const fn sticker(
    alg: AlgView,
    text: &str,
    cursor: &mut Cursor,
    out: &mut Report,
) -> Option<Sticker> {
    let start = cursor.at;
    if let Some(name) = Name::read(cursor)
        && let Some(sticker) = name.on(alg.size())
    {
        return Some(sticker);
    }
    while cursor.byte.is_ascii_alphanumeric() || (cursor.at == start && !cursor.at_end()) {
        cursor.advance();
    }
    let name = Typed(text.split_at(cursor.at).0.split_at(start).1);
    say!(out, "`", name, "` is not a sticker of the ", alg.size(), "; names are like ");
    say!(out, if alg.size().get() > 3 { "UFR, UFr and Ufr" } else { "UFR, RUF and FU" });
    None
}
