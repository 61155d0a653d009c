//! Spreadsheet files. `tabs.xlsx` and `tabs.ods` have an empty tab, a list and a grid.

use cube_core::Size;
use cubealg_sheet::Reader;

const XLSX: &[u8] = include_bytes!("../workbooks/tabs.xlsx");

fn reader() -> Reader<'static> {
    Reader::new(Size::of::<3>())
}

fn refusal(reader: Reader, file: &[u8]) -> String {
    reader.read(file).unwrap_err().to_string()
}

#[test]
fn an_xls_file_is_named() {
    assert!(refusal(reader(), b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1").contains("save it as `.xlsx`"));
}

#[cfg(not(feature = "workbooks"))]
#[test]
fn a_workbook_names_the_feature() {
    assert!(refusal(reader(), XLSX).contains("the feature `workbooks`"));
}

#[cfg(feature = "workbooks")]
mod with_the_feature {
    use super::*;
    use cubealg_sheet::MAX_BYTES;
    use std::io::{Cursor, Read, Write};
    use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

    const ODS: &[u8] = include_bytes!("../workbooks/tabs.ods");
    const LIST_PART: &str = "xl/worksheets/sheet2.xml";
    const GRID_PART: &str = "xl/worksheets/sheet3.xml";

    /// The file with one of its parts changed or added.
    fn edited(file: &[u8], name: &str, edit: impl Fn(&str) -> String) -> Vec<u8> {
        let mut archive = ZipArchive::new(Cursor::new(file)).unwrap();
        let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
        let mut text = String::new();
        if let Ok(mut part) = archive.by_name(name) {
            part.read_to_string(&mut text).unwrap();
        }
        for index in 0..archive.len() {
            if archive.index_for_name(name) != Some(index) {
                copy.raw_copy_file(archive.by_index(index).unwrap()).unwrap();
            }
        }
        copy.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        copy.write_all(edit(&text).as_bytes()).unwrap();
        copy.finish().unwrap().into_inner()
    }

    fn with_rows(file: &[u8], part: &str, rows: &str) -> Vec<u8> {
        edited(file, part, |_| format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"))
    }

    fn with_row_added(part: &str, row: &str) -> Vec<u8> {
        edited(XLSX, part, |xml| xml.replace("</sheetData>", &format!("{row}</sheetData>")))
    }

    #[test]
    fn a_tab_is_chosen_by_name_or_number() {
        for file in [XLSX, ODS] {
            for tab in ["Edges", "edges ", "3"] {
                let sheet = reader().tab(tab).read(file).unwrap();
                let algs = &sheet.get("DF UB").unwrap().algs;
                let places: Vec<_> = algs.iter().map(|alg| (alg.line, alg.column)).collect();
                assert_eq!(places, [(5, 3), (5, 3)]);
                assert!(sheet.reading.to_string().contains("the tab `Edges`"));
            }
            for tab in ["PLL", "0", "4"] {
                assert!(refusal(reader().tab(tab), file).contains("`Empty`, `OLL`, `Edges`"));
            }
        }
    }

    #[test]
    fn every_visible_tab_is_read() {
        for file in [XLSX, ODS] {
            assert_eq!(reader().read(file).unwrap().rows.len(), 4);
        }
        let file =
            with_row_added(GRID_PART, r#"<row r="9"><c r="H9" t="str"><v>R U R'</v></c></row>"#);
        let error = reader().read(&file[..]).unwrap_err();
        assert_eq!((error.problems[0].tab(), error.problems[0].line()), (Some("Edges"), Some(9)));
        assert!(error.to_string().contains("`Reader::ignore(&[\"Edges!H9\"])`"), "{error}");
        assert_eq!(reader().ignore(&["Edges!H9"]).read(&file[..]).unwrap().rows.len(), 4);
        assert_eq!(reader().ignore(&["edges"]).read(&file[..]).unwrap().rows.len(), 2);

        let hidden = edited(&file, "xl/workbook.xml", |xml| {
            xml.replace(r#" state="visible""#, "")
                .replace(r#"name="Edges""#, r#"name="Edges" state="hidden""#)
        });
        let sheet = reader().read(&hidden[..]).unwrap();
        assert!(
            sheet.rows.len() == 2 && sheet.reading.to_string().contains("hidden tabs (`Edges`)")
        );
    }

    #[test]
    fn the_only_tab_in_use_needs_no_name() {
        let file = with_rows(XLSX, LIST_PART, "");
        assert_eq!(reader().read(&file[..]).unwrap().rows.len(), 2);
        assert!(refusal(reader(), &with_rows(&file, GRID_PART, "")).contains("nothing on any tab"));
    }

    #[test]
    fn numbers_and_formulas_read_as_they_show() {
        for file in [XLSX, ODS] {
            let sheet = reader().tab("OLL").read(file).unwrap();
            assert_eq!([&sheet.rows[0].name, &sheet.rows[1].name], ["27", "45"]);
        }
        let row = r#"<row r="9"><c r="A9"><f>0.1+0.2</f><v>0.30000000000000004</v></c>
            <c r="B9" t="str"><f>UPPER("r u")</f><v>R U</v></c></row>"#;
        let sheet = reader().tab("OLL").read(&with_row_added(LIST_PART, row)[..]).unwrap();
        let row = &sheet.rows[2];
        assert_eq!((&*row.name, &*row.alg.to_string(), row.line), ("0.3", "R U", 9));
    }

    #[test]
    fn an_error_value_is_not_read_as_text() {
        let name =
            r#"<row r="4"><c r="A4" t="e"><v>#REF!</v></c><c r="B4" t="str"><v>R U</v></c></row>"#;
        let message = refusal(reader().tab("OLL"), &with_row_added(LIST_PART, name));
        assert!(message.contains("line 4") && message.contains("error value `#REF!`"), "{message}");

        let unused = r#"<row r="9"><c r="H9" t="e"><v>#NAME?</v></c></row>"#;
        let sheet = reader().tab("Edges").read(&with_row_added(GRID_PART, unused)[..]).unwrap();
        assert!(sheet.reading.to_string().contains("error values on line 9"));
    }

    fn text_cell(place: &str, text: &str) -> String {
        format!(r#"<c r="{place}" t="str"><v>{text}</v></c>"#)
    }

    #[test]
    fn a_formula_with_no_value_is_not_passed_over() {
        for (cell, said) in [
            (r#"<c r="B9"><f>B2</f><v/></c>"#, "formula with no stored value"),
            (r#"<c r="E9"><f>B2</f></c>"#, "formula with no stored value"),
            (r#"<c r="B9" t="e"><v>#SPILL!</v></c>"#, "error value `#SPILL!`"),
        ] {
            let row = format!(r#"<row r="9">{}{cell}</row>"#, text_cell("A9", "Anti"));
            let message = refusal(reader().tab("OLL"), &with_row_added(LIST_PART, &row));
            assert!(message.starts_with("line 9: ") && message.contains(said), "{message}");
        }
        let blanks = r#"<row r="9"><c r="B9" t="str"><f>""</f><v></v></c><c r="E9"><f>IMAGE("a")</f></c></row>"#;
        assert!(reader().tab("OLL").read(&with_row_added(LIST_PART, blanks)[..]).is_ok());

        let row = r#"<table:table-row><table:table-cell/><table:table-cell table:formula="of:=[.B2]"/></table:table-row>"#;
        assert!(refusal(reader().tab("OLL"), &with_ods_row(row)).contains("no stored value"));
    }

    fn with_ods_row(row: &str) -> Vec<u8> {
        edited(ODS, "content.xml", |xml| {
            xml.replace("</table:table>", &format!("{row}</table:table>"))
        })
    }

    fn names(file: &[u8]) -> Vec<String> {
        let rows = reader().tab("OLL").read(file).unwrap().rows;
        rows.into_iter().skip(2).map(|row| row.name).collect()
    }

    #[test]
    fn a_time_of_day_stays_itself() {
        let row = |line, day| {
            let alg = text_cell(&format!("B{line}"), "R U");
            format!(r#"<row r="{line}"><c r="A{line}" s="0"><v>{day}</v></c>{alg}</row>"#)
        };
        let file = with_row_added(LIST_PART, &(row(8, 1.5 / 24.0) + &row(9, 2.5 / 24.0)));
        let file = edited(&file, LIST_PART, |xml| xml.replace(r#"s="0"><v>0."#, r#"s="1"><v>0."#));
        let styles =
            r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="20"/></cellXfs></styleSheet>"#;
        assert_eq!(names(&edited(&file, "xl/styles.xml", |_| styles.into())), ["1:30", "2:30"]);

        let row = r#"<table:table-row><table:table-cell office:value-type="time" office:time-value="PT01H30M00S"/><table:table-cell office:value-type="string"><text:p>R U</text:p></table:table-cell></table:table-row>"#;
        assert_eq!(names(&with_ods_row(row)), ["1:30"]);
    }

    #[test]
    fn text_under_a_merge_or_in_a_drawing_is_no_cell() {
        let row = |line, name| {
            let cells =
                text_cell(&format!("A{line}"), name) + &text_cell(&format!("B{line}"), "R U");
            format!(r#"<row r="{line}">{cells}</row>"#)
        };
        let file = with_row_added(LIST_PART, &(row(8, "Fish") + &row(9, "Hidden")));
        let merged = r#"</sheetData><mergeCells><mergeCell ref="A8:A9"/></mergeCells>"#;
        assert_eq!(
            names(&edited(&file, LIST_PART, |xml| xml.replace("</sheetData>", merged))),
            ["Fish", "Fish 2"]
        );

        let cell = |tag, inner| {
            format!(r#"<table:{tag} office:value-type="string">{inner}</table:{tag}>"#)
        };
        let row = |name| {
            format!(
                "<table:table-row>{name}{}</table:table-row>",
                cell("table-cell", "<text:p>R U</text:p>")
            )
        };
        let drawn =
            "<draw:frame><svg:title>A picture</svg:title></draw:frame><text:p>Fish</text:p>";
        let rows = row(cell("table-cell", drawn))
            + &row(cell("covered-table-cell", "<text:p>Hidden</text:p>"));
        assert_eq!(names(&with_ods_row(&rows)), ["Fish", "Fish 2"]);
    }

    #[test]
    fn pictures_do_not_count_towards_the_limit() {
        let file = edited(XLSX, "xl/media/image1.png", |_| " ".repeat(MAX_BYTES + 1));
        assert_eq!(reader().read(&file[..]).unwrap().rows.len(), 4);
    }

    #[test]
    fn a_far_cell_costs_nothing() {
        let far = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#;
        let sheet = reader().tab("Edges").read(&with_row_added(GRID_PART, far)[..]).unwrap();
        assert!(sheet.reading.to_string().contains("on lines 1, 1048576"));
    }

    #[test]
    fn the_limit_holds_once_unpacked() {
        let padded = with_rows(XLSX, LIST_PART, &" ".repeat(MAX_BYTES));
        assert!(refusal(reader(), &padded).contains("unpacks to more than the limit"));

        let long = format!("<sst><si><t>{}</t></si></sst>", "R ".repeat(MAX_BYTES / 100));
        let shared = edited(XLSX, "xl/sharedStrings.xml", |_| long.clone());
        let shared =
            with_rows(&shared, LIST_PART, &r#"<row><c t="s"><v>0</v></c></row>"#.repeat(99));
        assert!(refusal(reader().tab("OLL"), &shared).contains("unpacks to more than the limit"));
    }

    #[test]
    fn repeats_count_only_if_they_hold_something() {
        let with_cell = |cell: &str| {
            let row = format!(
                r#"<table:table-row table:number-rows-repeated="1000000">
                <table:table-cell table:number-columns-repeated="16000" {cell}/></table:table-row>
                </table:table>"#
            );
            edited(ODS, "content.xml", |xml| xml.replace("</table:table>", &row))
        };
        assert_eq!(reader().tab("Edges").read(&with_cell("")[..]).unwrap().rows.len(), 2);
        assert!(refusal(reader(), &with_cell(r#"office:value="1""#)).contains("the limit"));
    }

    #[test]
    fn a_damaged_file_is_an_error_or_reads_the_same() {
        for file in [XLSX, ODS] {
            let whole = reader().tab("Edges").read(file).unwrap();
            for at in (4..file.len()).step_by(41) {
                assert!(refusal(reader(), &file[..at]).contains("is damaged"));
                let mut changed = file.to_vec();
                changed[at] ^= 0x55;
                if let Ok(sheet) = reader().tab("Edges").read(&changed[..]) {
                    assert_eq!(sheet, whole);
                }
            }
        }
    }
}
