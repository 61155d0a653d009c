//! The goals that cubers have names for, and goals as text.

use super::Goal;
use crate::{
    geometry::{Edge, Face, PieceSet},
    text::{Cursor, UnknownName},
};
use core::str::FromStr;

const E_SLICE: PieceSet = PieceSet::F2L.without(PieceSet::layer(Face::D)).within(PieceSet::EDGES);
const LEFT_BLOCK: PieceSet = PieceSet::layer(Face::L).within(PieceSet::F2L);
const RIGHT_BLOCK: PieceSet = PieceSet::layer(Face::R).within(PieceSet::F2L);
const LINE: PieceSet = PieceSet::edge(Edge::DF).with(PieceSet::edge(Edge::DB));

impl Goal {
    /// Every piece solved.
    pub const SOLVED: Goal = Goal::solved(PieceSet::ALL);
    /// The first two layers.
    pub const F2L: Goal = Goal::solved(PieceSet::F2L);
    /// The cross on D.
    pub const CROSS: Goal = Goal::solved(PieceSet::CROSS);
    /// The eight corners.
    pub const CORNERS: Goal = Goal::solved(PieceSet::CORNERS);
    /// The twelve edges.
    pub const EDGES: Goal = Goal::solved(PieceSet::EDGES);
    /// The cross and any one pair.
    pub const XCROSS: Goal = Goal::cross_with_pairs(1);
    /// The cross and any three pairs.
    pub const XXXCROSS: Goal = Goal::cross_with_pairs(3);
    /// The edges oriented, so that no quarter turn of F or B is needed.
    pub const EO: Goal = Goal::oriented(PieceSet::EDGES);
    /// The edges oriented, with DF and DB solved.
    pub const EOLINE: Goal = Goal::EO.with(Goal::solved(LINE));
    /// The edges oriented, with the cross solved.
    pub const EOCROSS: Goal = Goal::EO.with(Goal::CROSS);
    /// No corner twisted and no edge flipped.
    pub const ORIENTATION: Goal = Goal::oriented(PieceSet::ALL);
    /// Domino reduction: all pieces oriented, and the E slice's edges in it.
    pub const DR: Goal = Goal::ORIENTATION.with(Goal::grouped(E_SLICE));
    /// Roux's first block: the lower 1x2x3 on L.
    pub const FIRST_BLOCK: Goal = Goal::solved(LEFT_BLOCK);
    /// Both of Roux's blocks.
    pub const BLOCKS: Goal = Goal::solved(LEFT_BLOCK.with(RIGHT_BLOCK));
    /// D of one colour.
    pub const FACE: Goal = Goal::oriented(PieceSet::layer(Face::D));
    /// The D layer solved.
    pub const LAYER: Goal = Goal::solved(PieceSet::layer(Face::D));

    /// The goals that are constants, by name.
    pub(crate) const NAMED: &[(&str, Goal)] = &[
        ("f2l", Goal::F2L),
        ("cross", Goal::CROSS),
        ("corners", Goal::CORNERS),
        ("edges", Goal::EDGES),
        ("solved", Goal::SOLVED),
        ("xcross", Goal::XCROSS),
        ("xxxcross", Goal::XXXCROSS),
        ("eo", Goal::EO),
        ("eoline", Goal::EOLINE),
        ("eocross", Goal::EOCROSS),
        ("orientation", Goal::ORIENTATION),
        ("dr", Goal::DR),
        ("first_block", Goal::FIRST_BLOCK),
        ("blocks", Goal::BLOCKS),
        ("face", Goal::FACE),
        ("layer", Goal::LAYER),
    ];

