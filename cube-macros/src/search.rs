//! The options of a search, and the claims that take one: `optimal` and `min_depth`, where the core
//! cannot prove them.

use crate::{
    arguments::{Arguments, Setting},
    claim,
    operand::Operand,
};
use cube_core::{Claim, ClaimKind, DynAlg, Metric, MoveSet, Size};
use std::str::FromStr;
use syn::{Error, Result};

/// What an unoptimised macro gets through in under ten seconds.
const DEFAULT_MAX_NODES: u64 = 2_000_000;

#[cfg(feature = "const-solve")]
const PAST_THE_LIMIT: &str = "help: allow more with `max_nodes = …`; the result is the same on every machine\n\
    help: a search is several times faster if Cargo.toml has `[profile.dev.build-override] opt-level = 3`";

pub struct Search {
    pub metric: Metric,
    /// `solve!` takes this out of the options. Elsewhere it stays among them, as a claim.
    pub moves: Option<MoveSet>,
    #[cfg_attr(not(any(feature = "const-solve", feature = "sheets")), expect(dead_code))]
    pub max_nodes: u64,
}

impl Search {
    /// Takes out `metric` and `max_nodes`. The metric may also be the value of `optimal`.
    pub fn take(arguments: &mut Arguments) -> Result<Search> {
        let mut metric = arguments.take("metric")?.as_ref().map(read_metric).transpose()?;
        for optimal in
            arguments.options.iter().filter(|it| it.name == "optimal" && it.value.is_some())
        {
            let own = read_metric(optimal)?;
            if *metric.get_or_insert(own) != own {
                return Err(optimal.bad_value("two metrics are given"));
            }
        }
        let max_nodes = arguments.take("max_nodes")?;
        let max_nodes = max_nodes.map(|option| number(&option, "50_000_000")).transpose()?;
        Ok(Search {
            metric: metric.unwrap_or_default(),
            moves: None,
            max_nodes: max_nodes.unwrap_or(DEFAULT_MAX_NODES),
        })
    }

    /// Fails if there are options of a search, and no claim that they could be for.
    pub fn check_wanted(arguments: &Arguments) -> Result<()> {
        let find = |name| arguments.options.iter().find(|option| option.name == name);
        match (find("metric"), find("max_nodes"), find("optimal")) {
            (Some(metric), _, None) => Err(metric.error("`metric` is for `optimal` and `solve!`")),
            (_, Some(limit), None) if find("min_depth").is_none() => {
                Err(limit.error("`max_nodes` is for `optimal`, `min_depth` and `solve!`"))
            }
            _ => Ok(()),
        }
    }

    /// Whether this claim among `all` takes the solver. The core proves a 2x2's, in face turns.
    pub fn is_needed(&self, size: Size, alg: &Operand, option: &Setting, all: &[&Setting]) -> bool {
        let has_moves = self.moves.is_some() || all.iter().any(|option| option.name == "moves");
        match claim::kind(option) {
            Some(ClaimKind::MinDepth) => size != Size::MIN,
            Some(ClaimKind::Optimal) if size != Size::MIN || self.metric != Metric::Htm => true,
            // What is shortest of all is shortest in its own moves too.
            Some(ClaimKind::Optimal) => {
                has_moves
                    && matches!(alg, Operand::Known(alg) if alg.check(Claim::Optimal).is_err())
            }
            _ => false,
        }
    }

    /// Proves a claim that [takes the solver](Search::is_needed).
    pub fn prove(&self, alg: &Operand, option: &Setting, all: &[&Setting]) -> Result<()> {
        let Operand::Known(alg) = alg else {
            return Err(option.error(format_args!(
                "this `{}` takes a search by the macro, which cannot see the value of a `{{NAME}}`\n\
                 help: write the moves out; the search needs cubealg's feature `const-solve`",
                option.name
            )));
        };
        if claim::kind(option) == Some(ClaimKind::MinDepth) {
            return self.search(alg, Claim::MinDepth(number(option, "4")?), None, option);
        }
        let moves = match all.iter().find(|option| option.name == "moves") {
            Some(moves) => Some(read_moves(moves, alg.size())?.set),
            None => self.moves,
        };
        self.search(alg, Claim::Optimal, moves, option)
    }

