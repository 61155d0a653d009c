//! What a blindfold alg must do with its two targets. The same function tells which rule an alg
//! votes for and whether it keeps to the rule that won.

use cube_core::{Checker, Claim, DynAlg, PermView, Sticker};

/// How many cycles a message lists.
const SHOWN: usize = 6;

/// What one alg must do.
#[derive(Clone, Debug)]
pub struct Aim {
    pub rule: Rule,
    pub targets: [Target; 2],
    /// The targets as the sheet has them.
    pub labels: [String; 2],
    /// What its constant is made from, where its name will not do.
    pub spelled: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Target {
    pub sticker: Sticker,
    /// A mark such as `CW` beside it.
    pub is_clockwise: Option<bool>,
}

/// What all the algs of a grid do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    /// Something with each target, as a flip, a twist or a parity does. An alg with one target has
    /// it twice.
    Each { actions: [Action; 2], rest: Rest },
    /// The piece of the targets turns in its place, and so does this buffer's.
    TurnWith(Sticker),
    /// This buffer goes to the first target, that to the second, and that to the buffer.
    Cycle(Sticker),
}

/// What an alg does to the pieces that its labels do not name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rest {
    /// Any two swap, as they must beside a single swap.
    Swap,
    /// This one turns in its place.
    Turn(Sticker),
    Nothing,
}

/// What becomes of one target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    /// It swaps with a buffer, to which it goes.
    ToBuffer(Sticker),
    /// It swaps with a buffer, which comes to it. A twist elsewhere makes these two differ.
    FromBuffer(Sticker),
    /// It swaps with the other target.
    Exchange,
    /// It turns in its place: the way that its label says, or the other. `None` is either way.
    Turn(Option<bool>),
}

/// Whether the stickers are on different pieces.
pub fn are_apart(stickers: &[Sticker]) -> bool {
    let is_new = |(place, sticker): (usize, &Sticker)| {
        stickers[..place].iter().all(|earlier| earlier.piece() != sticker.piece())
    };
    stickers.iter().enumerate().all(is_new)
}

/// Each piece that the alg visibly moves, with where it goes. One that turns in place has itself.
pub fn moved(perm: PermView) -> Vec<[Sticker; 2]> {
    let cycles = perm.cycles().filter(|cycle| !cycle.is_hidden());
    let mut pieces: Vec<_> = cycles.flat_map(|it| it.stickers()).map(Sticker::piece).collect();
    pieces.sort();
    pieces.dedup();
    let step = |piece: Sticker| match perm.target(piece) {
        place if place.piece() == piece => [piece, piece],
        place => [piece, place],
    };
    pieces.into_iter().map(step).collect()
}

impl Rule {
    /// The buffer of the 3-cycle that takes it to the first target, if these three cycle.
    pub fn cycle(perm: PermView, [first, second]: [Sticker; 2]) -> Option<Rule> {
        let buffer = perm.source(first);
        let cycles = perm.source(second) == first && perm.source(buffer) == second;
        (cycles && are_apart(&[buffer, first, second])).then_some(Rule::Cycle(buffer))
    }

    /// Each rule but a 3-cycle that the alg keeps to, with these targets.
    pub fn others(perm: PermView, targets: [Target; 2]) -> Vec<Rule> {
        let [first, second] = targets.map(|target| target.sticker);
        let mut rules = Vec::new();
        for one in Action::of(perm, targets[0], second) {
            for other in Action::of(perm, targets[1], first) {
                let mut actions = [one, other];
                let own = if first == second { 1 } else { 2 };
                let mut named = [first, second][..own].to_vec();
                named.extend(actions[..own].iter().filter_map(|action| action.buffer()));
                let mut rest = moved(perm);
                rest.retain(|&[piece, _]| named.iter().all(|it| it.piece() != piece));
                let rest = match rest[..] {
                    [] => Rest::Nothing,
                    [[piece, place]] if piece == place => Rest::Turn(piece),
                    [[_, place], [piece, _]] if place.piece() == piece => Rest::Swap,
                    _ => continue,
                };
                // Beside a buffer that turns, a bare piece's name does not say which way.
                for (action, target) in actions.iter_mut().zip(targets) {
                    if let (Action::Turn(way), None, Rest::Turn(_)) = (action, target.way(), rest) {
                        *way = None;
                    }
                }
                if are_apart(&named) && (own == 2 || one == other) {
                    rules.push(Rule::Each { actions, rest });
                }
            }
        }
        rules
    }

    /// The stickers whose pieces are no targets.
    pub fn fixed(&self) -> Vec<Sticker> {
        match self {
            Rule::Cycle(buffer) | Rule::TurnWith(buffer) => vec![*buffer],
            Rule::Each { actions, rest } => {
                let buffers = actions.iter().filter_map(|action| action.buffer());
                let turned = if let Rest::Turn(piece) = rest { Some(*piece) } else { None };
                buffers.chain(turned).collect()
            }
        }
    }

    /// Whether two targets make a case.
    pub fn has_case(&self, targets: [Sticker; 2]) -> bool {
        are_apart(&[&self.fixed()[..], &targets].concat())
    }

    /// Whether it only flips or twists.
    pub fn only_turns(&self) -> bool {
        matches!(self, Rule::Each { actions: [Action::Turn(_), Action::Turn(_)], .. })
    }
}

impl Target {
    /// Whether it stands for a clockwise twist, by its mark or by which sticker it is.
    fn way(self) -> Option<bool> {
        let top = self.sticker.piece();
        self.is_clockwise.or((self.sticker != top).then(|| self.sticker == top.next_on_piece()))
    }
}

