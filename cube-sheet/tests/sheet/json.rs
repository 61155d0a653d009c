//! Algs in JSON, as values or as keys, at any depth.

use crate::common::{READER, kinds, outline, read, refused};
use cube_core::Step;
use cubealg_sheet::ProblemKind;

#[test]
fn each_shape_is_read() {
    let shapes = [
        (r#"["$S", "$T"]"#, "_1:1 _2:1"),
        (r#"{"Sune": "$S", "Bar": "$T"}"#, "SUNE:1 BAR:1"),
        (r#"[{"Sune": ["$S", "$B"], "Bar": ["$T"]}]"#, "SUNE:2 BAR:1"),
        (r#"[["Sune", "$S", 7], ["Bar", "$T", 6]]"#, "SUNE:1 BAR:1"),
        (r#"["Sune", "$S", "$B", "Bar", "$T"]"#, "SUNE:2 BAR:1"),
        (
            r#"[{"id": 1, "caseName": "Sune", "moves": "$S"}, {"moves": "$T", "caseName": "Bar"}]"#,
            "SUNE:1 BAR:1",
        ),
        (
            r#"{"cases": {"Sune": {"algs": {"$S": {"note": "as R U R' but more"}, "$B": {}}}}}"#,
            "SUNE:2",
        ),
        (r#"{"name": "My OLL", "cases": [{"algs": ["$S", "$B"]}, {"algs": ["$T"]}]}"#, "_1:2 _2:1"),
        (r#"[{"name": 27, "algs": [{"id": 1, "alg": "$S"}, {"id": 2, "alg": "$B"}]}]"#, "_27:2"),
        (r#"{"OLL": ["$S", "$T"]}"#, "OLL:1 OLL_2:1"),
        (r#"{"Fish": {"1": ["$S", "$B"]}, "Bar": {"1": ["$T"]}}"#, "FISH_1:2 BAR_1:1"),
        (
            r#"{"Sune": {"setup": "$A", "alg": "$S"}, "Mirror Sune": {"alg": "$A"}}"#,
            "SUNE:1 MIRROR_SUNE:1",
        ),
        (r#"{"Sune": {"scrambles": ["$S", "$B"]}}"#, "SUNE:2"),
        (
            "{\"name\": \"Sune\", \"alg\": \"$S\"}\n{\"name\": \"Bar\", \"alg\": \"$T\"}",
            "SUNE:1 BAR:1",
        ),
        ("// mine\n{Sune: \"$S\", /* old */ \"Bar\": \"$T\",}", "SUNE:1 BAR:1"),
    ];
    for (text, expected) in shapes {
        assert_eq!(outline(&read(READER.step(Step::OLL), text)), expected, "{text}");
    }
}

#[test]
fn fields_are_claims_setups_and_text() {
    let text = |oll, setup| {
        format!(
            "[{{\"name\": \"Sune\", \"group\": \"Fish\",\n\"oll\": {oll}, \"setup\": \"{setup}\",\n  \"alg\": \"$S\"}}]"
        )
    };
    let sheet = read(READER.step(Step::OLL), &text(27, "$A"));
    let row = &sheet.rows[0];
    assert_eq!((row.column("group"), row.algs[0].line, row.algs[0].column), (Some("Fish"), 3, 10));
    assert_eq!(kinds(&refused(READER, &text(26, "$A"))), [(ProblemKind::Claim, Some(2), Some(8))]);
    let error = refused(READER.step(Step::OLL), &text(27, "$T"));
    assert_eq!(error.problems[0].kind(), ProblemKind::Setup);
}

#[test]
fn moves_under_another_key_are_ignored_or_picked() {
    let text = r#"[{"name": "Sune", "alg": "$S", "mirror": "$A"}, {"name": "Bar", "alg": "$T", "mirror": "$B"}]"#;
    let error = refused(READER, text);
    assert_eq!((error.problems.len(), error.sound.counts.bad), (1, 2));
    assert!(error.to_string().contains("ignore(&[\"mirror\"])"), "{error}");
    assert_eq!(outline(&read(READER.ignore(&["mirror"]), text)), "SUNE:1 BAR:1");
    assert_eq!(outline(&read(READER.alg_column("alg,mirror"), text)), "SUNE:2 BAR:2");
    assert!(refused(READER.name_column("nick"), text).to_string().contains("no key `nick`"));
}

#[test]
fn what_lies_among_algs_is_one() {
    let error =
        refused(READER, r#"[{"name": "Sune", "alg": "$S"}, {"name": "Bar", "alg": "sexy"}]"#);
    assert_eq!(error.problems[0].kind(), ProblemKind::Alg);
}

#[test]
fn a_name_with_no_alg_is_listed() {
    for text in [
        r#"{"puzzle": "3x3", "H perm": "$H", "T perm": "tbd", "Bar": "$T"}"#,
        r#"{"puzzle": "3x3", "H perm": "$H", "T perm": "", "Bar": "$T"}"#,
        r#"[{"name": "H perm", "alg": "$H"}, {"name": "T perm", "alg": ""}, {"name": "Bar", "alg": "$T"}]"#,
    ] {
        let sheet = read(READER, text);
        assert_eq!(outline(&sheet), "H_PERM:1 BAR:1");
        assert!(sheet.reading.to_string().contains("no alg, on line 1 (`T perm`);"), "{text}");
    }
}

#[test]
fn malformed_json_is_one_problem() {
    for text in ["{\"Sune\": \"$S\",\n\"Bar\" \"$T\"}", "{\"Sune\": \"$S\",\n\"Bar\": \"$T}"] {
        assert_eq!(kinds(&refused(READER, text)), [(ProblemKind::File, Some(2), None)]);
    }
    let deep = format!("{}\"$S\"", "[".repeat(100_000));
    assert!(refused(READER, &deep).to_string().contains("depth"));
}
