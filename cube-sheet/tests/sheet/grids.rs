//! Blindfold grids, and the letterings of their headers.

use cube_core::{Size, Sticker};
use cubealg_sheet::{Lettering, ProblemKind, Reader, Shape, Sheet};

/// Edges from UF, the row's target first.
const EDGES: &str = "\
,UB,DF,DB
UB,,\"[U2, M']\",\"[M, U2]\"
DF,\"[M', U2]\",,
DB,\"[U2, M]\",,
";

const KANA: &str = "あいうえ かきくけ さしすせ たちつて なにぬね はひふへ";

fn reader() -> Reader<'static> {
    Reader::new(Size::of::<3>())
}

fn sticker(size: usize, name: &str) -> Sticker {
    Sticker::from_name(Size::new(size).unwrap(), name).unwrap()
}

fn read(text: &str) -> Sheet {
    reader().read(text.as_bytes()).unwrap()
}

fn refusal(reader: Reader, text: &str) -> String {
    reader.read(text.as_bytes()).unwrap_err().to_string()
}

fn constants(sheet: &Sheet) -> Vec<&str> {
    sheet.rows.iter().map(|row| &*row.constant).collect()
}

fn relabel([ub, df, db]: [&str; 3]) -> String {
    EDGES.replace("UB", ub).replace("DF", df).replace("DB", db)
}

/// A grid of two targets, which holds `[a, b]` and its inverse.
fn pair([first, second]: [&str; 2], [a, b]: [&str; 2]) -> String {
    format!(",{first},{second}\n{first},,\"[{a}, {b}]\"\n{second},\"[{b}, {a}]\",\n")
}

#[test]
fn speffz_letters_every_kind_of_piece() {
    let speffz = Lettering::speffz();
    let known = [
        (3, "UBL A UFR C LUB E FDR K RDF P BUR Q DFL U DBL X UB A UF C LU E FR J BL R DF U DL X"),
        (4, "UBl A URb B UFr C FDr K DFl U UBr A Ubl A Ufr C Rdf P"),
        (5, "UF C Uf C Lu E Dbl X"),
    ];
    for (size, pairs) in known {
        for pair in pairs.split(' ').collect::<Vec<_>>().chunks(2) {
            assert_eq!(speffz.letter(sticker(size, pair[0])), Some(pair[1]), "{pair:?}");
        }
    }
    for sticker in (2..=7).flat_map(Size::new).flat_map(Sticker::all) {
        match speffz.letter(sticker) {
            Some(letter) => assert_eq!(speffz.sticker(letter, sticker), Some(sticker)),
            None => assert_eq!(sticker.to_string().len(), 1),
        }
    }
}