    /// Reads a list of goals, [pieces](PieceSet::parse) to be solved, and pieces within
    /// `oriented( )`, `permuted( )` or `grouped( )`. In a list, `DR` in capitals is the edge.
    ///
    /// ```
    /// # use cubealg_core as cubealg;
    /// use cubealg::{Goal, PieceSet};
    ///
    /// let top = Goal::oriented(PieceSet::LAST_LAYER);
    /// assert_eq!(Goal::parse("f2l oriented(last_layer)"), Ok(Goal::F2L.with(top)));
    /// ```
    ///
    /// # Errors
    /// If a word is none of those, or there is none. `DR` alone could be the edge or the goal `dr`.
    pub const fn parse(text: &str) -> Result<Goal, UnknownName> {
        const EXPECTED: &str = "a goal or a piece, such as f2l, cross, xcross, eo, dr, blocks, \
            corners, UFR, UF or oriented(last_layer)";
        let mut cursor = Cursor::new(text);
        if is_lone_dr(cursor) {
            const BOTH: &str = "clear: write `dr` for domino reduction, or `RD` for the edge";
            return Err(UnknownName::new(text, BOTH));
        }
        let mut pieces = PieceSet::NONE;
        let mut others: Option<Goal> = None;
        loop {
            PieceSet::skip_separators(&mut cursor);
            match others {
                _ if !cursor.at_end() => {}
                Some(others) if pieces.is_empty() => return Ok(others),
                Some(others) => return Ok(others.with(Goal::solved(pieces))),
                None if pieces.is_empty() => {}
                None => return Ok(Goal::solved(pieces)),
            }
            let rest = text.split_at(cursor.at).1;
            let mut ahead = cursor;
            if let Some(more) = PieceSet::read(&mut ahead) {
                pieces = pieces.with(more);
                cursor = ahead;
            } else if let Some(goal) = Goal::read(&mut cursor) {
                others = Some(if let Some(others) = others { others.with(goal) } else { goal });
            } else {
                return Err(UnknownName::new(rest, EXPECTED));
            }
        }
    }

    const fn read(cursor: &mut Cursor) -> Option<Goal> {
        let mut named = Goal::NAMED;
        while let [(name, goal), rest @ ..] = named {
            if eat_name(cursor, name) {
                return Some(*goal);
            }
            named = rest;
        }
        let (oriented, permuted) = (cursor.eat_word("oriented"), cursor.eat_word("permuted"));
        if !(oriented || permuted || cursor.eat_word("grouped")) {
            return None;
        }
        match bracketed_pieces(cursor) {
            Some(pieces) if oriented => Some(Goal::oriented(pieces)),
            Some(pieces) if permuted => Some(Goal::permuted(pieces)),
            Some(pieces) => Some(Goal::grouped(pieces)),
            None => None,
        }
    }
}

/// Whether the text is just `dr` in a spelling that names a piece too: `DR`, or a big cube's `Dr`.
const fn is_lone_dr(mut cursor: Cursor) -> bool {
    PieceSet::skip_separators(&mut cursor);
    let is_dr = cursor.eat(b'D') && (cursor.eat(b'R') || cursor.eat(b'r'));
    PieceSet::skip_separators(&mut cursor);
    is_dr && cursor.at_end()
}

/// Steps over a name, in either case and with any hyphens or underscores: `x-cross`, `FirstBlock`.
const fn eat_name(cursor: &mut Cursor, name: &str) -> bool {
    let mut ahead = *cursor;
    let mut letters = name.as_bytes();
    while let [letter, rest @ ..] = letters {
        if *letter != b'_' {
            while ahead.at > cursor.at && (ahead.eat(b'-') || ahead.eat(b'_')) {}
            if !ahead.byte.eq_ignore_ascii_case(letter) {
                return false;
            }
            ahead.advance();
        }
        letters = rest;
    }
    let is_whole = !ahead.byte.is_ascii_alphanumeric();
    if is_whole {
        *cursor = ahead;
    }
    is_whole
}

const fn bracketed_pieces(cursor: &mut Cursor) -> Option<PieceSet> {
    cursor.skip_spaces();
    if !cursor.eat(b'(') {
        return None;
    }
    let mut pieces = PieceSet::NONE;
    loop {
        PieceSet::skip_separators(cursor);
        if !pieces.is_empty() && cursor.eat(b')') {
            return Some(pieces);
        }
        let Some(more) = PieceSet::read(cursor) else { return None };
        // A goal cannot tell one wing or centre of a big cube from its neighbours unless it is solved.
        if Goal::solved(more).fixed == 0 {
            return None;
        }
        pieces = pieces.with(more);
    }
}

impl FromStr for Goal {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Goal, UnknownName> {
        Goal::parse(text)
    }
}
