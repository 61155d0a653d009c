//! From the algs of a tree to its cases, each with its name, its group and its fields.

use super::{
    roles::{Holds, Roles},
    tree::{Node, Tree},
};
use crate::{
    guess::{heading, passed::Passed},
    look,
    schema::{Heading, Role, Schema, Span, carried},
    table::Form,
    words::{quoted, some_of},
};
use cube_core::Step;
use std::collections::{BTreeSet, HashMap};

/// How many keys the reading names.
const SHOWN: usize = 12;

/// What one name stands over.
struct Owner {
    /// The node whose fields are the case's.
    node: Node,
    name: Option<Node>,
    /// Whether it is the name of a set, so that each alg under it is a case.
    is_set: bool,
}

/// What the algs of one owner share.
#[derive(Clone, Copy)]
struct Named {
    owner: Node,
    name: Span,
    group: Span,
    family: u32,
}

#[derive(Default)]
struct Counts {
    /// By the name of a set, how many cases it has had.
    cases: HashMap<Option<Node>, usize>,
    /// By parent, the family of the keys under it.
    families: HashMap<Option<Node>, u32>,
}

impl Roles<'_> {
    pub fn add_cases(&self, schema: &mut Schema) {
        let tree = self.tree;
        // What stands over an alg is a name, whatever else it may look like.
        for node in tree.nodes().rev() {
            let has_alg =
                self.is_alg[node.index()] || schema.role(tree.cell(node).id) == Role::Name;
            if let Some(parent) = tree.parent(node).filter(|_| has_alg) {
                schema.cast(tree.cell(parent), Role::Name);
            }
        }
        self.list_names_with_no_alg(schema);
        let mut fields = Fields::new(tree);
        let mut counts = Counts::default();
        let mut last: Option<Named> = None;
        for alg in tree.nodes().filter(|alg| self.is_alg[alg.index()]) {
            if schema.is_full() {
                return;
            }
            let owner = self.owner(alg);
            last = last.filter(|last| last.owner == owner.node);
            let named = *last.get_or_insert_with(|| self.name(&owner, &mut counts, schema));
            let place = tree.cell(owner.name.unwrap_or(alg));
            schema.open(named.name, named.group, named.family, [place.line, place.column]);
            schema.cast(place, Role::Name);
            let heading = fields.heading(tree.key_above(alg), schema);
            schema.add(tree.cell(alg), Role::Alg, heading);
            let path = std::iter::once(alg).chain(tree.ancestors(alg));
            for node in path.take_while(|&node| node >= owner.node) {
                fields.add(self, node, schema);
            }
        }
        self.describe(&fields, schema);
    }

    fn name(&self, owner: &Owner, counts: &mut Counts, schema: &mut Schema) -> Named {
        let tree = self.tree;
        let (count, family) = match owner.name {
            _ if owner.is_set => {
                let count = counts.cases.entry(owner.name).or_default();
                *count += 1;
                (*count, 0)
            }
            // `right` and `left` under each case are its alternatives.
            Some(name) if tree.key(name).is_some_and(|key| key.count > 1) => {
                (1, *counts.families.entry(tree.parent(name)).or_insert(schema.new_family()))
            }
            _ => (1, schema.new_family()),
        };
        let name = schema.numbered(owner.name.map_or("", |name| tree.text(name)), count);
        Named { owner: owner.node, name, group: schema.keep(&self.group(owner)), family }
    }

    /// Lists what stands among cases and has no alg under it, as `"Ua": ""` does.
    fn list_names_with_no_alg(&self, schema: &mut Schema) {
        let tree = self.tree;
        let mut passed = Passed::default();
        let is_keys = self.context.table.form == Form::Keys;
        // The last key that has an alg right under it.
        let mut last = None;
        for node in tree.nodes().filter(|&node| is_keys && !tree.is_ignored(node)) {
            if self.is_alg[node.index()] {
                last = tree.parent(node);
            }
            let is_idle =
                !self.is_alg[node.index()] && schema.role(tree.cell(node).id) != Role::Name;
            let is_key = last.is_some_and(|last| {
                tree.parent(last) == tree.parent(node)
                    && self.says[last.index()].is_none()
                    && look::are_of_a_series(tree.text(node), tree.text(last))
            });
            let name = self.names[node.index()].filter(|_| tree.has_alg_key(node));
            if let Some(name) = name.or(is_key.then_some(node)).filter(|_| is_idle) {
                passed.add_name(tree.cell(name), schema);
            }
        }
        passed.describe(&mut schema.reading);
    }

    fn owner(&self, alg: Node) -> Owner {
        let tree = self.tree;
        if let Some(label) = tree.label_before(alg).filter(|_| self.holds_anything(alg)) {
            return Owner { node: label, name: Some(label), is_set: false };
        }
        // With no name, the case is the outermost thing that has algs as a field.
        let mut record = alg;
        for node in tree.ancestors(alg) {
            let text = tree.text(node);
            let is_name = !text.is_empty() && self.says[node.index()].is_none();
            if let Some(name) = self.names[node.index()].or(is_name.then_some(node)) {
                let is_container = is_name && tree.key(node).is_some_and(|key| key.is_container);
                let is_set = is_container || Step::parse(tree.text(name)).is_ok();
                let name = (!is_container).then_some(name);
                return Owner { node: if is_set { record } else { node }, name, is_set };
            } else if text.is_empty() && self.is_record(node) {
                record = node;
            }
        }
        Owner { node: record, name: None, is_set: true }
    }

    fn holds_anything(&self, node: Node) -> bool {
        let parent = self.tree.parent(node);
        parent.is_none_or(|it| self.says[it.index()].is_none() && self.names[it.index()].is_none())
    }

    /// The names above a case, and its own `group`.
    fn group(&self, owner: &Owner) -> String {
        const MAX_NAMES: usize = 4;
        let tree = self.tree;
        let above = tree.ancestors(owner.node).filter_map(|node| {
            let is_name = self.says[node.index()].is_none()
                && !tree.key(node).is_some_and(|it| it.is_container);
            self.names[node.index()]
                .or(is_name.then_some(node))
                .filter(|&it| Some(it) != owner.name)
        });
        let names =
            tree.group_field(owner.node).into_iter().chain(above).map(|it| carried(tree.text(it)));
        let mut names: Vec<_> = names.filter(|name| !name.is_empty()).take(MAX_NAMES).collect();
        names.reverse();
        names.join(" ")
    }

    fn describe(&self, fields: &Fields, schema: &mut Schema) {
        let tree = self.tree;
        let keys = |wanted: &dyn Fn(Holds) -> bool| {
            let nodes = tree.nodes().filter(|&it| !self.is_alg[it.index()] && fields.is_near(it));
            let nodes = nodes.filter(|it| self.says[it.index()].is_some_and(wanted));
            nodes.map(|it| tree.text(it)).collect::<BTreeSet<_>>()
        };
        let listed = |keys: &BTreeSet<&str>| some_of(keys.iter().map(|key| quoted(key)), SHOWN);
        let reading = &mut schema.reading;
        reading.layout.push("a tree".into());
        let names = keys(&|holds| holds == Holds::Field(Role::Name));
        reading.layout.push(match names.is_empty() {
            true => "each alg named by what stands over it".into(),
            false => format!("names in {}", listed(&names)),
        });
        let algs = keys(&|holds| holds == Holds::Algs);
        reading.layout.extend((!algs.is_empty()).then(|| format!("algs in {}", listed(&algs))));
        for key in keys(&|holds| matches!(holds, Holds::Field(Role::Claim(_)))) {
            reading.checked.push(format!("the claim {}", quoted(key)));
        }
        for key in keys(&|holds| holds == Holds::Field(Role::Setup)) {
            reading.checked.push(heading::setup_checked(&quoted(key), self.context.reader));
        }
        let unread = keys(&|holds| matches!(holds, Holds::Field(Role::Text | Role::Note)));
        reading.unchecked.extend((!unread.is_empty()).then(|| listed(&unread)));
        schema.unread_headings.extend(unread.into_iter().map(String::from));
        schema.part().alg_labels = algs.into_iter().map(String::from).collect();
    }
}

