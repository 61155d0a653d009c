//! The words of a parse error: what is wrong, where, and what to write.

use super::{
    Lowercase, MAX_DEPTH, Notation, ParseError, ParseErrorKind as Kind,
    spelling::{Family, Spelling},
};
use crate::{
    geometry::Size,
    moves::{MAX_MOVES, Move},
    text::{Caller, Cursor, Message, OptionNames, Typed, cursor::OTHER},
};

const PICK: &str = "pick one meaning with ";

pub(super) const fn explain(error: &ParseError, caller: Caller) -> Message {
    let mut message = Message::new();
    let mut advice = Message::new();
    word(error, caller.names(), &mut message, &mut advice);
    if error.excerpt.line > 0 {
        say!(&mut message, " (line ", error.excerpt.line as usize, ")");
    }
    say!(&mut message, &error.excerpt, "\nhelp: ", advice.as_str());
    message
}

const fn word(error: &ParseError, names: &OptionNames, out: &mut Message, help: &mut Message) {
    let marked = error.excerpt.marked();
    let token = Typed(marked);
    let first = Cursor::new(marked);
    /// The reason, which follows the marked text, and the advice.
    macro_rules! tell {
        ($($reason:expr),+; $($advice:expr),+) => {{
            say!(out, "`", token, "` ", $($reason),+);
            say!(help, $($advice),+);
        }};
    }
    match error.kind {
        Kind::UnknownMove => {
            say!(out, "`", token, "` is not a move");
            unknown_move(error, out, help);
        }
        Kind::Word => match Cursor::new(error.excerpt.after()).byte {
            b':' => tell!("is a word, not moves"; "leave out the label"),
            _ => tell!("is a word, not moves";
                "if it is moves, put spaces between them; a comment starts with `//`, ",
                "and another alg is used as `{NAME}`"),
        },
        Kind::StrayAmount if Spelling::read(&mut Cursor::new(marked)).is_some() => {
            tell!("has a layer number, which only a face takes"; "an amount follows its move: `M2`, `y2`");
        }
        Kind::StrayAmount if numbers_a_line(error) => tell!("belongs to no move";
            "give one alg at a time, with at most one number before it: `1. R U F`"),
        Kind::StrayAmount => tell!("belongs to no move";
            "an amount comes once, right after its move or bracket: `U2'`, `(R U)3`"),
        Kind::StrayRepeat => tell!("needs a group before it and a count after it";
            "put brackets round the moves to repeat: `(R U)*2`"),
        Kind::ZeroAmount => tell!("turns zero times"; "leave it out, or give an amount from 1"),
        Kind::Unclosed if first.at_block_comment() => {
            tell!("opens a comment that is not closed"; "close it with `*/`")
        }
        Kind::Unclosed => {
            let closer = match first.byte {
                b'(' => ")",
                b'[' => "]",
                _ => "}",
            };
            tell!("is not closed"; "close it with `", closer, "`");
        }
        Kind::Unopened => tell!("closes nothing"; "remove it, or add the opening bracket"),
        Kind::MissingOperand => {
            tell!("needs moves on both sides"; "add the missing moves, or remove it")
        }
        Kind::NoSuchLayer => {
            say!(out, "`", token, "` ");
            no_such_layer(error.size, marked, names, out, help);
        }
        Kind::UnknownName => tell!("names no alg"; names.unknown_name),
        Kind::WrongSize => {
            tell!("is not an alg for the ", error.size; "only face turns and rotations mean the same on every cube")
        }
        Kind::WideOrSlice => {
            say!(out, "`", token, "` could be a wide turn or an inner slice on the ", error.size);
            wide_or_slice(error.size, marked, names, help);
        }
        Kind::MiddleOrInner => {
            tell!("could turn the middle layer or all inner layers of the ", error.size;
                "write `", first.byte.to_ascii_lowercase() as char, "` for the middle layer, or ");
            say!(help, PICK, names.slices);
        }
        Kind::OneLayerOrBoth => {
            let face = first.byte as char;
            let slice = first.next().byte as char;
            let amount = Typed(marked.split_at(first.next().end).1);
            tell!("could put its amount on one layer or on both";
                "write `", face, "w", amount, "` for both, or `", face, " ", slice, amount, "` for the slice alone");
        }
        Kind::AmountOrLayer => {
            let (before, number, after) = split_at_last_gap(marked);
            tell!("has a number that could be an amount or a layer";
                "write `", before, " ", number, after, "` for a layer, or `", before, number, " ", after,
                "` for an amount");
        }
        Kind::RepeatOrRotation => tell!("could be a repeat or the rotation x";
            "write a repeat as `(R U)2` or `(R U)*2`, and the rotation as `x`, `x'` or `x2'` after a space"),
        Kind::CountOrRepeat => tell!("could be a repeat or a move count";
            "write a repeat as `(R U)3`, and a count with its metric, as `(3 htm)`"),
        Kind::CountOrMove => tell!("could be a move count or a wide turn";
            "write a count as `(2 htm)`, and the move as `Fw`"),
        Kind::WideOrRotation => {
            tell!("could be a move or, in older notation, a rotation";
                "write the move without brackets, or the rotation as `x`, `y` or `z`, or ");
            say!(help, PICK, names.bracketed);
        }
        Kind::MoveOrSuffix => tell!("could be two moves or, in older notation, one slice move";
            "put a space between two moves; write the old `Rs` as `R L'`, and `Rm` as `M'`"),
        Kind::MoveOrInsertion => tell!("could be a move or mark an insertion";
            "write a move without brackets; for an insertion, write its moves in place"),
        Kind::LabelOrSetup => tell!("could be a case's label or a setup move";
            "leave out a label; put a setup and its body in brackets: `[", token, " …]`"),
        Kind::PairOrMoves => tell!("could be a letter pair or two moves";
            "leave out a name, or put it after `//`; put a space between two moves"),
        Kind::CommutatorOrList => tell!("could make a commutator or separate a list";
            "write a commutator as `[A, B]`, with one comma, and a sequence with spaces alone"),
        Kind::OperatorOrSeparator => tell!("could be an operator or a separator";
            "put brackets round an operator and its two sides, `[A", token, " B]`, or remove a separator"),
        Kind::SlashOrAlternative => tell!("could offer alternatives or mean A B A2 B' A";
            "keep one alternative; the operator takes one quarter turn on its left and other layers ",
            "on its right: `U/R' E R`"),
        Kind::JoinOrInsertion => tell!("could join two algs or mark an insertion";
            "to join plain moves, use a space; for an insertion, write its moves in place"),
        Kind::Niss => {
            tell!("starts moves on the inverse scramble"; "read it as NISS, with ", names.niss)
        }
        Kind::NissOrGroup => tell!("could group moves or make them on the inverse scramble";
            "in NISS a group goes in square brackets, `[R U]2`, and parentheses stand outside ",
            "all brackets and operators"),
        Kind::TooDeep => {
            tell!("nests deeper than the limit of ", MAX_DEPTH, " levels"; "use fewer brackets")
        }
        Kind::TextTooLong => {
            say!(out, "the text is longer than the limit of 1 GiB");
            say!(help, "give one alg at a time");
        }
        Kind::TooLong => {
            say!(out, "the alg expands to more than the limit of ", MAX_MOVES, " moves");
            say!(help, "repeat less; `Perm::pow` gives the effect of any number of repeats");
        }
        Kind::AmountTooLarge => tell!("is past the limit of ", MAX_MOVES, " for an amount";
            "repeat less; `Perm::pow` gives the effect of any number of repeats"),
        Kind::NotOneMove => {
            say!(out, "the text is not exactly one move");
            say!(help, "write one move, such as `R'`; any other number of moves is an alg");
        }
        Kind::BufferTooSmall => {
            say!(out, "the alg has more moves than the buffer holds");
            say!(help, "`Notation::count` gives the length needed");
        }
    }
}

