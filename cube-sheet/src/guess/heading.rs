//! What a heading hints at.

use crate::{Reader, name};
use cube_core::ClaimKind;

/// How many rows of titles and notes may stand above the header.
pub const MAX_PREAMBLE: usize = 100;

/// The plain headings, as constants. Where a sheet has several, the first here wins.
pub const NAMES: [&str; 3] = ["NAME", "CASE", "CASE_NAME"];
pub const ALGS: [&str; 3] = ["ALG", "ALGORITHM", "ALGS"];
pub const CLAIMS: [(ClaimKind, &[&str]); 9] = [
    (ClaimKind::Order, &["ORDER"]),
    (ClaimKind::SameAs, &["SAME_AS", "SAMEAS"]),
    (ClaimKind::Solves, &["SOLVES"]),
    (ClaimKind::Keeps, &["KEEPS", "KEEP"]),
    (ClaimKind::Cycles, &["CYCLES", "CYCLE"]),
    (ClaimKind::Pll, &["PLL", "PLL_CASE"]),
    (ClaimKind::Oll, &["OLL", "OLL_CASE", "OLL_NUMBER"]),
    (ClaimKind::Optimal, &["OPTIMAL"]),
    (ClaimKind::MinDepth, &["MIN_DEPTH"]),
];

/// Whether a claim is about the case, so that it holds for the algs in further columns too. The
/// rest describe one alg: an alternative may well be longer, or end with another turn of U.
pub fn is_about_case(kind: ClaimKind) -> bool {
    use ClaimKind::{Cycles, Keeps, Oll, Pll, Solves};
    matches!(kind, Solves | Keeps | Cycles | Pll | Oll)
}

/// What is checked of the setups under this heading.
pub fn setup_checked(heading: &str, reader: &Reader) -> String {
    if reader.has_step() {
        format!("that each alg solves its {heading}")
    } else {
        format!("that each {heading} parses")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Neither names nor the row's algs. Moves under it must be ignored, or picked by an option.
    Aside,
    Setup,
    Alg,
    Group,
    Name,
    /// A name, if there is no better.
    Label,
}

/// The words for each hint, in the singular. The first hint that a heading has a word for wins, so
/// that `Alg notes` are notes and an `Alg set` is a group.
const WORDS: [(Hint, &str); 9] = [
    (
        Hint::Aside,
        "NOTE COMMENT DESCRIPTION REMARK TIP HINT RECOGNITION TRIGGER FINGERTRICK AUF \
         MIRROR MIRRORED STATUS LEARNED LEARNT KNOWN COUNT MOVECOUNT LENGTH HTM STM QTM ETM \
         PROB PROBABILITY ODD DATE TIME AUTHOR SOURCE CREDIT VIDEO LINK URL IMAGE IMG PICTURE TAG \
         RATING DIFFICULTY DESC EXPLANATION MNEMONIC 备注 備考 说明",
    ),
    (Hint::Setup, "SETUP SCRAMBLE INVERSE REVERSE"),
    (Hint::Group, "GROUP SUBGROUP SET SUBSET ALGSET CATEGORY FAMILY SECTION SLOT"),
    (Hint::Name, "NAME NOM NOMBRE NOME 名称 名前"),
    (
        Hint::Alg,
        "ALG ALGO ALGORITHM ALGORITHME ALGORITHMU ALGORITMO SOLUTION ALT ALTERNATIVE ALTERNATE \
         BACKUP VARIANT COMM COMMUTATOR SEQUENCE FORMULA 公式 手順",
    ),
    (Hint::Aside, "GEN"),
    (Hint::Name, "CASE CASO FALL CASEID"),
    (Hint::Label, "ID NO NR NUM NUMBER PERM PERMUTATION PLL OLL LABEL TITLE PAIR LETTER FRONT"),
    (Hint::Group, "SHAPE TYPE COLL ORIENTATION"),
];

/// A heading is no longer than this.
pub const MAX_BYTES: usize = 120;

/// The heading as a constant, which is empty if it has no letter or digit.
pub fn key(heading: &str) -> String {
    Some(heading)
        .filter(|text| text.len() <= MAX_BYTES)
        .and_then(name::constant)
        .unwrap_or_default()
}

pub fn is_plain_alg(heading: &str) -> bool {
    ALGS.iter().any(|plain| plain.eq_ignore_ascii_case(heading))
}

/// The claim that a heading names.
pub fn claim(heading: &str) -> Option<ClaimKind> {
    let key = key(heading);
    CLAIMS.iter().find(|(_, keys)| keys.contains(&key.as_str())).map(|&(kind, _)| kind)
}

pub fn hint(heading: &str) -> Option<Hint> {
    // `Alg (no AUF)` is an alg.
    let head = heading.split_once('(').map_or(heading, |(head, _)| head);
    let key = key(head).replace("SET_UP", "SETUP");
    let words: Vec<_> = key
        .split('_')
        .map(|word| word.trim_end_matches(|c: char| c.is_ascii_digit()))
        .map(|word| if word == "STATUS" { word } else { word.trim_suffix('S') })
        .collect();
    // A `Source alg` is an alg, where an `Alg source` is not.
    let is_last = |&&(hint, known): &&(Hint, &str)| {
        matches!(hint, Hint::Alg | Hint::Setup)
            && known.split(' ').any(|word| words.last() == Some(&word))
    };
    if let (Some(&"SOURCE"), Some(&(hint, _))) = (words.first(), WORDS.iter().find(is_last)) {
        return Some(hint);
    }
    let found = WORDS.iter().find(|(_, known)| known.split(' ').any(|word| words.contains(&word)));
    found.map(|&(hint, _)| hint).or((heading == "#").then_some(Hint::Label))
}

/// Whether a row has the plain headings for both the name and the alg.
pub fn is_plain_header<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let keys: Vec<_> = cells.map(key).collect();
    let has = |names: [&str; 3]| keys.iter().any(|key| names.contains(&key.as_str()));
    has(NAMES) && has(ALGS)
}
