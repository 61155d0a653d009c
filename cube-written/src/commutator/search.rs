//! Finds the forms of a word, and shortens them.
//!
//! By Wicks's theorem, a commutator less its setup is `X Y Z X' Y' Z'`, read from some place round
//! a circle, with merges only where those parts meet. So trying each place, and each `A` that starts
//! there, finds a form if there is one. The other forms follow from these by small changes that
//! keep the moves, such as `[A, B]` to `[A B, B]`.

use super::word::{Conjugate, Run, Word};
use alloc::{
    collections::{BTreeSet, BinaryHeap},
    vec::Vec,
};
use core::cmp::Reverse;

/// How many moves longer than the best a form may be, and still be changed further.
const SLACK: usize = 1;

/// A run of up to this many moves is split in every way. A longer one has too many splits, most as
/// good as each other, so it gives up a move only where that shortens the form.
const MAX_SPLIT: usize = 3;

/// The most forms that are tried from one start without finding a better one.
const PATIENCE: usize = 200;

/// `[setup: [a, b]]`. The better of two forms sorts first.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Form {
    len: usize,
    setup_len: usize,
    /// Of two equal forms, a cuber writes the one with a short interchange.
    interchange_len: usize,
    pub setup: Word,
    pub a: Word,
    pub b: Word,
}

pub fn shortest(word: &Word) -> Option<Form> {
    let mut seen = BTreeSet::new();
    first_forms(word).into_iter().filter_map(|form| shorten(form, &mut seen)).min()
}

/// The best form near `start` by way of those not yet `seen`.
fn shorten(start: Form, seen: &mut BTreeSet<Form>) -> Option<Form> {
    let mut best: Option<Form> = None;
    let mut in_vain = 0;
    let mut queue = BinaryHeap::from([Reverse(start)]);
    while let Some(Reverse(form)) = queue.pop() {
        let limit = best.as_ref().map_or(form.len, |best| best.len.min(form.len)) + SLACK;
        let is_better = best.as_ref().is_none_or(|best| form.counts() < best.counts());
        if form.len > limit || (!is_better && in_vain == PATIENCE) {
            break;
        } else if seen.insert(form.clone()) {
            in_vain = if is_better { 0 } else { in_vain + 1 };
            queue.extend(form.changes().into_iter().filter(|it| it.len <= limit).map(Reverse));
        }
        best = best.into_iter().chain([form]).min();
    }
    best
}

fn first_forms(word: &Word) -> BTreeSet<Form> {
    let Conjugate { setup, core } = word.peel();
    let mut forms = BTreeSet::new();
    let runs: BTreeSet<Run> = core.0.iter().flat_map(|&run| [run, run.inverse()]).collect();
    for start in 0..core.0.len() {
        let (before, after) = core.0.split_at(start);
        let circle = Word([after, before].concat());
        let last = circle.0[circle.0.len() - 1];
        // The place is reached either way round.
        let setups = [Word::of(before), Word::of(after).inverse()].map(|way| setup.then(&way));
        for end in 0..circle.0.len().min(circle.0.len() / 2 + 2) {
            // A's last run may have merged with B's first. Elsewhere it shows alone, or with that.
            let next = circle.0[end];
            let hidden = (next.axis == last.axis).then(|| next.plus(last));
            let tails = runs.iter().copied().filter(|run| run.axis == next.axis).chain(hidden);
            for tail in tails {
                let a: Word = circle.0[..end].iter().copied().chain([tail]).collect();
                for b in partners(&a, &circle) {
                    forms.extend(setups.clone().map(|it| Form::new(it, a.clone(), b.clone())));
                }
            }
        }
    }
    forms
}

/// The `B` for which `[a, B]` is `word`. That is, `a' word` is `[B: a']`.
fn partners(a: &Word, word: &Word) -> Vec<Word> {
    let undo = a.inverse();
    let rest = undo.then(word).peel();
    let undo = undo.peel();
    let len = undo.core.0.len();
    if rest.core.0.len() != len {
        return Vec::new();
    }
    let fits = |&shift: &usize| {
        let (before, after) = rest.core.0.split_at(shift);
        after.iter().chain(before).eq(&undo.core.0)
    };
    let partner =
        |shift| rest.setup.then(&Word::of(&rest.core.0[..shift])).then(&undo.setup.inverse());
    (0..len).filter(fits).map(partner).collect()
}

impl Form {
    fn new(setup: Word, a: Word, b: Word) -> Form {
        let [setup_len, a_len, b_len] = [&setup, &a, &b].map(Word::len);
        let len = setup_len + a_len + b_len;
        Form { len, setup_len, interchange_len: a_len.min(b_len), setup, a, b }
    }

    fn counts(&self) -> [usize; 3] {
        [self.len, self.setup_len, self.interchange_len]
    }

    /// The forms of the same moves that are one change away.
    fn changes(&self) -> Vec<Form> {
        let Form { setup, a, b, .. } = self;
        let mut forms = Vec::new();
        for (setup, b) in absorb(setup, a, b) {
            forms.push(Form::new(setup, a.clone(), b));
        }
        for (setup, a) in absorb(setup, b, a) {
            forms.push(Form::new(setup, a, b.clone()));
        }
        // A move passes between the setup and the ends of both parts.
        let starts = [a, b].map(|word| word.0.first().copied());
        let ends = [a, b, setup].map(|word| word.0.last().map(|run| run.inverse()));
        let mut shifts = BTreeSet::new();
        for run in starts.into_iter().chain(ends).flatten() {
            shifts.insert(run);
            if run.len() <= MAX_SPLIT {
                shifts.extend(run.first_moves());
            } else {
                let best = run.first_moves().map(|m| self.shifted(m)).min();
                forms.extend(best.filter(|form| form.len < self.len));
            }
        }
        forms.extend(shifts.into_iter().map(|shift| self.shifted(shift)));
        forms
    }

    /// The form with `shift` taken from both parts into the setup.
    fn shifted(&self, shift: Run) -> Form {
        let back = Word::of(&[shift.inverse()]);
        Form::new(self.setup.then(&back.inverse()), self.a.set_up(&back), self.b.set_up(&back))
    }
}

/// What commutes with one part, `fixed`, can join the `other` at its end, or at its start if it
/// leaves the setup. This gives the new setups and parts.
fn absorb(setup: &Word, fixed: &Word, other: &Word) -> Vec<(Word, Word)> {
    let mut commuting = Vec::from([fixed.clone(), fixed.inverse()]);
    let Conjugate { setup: way, core } = fixed.peel();
    if let [only] = core.0[..] {
        let ends = [other.then(&way), other.inverse().then(&way), setup.then(&way)];
        let runs = ends.iter().filter_map(|word| word.0.last()).filter(|it| it.axis == only.axis);
        let runs = runs.flat_map(|run| [*run, run.inverse()]);
        commuting.extend(runs.map(|run| Word::of(&[run]).set_up(&way)));
    }
    let both_ways = |word: &Word| {
        [(setup.clone(), other.then(word)), (setup.then(&word.inverse()), word.then(other))]
    };
    commuting.iter().flat_map(both_ways).collect()
}
