//! The shapes of lists, and what a step proves about them.

use crate::common::{READER, kinds, outline, read, refused};
use cube_core::{Caller, Size, Step};
use cubealg_sheet::{ProblemKind, Reader, Shape, SheetError};

#[test]
fn each_shape_is_read_with_any_separator_and_line_end() {
    let shapes = [
        ("Sune,$S\nT,$T", "SUNE:1 T:1"),
        ("$S,Sune\n$T,T", "SUNE:1 T:1"),
        ("U,$S\nL,$T\nR1,$A\nF2L,$H", "U:1 L:1 R1:1 F2L:1"),
        ("$S\n$T", "_1:1 _2:1"),
        ("Algorithm\n$S\n$T", "_1:1 _2:1"),
        ("Sune\n$S\n\nAntisune\n$A", "SUNE:1 ANTISUNE:1"),
        ("7,$S,1/54\n6,$T,1/54\n7,$A,1/54", "_1:1 _2:1 _3:1"),
        ("case_id, setup, solution\nS, $A, $S\nA, $S, $A", "S:1 A:1"),
        ("Case,Alg 1,Alg 2\nSune,$S,$B\nT,$T,-", "SUNE:2 T:1"),
        ("Perm,Righty,Lefty\nSune,$S,$B\nT,$T,", "SUNE:2 T:1"),
        ("name,alg\nSune,$S\nT,$T\nSune,$B", "SUNE:2 T:1"),
        ("name,alg,setup,notes,step,OH\nSune,$S,$T,like R U R' but longer,pll,$B", "SUNE:2"),
        (
            "#,Image,Moves,Sequence,Odds,Video,Added,Done\n\
             27,a.png,7,$S,1.85%,https://a.example/1,2024-01-02,TRUE\n\
             45,b.png,6,$T,1.85%,https://a.example/2,2024-01-03,FALSE",
            "_27:1 _45:1",
        ),
        ("Case,OLL,Algorithm\n,27,$S\n,45,$T", "_27:1 _45:1"),
        (
            "My OLL,,\n,,\nFish shapes,,\nName,Solution,HTM\nSune,$S,7\nT shapes,,\n\
             Name,Solution,HTM\nT,$T,6\nTotal,2,13\nMade at home,,",
            "SUNE:1 T:1",
        ),
        (
            ",,\n,My algs,1/4\n,Shape,Main alg\n,Fish,\"$S\n$B\"\n,,$A\n,Bar,$T",
            "FISH:2 FISH_2:1 BAR:1",
        ),
        ("Set,Case,Alg\nFish,1,$S\n,2,$A\nBar,1,$T", "FISH_1:1 FISH_2:1 BAR_1:1"),
        ("Name,Alg,,Name,Alg\nSune,$S,,T,$T\nAnti,$A,,,", "SUNE:1 ANTI:1 T:1"),
        (
            "Name,Alg\nOne,$S\nOne,$A\nOne,$T\nTwo,$H\nTwo,$U\nTwo,$V",
            "ONE:1 ONE_2:1 ONE_3:1 TWO:1 TWO_2:1 TWO_3:1",
        ),
        ("Name,Alg\nMain algs,\nSune,$S\nFrom the back,\nSune,$B", "SUNE:2"),
        ("UBL UBR,$S\nUBL UFL,$T", "UBL_UBR:1 UBL_UFL:1"),
        ("Alg ID,Scramble,Alg (no AUF)\n27,$A,$S\n26,$S,$A", "_27:1 _26:1"),
        ("Case,Algs,\n,Main,Alt\nSune,$S,$B\nT,$T,", "SUNE:2 T:1"),
        ("OLL,Alg,Name\n27,$S,Sune\n45,$T,", "_27:1 _45:1"),
        ("Ub\n$V\nE\n$H\nUa\n$U", "UB:1 E:1 UA:1"),
        ("# mine\n$S  # fast\n# $A\n$T", "MINE:1 MINE_2:1"),
        ("Sune,$S\nName,Alg\nBar,$T", "SUNE:1 BAR:1"),
        ("Case,FR,FL\nOne,U R U' R',U' L' U L", "ONE:2"),
        ("Name,Alg,Undo\nSune,$S | $B,$A\nAnti,$A,$S", "SUNE:2 ANTI:1"),
        ("Sune,$S,Bar,$T\nAnti,$A,H,$H", "SUNE:1 ANTI:1 BAR:1 H:1"),
        ("Id,Nick,First,Second\na,b,$S,$B", "A:2"),
        ("Nummer,Züge\n27,$S\n45,$T", "_27:1 _45:1"),
    ];
    for (text, expected) in shapes {
        for (separator, end) in [(",", "\n"), (";", "\r\n"), ("\t", "\r")] {
            let text = text.replace(',', separator).replace('\n', end);
            assert_eq!(outline(&read(READER, &text)), expected, "{text}");
        }
    }
}

