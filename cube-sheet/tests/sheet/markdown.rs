//! Algs in Markdown's tables, lists, code and lines.

use crate::common::{READER, kinds, outline, read, refused};
use cube_core::Step;
use cubealg_sheet::ProblemKind;

#[test]
fn each_shape_is_read() {
    let shapes = [
        ("| Name | Alg |\n|:-:|--:|\n| Sune | `$S` |\n| Bar | **$T** |", "SUNE:1 BAR:1"),
        ("Case|Picture|Algs\n-|-|-\nSune|![R U R'](a.png)|$S<br>$B", "SUNE:2"),
        ("# OLL\n## Sune\nOne in 54.\n- $S\n- $B\n## Bar\n* $T", "SUNE:2 BAR:1"),
        ("- **Sune**: `$S`\n- Bar - $T\n- Anti\n  - `$A`", "SUNE:1 BAR:1 ANTI:1"),
        ("1. Sune `$S` or `$B`\n2. Bar `$T`", "SUNE:2 BAR:1"),
        ("|Name|Alg|\n|-|-|\n|Sune|$S|\n\n- Bar: $T", "SUNE:1 BAR:1"),
        ("### Sune\n```\n$S\n$B\n```\n### Bar\n```text\n$T\n```", "SUNE:2 BAR:1"),
        ("**Sune**\n`$S`\n\n**Bar**\n`$T`", "SUNE:1 BAR:1"),
        ("## Sune\n- Setup: $A\n- Alg: $S\n## Anti\n- Setup: $S\n- Alg: $A", "SUNE:1 ANTI:1"),
        ("# Sune\nIt starts with `R U R'`, as so many of the other algs do.\n\n`$S`", "SUNE:1"),
        (
            "## Fish\n|Name|Alg|\n|-|-|\n|1|$S|\n## Bar\n|Name|Alg|\n|-|-|\n|1|$T|",
            "FISH_1:1 BAR_1:1",
        ),
    ];
    for (text, expected) in shapes {
        assert_eq!(outline(&read(READER.step(Step::OLL), text)), expected, "{text}");
    }
}

#[test]
fn a_problem_has_the_line_of_the_file() {
    let text = "# Mine\n\n|Name|Alg|\n|-|-|\n|Sune|R U Q U R|\n\n## Old\n```\n$T\nF R Q R' F'\n```";
    let places = [(ProblemKind::Alg, Some(5), Some(2)), (ProblemKind::Alg, Some(10), Some(1))];
    assert_eq!(kinds(&refused(READER, text)), places);
    assert_eq!(kinds(&refused(READER.ignore(&["Old"]), text)), places[..1]);
}

#[test]
fn a_cell_past_the_end_of_a_table_is_not_lost() {
    let error = refused(READER, "|Name|Alg|\n|-|-|\n|Sune|$S|R U Q U R|");
    assert_eq!(error.problems[0].line(), Some(3));
}

#[test]
fn moves_that_look_like_markup_are_not_lost() {
    assert_eq!(read(READER, "- [R U R'](U2) F").rows[0].alg.to_string(), "R U R' U2 F");
    for hidden in [
        "[R U Q R', D]: fast",
        "<R U Q U R'>",
        "<span>R U Q U R'</span>",
        "<div>\nR U Q U R'</div>",
    ] {
        let text = format!("## Sune\n- $S\n\n{hidden}\n");
        assert!(refused(READER, &text).problems[0].line() >= Some(4), "{hidden}");
    }
}
