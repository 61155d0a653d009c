//! A table that is a tree, with what the whole of it says about each key.

use crate::{
    guess::heading::{self, Hint, NAMES},
    look::Look,
    table::{Cell, Form, Table},
};
use cube_core::ClaimKind;
use std::{collections::HashMap, iter};

/// How many of a node's children are looked through for a field. A record has fewer.
const MAX_FIELDS: usize = 64;

/// Nodes are in the order of the file, each before its children.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(u32);

impl Node {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What all the parents with one text have in common.
#[derive(Default)]
pub struct Key {
    pub count: u32,
    pub hint: Option<Hint>,
    pub claim: Option<ClaimKind>,
    /// Its place among the plain headings for a name.
    pub plain_name: Option<usize>,
    /// How many values stand right under them, and how many of those are moves.
    values: u32,
    algs: u32,
    /// Whether it is `alg` or the like, with no other word.
    pub is_plain_alg: bool,
    /// Whether it only says that cases follow, as `cases` does.
    pub is_container: bool,
}

#[derive(Clone, Copy)]
struct Links {
    parent: Option<Node>,
    /// The first node that is not under this one.
    end: u32,
    /// Its place in `keys`, if it is a parent with a text.
    key: Option<u32>,
    /// How many of its children are moves or have moves right under them, and how many it has.
    with_algs: u32,
    children: u32,
    /// The word before it that may name it.
    label: Option<Node>,
    /// How many such words its children have.
    labels: u32,
    is_flat: bool,
    has_alg_key: bool,
}

pub struct Tree<'t> {
    table: Table<'t>,
    first: u32,
    /// One more than there are nodes, for the root.
    links: Vec<Links>,
    keys: Vec<Key>,
}

impl<'t> Tree<'t> {
    pub fn new(table: Table<'t>) -> Self {
        let len = table.len() as u32;
        let empty = Links {
            parent: None,
            end: len,
            key: None,
            with_algs: 0,
            children: 0,
            label: None,
            labels: 0,
            is_flat: true,
            has_alg_key: false,
        };
        let links = vec![empty; table.len() + 1];
        let mut tree = Tree { table, first: table.ids().start, links, keys: Vec::new() };
        let mut open: Vec<(Node, usize)> = Vec::new();
        for (node, row) in tree.nodes().zip(table.rows()) {
            while let Some((closed, _)) = open.pop_if(|&mut (_, depth)| depth >= row.extent) {
                tree.links[closed.index()].end = node.0;
            }
            tree.links[node.index()].parent = open.last().map(|&(parent, _)| parent);
            open.push((node, row.extent));
        }
        tree.find_keys();
        tree.find_labels();
        tree
    }

    fn find_keys(&mut self) {
        let mut known = HashMap::new();
        for node in self.nodes() {
            let above = self.slot_above(node);
            self.links[above].children += 1;
            if !self.is_parent(node) {
                // A key with an empty value is a leaf.
                let is_alg_key =
                    self.table.form == Form::Keys && heading::is_plain_alg(self.text(node));
                self.links[above].has_alg_key |= is_alg_key;
                self.links[above].with_algs += u32::from(self.look(node) == Look::Moves);
                continue;
            }
            self.links[above].is_flat = false;
            let text = self.text(node);
            if text.is_empty() {
                continue;
            }
            let place = *known.entry(text).or_insert_with(|| {
                self.keys.push(Key::new(text));
                self.keys.len() - 1
            });
            let values = self.children(node).filter(|&it| !self.is_parent(it));
            let (values, algs) = values.fold((0, 0), |(all, algs), it| {
                (all + 1, algs + u32::from(self.look(it) == Look::Moves))
            });
            let has_algs = algs > 0;
            let key = &mut self.keys[place];
            key.count += 1;
            key.values += values;
            key.algs += algs;
            let is_alg_key = key.hint == Some(Hint::Alg) && self.table.form == Form::Keys;
            self.links[node.index()].key = Some(place as u32);
            self.links[above].with_algs += u32::from(has_algs);
            self.links[above].has_alg_key |= is_alg_key && (has_algs || !text.contains(' '));
        }
    }

    /// Notes for each leaf the word that stands before it and its neighbours.
    fn find_labels(&mut self) {
        let mut before: Option<Node> = None;
        for node in self.nodes() {
            let is_leaf = !self.is_parent(node) && !self.is_ignored(node);
            let neighbour = before.filter(|&it| self.parent(it) == self.parent(node));
            if let Some(neighbour) = neighbour.filter(|_| is_leaf && self.look(node).has_moves()) {
                let is_label = self.look(neighbour).is_name();
                let above = self.slot_above(node);
                self.links[above].labels += u32::from(is_label);
                self.links[node.index()].label =
                    if is_label { Some(neighbour) } else { self.links[neighbour.index()].label };
            }
            before = is_leaf.then_some(node);
        }
    }

    fn slot_above(&self, node: Node) -> usize {
        self.parent(node).map_or(self.links.len() - 1, Node::index)
    }

    pub fn nodes(&self) -> impl ExactSizeIterator<Item = Node> + DoubleEndedIterator + use<> {
        (0..self.links.len() as u32 - 1).map(Node)
    }