#[test]
fn cases_may_run_across() {
    let shapes = [
        ("Sune,Bar\n$S,$T\n$B,", "SUNE:2 BAR:1"),
        ("Sune,Bar\n$S,$T", "SUNE:1 BAR:1"),
        ("Fish,,\n,$S,$A\n,$B,U $A", "FISH:2 FISH_2:2"),
        ("1: first,2: second\n$S,$T\n3: third,\n$A,", "_1_FIRST:1 _2_SECOND:1 _3_THIRD:1"),
        ("Sune,Bar\na.png,b.png\n$S,$T\n\nAnti,\nc.png,\n$A,", "SUNE:1 BAR:1 ANTI:1"),
    ];
    for (text, expected) in shapes {
        let sheet = read(READER.step(Step::OLL), text);
        assert_eq!((&*outline(&sheet), sheet.reading.shape), (expected, Shape::Across), "{text}");
    }
    let sets = "Fish,$S,$A\nBar,$T,";
    assert_eq!(outline(&read(READER, sets)), "FISH:2 BAR:1");
    assert_eq!(outline(&read(READER.shape(Shape::Across), sets)), "FISH:1 FISH_2:1 BAR:1");
}

#[test]
fn commas_of_commutators_do_not_separate() {
    assert_eq!(outline(&read(READER, "[R U R', D]\n[R U' R', D2]")), "_1:1 _2:1");
    assert_eq!(outline(&read(READER, "AB\tR U R', D\nAC\tR U' R', D2")), "AB:1 AC:1");
    assert_eq!(outline(&read(READER, "Sune: $S\nBar: $T")), "SUNE:1 BAR:1");
    assert_eq!(outline(&read(READER, "(Sune) $S\nOLL 45 $T\nAnti   $A")), "SUNE:1 OLL_45:1 ANTI:1");
    assert_eq!(refused(READER, "R U: R' U' F\nQ R': U R'").problems[0].line(), Some(2));
    for (bare, moves) in [("R U: R' U' F\nF R: U R'", 7), ("R' D' R, U2\nR' D R, U", 8)] {
        assert_eq!(read(READER, bare).rows[0].alg.len(), moves);
    }
    assert_eq!(outline(&read(READER, "AB: [R U R', D]\nAC: [U: [R U R', D]]")), "AB:1 AC:1");
    assert_eq!(
        kinds(&refused(READER, "AA,$S\nAB,R U R', D")),
        [(ProblemKind::Row, Some(2), Some(3))]
    );
}

#[test]
fn flash_cards_lose_their_html() {
    let cards = "#separator:tab\n#html:true\n#guid column:1\n\
        x9Qa\t<img src=\"27.svg\">\t<b>Sune</b>\t<div>$S</div><div>R&#x27;&nbsp;U2 R U R' U R</div>\toll\n\
        k2Zb\t<img src=\"45.svg\">\tT\t$T<br>\toll";
    let sheet = read(READER.step(Step::OLL), cards);
    assert_eq!((outline(&sheet).as_str(), sheet.rows[1].line), ("SUNE:2 T:1", 5));
}

