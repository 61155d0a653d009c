//! `cubealg scramble`.

use crate::{
    arguments::{Scramble, Training},
    batch::stream,
    output::{Failure, Format},
};
use cubealg::{
    DynAlg, FreeTurns, Goal, MoveSet, Notation, Size, Step,
    solve::{Distance, Event, Scrambler, StepError, Subset},
};
use serde_json::json;

/// The step whose cases are single states.
const EXACT: Step = Step::new(Goal::NONE, Goal::SOLVED).free(FreeTurns::None);

/// What the scrambles are for.
enum Wanted {
    Event(Event),
    Step(Step),
    Case(Step, DynAlg),
    Moves(MoveSet),
    Goal(Goal, Distance),
}

impl Wanted {
    fn new(options: &Scramble, size: Size) -> Result<Wanted, Failure> {
        let distance =
            options.within.map(Distance::Within).or(options.exactly.map(Distance::Exactly));
        if let Some((goal, distance)) = options.goal.as_deref().zip(distance) {
            return Ok(Wanted::Goal(*goal, distance));
        }
        let step = match &options.subset {
            Some(Training::Own(step)) => Some(**step),
            Some(Training::Subset(Subset::F2l)) if options.case.is_some() => Some(Step::F2L),
            Some(Training::Subset(subset)) => subset.step(),
            Some(Training::Moves(_)) | None => None,
        };
        if let Some(text) = &options.case {
            if options.subset.is_some() && step.is_none() {
                return Err(Failure::Usage("with --case, --subset takes a step".into()));
            }
            let alg = Notation::new().parse_dyn(size, text);
            let alg = alg.map_err(|error| Failure::Input(error.to_string()))?;
            let step = step.or_else(|| alg.steps().next()).unwrap_or(EXACT);
            return Ok(Wanted::Case(step, alg));
        }
        Ok(match (step, &options.subset) {
            (Some(step), _) => Wanted::Step(step),
            (_, Some(Training::Subset(subset))) => Wanted::Event(Event::Trainer(*subset)),
            (_, Some(Training::Moves(moves))) => Wanted::Moves(*moves),
            _ if options.blindfolded => Wanted::Event(Event::Blindfolded),
            _ if options.fewest_moves => Wanted::Event(Event::FewestMoves),
            _ => Wanted::Event(Event::Speed),
        })
    }

    /// Finds the options' faults once, rather than for every scramble.
    fn check(&self, size: Size) -> Result<(), Failure> {
        match self {
            Wanted::Event(event) => {
                event.check(size).map_err(|error| Failure::Usage(error.to_string()))
            }
            _ => {
                let trial = self.scramble(size, Scrambler::from_seed(0));
                let is_input =
                    matches!(self, Wanted::Case(..) | Wanted::Goal(..)) && size.get() <= 3;
                trial.map(drop).map_err(if is_input { Failure::Input } else { Failure::Usage })
            }
        }
    }

    fn scramble(&self, size: Size, mut scrambler: Scrambler) -> Result<DynAlg, String> {
        match self {
            Wanted::Event(event) => {
                scrambler.scramble_dyn(size, *event).map_err(|error| error.to_string())
            }
            Wanted::Step(step) => {
                scrambler.for_step_dyn(size, *step).map_err(|error| error.to_string())
            }
            Wanted::Moves(moves) => {
                scrambler.for_moves_dyn(size, *moves).map_err(|error| error.to_string())
            }
            Wanted::Goal(goal, distance) => {
                scrambler.for_goal_dyn(size, *goal, *distance).map_err(|error| error.to_string())
            }
            Wanted::Case(step, alg) => {
                scrambler.for_case_dyn(*step, alg).map_err(|error| explain(error, alg))
            }
        }
    }
}

/// The error, with the steps that the alg does belong to.
fn explain(error: StepError, alg: &DynAlg) -> String {
    let steps: Vec<_> = alg.steps().map(|step| step.name()).collect();
    if steps.is_empty() {
        error.to_string()
    } else {
        format!("{error}; it is of {}", steps.join(", "))
    }
}

pub fn scramble(options: &Scramble, format: Format) -> Result<(), Failure> {
    let is_pocket = matches!(options.subset, Some(Training::Subset(Subset::Cll | Subset::Eg)));
    let size = options.size.unwrap_or(if is_pocket { Size::of::<2>() } else { Size::of::<3>() });
    let wanted = Wanted::new(options, size)?;
    wanted.check(size)?;

    // A fork for each scramble makes them the same on any number of cores.
    let scrambler = options.seed.map_or_else(Scrambler::new, Scrambler::from_seed);
    let mut scrambler = scrambler.top(options.top.unwrap_or_default());
    let mut forks = (1..=options.count).map(|number| (number, scrambler.fork()));
    let take = |most| Ok(forks.by_ref().take(most).collect());
    stream(Some(options.count), format, take, |(number, fork): &(u64, Scrambler)| {
        let answer = |alg: DynAlg| {
            let json = || json!({ "scramble": alg.to_string(), "stickers": alg.cube().to_string() });
            format.answer(&alg, json)
        };
        (*number, wanted.scramble(size, fork.clone()).map(answer))
    })
}
