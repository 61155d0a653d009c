//! Trees, as JSON and Markdown have them. An alg is a value or a key at any depth, and its case is
//! the nearest thing above it that has a name.

mod tree;

use super::{
    Context, evidence,
    heading::{self, Hint},
};
use crate::{
    Problem,
    look::Look,
    schema::{Heading, Role, Schema, Span, carried},
    table::Form,
    words::{quoted, some_of},
    written,
};
use cube_core::Step;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use tree::{Node, Tree};

/// How many keys the reading names.
const SHOWN: usize = 12;

/// What the things under a node are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Holds {
    /// Whatever they look like.
    Anything,
    Algs,
    /// Things about a case, such as its name, its setups or its notes.
    Field(Role),
}

pub fn guess(context: Context, schema: &mut Schema) -> Result<(), Problem> {
    let tree = Tree::new(context.table);
    let reader = context.reader;
    let pinned = reader.alg_column.into_iter().flat_map(|list| list.split(','));
    for wanted in pinned.chain(reader.name_column).chain(reader.setup_column) {
        if !tree.nodes().any(|node| tree.is_parent(node) && is_key(tree.text(node), wanted)) {
            return Err(Problem::of_file(format!("has no key {}", quoted(wanted))));
        }
    }
    let mut outline = Outline::new(context, &tree, false);
    // Where there are no other algs, scrambles are the algs.
    if !outline.is_alg.contains(&true) {
        outline = Outline::new(context, &tree, true);
    }
    if !outline.is_alg.contains(&true) && context.table.book.tables().len() == 1 {
        let help = "help: if the algs are under a key such as `notes`, pick it with ";
        let problem = Problem::of_file("has no algs".into());
        return Err(
            match tree
                .nodes()
                .find(|&it| tree.look(it) == Look::Moves)
                .and_then(|it| tree.key_above(it))
            {
                Some(key) => {
                    problem.advise(&format!("\n{help}"), &crate::Setting::ALG, tree.text(key))
                }
                None => problem,
            },
        );
    }
    outline.add_cases(schema);
    Ok(())
}

/// The keys such as `s` whose moves undo those of an earlier key beside them.
fn setup_keys<'t>(context: Context, tree: &Tree<'t>) -> BTreeSet<&'t str> {
    const RECORDS: usize = 32;
    const KEYS: usize = 8;
    let mut pairs: BTreeMap<&str, Vec<[&str; 2]>> = BTreeMap::new();
    let is_field = |&key: &Node| {
        tree.key(key).is_some_and(|key| key.count > 1 && key.hint != Some(Hint::Setup))
            && !tree.text(key).contains(char::is_numeric)
    };
    let records = tree.nodes().filter_map(|node| {
        let fields = tree.children(node).filter(is_field).filter(|&it| tree.is_flat(it));
        let fields: Vec<_> =
            fields.filter_map(|it| Some((it, tree.first_moves(it)?))).take(KEYS).collect();
        (fields.len() > 1).then_some(fields)
    });
    for fields in records.take(RECORDS) {
        let is_said = |key: Node| tree.key(key).is_some_and(|key| key.hint == Some(Hint::Alg));
        let &(main, alg) = fields.iter().find(|field| is_said(field.0)).unwrap_or(&fields[0]);
        for &(key, moves) in fields.iter().filter(|field| {
            field.0 != main && !is_said(field.0) && (is_said(main) || tree.value(field.0).is_some())
        }) {
            pairs.entry(tree.text(key)).or_default().push([moves, alg]);
        }
    }
    let is_setup = |pairs: &Vec<[&str; 2]>| {
        pairs.len() > 1 && evidence::are_inverses(pairs.clone(), context.reader)
    };
    pairs.into_iter().filter(|(_, pairs)| is_setup(pairs)).map(|(key, _)| key).collect()
}

fn is_key(text: &str, wanted: &str) -> bool {
    text.eq_ignore_ascii_case(wanted.trim())
}

struct Outline<'a> {
    context: Context<'a>,
    tree: &'a Tree<'a>,
    /// By node, what it says of the things under it. A name says nothing.
    says: Vec<Option<Holds>>,
    is_alg: Vec<bool>,
    /// By node, the value that names it.
    names: Vec<Option<Node>>,
    setup_keys: BTreeSet<&'a str>,
}

/// What one name stands over.
struct Owner {
    /// The node whose fields are the case's.
    node: Node,
    name: Option<Node>,
    /// Whether it is the name of a set, so that each alg under it is a case.
    is_set: bool,
}

