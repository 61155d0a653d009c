//! Sheets as people and spreadsheets save them.

use cube_core::{Notation, Size};
use cubealg_sheet::{Sheet, SheetError};

const CLEAN: &str =
    "name,alg,order,keeps\nSexy,R U R’ U’,6,cross\nセクシー,\"[R, U]\",,\n27,F {sexy} F',6,f2l\n";

fn read(bytes: impl AsRef<[u8]>) -> Result<Sheet, SheetError> {
    Sheet::read(bytes.as_ref(), Size::of::<3>(), Notation::new())
}

fn summary(bytes: impl AsRef<[u8]>) -> Vec<String> {
    read(bytes)
        .unwrap()
        .rows
        .iter()
        .map(|row| format!("{} {} {}", row.name, row.constant, row.alg))
        .collect()
}

fn error(bytes: impl AsRef<[u8]>) -> String {
    read(bytes).unwrap_err().to_string()
}

#[test]
fn every_way_of_saving_gives_the_same_rows() {
    let expected = ["Sexy SEXY R U R' U'", "セクシー セクシー R U R' U'", "27 _27 F R U R' U' F'"];
    let with =
        |delimiter| CLEAN.replace(',', delimiter).replace(&format!("R{delimiter} U"), "R, U");
    let variants = [
        CLEAN.into(),
        with(";"),
        with("\t"),
        format!("```csv\n{}```\n", CLEAN.replace("name,alg", "Nom,Solution")),
        format!("sep=;\n{}", with(";")),
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        format!("\"My algs, by name; 3x3\n\n,,,\n{}", CLEAN.replace('\n', "\n\n,,,\n")),
        CLEAN
            .replace("name,alg,order,keeps", " NAME ,Algorithm,Order,KEEPS")
            .replace(",6,", ", 6.0 ,"),
        CLEAN.lines().map(|line| format!(",{line},notes\n")).collect(),
        CLEAN.replacen(",6,", ",６,", 1).replace(",6,", ",6.0E+00,"),
        CLEAN.replace("27,", "name,alg,order,keeps\n27,"),
    ];
    for variant in variants {
        assert_eq!(summary(&variant), expected, "{variant}");
    }
    let utf16: Vec<u8> =
        format!("\u{feff}{}", with("\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(summary(utf16), expected);
}

#[test]
fn names_become_constants() {
    let names = ["Ua perm", "U+", "U-", "R'", "OLL-5", "Ｔ ｐｅｒｍ", "2x2 (top)", "fn"];
    let sheet =
        read(format!("name,alg\n{}", names.map(|name| format!("{name},R\n")).concat())).unwrap();
    let constants: Vec<_> = sheet.rows.iter().map(|row| &row.constant).collect();
    assert_eq!(
        constants,
        ["UA_PERM", "U_PLUS", "U_MINUS", "R_PRIME", "OLL_5", "T_PERM", "_2X2_TOP", "FN"]
    );
    assert_eq!(sheet.get("ua_perm").unwrap().name, "Ua perm");
}

#[test]
fn every_bad_row_is_reported_with_its_line() {
    let text = "title\r\n\r\nname,alg,pll\r\nA,\"R\r\n// U\",\r\n\r\nB,R Q,\r\nC,M2 U M2 U2 M2 U M2,Z\r\n\
                a,U,\r\nD,{B},\r\nE,{C} {F},\r\nF,,\r\n?,R,\r\nAll,R,\r\nG,R U R',,D\r\nH,{C},K\r\n";
    let error = read(text).unwrap_err();
    let lines: Vec<_> = error
        .problems
        .iter()
        .map(|problem| problem.to_string().lines().next().unwrap().to_owned())
        .collect();
    let expected = [
        "line 7: B: `Q` is not a move",
        "line 8: C: this is an H perm, not a Z perm",
        "line 9: a: the name collides with the one on line 4: both are `A`",
        "line 10: D: `B` is on line 7, which has a mistake",
        "line 11: E: `F` is not the name of an earlier row",
        "line 13: ?: the name needs a letter",
        "line 14: All: the name `ALL` is taken",
        "line 15: G: the row has more cells than the header",
        "line 16: H: `K` is not a PLL case",
    ];
    assert_eq!((lines.len(), error.sound.rows.len()), (expected.len(), 1));
    lines.iter().zip(expected).for_each(|(line, start)| assert!(line.starts_with(start), "{line}"));
    assert!(error.problems[1].to_string().ends_with("\n  pll = Z\n        ^"));
}

#[test]
fn each_claim_has_a_column() {
    let header = "name,alg,order,Same as,solves,keeps,cycles,pll,oll,optimal\n";
    assert!(read(format!("{header}a,M' U2 M U2,3,\"[M', U2]\",U2 M' U2 M,corners orientation,UF -> DF -> UB,-,,no")).is_ok());
    assert_eq!(
        read(format!("{header}a,R R,3,U,U,f2l,UF -> UB,T,27,yes")).unwrap_err().problems.len(),
        8
    );
}

#[test]
fn what_is_not_a_sheet_is_refused_with_the_cause() {
    assert!(error("").contains("no header"));
    assert!(error("apples,3\npears,4\n").contains("no column of algs"));
    assert!(error("name,alg,Name\n").contains("two `name` columns"));
    assert!(error(b"name,alg\nT,R\x92 U\n").contains("not in UTF-8"));
    assert_eq!(summary(b"name,alg,notes\nT,R,caf\xe9\n"), ["T T R"]);
    assert!(!error("name,alg\n\x1b[2J,Q\n").contains('\x1b'));
    let endless = Sheet::read(std::io::repeat(b'R'), Size::MIN, Notation::new()).unwrap_err();
    assert!(endless.to_string().contains("16 MiB"));
    let rows: String = (0..1000).map(|i| format!("{i},(R)100000\n")).collect();
    assert!(error(format!("name,alg\n{rows}")).contains("limit of 5000000 moves"));
}

#[test]
fn a_form_that_is_not_read_is_said_once() {
    for (form, text) in [
        (
            "YAML",
            "cases:\n  - name: Sexy\n    alg: R U R' U'\n  - name: Sledge\n    alg: R' F R F'",
        ),
        ("YAML", "Sexy:\n  - R U R' U'\nSledge:\n  - R' F R F'"),
        ("YAML", "---\nSexy: \"R U R' U'\"\nSledge: \"R' F R F'\""),
        ("TOML", "[triggers]\nsexy = \"R U R' U'\"\nsledge = \"R' F R F'\""),
        ("source code", "const algs = [\n  \"R U R' U'\",\n];"),
        ("XML", "<?xml version=\"1.0\"?>\n<alg>R U R' U'</alg>"),
        ("HTML", "<!DOCTYPE html>\n<p>R U R' U'</p>"),
    ] {
        let problems = read(text).unwrap_err().problems;
        assert!(problems.len() == 1 && problems[0].to_string().contains(form), "{problems:?}");
    }
    assert_eq!(summary("Triggers:\n  Sexy: R U R' U'\n"), ["Sexy SEXY R U R' U'"]);
}

#[test]
fn an_unclosed_quote_drops_no_row() {
    for rest in ["B,R Q,slow\n", "B,R Q,slow\nC,\"[R, U]\",x\n", ""] {
        let message = error(format!("name,alg,notes\nA,R U,\"fast\n{rest}"));
        assert!(message.starts_with("line 2: a quote opens here"), "{message}");
    }
    assert_eq!(summary("name,alg,notes\nA,R,\"sexy\" move\nB,U,5\" \"\"\n").len(), 2);
}

#[test]
fn algs_on_several_lines_are_not_joined() {
    let h_perms = "name,alg,keeps\nH,\"M2 U M2 U2 M2 U M2\nM2 U' M2 U2 M2 U' M2\",f2l\n";
    let sheet = read(h_perms).unwrap();
    let algs = sheet.rows[0].algs.iter().map(|variant| (variant.alg.len(), variant.line));
    assert_eq!(algs.collect::<Vec<_>>(), [(7, 2), (7, 3)]);
}

#[test]
fn a_rows_claims_hold_with_the_cube_held_one_way() {
    let sheet = |keeps| format!("name,alg,keeps,cycles\na,M2,{keeps},\"UF-DB, UB-DF, U-D, F-B\"");
    assert!(read(sheet("corners")).is_ok());
    assert!(error(sheet("UF UB DF DB")).contains("held otherwise"));
}
