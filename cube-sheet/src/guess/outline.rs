//! Trees, as JSON and Markdown have them. An alg is a value or a key at any depth, and its case is
//! the nearest thing above it that has a name.

mod cases;
mod roles;
mod tree;

use super::Context;
use crate::{Problem, Setting, look::Look, schema::Schema, words::quoted};
use roles::{Roles, is_key};
use tree::Tree;

pub fn guess(context: Context, schema: &mut Schema) -> Result<(), Problem> {
    let tree = Tree::new(context.table);
    let reader = context.reader;
    for wanted in reader.picked_columns() {
        if !tree.nodes().any(|node| tree.is_parent(node) && is_key(tree.text(node), wanted)) {
            return Err(Problem::of_file(format!("has no key {}", quoted(wanted))));
        }
    }
    let mut roles = Roles::new(context, &tree, false);
    // Where there are no other algs, scrambles are the algs.
    if !roles.is_alg.contains(&true) {
        roles = Roles::new(context, &tree, true);
    }
    if !roles.is_alg.contains(&true) && context.table.book.tables().len() == 1 {
        let help = "help: if the algs are under a key such as `notes`, pick it with ";
        let problem = Problem::of_file("has no algs".into());
        return Err(
            match tree
                .nodes()
                .find(|&it| tree.look(it) == Look::Moves)
                .and_then(|it| tree.key_above(it))
            {
                Some(key) => problem.advise(&format!("\n{help}"), &Setting::ALG, tree.text(key)),
                None => problem,
            },
        );
    }
    roles.add_cases(schema);
    Ok(())
}