impl<'a> Outline<'a> {
    fn new(context: Context<'a>, tree: &'a Tree<'a>, are_setups_algs: bool) -> Self {
        let len = tree.nodes().len();
        let (says, is_alg, names) = (vec![None; len], vec![false; len], vec![None; len]);
        let setup_keys = setup_keys(context, tree);
        let mut outline = Outline { context, tree, says, is_alg, names, setup_keys };
        let is_keys = context.table.form == Form::Keys;
        let mut holds = vec![Holds::Anything; len];
        for node in tree.nodes() {
            let parent = tree.parent(node);
            let above = parent.map_or(Holds::Anything, |parent| holds[parent.index()]);
            let is_pinned = context.reader.alg_column.is_some();
            outline.is_alg[node.index()] = match (above, tree.look(node)) {
                _ if tree.is_ignored(node) => false,
                (Holds::Field(_), _) => false,
                (Holds::Anything, _) if is_pinned => false,
                (_, Look::Moves) => true,
                (_, Look::Mixed) if !tree.is_parent(node) => true,
                // A value lies where algs lie if its key has algs elsewhere.
                (Holds::Algs, Look::Label | Look::Prose | Look::Mention | Look::Notation) => {
                    is_keys
                        && !tree.is_parent(node)
                        && tree.is_among_algs(node)
                        && !written::is_blank(tree.text(node))
                }
                (Holds::Algs, Look::Move) => !tree.is_parent(node),
                (_, Look::Move) => !tree.is_parent(node) && tree.is_like_its_neighbours(node),
                _ => false,
            };
            let says = match outline.is_alg[node.index()] {
                true => Some(Holds::Anything),
                false => outline.meaning(node, above, are_setups_algs),
            };
            outline.says[node.index()] = says;
            holds[node.index()] = match (above, says) {
                (Holds::Field(_), _) => above,
                (_, Some(says)) => says,
                (Holds::Algs, None) if is_pinned || tree.text(node).is_empty() => above,
                (_, None) => Holds::Anything,
            };
            if tree.is_parent(node) {
                outline.names[node.index()] = outline.name_among_children(node, above);
            }
        }
        outline
    }

    /// What a key says of its values, if it is a field and not a name.
    fn meaning(&self, node: Node, above: Holds, are_setups_algs: bool) -> Option<Holds> {
        let Outline { tree, context, .. } = self;
        let key = tree.key(node)?;
        let text = tree.text(node);
        let reader = context.reader;
        let is_picked =
            |list: Option<&str>| list.is_some_and(|it| it.split(',').any(|it| is_key(text, it)));
        if is_picked(reader.alg_column) {
            return Some(Holds::Algs);
        } else if is_picked(reader.setup_column) {
            return Some(Holds::Field(Role::Setup));
        }
        let parent = tree.parent(node);
        let is_of_record = parent.is_some_and(|parent| self.is_record(parent));
        // `Mirror Sune` is a name, where `mirror` in each case is a field.
        let is_field = key.count > 1 || is_of_record;
        let is_flat = tree.is_flat(node);
        Some(match key.hint {
            _ if self.names[parent.map_or(node.index(), Node::index)]
                .is_some_and(|it| tree.parent(it) == Some(node)) =>
            {
                Holds::Field(Role::Name)
            }
            _ if is_field
                && let Some(kind) = key.claim
                && tree.value(node).is_some()
                && !key.has_algs() =>
            {
                Holds::Field(Role::Claim(kind))
            }
            Some(Hint::Setup) if are_setups_algs => Holds::Algs,
            Some(Hint::Setup) if is_field || !text.contains(' ') => Holds::Field(Role::Setup),
            Some(Hint::Aside) if is_field && (is_flat || is_of_record) => Holds::Field(Role::Note),
            _ if reader.alg_column.is_some() && is_of_record && is_flat => Holds::Field(Role::Text),
            _ if reader.alg_column.is_some() => return None,
            _ if self.setup_keys.contains(text) => Holds::Field(Role::Setup),
            Some(Hint::Alg) if is_flat && is_of_record && !key.has_algs() && !key.is_plain_alg => {
                Holds::Field(Role::Text)
            }
            Some(Hint::Alg) if !text.contains(char::is_numeric) || is_field => Holds::Algs,
            _ if is_of_record && is_flat && key.has_algs() => Holds::Algs,
            _ if is_flat && !key.has_algs() && (is_of_record || above == Holds::Algs) => {
                Holds::Field(Role::Text)
            }
            _ => return None,
        })
    }

