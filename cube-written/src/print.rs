//! A tree as text.

use crate::{
    item::{Branch, Item, What, siblings},
    node::{Node, Nodes, WrittenMove},
    written::Written,
};
use alloc::string::String;
use core::fmt::{self, Write};
use cube_core::token::{Bracket, Gap, Join, Spelled};

/// About how many bytes an item takes, with its space.
const BYTES_PER_ITEM: usize = 4;

struct Printer<'a> {
    words: &'a str,
    out: String,
}

impl Printer<'_> {
    fn sequence(&mut self, items: &[Item]) {
        let mut before = What::Gap(Gap::LineBreak);
        for node in siblings(items) {
            let touches = matches!(
                (before, node[0].what),
                (What::Gap(Gap::LineBreak), _)
                    | (_, What::Gap(Gap::LineBreak))
                    | (What::Gap(Gap::Pause), What::Gap(Gap::Pause))
            );
            if !touches {
                self.out.push(' ');
            }
            self.node(&node[0], &node[1..]);
            before = node[0].what;
        }
    }

    fn node(&mut self, item: &Item, inside: &[Item]) {
        match item.what {
            What::Move(_, spelled) => self.one_move(spelled),
            What::Gap(Gap::Plus) => self.out.push('+'),
            What::Gap(Gap::Pause) => self.out.push('.'),
            What::Gap(Gap::LineBreak) => self.out.push('\n'),
            What::Gap(_) => self.out.push_str(item.words(self.words)),
            What::Branch(branch, times) => {
                let (open, close) = match item.bracket() {
                    Some(Bracket::Square) => ("[", "]"),
                    Some(Bracket::Inverse { caret: true }) => ("^(", ")"),
                    Some(_) => ("(", ")"),
                    None if branch == Branch::Name => ("{", "}"),
                    None => ("", ""),
                };
                self.out.push_str(open);
                match branch {
                    Branch::Group(_) => self.sequence(inside),
                    Branch::Name => self.out.push_str(item.words(self.words)),
                    Branch::Join { join, first, .. } => {
                        self.join(join, inside.split_at(first as usize))
                    }
                }
                self.out.push_str(close);
                self.amount(times);
            }
        }
    }

    fn join(&mut self, join: Join, (a, b): (&[Item], &[Item])) {
        self.sequence(a);
        self.out.push(match join {
            Join::Commutator => ',',
            Join::Conjugate => ':',
            Join::Slash => '/',
        });
        // A slash that touched a comment would start another.
        let needs_space = if join == Join::Slash { b[0].is_gap() } else { true };
        if needs_space && !b[0].is(Gap::LineBreak) {
            self.out.push(' ');
        }
        self.sequence(b);
    }

    fn one_move(&mut self, spelled: Spelled) {
        if spelled.from > 0 {
            self.display(format_args!("{}-", spelled.from));
        }
        if spelled.layer > 0 {
            self.display(spelled.layer);
        }
        self.out.push(spelled.letter.into());
        if spelled.wide {
            self.out.push('w');
        }
        self.amount(spelled.times);
    }

    fn amount(&mut self, times: i32) {
        match times.abs() {
            1 => {}
            2 => self.out.push('2'),
            count => self.display(count),
        }
        if times < 0 {
            self.out.push('\'');
        }
    }

    fn display(&mut self, value: impl fmt::Display) {
        write!(self.out, "{value}").expect("a string takes any text");
    }
}

impl fmt::Display for Nodes<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.items.iter().map(|item| item.text.range().len()).sum::<usize>();
        let out = String::with_capacity(BYTES_PER_ITEM * self.items.len() + words);
        let mut printer = Printer { words: self.words, out };
        printer.sequence(self.items);
        f.pad(&printer.out)
    }
}

impl fmt::Display for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let What::Branch(branch, _) = self.items[0].what else {
            return Nodes { items: self.items, words: self.words }.fmt(f);
        };
        let once = Item { what: What::Branch(branch, self.times), ..self.items[0] };
        let mut printer = Printer { words: self.words, out: String::new() };
        printer.node(&once, &self.items[1..]);
        f.pad(&printer.out)
    }
}

impl fmt::Display for WrittenMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut printer = Printer { words: "", out: String::new() };
        printer.one_move(self.spelled);
        f.pad(&printer.out)
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.nodes().fmt(f)
    }
}

macro_rules! debug_as_text {
    ($($type:ty: $name:literal),+) => {$(
        impl fmt::Debug for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}({self})", $name)
            }
        }
    )+};
}

debug_as_text!(Written: "Written", Nodes<'_>: "Nodes", Node<'_>: "Node", WrittenMove: "WrittenMove");