    pub fn cell(&self, node: Node) -> Cell<'t> {
        self.table.cell(self.first + node.0)
    }

    pub fn text(&self, node: Node) -> &'t str {
        self.cell(node).text
    }

    pub fn look(&self, node: Node) -> Look {
        if self.text(node).is_empty() { Look::Data } else { self.table.look(self.cell(node)) }
    }

    pub fn is_ignored(&self, node: Node) -> bool {
        self.table.book.is_ignored(self.cell(node))
    }

    pub fn parent(&self, node: Node) -> Option<Node> {
        self.links[node.index()].parent
    }

    pub fn ancestors(&self, node: Node) -> impl Iterator<Item = Node> {
        iter::successors(self.parent(node), |&node| self.parent(node))
    }

    pub fn is_parent(&self, node: Node) -> bool {
        self.links[node.index()].end > node.0 + 1
    }

    /// Whether it is an item of the outermost list.
    pub fn is_top(&self, node: Node) -> bool {
        self.ancestors(node).nth(1).is_none()
    }

    pub fn children(&self, node: Node) -> impl Iterator<Item = Node> {
        let end = self.links[node.index()].end;
        let within = move |next: u32| (next < end).then_some(Node(next));
        iter::successors(within(node.0 + 1), move |child| within(self.links[child.index()].end))
    }

    pub fn descendants(&self, node: Node) -> impl Iterator<Item = Node> {
        (node.0 + 1..self.links[node.index()].end).map(Node)
    }

    /// Whether it has only values under it.
    pub fn is_flat(&self, node: Node) -> bool {
        self.links[node.index()].is_flat
    }

    /// The one value under a key.
    pub fn value(&self, node: Node) -> Option<Node> {
        (self.links[node.index()].end == node.0 + 2).then_some(Node(node.0 + 1))
    }

    pub fn key(&self, node: Node) -> Option<&Key> {
        Some(&self.keys[self.links[node.index()].key? as usize])
    }

    pub fn key_above(&self, node: Node) -> Option<Node> {
        self.ancestors(node).find(|&it| self.key(it).is_some())
    }

    pub fn has_alg_key(&self, node: Node) -> bool {
        self.links[node.index()].has_alg_key
    }

    /// Whether most of its keys are some other node's too, as those of a list's items are.
    pub fn has_common_keys(&self, node: Node) -> bool {
        let keys = self.children(node).take(MAX_FIELDS).filter_map(|child| self.key(child));
        keys.map(|key| if key.count > 1 { 1 } else { -1 }).sum::<i32>() > 0
    }

    /// Whether a value's key has moves under it, here or elsewhere.
    pub fn is_among_algs(&self, node: Node) -> bool {
        self.parent(node).and_then(|parent| self.key(parent)).is_some_and(|key| key.has_algs())
    }

    /// Whether most of what stands beside a value, or beside its key, is algs.
    pub fn is_like_its_neighbours(&self, node: Node) -> bool {
        let own = self.parent(node).filter(|&key| self.value(key).is_some()).unwrap_or(node);
        let Links { with_algs, children, .. } = self.links[self.slot_above(own)];
        2 * with_algs > children
    }

    /// The word that names an alg, where words and algs take turns.
    pub fn label_before(&self, node: Node) -> Option<Node> {
        let has_turns = self.links[self.slot_above(node)].labels > 1 || self.parent(node).is_none();
        self.links[node.index()].label.filter(|_| has_turns)
    }

    /// The name of a list that is a row, as in `["Sune", "R U R' U R U2 R'"]`.
    pub fn row_name(&self, node: Node) -> Option<Node> {
        let Links { labels, with_algs, .. } = self.links[node.index()];
        let is_row = self.text(node).is_empty() && labels <= 1 && with_algs > 0;
        let first = self.children(node).next().filter(|_| is_row)?;
        Some(first).filter(|&first| !self.is_parent(first) && self.look(first).is_name())
    }

    /// The first moves under a node.
    pub fn first_moves(&self, node: Node) -> Option<&'t str> {
        let found =
            self.descendants(node).take(MAX_FIELDS).find(|&it| self.look(it) == Look::Moves);
        found.map(|it| self.text(it))
    }

    /// The value of a field such as `group`.
    pub fn group_field(&self, node: Node) -> Option<Node> {
        let mut fields = self.children(node).take(MAX_FIELDS);
        fields.find_map(|it| {
            self.value(it).filter(|_| self.key(it).is_some_and(|it| it.hint == Some(Hint::Group)))
        })
    }
}

impl Key {
    /// Whether a fair share of its values are moves.
    pub fn has_algs(&self) -> bool {
        self.algs > 0 && 3 * self.algs >= self.values
    }

    fn new(text: &str) -> Key {
        // Code writes `caseName` where a sheet has `Case name`.
        let mut spaced = String::new();
        for c in text.chars().take(heading::MAX_BYTES + 1) {
            if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
                spaced.push(' ');
            }
            spaced.push(c);
        }
        let (key, hint) = (heading::key(&spaced), heading::hint(&spaced));
        Key {
            hint,
            claim: heading::claim(&spaced),
            is_plain_alg: heading::is_plain_alg(text),
            plain_name: NAMES.iter().position(|name| *name == key),
            is_container: matches!(&*key, "CASES" | "DATA" | "ITEMS" | "LIST" | "ROWS" | "VALUES"),
            ..Key::default()
        }
    }
}
