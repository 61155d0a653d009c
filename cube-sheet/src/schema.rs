//! What a guess hands to the check: a role for every cell, and the cases that the cells make up.
//!
//! The check believes none of it. It notes which cells it has really read, and asks of every other
//! one whether it holds moves.

use crate::{
    MAX_BYTES, Problem, Reading,
    aim::Aim,
    table::{Book, Cell},
};
use cube_core::ClaimKind;
use std::{ops::Range, sync::Arc};

/// The most cases, counted before those with one name are put together.
pub const MAX_CASES: usize = 4_000_000;

/// The most characters of a name that are carried on to other rows.
const MAX_CARRIED: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// Kept as text, or passed over.
    #[default]
    Text,
    /// The same, under a heading that says so.
    Note,
    /// The name of a case or a group, or a heading.
    Name,
    Alg,
    Setup,
    Claim(ClaimKind),
    /// Past the end of its row, so that a separator may have cut the row's alg. Its heading says
    /// what the row is longer than.
    Extra,
}

/// A row of the sheet in the making. Cases with one name become one row.
#[derive(Clone, Copy)]
pub struct Case {
    pub name: Span,
    pub group: Span,
    /// Cases under one written name have the same family. One under none has 0.
    pub family: u32,
    /// Where its name stands.
    pub line: u32,
    pub column: u32,
    /// For a blindfold alg, its place in [`Schema::aims`], from 1.
    pub aim: u32,
    first_member: u32,
}

/// A cell of a case.
#[derive(Clone, Copy)]
pub struct Member {
    pub cell: u32,
    pub heading: Heading,
}

/// One of [`Schema::heading`]'s.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Heading(u32);

/// Some of [`Schema::text`].
#[derive(Clone, Copy, Default)]
pub struct Span {
    start: u32,
    end: u32,
}

/// What is known of one table as a whole.
#[derive(Default)]
pub struct Part {
    pub cases: Range<usize>,
    /// What picks its columns of algs in an option.
    pub alg_labels: Vec<String>,
    /// Why it, or some of its cells, cannot be read.
    pub problems: Vec<Problem>,
    /// The cells that those problems name, and that count as bad algs.
    pub refused: Vec<u32>,
    /// What `complete` refuses: names with no alg, and the empty cells of grids.
    pub missing: Vec<Problem>,
    /// Whether it has not been made out at all.
    pub is_unread: bool,
    pub has_list: bool,
}

impl Part {
    /// Whether it is a grid, even one whose every cell is refused.
    pub fn is_grid(&self) -> bool {
        !self.has_list && (!self.cases.is_empty() || !self.problems.is_empty())
    }
}

pub struct Schema {
    roles: Vec<Role>,
    pub cases: Vec<Case>,
    members: Vec<Member>,
    headings: Vec<Arc<str>>,
    text: String,
    pub aims: Vec<Aim>,
    /// One for each table so far.
    pub parts: Vec<Part>,
    /// The schema in words.
    pub reading: Reading,
    /// The headings of the columns that are kept as text.
    pub unread_headings: Vec<String>,
}

impl Schema {
    pub fn new(book: &Book) -> Schema {
        Schema {
            roles: vec![Role::Text; book.len()],
            cases: Vec::new(),
            members: Vec::new(),
            headings: vec!["".into()],
            text: String::new(),
            aims: Vec::new(),
            parts: Vec::new(),
            reading: Reading::default(),
            unread_headings: Vec::new(),
        }
    }

    /// The table that is being guessed at.
    pub fn part(&mut self) -> &mut Part {
        self.parts.last_mut().expect("a part is opened for each table")
    }

    /// Whether there is more than can be checked. Nothing more is added then.
    pub fn is_full(&self) -> bool {
        self.cases.len() > MAX_CASES || self.text.len() > 4 * MAX_BYTES
    }

    pub fn role(&self, cell: u32) -> Role {
        self.roles[cell as usize]
    }