    /// Whether a node's keys are fields of one thing, as in `{"name": …, "moves": …}`.
    fn is_record(&self, node: Node) -> bool {
        self.is_alg[node.index()]
            || self.tree.has_alg_key(node)
            || self.names[node.index()].is_some_and(|name| self.tree.parent(name) != Some(node))
            || self.tree.text(node).is_empty() && self.tree.has_common_keys(node)
    }

    /// The value under a key such as `name`, or a row's first word.
    fn name_among_children(&self, node: Node, above: Holds) -> Option<Node> {
        let tree = self.tree;
        let rank = |child: Node| {
            let (key, value) = (tree.key(child)?, tree.value(child)?);
            let rank = match (self.context.reader.name_column, key.hint) {
                (Some(wanted), _) => is_key(tree.text(child), wanted).then_some(0)?,
                _ if let Some(rank) = key.plain_name => rank,
                _ if key.has_algs() => return None,
                (_, Some(Hint::Name)) => heading::NAMES.len(),
                // An alg's own number does not name its case.
                (_, Some(Hint::Label)) if above != Holds::Algs || tree.is_top(node) => {
                    heading::NAMES.len() + 1
                }
                _ => return None,
            };
            Some((rank, value))
        };
        let by_key = tree.children(node).filter_map(rank).min().map(|(_, value)| value);
        by_key.or_else(|| tree.row_name(node))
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
                let name = Some(name).filter(|_| !is_container);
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

    fn add_cases(&self, schema: &mut Schema) {
        let tree = self.tree;
        let mut fields = Fields::new(tree);
        // By name, how many cases it has had if it is a set's, and its family.
        let mut sets: HashMap<Option<Node>, (usize, u32)> = HashMap::new();
        let mut last: Option<(Node, Span, Span, u32)> = None;
        // What stands over an alg is a name, whatever else it may look like.
        for node in tree.nodes().rev() {
            let is_above =
                self.is_alg[node.index()] || schema.role(tree.cell(node).id) == Role::Name;
            tree.parent(node)
                .filter(|_| is_above)
                .inspect(|&it| schema.cast(tree.cell(it), Role::Name));
        }
        for alg in tree.nodes().filter(|alg| self.is_alg[alg.index()]) {
            if schema.is_full() {
                return;
            }
            let owner = self.owner(alg);
            let (_, name, group, family) =
                last.filter(|it| it.0 == owner.node).unwrap_or_else(|| {
                    let stem = owner.name.map_or("", |name| tree.text(name));
                    let (count, family) = match owner.name {
                        _ if owner.is_set => {
                            let (count, _) = sets.entry(owner.name).or_default();
                            *count += 1;
                            (*count, 0)
                        }
                        // `right` and `left` under each case are its alternatives.
                        Some(name) if tree.key(name).is_some_and(|key| key.count > 1) => {
                            let family = schema.new_family();
                            (1, sets.entry(tree.parent(name)).or_insert((0, family)).1.max(1))
                        }
                        _ => (1, schema.new_family()),
                    };
                    let name = schema.numbered(stem, count);
                    (owner.node, name, schema.keep(&self.group(&owner)), family)
                });
            last = Some((owner.node, name, group, family));
            let place = tree.cell(owner.name.unwrap_or(alg));
            schema.open(name, group, family, [place.line, place.column]);
            let heading = fields.heading(tree.key_above(alg), schema);
            schema.add(tree.cell(alg), Role::Alg, heading);
            owner.name.inspect(|&name| schema.cast(tree.cell(name), Role::Name));
            let path = std::iter::once(alg).chain(tree.ancestors(alg));
            for node in path.take_while(|&node| node >= owner.node) {
                fields.add(self, node, schema);
            }
        }
        self.describe(&fields, schema);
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

    fn add(&mut self, outline: &Outline, node: Node, schema: &mut Schema) {
        let tree = self.tree;
        if std::mem::replace(&mut self.is_done[node.index()], true) {
            for &(value, role, heading) in self.claims.get(&node).into_iter().flatten() {
                schema.add(tree.cell(value), role, heading);
            }
            return;
        }
        for key in tree.children(node).filter(|key| !outline.is_alg[key.index()]) {
            let Some(Holds::Field(role)) = outline.says[key.index()] else { continue };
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
