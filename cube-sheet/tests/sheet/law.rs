//! The law: a cell with moves is checked, or the check fails and names it. So a sheet that passes
//! fails with one wrong alg anywhere, whatever else has been spoilt to mislead the guess.

use crate::common::{READER, fill, kinds, outline, read, refused};
use cube_core::Step;
use cubealg_sheet::{ProblemKind, Reader, Separator, Shape};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

/// Sheets of OLL, with `|` between the cells.
const LISTS: [&str; 12] = [
    "Name|Alg\nSune|$S\nAnti|$A\nBar|$T",
    "Sune|$S\nBar|$T",
    "$S\n$A\n$T",
    "Sune\n$S\nAnti\n$A\nBar\n$T",
    "My OLL||\nCase|Main|Alt\nSune|$S|$B\nAnti|$A|-\nBar|$T|",
    "Group|Name|Setup|Solution|OLL|Notes\nFish|Sune|$A|$S|27|easy\n|Anti|$S|$A|26|",
    "#|Image|Sequence|Odds|Done\n27|a.png|$S|2%|yes\n45|b.png|$T|2%|no\nTotal||2||",
    "Name|Alg||Name|Alg\nSune|$S||Bar|$T\nAnti|$A|||",
    "Fish||\nName|Alg|Order\nSune|$S|6\nOthers||\nName|Alg|Order\nBar|$T|6",
    "Sune|Bar\n$S|$T\n$B|",
    "1: first|2: second\n$S|$T\n3: third|\n$A|",
    "Fish||\n|$S|$A\n|$B|U $A",
];

/// Blindfold sheets, which need no step to tell a wrong alg.
const GRIDS: [&str; 6] = [
    "|UB|DF|DB\nUB||[U2, M']|[M, U2]\nDF|[M', U2]||\nDB|[U2, M]||",
    "UF|A|U|W\nA||[U2, M']|[M, U2]\nU|[M', U2]||\nW|[U2, M]||",
    "|UB|DF\nUB||[U2, M']\nDF|[M', U2]|",
    "Edges|||\n|A (UB)|U (DF)|\nA (UB)|x|[U2, M']|learn\nU (DF)|[M', U2]|x|\n|||\n\
     |UBR|RDF|\nUBR||[R' D' R, U]|\nRDF|[U, R' D' R]||",
    "|UF|UR|UB\nUR|[R B: $F]||\nUB|$F|[R' F': $F]|",
    "Pair|Alg\nAU|[U2, M']\nUA|[M', U2]\nAW|[M, U2]\nWA|[U2, M]\nAU|U2 M' U2 M",
];

/// Trees, with `"` round each cell.
const TREES: [&str; 5] = [
    r#"{"Sune": ["$S", "$B"], "Bar": "$T"}"#,
    r#"[{"name": "Sune", "setup": "$A", "alg": "$S", "note": "easy"}, {"name": "Bar", "alg": "$T", "note": "quick"}]"#,
    r#"{"puzzle": "3x3", "cases": {"Sune": {"algs": {"$S": {"vid": "a.mp4"}}}}}"#,
    "# \"OLL\"\n## \"Sune\"\n\"Common.\"\n- \"$S\"\n  - \"fast\"\n- `\"$B\"`\n## \"Bar\"\n```\n\"$T\"\n```",
    "- \"Sune\": `\"$S\"`\n- **\"Bar\"** - \"$T\"",
];

/// The first parse, and the rest have typos.
const WRONG: [&str; 7] =
    ["R U F' L D2", "[R' F, D2 L]", "RUF'LD2", "R U Q' U R", "R U Q", "RUR'URU2T'", "R U R'' U' F"];

const SPOILT: [&str; 16] = [
    "",
    "Xyzzy",
    "?",
    "12",
    "OH",
    "Notes",
    "Name",
    "Alg",
    "Setup",
    "Order",
    "Mirror",
    "2-gen",
    "UBL",
    "U",
    "D' (FDR)",
    "A long remark that is no heading at all, and goes on for well over a line",
];

