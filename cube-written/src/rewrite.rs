//! Rewrites that keep the structure. Each flattens to what the flat alg's rewrite gives.

use crate::{
    item::{Branch, Item, What, narrow, siblings},
    settle,
    written::Written,
};
use alloc::vec::Vec;
use core::hint::select_unpredictable;
use cube_core::{
    Face, Move, Plane, Size, Symmetry,
    token::{Bracket, Gap, Join, Spelled, to_side},
};

impl Written {
    /// The inverse, with the same brackets. A comment stays on its line, and counts are dropped. In
    /// NISS the two sides change places.
    ///
    /// ```
    /// # use cubealg_written::Written;
    /// let alg: Written = "(R U R' U')2 [F: [R, U]]".parse()?;
    /// assert_eq!(alg.inverse().to_string(), "[F: [U, R]] (U R U' R')2");
    /// # Ok::<(), cube_core::ParseError>(())
    /// ```
    #[must_use]
    pub fn inverse(&self) -> Written {
        if self.is_plain {
            return Written { items: inverted(&self.items), words: self.words.clone(), ..*self };
        }
        let source = settle::before_rewrite(&self.items);
        let items = if self.is_niss() { switched(&source) } else { inverted(&source) };
        self.with_items(items)
    }

    /// The mirror image. A name becomes a group of moves, and counts are dropped.
    ///
    /// ```
    /// # use {cube_core::Plane, cubealg_written::Written};
    /// let alg: Written = "[r U r', D]".parse()?;
    /// assert_eq!(alg.mirror(Plane::M).to_string(), "[l' U' l, D']");
    /// # Ok::<(), cube_core::ParseError>(())
    /// ```
    #[must_use]
    pub fn mirror(&self, plane: Plane) -> Written {
        self.image(Symmetry::mirror(plane))
    }

    /// The alg done from another side, which takes the place of F. See [`Written::mirror`].
    #[must_use]
    pub fn on_side(&self, side: Face) -> Written {
        self.image(to_side(side))
    }

    /// The same structure with each move in standard spelling, which needs no options to be read.
    /// Each operator gets its brackets, and counts are dropped.
    #[must_use]
    pub fn standard(&self) -> Written {
        let mut items = settle::before_rewrite(&self.items).into_owned();
        for item in &mut items {
            if let What::Move(m, spelled) = &mut item.what {
                *spelled = settle::standard(*m);
            }
        }
        self.with_items(items)
    }

    pub(crate) fn with_items(&self, items: Vec<Item>) -> Written {
        Written::new(self.size, settle::after_rewrite(items), self.words.clone())
    }

    fn image(&self, symmetry: Symmetry) -> Written {
        let mut items = settle::before_rewrite(&self.items).into_owned();
        for item in &mut items {
            match &mut item.what {
                What::Move(m, spelled) => {
                    *m = m.map(|m| symmetry.turn(self.size, m));
                    *spelled = respelled(*spelled, symmetry);
                }
                What::Branch(branch @ Branch::Name, _) => {
                    // Parentheses would mean something else in NISS.
                    *branch = Branch::Group(Bracket::Square);
                    item.text = Default::default();
                }
                _ => {}
            }
        }
        self.with_items(items)
    }
}

/// What each letter turns. Its case and the numbers before it say how deep, which a symmetry keeps.
const LETTERS: [(u8, Move); 12] = [
    (b'U', Move::U),
    (b'R', Move::R),
    (b'F', Move::F),
    (b'D', Move::D),
    (b'L', Move::L),
    (b'B', Move::B),
    (b'M', Move::M),
    (b'E', Move::E),
    (b'S', Move::S),
    (b'X', Move::X),
    (b'Y', Move::Y),
    (b'Z', Move::Z),
];

fn respelled(spelled: Spelled, symmetry: Symmetry) -> Spelled {
    let is_its_letter = |(letter, _): &&(u8, Move)| letter.eq_ignore_ascii_case(&spelled.letter);
    let &(_, m) = LETTERS.iter().find(is_its_letter).expect("the parser has no other letters");
    let image = symmetry.turn(Size::of::<3>(), m);
    let same_layers = |(_, m): &&(u8, Move)| m.with_turn(image.turn()) == image;
    let &(capital, clockwise) = LETTERS.iter().find(same_layers).expect("each layer has a letter");
    let is_lowercase = spelled.letter.is_ascii_lowercase();
    let letter = if is_lowercase { capital.to_ascii_lowercase() } else { capital };
    let spelled = Spelled { letter, ..spelled };
    if image == clockwise { spelled } else { turned_back(spelled) }
}

/// A half turn stays as it is written.
fn turned_back(spelled: Spelled) -> Spelled {
    let times = select_unpredictable(spelled.times % 2 == 0, spelled.times, -spelled.times);
    Spelled { times, ..spelled }
}

fn inverted(items: &[Item]) -> Vec<Item> {
    let mut out = items.to_vec();
    // A branch that stands alone stays where it is, and so does its setup.
    let mut at = 0;
    while let [item, inside @ ..] = &items[at..]
        && let What::Branch(branch, times) = item.what
        && item.inside() == inside.len()
    {
        if let (Branch::Join { join: Join::Conjugate, first, .. }, 1..) = (branch, times) {
            at += 1 + first as usize;
        } else {
            invert_branch(inside, &mut out[at..]);
            return out;
        }
    }
    invert(&items[at..], &mut out[at..]);
    out
}