#[test]
fn the_first_lines_of_a_deck_come_in_any_case_and_order() {
    let cards = "# My deck\n#Columns:Name;Moves;Labels\n#Tags Column: 3\n# HTML :True\n#Separator:Semicolon\n\
        Sune[sound:sune.mp3];$S<BR>$B;oll easy\nBar;[sound:a.mp3]<B>$T</B>;R U";
    let sheet = read(READER.step(Step::OLL), cards);
    assert_eq!((outline(&sheet).as_str(), sheet.rows[1].line), ("SUNE:2 BAR:1", 7));
    assert_eq!(sheet.rows[0].column("Labels"), Some("oll easy"));
    assert_eq!(
        outline(&read(READER, "#tags column:1\nfish\tSune\t$S\nline\tBar\t$T")),
        "SUNE:1 BAR:1"
    );
    let in_tags = refused(READER, &cards.replace("oll easy", "$A Q"));
    assert_eq!(in_tags.problems[0].line(), Some(6));
}

#[test]
fn a_row_keeps_its_text_and_its_other_cells() {
    let sheet = read(READER, "Title\nCase,Group,Alg,Alt\nSune,Fish,(R U R' U) R U2 R',$B");
    let row = &sheet.rows[0];
    assert_eq!((row.algs[0].text.as_str(), row.algs[1].column), ("(R U R' U) R U2 R'", 4));
    assert_eq!(row.column("group"), Some("Fish"));
    assert_eq!(
        sheet.reading.to_string(),
        "read as: a list; headings on line 2; names in `Case`; algs in `Alg`, `Alt`; comma-separated text\n\
         checked: that each alg parses\n\
         not checked: `Group`; which case each alg solves, since no step is given\n\
         passed over: line 1 (`Title`)"
    );
}

#[test]
fn typos_are_reported_however_many() {
    let error =
        refused(READER, "One,R U Q' U R\nTwo,R U R'' F\nThree,sexy\nFour,$S,\nFive,R U (R' F");
    assert_eq!((error.sound.counts.algs, error.sound.counts.bad), (5, 4));
    let error = refused(READER, "Case,Solution,Done\nSune,$S,yes\nT,$T,no\nAnti,,$A");
    assert_eq!(error.problems.len(), 1);
}

#[test]
fn two_readings_are_settled_by_an_option() {
    let names = "OLL 27,Sune,$S\nOLL 45,Bar,$T";
    let message = refused(READER, names).problems[0].message_for("a.csv", Caller::Macro);
    assert!(message.ends_with("`name = \"1\"` or `name = \"2\"`"), "{message}");
    assert_eq!(outline(&read(READER.name_column("2"), names)), "SUNE:1 BAR:1");

    let tags = refused(READER, "easy,$S,Sune\neasy,$A,Antisune\nhard,$T,Bar");
    assert!(tags.to_string().contains("names in column 1 or in column 3"));

    let algs = "Sune,$A,$S\nAnti,$S,$A";
    assert!(refused(READER, algs).to_string().contains("one undoes the other"));
    assert_eq!(read(READER.alg_column("3"), algs).rows[0].algs[0].column, 3);
    assert!(refused(READER.alg_column("Main"), algs).to_string().contains("no column `Main`"));
}

#[test]
fn a_step_finds_each_kind_of_mistake() {
    let text = "Case,Setup,Alg 1,Alg 2,Alg 3\nUa,,$V,$U,U $U\nH,$U,$H\nSune,,$S\nOther H,,U $H";
    let error = refused(READER.step(Step::PLL), text);
    let expected = [
        (ProblemKind::Alternative, Some(2), Some(3)),
        (ProblemKind::Setup, Some(3), Some(3)),
        (ProblemKind::Step, Some(4), Some(3)),
        (ProblemKind::Duplicate, Some(5), Some(3)),
    ];
    assert_eq!(kinds(&error), expected);
    let counts = error.sound.counts;
    assert_eq!((counts.rows, counts.algs, counts.bad, counts.cases), (4, 6, 4, Some(2)));
}

#[test]
fn a_case_may_have_a_name_for_each_slot_and_rows_under_one_name() {
    let slots = "Right,U R U' R'\nBack,U L U' L'\n";
    assert_eq!(read(READER.step(Step::F2L), slots).counts.cases, Some(1));
    let again = refused(READER.step(Step::F2L), &format!("{slots}Sledge,R' F R F'"));
    assert_eq!(kinds(&again), [(ProblemKind::Duplicate, Some(3), Some(2))]);

    let merged = read(READER.step(Step::OLL), "Name,Alg\nSune,$S\n,$B");
    assert_eq!(merged.set().unwrap().as_set().case_count(), 1);
}