/// Every cell of the sheet, with an empty row and column on each side.
fn cells(sheet: &str) -> Vec<Vec<String>> {
    let rows = [""].into_iter().chain(sheet.lines()).chain([""]);
    let width = sheet.lines().map(|row| row.split('|').count()).max().unwrap() + 2;
    let row = |row: &str| {
        let cells = [""].into_iter().chain(row.split('|')).chain(std::iter::repeat(""));
        cells.take(width).map(String::from).collect()
    };
    rows.map(row).collect()
}

fn saved(rows: &[Vec<String>], format: usize) -> String {
    let quoted =
        |cell: &String| if cell.contains(',') { format!("\"{cell}\"") } else { cell.clone() };
    let line = |row: &Vec<String>| match format {
        0 => row.iter().map(quoted).collect::<Vec<_>>().join(",") + "\n",
        1 => row.join("\t") + "\r\n",
        _ => format!("|{}|\n", row.join("|")),
    };
    let mut lines: Vec<_> = rows.iter().map(line).collect();
    if format == 2 {
        lines.insert(1, "|-".repeat(rows[0].len()) + "|\n");
    }
    lines.concat()
}

/// Puts the alg in one cell, and the other text in a cell that holds no alg.
fn spoil<'a>(cells: impl Iterator<Item = &'a mut String>, changes: [(Index, &str); 2]) {
    let mut cells: Vec<_> = cells.collect();
    let [(at, alg), (label, text)] = changes;
    *cells.remove(at.index(cells.len())) = alg.into();
    cells.retain(|cell| !cell.is_empty() && !cell.contains(['$', '[']));
    if !cells.is_empty() {
        *cells.remove(label.index(cells.len())) = text.into();
    }
}

fn passes(reader: Reader, text: &str) -> bool {
    reader.read(fill(text).as_bytes()).is_ok()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_wrong_alg_anywhere_in_a_list_fails(
        (sheet, format) in (0..LISTS.len(), 0..3_usize),
        (wrong, spoilt) in (0..WRONG.len(), 0..SPOILT.len()),
        (at, label, has_step) in any::<(Index, Index, bool)>(),
    ) {
        // With no step, only a typo is known to be wrong.
        let reader = if has_step || wrong < 3 { READER.step(Step::OLL) } else { READER };
        let mut rows = cells(LISTS[sheet]);
        prop_assert!(passes(reader, &saved(&rows, format)), "{}", saved(&rows, format));
        spoil(rows.iter_mut().flatten(), [(at, WRONG[wrong]), (label, SPOILT[spoilt])]);
        prop_assert!(!passes(reader, &saved(&rows, format)), "{}", saved(&rows, format));
    }

    #[test]
    fn a_wrong_alg_anywhere_in_a_grid_fails(
        (sheet, format) in (0..GRIDS.len(), 0..3_usize),
        (wrong, spoilt) in (0..WRONG.len(), 0..SPOILT.len()),
        (at, label) in any::<(Index, Index)>(),
    ) {
        let mut rows = cells(GRIDS[sheet]);
        prop_assert!(passes(READER, &saved(&rows, format)), "{}", saved(&rows, format));
        spoil(rows.iter_mut().flatten(), [(at, WRONG[wrong]), (label, SPOILT[spoilt])]);
        prop_assert!(!passes(READER, &saved(&rows, format)), "{}", saved(&rows, format));
    }

    #[test]
    fn a_wrong_alg_anywhere_in_a_tree_fails(
        sheet in 0..TREES.len(),
        (wrong, spoilt) in (0..WRONG.len(), 0..SPOILT.len()),
        (at, label) in any::<(Index, Index)>(),
    ) {
        let reader = READER.step(Step::OLL);
        let quote = if TREES[sheet].starts_with(['{', '[']) { "\"" } else { "" };
        let mut parts: Vec<_> = TREES[sheet].split('"').map(String::from).collect();
        prop_assert!(passes(reader, &parts.join(quote)), "{}", parts.join(quote));
        spoil(parts.iter_mut().skip(1).step_by(2), [(at, WRONG[wrong]), (label, SPOILT[spoilt])]);
        prop_assert!(!passes(reader, &parts.join(quote)), "{}", parts.join(quote));
    }
}