/// Whether the marked text starts its line as `2.` or `2)` does.
const fn numbers_a_line(error: &ParseError) -> bool {
    let mut before = Cursor::new(error.excerpt.before());
    before.skip_spaces();
    before.at_end() && matches!(Cursor::new(error.excerpt.after()).byte, b'.' | b')')
}

const fn unknown_move(error: &ParseError, out: &mut Message, help: &mut Message) {
    let cursor = Cursor::new(error.excerpt.marked());
    let advice = match cursor.char() {
        'W' | 'w' => "a wide turn is a capital face letter and a small w, before the amount: `Rw2`",
        '"' | '”' | '“' | '″' => "write a prime as `'` and a half turn as `2`",
        '-' | '–' => "write a prime as `'`, and a range of layers as `2-3Rw`",
        '#' | '%' | '!' => "a comment starts with `//`",
        '<' | '>' => "groups go in `( )` or `[ ]`",
        'I' | 'i' => "a small `i` right after a move is its prime: `Ri`",
        'a' => "write the old antislice `Ra` as `R L`, and leave out a case's label",
        'c' => "write the old rotation `Rc` as `x`, and leave out a case's label",
        '^' => "NISS has parentheses, `^(F)`; for an insertion, write its moves in place",
        '@' => "for an insertion, write its moves in place",
        'O' | 'o' => "give one alg at a time",
        _ => "the moves are U R F D L B, wide Rw, slices M E S and rotations x y z",
    };
    say!(help, advice);
    // A look-alike from another alphabet shows nothing wrong, so give its code point.
    if cursor.byte == OTHER {
        let code = cursor.char() as u32;
        let mut digit = if code > 0xffff { 6 } else { 4 };
        say!(out, " (U+");
        while digit > 0 {
            digit -= 1;
            let nibble = code >> (4 * digit) & 0xf;
            say!(out, b"0123456789ABCDEF"[nibble as usize] as char);
        }
        say!(out, ")");
    }
}

