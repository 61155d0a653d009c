//! The constant of each case, and which cases are one row.

use crate::{
    name,
    schema::{Part, Schema, firsts},
    table::Book,
};

pub struct Names {
    /// The constants, one after the other. That of an unusable name is empty.
    text: String,
    ends: Vec<u32>,
    /// By case, the first that has the same constant.
    firsts: Vec<u32>,
}

impl Names {
    /// If two tabs would give one constant, every name gets its tab's before it.
    pub fn of(schema: &mut Schema, book: &Book) -> Names {
        let names = Names::as_they_are(schema);
        let clashes =
            |part: &Part| part.cases.clone().any(|case| names.first(case) < part.cases.start);
        if !schema.parts.iter().any(clashes) {
            return names;
        }
        for table in book.tables().filter(|table| !table.title.is_empty()) {
            for case in schema.parts[table.number].cases.clone() {
                schema.prefix(case, table.title);
            }
        }
        schema.reading.layout.push("each name after that of its table".into());
        Names::as_they_are(schema)
    }

    fn as_they_are(schema: &Schema) -> Names {
        let len = schema.cases.len();
        let mut names =
            Names { text: String::new(), ends: Vec::with_capacity(len), firsts: vec![] };
        for case in 0..len {
            let spelled = schema.aim_of(case).and_then(|aim| aim.spelled.as_deref());
            names.text += &name::constant(spelled.unwrap_or(schema.name(case))).unwrap_or_default();
            names.ends.push(names.text.len() as u32);
        }
        names.firsts = firsts(len, |case| names.constant(case));
        names
    }

    pub fn constant(&self, case: usize) -> &str {
        let start = if case == 0 { 0 } else { self.ends[case - 1] };
        &self.text[start as usize..self.ends[case] as usize]
    }

    /// The first case with the same constant.
    pub fn first(&self, case: usize) -> usize {
        self.firsts[case] as usize
    }
}