#[test]
fn only_ignore_sets_moves_aside() {
    let text = "Name,Alg,Mirror,Order\nSune,$S,$A,1\nOld,R U Q R',,2\nBar,$T,$B,3";
    assert_eq!(refused(READER, text).sound.counts.bad, 5);
    for ignored in [
        &["Mirror", "Order", "Old"][..],
        &["mirror, order", "3:3"],
        &["C2:D4", "B3"],
        &["3", "D:D", "b3"],
    ] {
        let sheet = read(READER.ignore(ignored), text);
        assert_eq!((&*outline(&sheet), sheet.rows[0].column("order")), ("SUNE:1 BAR:1", Some("1")));
        assert!(sheet.reading.to_string().contains("ignored)"));
    }
    assert!(refused(READER.ignore(&["Miror"]), text).to_string().contains("no `Miror` to ignore"));
}

#[test]
fn ignoring_a_section_stops_at_the_next() {
    let text = "Old\nR U Q R'\nNew\n$S\nR U Q R'";
    assert_eq!(
        kinds(&refused(READER.ignore(&["Old"]), text)),
        [(ProblemKind::Alg, Some(5), Some(1))]
    );
    let stacked = "Name,Alg,Old\nSune,$S,R U Q R'\nName,Alg,Notes\nBar,$T,R U Q R'";
    assert_eq!(refused(READER.ignore(&["Old"]), stacked).problems.last().unwrap().line(), Some(4));
}

#[test]
fn a_name_with_no_alg_is_listed_and_complete_refuses_it() {
    let text = "Name,Alg\nLine,$T\nHook,f R U R' U' f'\nDot 1,$T f R U R' U' f'\nDot 2,";
    let reader = READER.steps("f2l -> eo");
    assert!(read(reader, text).reading.to_string().contains("no alg, on line 5 (`Dot 2`)"));
    assert_eq!(
        kinds(&refused(reader.complete(true), text)),
        [(ProblemKind::Missing, Some(5), None)]
    );
}

#[test]
fn a_sheet_may_have_several_steps() {
    let reader = READER.steps("oll, pll");
    let sheet = read(reader, "Name,Alg\nSune,$S\nH,$H");
    assert_eq!(
        (sheet.rows[0].step, sheet.rows[1].step, sheet.counts.cases),
        (Some(0), Some(1), Some(2))
    );
    let misplaced = refused(reader, "Set,Name,Alg\nOLL,Sune,$S\nPLL,H,$A");
    assert_eq!(kinds(&misplaced), [(ProblemKind::Step, Some(3), Some(3))]);
    assert_eq!(
        kinds(&refused(reader, "OLL,Sune,$S\nPLL,H,$A")),
        [(ProblemKind::Step, Some(2), Some(3))]
    );
    assert!(refused(reader, "R U R' F").to_string().contains("no alg of oll or pll"));
    assert_eq!(refused(reader.complete(true), "$S\n$H").problems.len(), 56 + 20);
}

#[test]
fn an_option_pins_what_a_guess_leaves_open() {
    let commas = "U, $S\nL, $T";
    assert!(refused(READER, commas).to_string().contains("Separator::None"));
    assert_eq!(outline(&read(READER.separator(Separator::Comma), commas)), "U:1 L:1");
    assert_eq!(outline(&read(READER.separator(Separator::None), commas)), "_1:1 _2:1");

    let spaces = "Ua $U\nAa $A\nF $T";
    assert!(refused(READER, spaces).to_string().contains("Separator::Space"));
    assert_eq!(outline(&read(READER.separator(Separator::Space), spaces)), "UA:1 AA:1 F:1");

    let headed = "Sexy,sexy\nSune,$S\nBar,$T";
    assert_eq!(outline(&read(READER, headed)), "SUNE:1 BAR:1");
    assert_eq!(refused(READER.header(0), headed).problems[0].line(), Some(1));

    let inverses = "Sune,$A,$S\nAnti,$S,$A";
    assert_eq!(read(READER.setup_column("2"), inverses).rows[0].algs[0].column, 3);

    let top_only = "UBL,UBR\n\"[R' D' R, U2]\",\"[R' D' R, U]\"\n\"[R' D R, U2]\",\"[R' D R, U]\"";
    assert!(refused(READER, top_only).to_string().contains("Shape::List"));
    assert_eq!(read(READER.shape(Shape::List), top_only).counts.algs, 4);
}