    #[cfg(not(feature = "const-solve"))]
    fn search(&self, alg: &DynAlg, _: Claim, _: Option<MoveSet>, option: &Setting) -> Result<()> {
        let (name, size) = (&option.name, alg.size());
        Err(option.error(match size.get() {
            2 => format!("`{name}` in another metric or a set of moves {NEEDS_THE_FEATURE}"),
            3 => format!("`{name}` on the 3x3 {NEEDS_THE_FEATURE}"),
            _ => format!("a length can be proved on the 2x2 and the 3x3, not the {size}"),
        }))
    }
}

#[cfg(not(feature = "const-solve"))]
pub const NEEDS_THE_FEATURE: &str = "needs cubealg's feature `const-solve`\n\
    help: it builds the solver for the compiler, and adds nothing to your program";

#[cfg(feature = "const-solve")]
impl Search {
    /// A solver that goes by nodes alone, so that every build has the same outcome.
    pub fn solver(&self, moves: Option<MoveSet>) -> cube_solve::Solver {
        let solver = cube_solve::Solver::new().metric(self.metric).max_nodes(self.max_nodes);
        match moves {
            Some(moves) => solver.moves(moves),
            None => solver,
        }
    }

    fn search(
        &self,
        alg: &DynAlg,
        claim: Claim,
        moves: Option<MoveSet>,
        option: &Setting,
    ) -> Result<()> {
        self.solver(moves).prove(alg, claim).map_err(|unproved| match unproved {
            cube_solve::Unproved::Undecided(error) => option.error(with_help(&unproved, error)),
            _ => option.error(unproved),
        })
    }
}

/// The message, and what to do if the search ended at its limit.
#[cfg(feature = "const-solve")]
pub fn with_help(message: impl std::fmt::Display, error: cube_solve::SolveError) -> String {
    match error {
        cube_solve::SolveError::OutOfNodes(_) => format!("{message}\n{PAST_THE_LIMIT}"),
        _ => message.to_string(),
    }
}

fn read_metric(option: &Setting) -> Result<Metric> {
    let word = option.word("qtm")?.to_lowercase();
    let name = word.rsplit(':').next().unwrap_or_default().trim();
    let found = Metric::SEARCHED.iter().find(|(known, _)| *known == name);
    found.map_or_else(|| option.one_of(&Metric::SEARCHED), |&(_, metric)| Ok(metric))
}

pub struct Moves {
    pub set: MoveSet,
    #[cfg_attr(not(feature = "const-solve"), expect(dead_code))]
    pub text: String,
}

pub fn read_moves(option: &Setting, size: Size) -> Result<Moves> {
    let text = text(option, "\"R U\"")?;
    let set = MoveSet::parse(size, &text).map_err(|error| option.bad_value(error))?;
    Ok(Moves { set, text })
}

/// A value that must be a name or text, since the macro searches by it.
pub fn text(option: &Setting, example: &str) -> Result<String> {
    option.name_or_text(example)?.ok_or_else(|| unseen(option, example))
}

/// A value that must be written in digits, for the same reason.
pub fn number<T: FromStr>(option: &Setting, example: &str) -> Result<T> {
    let word = option.word(example)?;
    word.replace('_', "").parse().map_err(|_| {
        if word.starts_with(char::is_alphabetic) {
            return unseen(option, example);
        }
        let name = &option.name;
        option.bad_value(format_args!("`{name}` is a whole number, as in `{name} = {example}`"))
    })
}

fn unseen(option: &Setting, example: &str) -> Error {
    option.bad_value(format_args!(
        "the macro searches by this value, and cannot see that of a constant\n\
         help: write it out, as in `{} = {example}`",
        option.name
    ))
}