    pub fn cast(&mut self, cell: Cell, role: Role) {
        self.roles[cell.id as usize] = role;
    }

    /// Starts a case, whose name stands at this line and column. Its algs are added first.
    pub fn open(&mut self, name: Span, group: Span, family: u32, [line, column]: [usize; 2]) {
        let first_member = self.members.len() as u32;
        let (line, column) = (line as u32, column as u32);
        self.cases.push(Case { name, group, family, line, column, aim: 0, first_member });
    }

    /// Adds a cell to the last case.
    pub fn add(&mut self, cell: Cell, role: Role, heading: Heading) {
        self.cast(cell, role);
        self.members.push(Member { cell: cell.id, heading });
    }

    /// Says what the algs of a case must do.
    pub fn aim(&mut self, case: usize, aim: Aim) {
        self.aims.push(aim);
        self.cases[case].aim = self.aims.len() as u32;
    }

    pub fn aim_of(&self, case: usize) -> Option<&Aim> {
        self.aims.get((self.cases[case].aim as usize).checked_sub(1)?)
    }

    pub fn members(&self, case: usize) -> &[Member] {
        let next = self.cases.get(case + 1);
        let end = next.map_or(self.members.len(), |next| next.first_member as usize);
        &self.members[self.cases[case].first_member as usize..end]
    }

    pub fn add_heading(&mut self, text: &str) -> Heading {
        self.headings.push(text.into());
        Heading(self.headings.len() as u32 - 1)
    }

    /// A column's heading, or its number if it has none. The default is empty.
    pub fn heading(&self, heading: Heading) -> &Arc<str> {
        &self.headings[heading.0 as usize]
    }

    pub fn keep(&mut self, text: &str) -> Span {
        let start = self.text.len() as u32;
        if !self.is_full() {
            self.text.push_str(text);
        }
        Span { start, end: self.text.len() as u32 }
    }

    /// The name of the `count`th case under one name, from 1: `Fish`, `Fish 2`. With no name it is
    /// the number alone.
    pub fn numbered(&mut self, stem: &str, count: usize) -> Span {
        match (stem, count) {
            ("", _) => self.keep(&count.to_string()),
            (_, 1) => self.keep(stem),
            _ => self.keep(&format!("{} {count}", carried(stem))),
        }
    }

    pub fn text(&self, span: Span) -> &str {
        &self.text[span.start as usize..span.end as usize]
    }

    pub fn name(&self, case: usize) -> &str {
        self.text(self.cases[case].name)
    }

    /// Puts a word before a case's name.
    pub fn prefix(&mut self, case: usize, word: &str) {
        let word = carried(word);
        self.cases[case].name = self.keep(&format!("{word} {}", self.name(case)));
        if let Some(aim) = (self.cases[case].aim as usize).checked_sub(1)
            && let Some(spelled) = &mut self.aims[aim].spelled
        {
            *spelled = format!("{word} {spelled}");
        }
    }

    /// A family that no case has yet.
    pub fn new_family(&self) -> u32 {
        self.cases.len() as u32 + 1
    }
}

/// As much of a name as is repeated for other rows.
pub fn carried(name: &str) -> &str {
    name.char_indices().nth(MAX_CARRIED).map_or(name, |(end, _)| &name[..end])
}

/// For each of `len` things, the first that has the same key.
pub fn firsts<'k>(len: usize, key: impl Fn(usize) -> &'k str) -> Vec<u32> {
    // Sorting takes a tenth of the room that a map would.
    let mut order: Vec<u32> = (0..len as u32).collect();
    order.sort_by_key(|&index| key(index as usize));
    let mut firsts = vec![0; len];
    for same in order.chunk_by(|&one, &other| key(one as usize) == key(other as usize)) {
        same.iter().for_each(|&index| firsts[index as usize] = same[0]);
    }
    firsts
}
