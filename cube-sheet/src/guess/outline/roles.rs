//! Which nodes of a tree are algs, which are fields of a case, and which are names.

use super::tree::{Node, Tree};
use crate::{
    guess::{
        Context, evidence,
        heading::{self, Hint},
    },
    look::Look,
    schema::Role,
    table::Form,
    written,
};
use std::collections::{BTreeMap, BTreeSet};

/// What the things under a node are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holds {
    /// Whatever they look like.
    Anything,
    Algs,
    /// Things about a case, such as its name, its setups or its notes.
    Field(Role),
}

pub struct Roles<'a> {
    pub context: Context<'a>,
    pub tree: &'a Tree<'a>,
    /// By node, what it says of the things under it. A name says nothing.
    pub says: Vec<Option<Holds>>,
    pub is_alg: Vec<bool>,
    /// By node, the value that names it.
    pub names: Vec<Option<Node>>,
    setup_keys: BTreeSet<&'a str>,
}

impl<'a> Roles<'a> {
    /// With `are_setups_algs`, keys such as `scrambles` hold the algs.
    pub fn new(context: Context<'a>, tree: &'a Tree<'a>, are_setups_algs: bool) -> Self {
        let len = tree.nodes().len();
        let (says, is_alg, names) = (vec![None; len], vec![false; len], vec![None; len]);
        let setup_keys = setup_keys(context, tree);
        let mut roles = Roles { context, tree, says, is_alg, names, setup_keys };
        let is_keys = context.table.form == Form::Keys;
        let mut holds = vec![Holds::Anything; len];
        for node in tree.nodes() {
            let parent = tree.parent(node);
            let above = parent.map_or(Holds::Anything, |parent| holds[parent.index()]);
            let is_pinned = context.reader.alg_column.is_some();
            roles.is_alg[node.index()] = match (above, tree.look(node)) {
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
            let says = match roles.is_alg[node.index()] {
                true => Some(Holds::Anything),
                false => roles.meaning(node, above, are_setups_algs),
            };
            roles.says[node.index()] = says;
            holds[node.index()] = match (above, says) {
                (Holds::Field(_), _) => above,
                (_, Some(says)) => says,
                (Holds::Algs, None) if is_pinned || tree.text(node).is_empty() => above,
                (_, None) => Holds::Anything,
            };
            if tree.is_parent(node) {
                roles.names[node.index()] = roles.name_among_children(node, above);
            }
        }
        roles
    }

    /// What a key says of its values, if it is a field and not a name.
    fn meaning(&self, node: Node, above: Holds, are_setups_algs: bool) -> Option<Holds> {
        let Roles { tree, context, .. } = self;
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
        let name = parent.and_then(|parent| self.names[parent.index()]);
        Some(match key.hint {
            _ if name.is_some_and(|name| tree.parent(name) == Some(node)) => {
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
    pub fn is_record(&self, node: Node) -> bool {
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
                // `T perm` is itself a name.
                _ if key.has_algs() || key.count == 1 && tree.text(child).contains(' ') => {
                    return None;
                }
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

pub fn is_key(text: &str, wanted: &str) -> bool {
    text.eq_ignore_ascii_case(wanted.trim())
}
