//! `cubealg scramble`.

use crate::{
    arguments::{Scramble, Training},
    batch::stream,
    output::{Failure, Format},
};
use cubealg::{
    DynAlg, FreeTurns, Goal, MoveSet, Notation, Size, Step,
    solve::{Distance, Event, ScrambleError, Scrambler, Subset, Wanted},
};
use serde_json::json;

/// The step whose cases are single states.
const EXACT: Step = Step::new(Goal::NONE, Goal::SOLVED).free(FreeTurns::None);

pub fn scramble(options: &Scramble, format: Format) -> Result<(), Failure> {
    let step = options.subset.as_ref().and_then(Training::step);
    let is_pocket = step.is_some_and(|step| Step::all_for(Size::MIN).contains(&step));
    let size = options.size.unwrap_or(if is_pocket { Size::MIN } else { Size::of::<3>() });
    let case = options.case.as_deref().map(|text| Notation::new().parse_dyn(size, text));
    let case = case.transpose().map_err(|error| Failure::Input(error.to_string()))?;
    let wanted = wanted(options, size, case.as_ref())?;
    check(wanted, size)?;

    // A fork for each scramble makes them the same on any number of cores.
    let scrambler = options.seed.map_or_else(Scrambler::new, Scrambler::from_seed);
    let mut scrambler = scrambler.top(options.top.unwrap_or_default());
    let mut forks = (1..=options.count).map(|number| (number, scrambler.fork()));
    let take = |most| Ok(forks.by_ref().take(most).collect());
    let answer = |alg: DynAlg| {
        let json = || json!({ "scramble": alg.to_string(), "stickers": alg.cube().to_string() });
        format.answer(&alg, json)
    };
    stream(Some(options.count), format, take, |(number, fork): &(u64, Scrambler)| {
        let scramble = fork.clone().scramble_dyn(size, wanted);
        (*number, scramble.map(answer).map_err(|error| error.to_string()))
    })
}

impl Training {
    fn step(&self) -> Option<Step> {
        match self {
            Training::Named(subset) => subset.step(),
            Training::Own(step) => Some(**step),
        }
    }
}

fn wanted<'a>(
    options: &Scramble,
    size: Size,
    case: Option<&'a DynAlg>,
) -> Result<Wanted<'a>, Failure> {
    let distance = options.within.map(Distance::Within).or(options.exactly.map(Distance::Exactly));
    if let Some((goal, distance)) = options.goal.as_deref().zip(distance) {
        return Ok(Wanted::Goal(*goal, distance));
    } else if let Some(text) = &options.moves {
        let moves = MoveSet::parse(size, text).map(Wanted::Moves);
        return moves.map_err(|error| Failure::Usage(format!("--moves: {error}")));
    }
    Ok(match (&options.subset, case) {
        (Some(subset), Some(alg)) => {
            let no_step = || Failure::Usage("with --case, --subset takes a step".into());
            Wanted::Case(subset.step().ok_or_else(no_step)?, alg.view())
        }
        (None, Some(alg)) => Wanted::Case(alg.steps().next().unwrap_or(EXACT), alg.view()),
        // As a step it may be for either cube, such as the 2x2's OLL.
        (Some(Training::Named(Subset::Step { step, .. })), None) => Wanted::Step(**step),
        (Some(Training::Named(subset)), None) => Wanted::from(*subset),
        (Some(Training::Own(step)), None) => Wanted::Step(**step),
        (None, None) if options.blindfolded => Event::Blindfolded.into(),
        (None, None) if options.fewest_moves => Event::FewestMoves.into(),
        (None, None) => Event::Speed.into(),
    })
}

/// Finds the options' faults once, rather than for every scramble.
fn check(wanted: Wanted, size: Size) -> Result<(), Failure> {
    let trial = match wanted {
        Wanted::Event(event) => event.check(size),
        _ => Scrambler::from_seed(0).scramble_dyn(size, wanted).map(drop),
    };
    trial.map_err(|error| match (wanted, error) {
        (_, ScrambleError::Size(_)) => Failure::Usage(error.to_string()),
        (Wanted::Goal(..), _) => Failure::Input(error.to_string()),
        (Wanted::Case(_, alg), _) => {
            let steps: Vec<_> = alg.steps().map(|step| step.name()).collect();
            let hint = if steps.is_empty() { "" } else { "; it is of " };
            Failure::Input(format!("{error}{hint}{}", steps.join(", ")))
        }
        _ => Failure::Usage(error.to_string()),
    })
}