/// Writes the inverse of a sequence over `out`, which is as long.
///
/// Lines change places whole: each keeps the comments above it and at its end. Those below the last
/// move stay where they are.
pub fn invert(items: &[Item], out: &mut [Item]) {
    if siblings(items).any(|node| node[0].is_gap()) {
        invert_lines(items, out);
    } else {
        invert_nodes(items, out);
    }
}

fn invert_lines(items: &[Item], out: &mut [Item]) {
    let len = items.len();
    let mut line = Line::at(items, 0);
    loop {
        line.invert(items, &mut out[len - line.end..len - line.start]);
        let Some(next) = line.next(items) else { break };
        out[len - next.start] = items[line.end];
        line = next;
    }
    // Only now is it known how much is below the last move.
    if line.end < len {
        out.copy_within(len - line.end.., 0);
        out[line.end..].copy_from_slice(&items[line.end..]);
    }
}

/// A line that has moves, with the lines above it that have none. Its break is no part of it.
#[derive(Clone, Copy)]
struct Line {
    start: usize,
    /// Where its own items start and end, without the comments before and after.
    first: usize,
    last: usize,
    end: usize,
}

impl Line {
    fn at(items: &[Item], start: usize) -> Line {
        let is_aside = |item: &Item| item.is_comment() || item.is(Gap::LineBreak);
        let first = start + items[start..].iter().take_while(|item| is_aside(item)).count();
        let mut line = Line { start, first, last: first, end: first };
        while let Some(item) = items.get(line.end) {
            match item.what {
                What::Gap(Gap::LineBreak) => break,
                What::Gap(Gap::LineComment | Gap::BlockComment) => {
                    line.end += 1;
                    continue;
                }
                What::Branch(..) => line.end += 1 + item.inside(),
                _ => line.end += 1,
            }
            line.last = line.end;
        }
        line
    }

    fn next(&self, items: &[Item]) -> Option<Line> {
        let next = (self.end < items.len()).then(|| Line::at(items, self.end + 1));
        next.filter(|next| next.first < next.last)
    }

    fn invert(&self, items: &[Item], out: &mut [Item]) {
        let (first, end) = (self.first - self.start, self.last - self.start);
        copy(&items[self.start..self.first], &mut out[..first]);
        copy(&items[self.last..self.end], &mut out[end..]);
        invert_nodes(&items[self.first..self.last], &mut out[first..end]);
    }
}

/// Most of these copies are too short to be worth a call.
#[inline]
fn copy(items: &[Item], out: &mut [Item]) {
    match items {
        [] => {}
        [item] => out[0] = *item,
        _ => out.copy_from_slice(items),
    }
}

#[inline]
fn invert_nodes(mut items: &[Item], out: &mut [Item]) {
    while let Some(item) = items.split_off_first() {
        if let What::Branch(..) = item.what {
            let inside = items.split_off(..item.inside()).expect("an item counts those inside it");
            let node = &mut out[items.len()..][..=inside.len()];
            node[0] = *item;
            invert_branch(inside, node);
            continue;
        }
        let leaf = &mut out[items.len()];
        *leaf = *item;
        if let (What::Move(m, spelled), What::Move(inverse, back)) = (item.what, &mut leaf.what) {
            *inverse = m.map(Move::inverse);
            *back = turned_back(spelled);
        }
    }
}

/// Inverts the branch that `out` starts with, given what is inside it.
#[inline]
fn invert_branch(inside: &[Item], out: &mut [Item]) {
    let [Item { what: What::Branch(branch, times), .. }, rest @ ..] = out else { return };
    match branch {
        Branch::Group(_) if *times > 0 => invert(inside, rest),
        Branch::Join { join, first, .. } if *times > 0 => {
            let (a, b) = inside.split_at(*first as usize);
            if *join == Join::Commutator {
                *first = narrow(b.len());
            }
            let (left, right) = rest.split_at_mut(*first as usize);
            match join {
                Join::Commutator => (copy(b, left), copy(a, right)),
                Join::Conjugate => (copy(a, left), invert(b, right)),
                Join::Slash => (invert(a, left), copy(b, right)),
            };
        }
        _ => {
            copy(inside, rest);
            *times = -*times;
        }
    }
}

/// NISS with the moves of each side made on the other.
fn switched(items: &[Item]) -> Vec<Item> {
    let bracket = items.iter().find(|item| item.is_on_inverse()).and_then(Item::bracket);
    let mut out: Vec<Item> = Vec::with_capacity(items.len());
    // The parentheses that the normal moves so far went into.
    let mut open = None;
    for node in siblings(items) {
        match (node[0].is_on_inverse(), bracket) {
            (false, Some(bracket)) if !node[0].is_gap() => {
                let group = *open.get_or_insert_with(|| {
                    out.push(Item::new(What::Branch(Branch::Group(bracket), 1), 0));
                    out.len() - 1
                });
                out[group].inside += narrow(node.len());
                out.extend_from_slice(node);
            }
            (is_on_inverse, _) => {
                open = None;
                out.extend_from_slice(&node[usize::from(is_on_inverse)..]);
            }
        }
    }
    settle::before_rewrite(&out).into_owned()
}