impl Action {
    fn of(perm: PermView, target: Target, other: Sticker) -> Vec<Action> {
        let sticker = target.sticker;
        let (from, to) = (perm.source(sticker), perm.target(sticker));
        if to == sticker || from.piece() != to.piece() {
            Vec::new()
        } else if to.piece() == sticker.piece() {
            let is_as_said = (to == sticker.next_on_piece()) == target.way().unwrap_or(true);
            vec![Action::Turn((sticker.piece_len() == 3).then_some(is_as_said))]
        } else if [from, to] == [other, other] {
            vec![Action::Exchange]
        } else {
            vec![Action::ToBuffer(to), Action::FromBuffer(from)]
        }
    }

    fn buffer(self) -> Option<Sticker> {
        match self {
            Action::ToBuffer(buffer) | Action::FromBuffer(buffer) => Some(buffer),
            Action::Exchange | Action::Turn(_) => None,
        }
    }

    fn describe(self, target: Target, other: Sticker) -> String {
        let sticker = target.sticker;
        match self {
            Action::ToBuffer(buffer) => format!("swap {sticker} to {buffer}"),
            Action::FromBuffer(buffer) => format!("swap {buffer} to {sticker}"),
            Action::Exchange => format!("swap {} and {}", sticker.min(other), sticker.max(other)),
            Action::Turn(None) => turn(sticker),
            Action::Turn(Some(is_as_said)) if is_as_said == target.way().unwrap_or(true) => {
                format!("{} clockwise", turn(sticker))
            }
            Action::Turn(Some(_)) => format!("{} anticlockwise", turn(sticker)),
        }
    }
}

fn turn(sticker: Sticker) -> String {
    format!("{} {}", if sticker.piece_len() == 3 { "twist" } else { "flip" }, sticker.piece())
}

impl Aim {
    pub fn stickers(&self) -> [Sticker; 2] {
        self.targets.map(|target| target.sticker)
    }

    /// The buffer and the two targets of a 3-cycle.
    pub fn cycle(&self) -> Option<[Sticker; 3]> {
        let [first, second] = self.stickers();
        if let Rule::Cycle(buffer) = self.rule { Some([buffer, first, second]) } else { None }
    }

    /// What it asks for, as in "cycle UF -> UB -> DF".
    pub fn describe(&self) -> String {
        let [first, second] = self.stickers();
        let mut parts = match &self.rule {
            Rule::Cycle(buffer) => vec![format!("cycle {buffer} -> {first} -> {second}")],
            Rule::TurnWith(buffer) => [*buffer, first, second].map(turn).into(),
            Rule::Each { actions: [one, other], rest } => {
                let own =
                    [one.describe(self.targets[0], second), other.describe(self.targets[1], first)];
                let rest = match rest {
                    Rest::Nothing => None,
                    Rest::Turn(piece) => Some(turn(*piece)),
                    Rest::Swap => Some("swap two more".into()),
                };
                own.into_iter().chain(rest).collect()
            }
        };
        if matches!(self.rule, Rule::TurnWith(_)) {
            parts.sort();
        }
        parts.dedup();
        parts.join(", ")
    }

    /// Says what the alg does instead, if it misses. `name` names another case of the same grid.
    pub fn check(&self, alg: &DynAlg, name: impl Fn([Sticker; 2]) -> String) -> Result<(), String> {
        let perm = alg.perm();
        let [first, second] = self.stickers();
        let is_met = match self.rule {
            Rule::Cycle(buffer) => return self.check_cycle(alg, buffer, name),
            Rule::Each { .. } => Rule::others(perm, self.targets).contains(&self.rule),
            Rule::TurnWith(buffer) => {
                let mut pieces = [buffer, first, second].map(|it| [it.piece(); 2]).to_vec();
                pieces.sort();
                pieces.dedup();
                moved(perm) == pieces
            }
        };
        if is_met {
            return Ok(());
        }
        let cycles = perm.cycles().filter(|cycle| !cycle.is_hidden());
        let effect = match crate::words::some_of(cycles.map(|it| it.to_string()), SHOWN) {
            none if none.is_empty() => "moves nothing".into(),
            cycles => format!("cycles {cycles}"),
        };
        Err(match self.rule {
            Rule::TurnWith(buffer) => {
                let why = match first.piece() == second.piece() {
                    true => format!("{first} and {second} are on one piece"),
                    false => format!("one target is on the piece of the buffer, {buffer}"),
                };
                format!("as {why}, it can only {}, but it {effect}", self.describe())
            }
            _ => format!("it should {}, but it {effect}", self.describe()),
        })
    }

    fn check_cycle(
        &self,
        alg: &DynAlg,
        buffer: Sticker,
        name: impl Fn([Sticker; 2]) -> String,
    ) -> Result<(), String> {
        let [first, second] = self.stickers();
        let claim = |[a, b]: [Sticker; 2]| {
            let cycle = format!("{buffer} -> {a} -> {b}");
            Checker::new(alg.view()).check(Claim::Cycles(&cycle)).map_err(|it| it.to_string())
        };
        let Err(report) = claim([first, second]) else { return Ok(()) };
        // The case that it is for, if it is for one.
        let actual = [alg.perm().target(buffer), alg.perm().source(buffer)];
        let [to, from] = actual;
        let what = if !self.rule.has_case(actual) || claim(actual).is_err() {
            format!("but {report}")
        } else if actual == [second, first] {
            format!("but is the inverse: it cycles {buffer} -> {to} -> {from}")
        } else {
            format!("but cycles {buffer} -> {to} -> {from}, which is {}", name(actual))
        };
        Err(format!("it should {}, {what}", self.describe()))
    }
}
