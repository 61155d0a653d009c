//! Keeps the text of a rewritten alg readable.
//!
//! Some text has one meaning only where it stands: `x2` before a group is a rotation, and after it may
//! be a repeat. A rewrite moves such text, so it is changed for a form that is safe anywhere.

use crate::item::{Branch, Item, What, narrow, siblings};
use alloc::{borrow::Cow, vec::Vec};
use cube_core::{
    Move,
    token::{Bracket, Gap, Spelled},
};

/// A move in standard spelling. One that comes full circle is `U4`.
pub fn standard(m: Option<Move>) -> Spelled {
    m.map_or(Spelled { times: 4, ..Spelled::standard(Move::U) }, Spelled::standard)
}

/// Drops the counts, and gives brackets to each operator that has none round it or is beside a `+`.
pub fn before_rewrite(items: &[Item]) -> Cow<'_, [Item]> {
    let needs_work = items.iter().any(|item| item.is(Gap::Count) || item.is(Gap::Plus))
        || siblings(items).any(|node| node[0].is_bare_join());
    if needs_work { Cow::Owned(rebuilt(items)) } else { Cow::Borrowed(items) }
}

/// Respells the moves that could be misread, and ends each comment's line.
pub fn after_rewrite(mut items: Vec<Item>) -> Vec<Item> {
    let mut has_open_comment = false;
    respell(&mut items, Around::default(), &mut has_open_comment);
    if has_open_comment { rebuilt(&items) } else { items }
}

/// Whether a move could be taken for a repeat, as `x2` is after a group.
pub fn may_be_repeat(spelled: Spelled) -> bool {
    spelled.letter.eq_ignore_ascii_case(&b'x') && spelled.times.abs() > 1
}

/// Whether these brackets leave an inverse nothing to settle: no lone move, and no gap such as a
/// comment that could hide the closing bracket.
pub fn is_plain_group(bracket: Bracket, inside: &[Item]) -> bool {
    !matches!(bracket, Bracket::Inverse { .. })
        && inside.len() > 1
        && !inside.iter().any(Item::is_gap)
}

fn rebuilt(items: &[Item]) -> Vec<Item> {
    let mut out = Vec::with_capacity(items.len());
    rebuild(items, true, &mut out);
    out
}

fn rebuild(items: &[Item], is_whole_alg: bool, out: &mut Vec<Item>) {
    let needs_brackets = is_whole_alg || siblings(items).any(|node| node[0].is(Gap::Plus));
    let is_kept = |node: &&[Item]| !node[0].is(Gap::Count) && !node[0].is(Gap::Plus);
    let mut nodes = siblings(items).filter(is_kept).peekable();
    while let Some(node) = nodes.next() {
        let (mut item, inside) = (node[0], &node[1..]);
        let at = out.len();
        out.push(item);
        if let What::Branch(Branch::Join { bracket, first, .. }, _) = &mut item.what {
            let (a, b) = inside.split_at(*first as usize);
            rebuild(a, false, out);
            *first = narrow(out.len() - at - 1);
            rebuild(b, false, out);
            if needs_brackets {
                bracket.get_or_insert(Bracket::Square);
            }
        } else {
            rebuild(inside, false, out);
        }
        out[at] = Item { inside: narrow(out.len() - at - 1), ..item };

        let ends_line = nodes.peek().map_or(is_whole_alg, |next| next[0].is(Gap::LineBreak));
        if item.is(Gap::LineComment) && !ends_line {
            out.push(Item::new(What::Gap(Gap::LineBreak), 0));
        }
    }
}

/// Where a sequence stands.
#[derive(Clone, Copy, Default)]
struct Around {
    is_inside: bool,
    /// It is one move in brackets.
    is_lone: bool,
    /// A group with no count has just closed.
    is_after_group: bool,
}

fn respell(mut items: &mut [Item], mut around: Around, has_open_comment: &mut bool) {
    while let Some(item) = items.split_off_first_mut() {
        let inside = items.split_off_mut(..item.inside()).expect("an item counts those inside it");
        let within = Around { is_inside: true, ..Around::default() };
        match &mut item.what {
            What::Move(m, spelled) => {
                *spelled = safe_spelling(*m, *spelled, around);
                around.is_after_group = false;
            }
            What::Gap(Gap::LineBreak) => around.is_after_group = false,
            What::Gap(Gap::LineComment) => {
                *has_open_comment |=
                    items.first().map_or(around.is_inside, |next| !next.is(Gap::LineBreak));
            }
            What::Gap(_) => {}
            What::Branch(branch, times) => {
                match *branch {
                    Branch::Join { first, .. } => {
                        let (a, b) = inside.split_at_mut(first as usize);
                        respell(a, within, has_open_comment);
                        respell(b, within, has_open_comment);
                    }
                    Branch::Group(_) => {
                        let is_lone = inside.iter().filter(|item| !item.is_gap()).nth(1).is_none();
                        let is_after_group = is_lone && around.is_after_group;
                        respell(
                            inside,
                            Around { is_lone, is_after_group, ..within },
                            has_open_comment,
                        );
                    }
                    Branch::Name => {}
                }
                around.is_after_group = times.abs() == 1;
            }
        }
    }
}

fn safe_spelling(m: Option<Move>, spelled: Spelled, around: Around) -> Spelled {
    let is_x = spelled.letter.eq_ignore_ascii_case(&b'x');
    // `x3` may be a repeat, `(r)` a rotation, `(2f)` a count and `[s2]` the mark of an insertion.
    let is_doubtful = (is_x && spelled.times.abs() > 2)
        || (around.is_lone && spelled.letter.is_ascii_lowercase());
    let is_slice = matches!(spelled.letter, b'm' | b'e' | b's');
    let spelled = match m {
        // A capital would turn other layers of some cubes.
        Some(_) if is_doubtful && is_slice => {
            let times = [-2, 1, -2, -1][spelled.times.rem_euclid(4) as usize];
            return Spelled { times, ..spelled };
        }
        _ if is_doubtful => standard(m),
        _ => spelled,
    };
    let may_be_twice =
        spelled.letter.eq_ignore_ascii_case(&b'x') && spelled.times == 2 && around.is_after_group;
    if may_be_twice { Spelled { times: -2, ..spelled } } else { spelled }
}