/// Hands the fields of each node to the first case under it.
struct Fields<'a> {
    tree: &'a Tree<'a>,
    is_done: Vec<bool>,
    headings: HashMap<&'a str, Heading>,
    /// By node, its claims, which are about each alg under it.
    claims: HashMap<Node, Vec<(Node, Role, Heading)>>,
}

impl<'a> Fields<'a> {
    /// A node has fewer claims, but for keys that repeat.
    const MAX_CLAIMS: usize = 16;

    fn new(tree: &'a Tree<'a>) -> Self {
        let is_done = vec![false; tree.nodes().len()];
        Fields { tree, is_done, headings: HashMap::new(), claims: HashMap::new() }
    }

    /// Whether it is a field of some case, or of the whole.
    fn is_near(&self, node: Node) -> bool {
        self.tree.parent(node).is_none_or(|parent| self.is_done[parent.index()])
    }

    fn heading(&mut self, key: Option<Node>, schema: &mut Schema) -> Heading {
        let Some(text) = key.map(|key| self.tree.text(key)) else { return Heading::default() };
        *self.headings.entry(text).or_insert_with(|| schema.add_heading(text))
    }

    fn add(&mut self, roles: &Roles, node: Node, schema: &mut Schema) {
        let tree = self.tree;
        if std::mem::replace(&mut self.is_done[node.index()], true) {
            for &(value, role, heading) in self.claims.get(&node).into_iter().flatten() {
                schema.add(tree.cell(value), role, heading);
            }
            return;
        }
        for key in tree.children(node).filter(|key| !roles.is_alg[key.index()]) {
            let Some(Holds::Field(role)) = roles.says[key.index()] else { continue };
            let heading = self.heading(Some(key), schema);
            for value in tree.descendants(key).filter(|&it| !tree.text(it).is_empty()) {
                let role = match role {
                    Role::Name => continue,
                    _ if tree.is_ignored(value) => Role::Text,
                    Role::Setup if tree.is_parent(value) || !tree.look(value).has_moves() => {
                        Role::Text
                    }
                    role => role,
                };
                schema.add(tree.cell(value), role, heading);
                if let Role::Claim(_) = role {
                    let claims = self.claims.entry(node).or_default();
                    claims.extend(
                        (claims.len() < Self::MAX_CLAIMS).then_some((value, role, heading)),
                    );
                }
            }
        }
    }
}