#[test]
fn a_lettering_is_letters_words_or_lists_by_kind() {
    let words: Lettering = "a b c ch d e f g h i j k l m n o p r s sch t u - -".parse().unwrap();
    assert_eq!(words.sticker("CH", sticker(3, "UF")), Some(sticker(3, "UL")));
    assert_eq!(words.letter(sticker(3, "DL")), None);

    let both: Lettering = format!("Corners: speffz; edges: {KANA}").parse().unwrap();
    let letters = ["UFR", "UF", "UFr", "Ufr", "Uf"].map(|name| both.letter(sticker(5, name)));
    assert_eq!(letters, ["C", "う", "う", "C", "う"].map(Some));

    for (text, reason) in [
        ("ABC", "this has 3"),
        ("a b c ch d e f g h i j k l m n o p r s t u v w", "this has 23"),
        ("AACD EFGH IJKL MNOP QRST UVWX", "`A` to two stickers"),
        ("sides: speffz", "`sides` is not"),
        ("edges: speffz edges: speffz", "twice"),
    ] {
        let message = text.parse::<Lettering>().unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn the_cells_choose_the_buffer_and_the_order() {
    let sheet = read(EDGES);
    assert_eq!(sheet.reading.shape, Shape::Grid);
    assert_eq!(constants(&sheet), ["UB_DF", "UB_DB", "DF_UB", "DB_UB"]);
    assert_eq!(sheet.buffer(), Some(sticker(3, "UF")));
    let row = sheet.cycle(sticker(3, "UB"), sticker(3, "DF")).unwrap();
    assert_eq!(row.algs[0].text, "[U2, M']");

    let turned = read(&pair(["UB", "DF"], ["M'", "U2"]));
    assert_eq!(turned.pair("UB", "DF").unwrap().alg, row.alg);
    assert!(turned.reading.to_string().contains("the column's target first"));
}

#[test]
fn headers_are_names_letters_or_both() {
    assert_eq!(read(&relabel(["A", "U", "W"])).rows[0].constant, "AU");
    assert_eq!(read(&relabel(["a", "u", "w"])).rows[0].constant, "AU");
    assert_eq!(read(&relabel(["ub", "df", "db"])).rows[0].constant, "UB_DF");
    let both = read(&relabel(["UB (Q)", "Z / DF", "DB"]));
    assert_eq!(both.pair("UB (Q)", "Z / DF").unwrap().constant, "UB_DF");

    let kana = relabel(["あ", "は", "ふ"]);
    assert_eq!(reader().lettering(KANA).read(kana.as_bytes()).unwrap().rows[0].name, "あは");
    for text in [kana, relabel(["B", "K", "E"])] {
        let error = reader().read(text.as_bytes()).unwrap_err();
        assert_eq!(error.problems.len(), 1);
        assert!(error.to_string().contains("Reader::lettering("), "{error}");
    }
}

#[test]
fn every_kind_of_piece_has_grids() {
    for (size, labels, moves, buffer) in [
        (3, ["RFD", "FLD"], ["R U R'", "D"], "UFR"),
        (3, ["P", "L"], ["R U R'", "D"], "UFR"),
        (2, ["P", "L"], ["R U R'", "D"], "UFR"),
    ] {
        let reader = Reader::new(Size::new(size).unwrap());
        let sheet = reader.read(pair(labels, moves).as_bytes()).unwrap();
        assert_eq!(sheet.buffer(), Some(sticker(size, buffer)));
    }
    let big = [(4, ["2R", "U R U'"], "wings"), (5, ["2R", "U 2L U'"], "centres")];
    for (size, moves, pieces) in big {
        let size = Size::new(size).unwrap();
        let alg = cube_core::DynAlg::parse(size, &format!("[{}, {}]", moves[0], moves[1])).unwrap();
        let cycle: Vec<_> = alg.perm().cycles().next().unwrap().stickers().collect();
        let speffz = Lettering::speffz();
        let names = [cycle[1], cycle[2]].map(|sticker| sticker.to_string());
        let letters = [cycle[1], cycle[2]].map(|sticker| speffz.letter(sticker).unwrap());
        for labels in [[&*names[0], &*names[1]], letters] {
            let sheet = Reader::new(size).read(pair(labels, moves).as_bytes()).unwrap();
            assert_eq!(sheet.rows[0].cycle.unwrap()[..], cycle);
            assert!(sheet.reading.layout[0].contains(pieces));
        }
    }
    let wings = pair(["UBl", "DFl"], ["U2", "M'"]);
    assert!(refusal(reader(), &wings).contains("such as 4x4"));
}

#[test]
fn a_pinned_buffer_must_be_the_one_obeyed() {
    assert_eq!(reader().buffer("uf").read(EDGES.as_bytes()).unwrap().rows.len(), 4);
    for buffer in ["DF", "FU", "UFR"] {
        let message = refusal(reader().buffer(buffer), EDGES);
        assert!(message.contains(&format!("buffer is UF, not {buffer}")), "{message}");
    }
    assert!(refusal(reader().buffer("UD"), EDGES).contains("not a sticker"));
}

#[test]
fn a_wrong_cell_says_what_it_does() {
    for (alg, said) in [
        ("M U2 M' U2", "should cycle UF -> DB -> UB, but is the inverse"),
        ("M' U2 M U2", "but cycles UF -> DF -> UB, which is DF UB"),
        ("U2 M U2 M' R", "but it also"),
        ("M U2 M' U2 Q", "`Q`"),
    ] {
        let error = reader().read(EDGES.replace("[U2, M]", alg).as_bytes()).unwrap_err();
        let [problem] = &error.problems[..] else { panic!("{error}") };
        assert_eq!((problem.line(), problem.column()), (Some(4), Some(2)));
        assert_eq!(problem.constant(), Some("DB_UB"));
        assert!(problem.to_string().contains(said), "{problem}");
        assert_eq!((error.sound.counts.algs, error.sound.counts.bad), (4, 1));
    }
    let misplaced = EDGES.replace("UB,,", "UB,M U2 M' U2,");
    assert!(refusal(reader(), &misplaced).contains("UB and UB are on one piece"));
    assert!(refusal(reader(), &EDGES.replace("\nDB", "\nDQ")).contains("`DQ` is no target"));
    assert!(refusal(reader(), &EDGES.replace(",DF,", ",DFFF,")).contains("`DFFF` is no target"));
    assert!(refusal(reader(), &EDGES.replace("\nDF", "\nDFFF")).contains("`DFFF` is no target"));
}

#[test]
fn words_around_a_grid_are_passed_over_and_moves_are_not() {
    let text = "\
My edges,,,,,
,,,,,
,UF,UB,DF,DB,
,UB,flip,\"[U2, M']\nU2 M' U2 M\",\"[M, U2]\",UB,learn these
,,,U2' M' U2' M,,
,DF,\"[M', U2]\",x,-,DF
,,,,,
,DB,\"[U2, M]\",n/a,,DB
,,UB,DF,DB,
,,,,,
,Parity,,,,
,UB,R U R' U',,,
";
    assert!(refusal(reader(), text).starts_with("line 13: `R U R' U'` stands outside the algs"));
    let sheet = reader().ignore(&["Parity"]).read(text.as_bytes()).unwrap();
    assert_eq!(constants(&sheet), constants(&read(EDGES)));
    assert_eq!((sheet.rows[0].algs.len(), sheet.counts.algs), (3, 6));
    let skipped = ["1 cell with no case, on line 4", "2 cells outside the grid, on lines 1, 5"];
    assert_eq!(sheet.reading.skipped, skipped);
}

#[test]
fn every_grid_of_a_table_is_checked() {
    let corners = pair(["RFD", "FLD"], ["R U R'", "D"]);
    let beside = EDGES.lines().zip(corners.lines().chain([""]));
    let beside: String = beside.map(|(left, right)| format!("{left},,{right}\n")).collect();
    for text in [beside, format!("{EDGES}\nCorners\n{corners}"), format!("{EDGES}{corners}")] {
        let sheet = read(&text);
        assert_eq!(constants(&sheet)[3..], ["DB_UB", "UFR_RFD_FLD", "UFR_FLD_RFD"], "{text}");
        assert_eq!(sheet.buffer(), Some(sticker(3, "UF")));
        let error = reader().read(text.replace("[D, R U R']", "[D', R U R']").as_bytes());
        assert_eq!(error.unwrap_err().sound.counts.bad, 1);
    }
    let twice = read(&format!("{EDGES}\n{EDGES}"));
    assert_eq!((twice.rows.len(), twice.counts.algs), (4, 8));
}

const FLIP: &str = "M' U M' U M' U2 M U M U M U2";

#[test]
fn grids_of_flips_twists_and_parities_are_checked() {
    let flips = format!(",UF,UR,UB\nUR,[R B: {FLIP}],,\nUB,{FLIP},[R' F': {FLIP}],\n");
    let twist = |top| format!("\"[R' D R D' R' D R, {top}]\"");
    let twists =
        format!("cw,UBR,UFL,UBL\nUFR,{},{},{}\nUBR,,,\n", twist("U"), twist("U'"), twist("U2"));
    let swap = |setup| format!("[{setup}: R U R' F' R U R' U' R' F R2 U' R' U']");
    let parities = format!(",UR,UL\nUBR,{},{}\nDBL,{},\n", swap("D"), swap("L2 S2"), swap("B2"));
    for (text, kind, right, wrong) in [
        (&flips, "flips", "R B:", "L' B':"),
        (&twists, "twists", "[R' D R D' R' D R, U2]", "[U2, R' D R D' R' D R]"),
        (&parities, "parities", "B2:", "B:"),
    ] {
        let sheet = read(text);
        assert_eq!(
            (&*sheet.reading.layout[0], sheet.counts.algs),
            (&*format!("a grid of {kind}"), 3)
        );
        let error = reader().read(text.replace(right, wrong).as_bytes()).unwrap_err();
        assert_eq!((error.problems.len(), error.problems[0].kind()), (1, ProblemKind::Cycle));
    }
    assert!(reader().complete(true).read(flips.as_bytes()).is_ok());
    let lacking = flips.replace(&format!("UB,{FLIP},"), "UB,,");
    assert!(refusal(reader().complete(true), &lacking).contains("no alg to flip UB, flip UF"));
}

#[test]
fn a_row_of_parities_may_stand_under_a_grid() {
    let swap = |setup| format!("[{setup}: R U R' F' R U R' U' R' F R2 U' R' U']");
    let grid = r#",UBR,RDF
UBR,,"[R' D' R, U]"
RDF,"[U, R' D' R]",
"#;
    let text = format!("{grid}\nParity,{},{}\n", swap("D"), swap("D' L B2"));
    assert_eq!(constants(&read(&text))[2..], ["PARITY_UBR", "PARITY_RDF"]);
    assert!(refusal(reader(), &text.replace("L B2:", "L B:")).contains("line 5"));
}

#[test]
fn a_cell_with_no_case_may_flip_its_piece_and_the_buffer() {
    assert_eq!(read(&EDGES.replace("\nUB,,", &format!("\nUB,{FLIP},"))).counts.algs, 5);
    let message = refusal(reader(), &EDGES.replace("\nUB,,", &format!("\nUB,[R B: {FLIP}],")));
    assert!(message.contains("it can only flip UB, flip UF"), "{message}");
}

#[test]
fn the_side_may_be_at_the_right() {
    for corner in ["", "UF"] {
        let sheet = read(&format!("DF,UB,{corner}\nU2 M' U2 M,,UB\n,M' U2 M U2,DF\n"));
        assert_eq!(constants(&sheet), ["UB_DF", "DF_UB"]);
    }
}

#[test]
fn complete_lists_the_cases_with_no_alg() {
    let missing = |text: &str| {
        let problems = reader().complete(true).read(text.as_bytes()).unwrap_err().problems;
        assert!(problems.iter().all(|problem| problem.kind() == ProblemKind::Missing));
        problems
    };
    let problems = missing(EDGES);
    assert_eq!(problems.len(), 22 * 20 - 4);
    assert_eq!((problems[0].name(), problems[0].line()), ("DF DB", Some(3)));
    assert_eq!(problems[0].column(), Some(4));

    let half = ",UB,DF,DB\nUB,,,\nDF,M' U2 M U2,,\nDB,U2 M U2 M',,\n";
    assert_eq!(missing(half).len(), 22 * 20 / 2 - 2);
}

#[test]
fn a_list_by_letter_pair_is_held_to_its_cycles() {
    let list = |[a, b, c]: [&str; 3]| format!("{a}: [U2, M']\n{b}: [M', U2]\n{c}: [M, U2]\n");
    for names in
        [["AU", "UA", "AW"], ["UB DF", "DF UB", "UB DB"], ["UF-UB-DF", "UF-DF-UB", "UF-UB-DB"]]
    {
        let sheet = read(&list(names));
        assert_eq!(sheet.cycle(sticker(3, "DF"), sticker(3, "UB")).unwrap().name, names[1]);
        let message = refusal(reader(), &list(names).replace("[M, U2]", "[U2, M]"));
        assert!(message.starts_with("line 3: ") && message.contains("is the inverse"), "{message}");
    }
    assert!(refusal(reader(), &list(["AU", "UA", "Word"])).contains("`Word` is no pair"));
    assert!(refusal(reader().buffer("UFR"), &list(["AD", "DA", "AW"])).contains("cycle UFR ->"));

    let own_letters = read(&list(["BK", "KB", "BE"]));
    assert!(own_letters.buffer().is_none() && own_letters.reading.to_string().contains("Speffz"));
}

#[test]
fn a_list_by_letter_pair_is_never_called_complete() {
    let message = refusal(reader().complete(true), "AU: [U2, M']\nUA: [M', U2]\nAW: [M, U2]\n");
    assert!(message.contains("is a list, which is complete only for a step"), "{message}");
}

#[test]
fn a_list_is_not_a_grid() {
    for text in [
        "name,alg\nAU,U2 M' U2 M\nUA,M' U2 M U2\n",
        "name,alg,same_as\nR,R,R\nU,U,U\nF,F,F\n",
        "name,alg\nA,R\nB,U\nR,B\nU,F\n",
    ] {
        assert_eq!(read(text).reading.shape, Shape::List);
    }
}

#[test]
fn a_mistyped_label_at_an_end_drops_no_alg() {
    let grid = r#",UBL,UBR,UFL,RDF
UBL,,"[R' B' R: [R D R', U']]","[R F' R': [R' D R, U2]]","[R' D' R, U2]"
UBR,"[R' B' R: [U', R D R']]",,"[R F' R': [R' D R, U]]","[R' D' R, U]"
UFL,"[R F' R': [U2, R' D R]]","[R F' R': [U, R' D R]]",,"[R' D' R, U']"
RDF,"[U2, R' D' R]","[U, R' D' R]","[U', R' D' R]",
"#;
    let typos =
        [(",UBL,", ",UBLL,"), (",RDF", ",RDFF"), ("\nUBL,", "\nUBLL,"), ("\nRDF,", "\nRDFF,")];
    for (right, wrong) in typos {
        let error = reader().read(grid.replace(right, wrong).as_bytes()).expect_err(wrong);
        assert!(error.to_string().contains("is no target"), "{error}");
        assert_eq!((error.sound.counts.algs, error.sound.counts.bad), (12, 3), "{wrong}");
    }
}
