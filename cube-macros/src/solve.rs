//! `solve!`: the macro searches, and const evaluation checks that the answer does the job.

use crate::{
    alg,
    arguments::Arguments,
    cube,
    emit::Block,
    operand::Operand,
    search::{self, Search},
};
use cube_core::{Caller, DynCube, Goal, Layout, Notation, Size, StateError};
use cube_solve::{Costs, SolveError};
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::{Error, Result};

const USAGE: &str =
    "write `solve!(\"scramble\")`, or `case = \"alg\"`, `stickers = \"…\"` or `net = \"…\"`";

/// A quick search spends all its nodes, so by default it gets about a second's worth.
const QUICK_NODES: u64 = 200_000;

/// The cube to solve.
struct Start {
    cube: DynCube,
    /// The same, as const evaluation works it out from what the user wrote.
    expression: TokenStream,
}

pub fn solve(mut arguments: Arguments) -> Result<TokenStream> {
    let span = arguments.text.span();
    let notation = arguments.take_notation()?;
    let (mut block, start) = start(&arguments, notation)?;
    let size = block.size;
    if size.get() > 3 {
        return Err(Error::new(
            span,
            format_args!("`solve!` is for the 2x2 and the 3x3, not the {size}"),
        ));
    }

    let quick = arguments.take("quick")?;
    let has_limit = arguments.options.iter().any(|option| option.name == "max_nodes");
    let mut search = Search::take(&mut arguments)?;
    let moves = arguments.take("moves")?.map(|it| search::read_moves(&it, size)).transpose()?;
    search.moves = moves.as_ref().map(|moves| moves.set);
    let mut solver = search.solver(search.moves);
    if let Some(option) = &quick {
        option.no_value()?;
        solver = solver.quick().max_nodes(if has_limit { search.max_nodes } else { QUICK_NODES });
    }
    if let Some(option) = arguments.take("cost")? {
        let costs = Costs::parse(size, &search::text(&option, "\"R2=1.5 B=3\"")?);
        solver = solver.costs(costs.map_err(|error| option.bad_value(error))?);
    }
    let is_optimal = arguments.options.iter().any(|option| option.name == "optimal");
    if is_optimal {
        solver = solver.optimal();
    }
    let mut goal = None;
    if let Some(option) = arguments.take("goal")? {
        let text = search::text(&option, "cross")?;
        solver = solver.goal(Goal::parse(&text).map_err(|error| option.bad_value(error))?);
        goal = Some(text);
    } else if is_optimal {
        // The search for a goal has small tables, which an unoptimised macro can afford.
        solver = solver.goal(Goal::SOLVED);
    }
    let max_len =
        arguments.take("max_len")?.map(|it| search::number::<usize>(&it, "20")).transpose()?;
    if let Some(max_len) = max_len {
        solver = solver.max_len(max_len);
    }
    let answer = solver.solve_dyn(&start.cube);
    let answer = answer.map_err(|error| {
        let is_too_slow = matches!(error, SolveError::OutOfNodes(_));
        let hint = if is_too_slow {
            "\nhelp: `quick` gives a good solution that need not be the shortest"
        } else {
            ""
        };
        Error::new(span, search::with_help(format_args!("{error}{hint}"), error))
    })?;

    let answer = Operand::Known(answer);
    let constant = answer.constant(&mut block);
    let (facade, cube) = (&block.facade, start.expression);
    let metric = format_ident!("{}", format!("{:?}", search.metric));
    let goal = optional(goal);
    let moves = optional(moves.map(|moves| moves.text));
    let max_len = optional(max_len);
    let job = quote!(#facade::__private::Job {
        cube: #cube, goal: #goal, moves: #moves, metric: #facade::Metric::#metric, max_len: #max_len
    });
    let check = block.call(span, "solved", quote!((&#constant, &#job)));
    block.assertion(check, span, span);

    if arguments.options.is_empty() {
        return Ok(block.finish(constant));
    }
    let others = "goal, metric, cost, quick, max_len, max_nodes";
    let alg =
        alg::rewrite_and_check(&mut block, &arguments, notation, &search, answer, None, others)?;
    Ok(block.finish(alg))
}

fn optional(value: Option<impl ToTokens>) -> TokenStream {
    match value {
        Some(value) => quote!(::core::option::Option::Some(#value)),
        None => quote!(::core::option::Option::None),
    }
}

fn start(arguments: &Arguments, notation: Notation) -> Result<(Block, Start)> {
    match &arguments.text_key {
        None => from_alg(arguments, notation, false),
        Some(key) if key == "case" => from_alg(arguments, notation, true),
        Some(key) if key == "stickers" => from_stickers(arguments, Layout::Faces),
        Some(key) if key == "net" => from_stickers(arguments, Layout::Net),
        Some(key) => {
            Err(Error::new(key.span(), format_args!("unknown start `{key}`\nhelp: {USAGE}")))
        }
    }
}

fn from_alg(arguments: &Arguments, notation: Notation, is_case: bool) -> Result<(Block, Start)> {
    let size = arguments.size.unwrap_or(Size::of::<3>());
    let mut block = Block::new(arguments.facade.clone(), size);
    let operand = Operand::parse(&mut block, notation, &arguments.text)?;
    let Operand::Known(alg) = &operand else {
        return Err(Error::new(
            arguments.text.span(),
            "`solve!` searches in the macro, which cannot see the value of a `{NAME}`\n\
             help: write the moves out",
        ));
    };
    let constant = operand.constant(&mut block);
    let start = if is_case {
        Start { cube: alg.case(), expression: quote!(#constant.case()) }
    } else {
        Start { cube: alg.cube(), expression: quote!(#constant.cube()) }
    };
    Ok((block, start))
}

fn from_stickers(arguments: &Arguments, layout: Layout) -> Result<(Block, Start)> {
    let text = arguments.text.value();
    let report =
        |error: StateError| Error::new(arguments.text.span(), error.message_for(Caller::Macro));
    let size = arguments.size.map_or_else(|| Size::of_state(&text), Ok).map_err(report)?;
    let (cube, _) = DynCube::read(size, &text, layout).map_err(report)?;
    let literal = cube::literal(arguments, layout)?;
    let mut block = Block::new(arguments.facade.clone(), size);
    let expression = block.sized_constant("Cube", literal).into_token_stream();
    Ok((block, Start { cube, expression }))
}