const fn no_such_layer(
    size: Size,
    token: &str,
    names: &OptionNames,
    out: &mut Message,
    help: &mut Message,
) {
    let n = size.get();
    // The excerpt may have cut a move with very many digits.
    let Some(spelling) = Spelling::read(&mut Cursor::new(token)) else {
        say!(out, "is not on the ", size);
        return say!(help, "layers count from 1 to ", n);
    };
    let (first, last) = match spelling.layers(size, &Notation::new().lowercase(Lowercase::Slice)) {
        Ok(layers) if !matches!(spelling.family, Family::Slice) => layers,
        _ if n == 2 => (2, 2),
        _ => {
            say!(out, "turns the middle layer, but a ", size, " has none");
            say!(help, "name the layers, as in `", n / 2, "-", n / 2 + 1, spelling.face, "w`");
            if !spelling.is_lowercase() {
                say!(help, ", or turn all inner layers with ", names.inner_slices);
            }
            return;
        }
    };
    if first == 0 || last == 0 {
        say!(out, "names layer 0");
        return say!(help, "layers count from 1 at the face");
    } else if first > last {
        say!(out, "names its layers backwards");
        return say!(help, "put the outer one first: `", last, "-", first, spelling.face, "w`");
    } else if n == 2 {
        say!(out, "needs an inner layer, but a 2x2 has only faces");
        if matches!(spelling.family, Family::Face) {
            say!(help, "write `", spelling.face, "` for the face; ");
        }
    } else if first == 1 {
        say!(out, "turns ", last, " layers, but a ", size, " has ", n);
    } else {
        say!(out, "turns layer ", last, ", but a ", size, " has ", n);
    }
    let Ok(bigger) = Size::new(if last == Size::MAX.get() { last } else { last + 1 }) else {
        return say!(help, "the largest cube is the ", Size::MAX);
    };
    say!(help, "for a bigger cube, name its size: ");
    OptionNames::fill(names.alg_size, bigger.get(), help);
}

const fn wide_or_slice(size: Size, token: &str, names: &OptionNames, help: &mut Message) {
    if let Some(spelling) = Spelling::read(&mut Cursor::new(token))
        && let (Some(wide), Some(slice)) =
            (meaning(&spelling, size, Lowercase::Wide), meaning(&spelling, size, Lowercase::Slice))
    {
        say!(help, "write `", wide, "` or `", slice, "`, or ");
    }
    say!(help, PICK, names.lowercase);
}

const fn meaning(spelling: &Spelling, size: Size, lowercase: Lowercase) -> Option<Move> {
    match spelling.resolve(size, &Notation::new().lowercase(lowercase)) {
        Ok(m) => m,
        Err(_) => None,
    }
}

/// Splits `y3Rw` around the last number that a letter follows.
const fn split_at_last_gap(token: &str) -> (Typed<'_>, Typed<'_>, Typed<'_>) {
    let mut cursor = Cursor::new(token);
    let mut start = 0;
    let mut end = 0;
    while !cursor.at_end() {
        let at = cursor.at;
        if cursor.number().is_none() {
            cursor.advance();
        } else if cursor.byte.is_ascii_alphabetic() && cursor.byte != b'i' {
            (start, end) = (at, cursor.at);
        }
    }
    let (head, after) = token.split_at(end);
    let (before, number) = head.split_at(start);
    (Typed(before), Typed(number), Typed(after))
}