#[test]
fn a_missing_case_is_shown() {
    let error = refused(READER.step(Step::OLL).complete(true), "Sune,$S");
    assert_eq!((error.problems.len(), error.sound.counts.bad), (56, 0));
    let antisune =
        error.problems.iter().map(ToString::to_string).find(|text| text.starts_with("OLL 26 "));
    let antisune = antisune.unwrap();
    assert_eq!((antisune.lines().count(), antisune.matches('U').count()), (6, 9), "{antisune}");

    let pairs = refused(READER.step(Step::F2L).complete(true), "One,U R U' R'").to_string();
    assert!(pairs.lines().all(|line| line.matches(" at ").count() <= 2), "{pairs}");
    assert!(refused(READER.complete(true), "Sune,$S").to_string().contains("Reader::step"));
}

#[test]
fn a_sheet_with_no_alg_does_not_pass() {
    assert!(refused(READER, "name,alg\nSune,\nBar,").to_string().contains("no algs in `alg`"));
    assert!(refused(READER, "Title\nAlgs\nto come").to_string().contains("no algs"));
}

#[test]
fn a_column_that_an_option_names_proves_a_header() {
    let text = "Nick\nKey,Nick,First,Second\na,b,$S,$B";
    assert_eq!(outline(&read(READER.name_column("nick"), text)), "B:2");
    let second = READER.name_column("1").alg_column("Second");
    assert_eq!(kinds(&refused(second, text)), [(ProblemKind::Unread, Some(3), Some(3))]);
    assert_eq!(outline(&read(second.ignore(&["First"]), text)), "A:1");
}

#[test]
fn every_setup_is_checked() {
    let text = |last| format!("name,setup,alg\nSune,\"{}{last}\",$S", "$A\n".repeat(100));
    assert_eq!(outline(&read(READER.step(Step::OLL), &text("$A U"))), "SUNE:1");
    let error = refused(READER.step(Step::OLL), &text("$S"));
    assert_eq!(error.problems[0].kind(), ProblemKind::Setup);
}

#[test]
fn solves_is_for_every_alternative_and_order_for_the_main_alg() {
    let error = refused(READER, "name,alg,alt,solves\nSune,$S,$T,$A");
    assert_eq!(kinds(&error), [(ProblemKind::Claim, Some(2), Some(3))]);
    let sheet = read(READER, "name,alg,alt,order\nUa,$U,$U U,3");
    assert!(sheet.reading.to_string().contains("`order`, on each row's first column of algs"));
}

#[test]
fn a_step_on_a_big_cube_is_one_problem() {
    let error = refused(Reader::new(Size::of::<4>()).step(Step::OLL), "Sune,$S\nBar,$T");
    assert_eq!(kinds(&error), [(ProblemKind::File, None, None)]);
}

#[test]
fn a_dash_may_follow_each_name() {
    let sheet = read(READER, "My algs\n\nSune - $S\nT-shape – $T\nF = [R U R', D]\n$A");
    assert_eq!(outline(&sheet), "SUNE:1 T_SHAPE:1 F:1 F_2:1");
    assert_eq!(outline(&read(READER, "OLL - U,$S\nOLL - L,$T")), "OLL_U:1 OLL_L:1");
    for cut in ["Sune - R U R' U - R U2 R'", "R U R' U - R U2 R'"] {
        let error = refused(READER, &format!("Bar - $T\nAnti - $A\n{cut}"));
        assert_eq!(kinds(&error), [(ProblemKind::Alg, Some(3), Some(2))]);
    }
}

#[test]
fn a_remark_may_follow_an_alg_unless_it_could_be_moves() {
    let row = &read(READER, "Bar,$T (Fast)").rows[0];
    assert_eq!((row.alg.len(), &*row.algs[0].text), (6, "F R U R' U' F' (Fast)"));
    for text in ["name,alg\nT,R U R' U' (sledge)", "name,alg\nT,(fast)", "name,alg\nT,# $T"] {
        assert_eq!(kinds(&refused(READER, text)), [(ProblemKind::Alg, Some(2), Some(2))]);
    }
}

#[test]
fn an_error_is_too_small_for_clippy_to_warn_of() {
    assert!(size_of::<SheetError>() < 128);
}
