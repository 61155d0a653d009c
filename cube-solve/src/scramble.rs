//! Scrambles by the rules of competitions, and for trainers.

mod dice;
mod distance;
mod error;
mod event;
mod generator;
mod move_set;
mod pocket;
mod random_moves;
#[cfg(feature = "serde")]
mod serde;
mod states;
mod top;
mod trainer;
mod wanted;

pub use distance::Distance;
pub use error::ScrambleError;
pub use event::{Event, Subset};
pub use generator::DefaultRng;
pub use top::Top;
pub use wanted::Wanted;

use crate::{
    four,
    moves::alg,
    solver::ANY_SIZE,
    three::{self, Neighbors, Prices, TwoPhase},
    two::Pocket,
};
use cube_core::{AlgBuf, Cube, Move, Scramble, ScrambleBuf, Size};
use cube_search::store::{Access, Store};
use dice::Dice;
use rand_core::{Rng, SeedableRng};
use std::{ops::RangeInclusive, time::Duration};

/// The regulations refuse a state that fewer moves solve.
const NEAREST_4X4: usize = 2;

/// What each layer past the second adds to a big cube's scramble.
const MOVES_PER_LAYER: usize = 20;

/// What a scrambler lets the tables take, fixed ones included. With a small program that is under 32 MB.
const MEMORY: usize = 24_000_000;

/// The longest that a scramble waits for a larger table.
const PATIENCE: Duration = Duration::from_millis(50);

/// Makes WCA-style scrambles. Only the WCA's own program is official.
///
/// | Cube | Method | Moves |
/// |---|---|---|
/// | 2x2 | a uniform state, at least 4 moves from solved | 11 |
/// | 3x3 | a uniform state, at least 2 moves from solved | at most 21 |
/// | 4x4 | the same | about 45 |
/// | 5x5 and up | random moves | 60, 80, 100, … |
///
/// A 2x2 scramble starts and ends with any move alike, and no run of up to 6 of its moves equals a
/// shorter one.
///
/// One seed gives the same scrambles on every platform. The first scramble of a kind makes its tables.
/// Larger ones are made on another thread once they pay, and all stay under 32 MB unless the
/// scrambler is given a [store](Scrambler::store).
///
/// ```
/// # use cubealg_solve::Scrambler;
/// let scramble = Scrambler::new().scramble::<3>();
/// assert!(scramble.alg().len() <= 21 && !scramble.cube().is_solved());
/// ```
#[derive(Clone, Debug)]
pub struct Scrambler<R = DefaultRng> {
    dice: Dice<R>,
    top: Top,
    store: Option<Store>,
}

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
impl Default for Scrambler {
    fn default() -> Scrambler {
        Scrambler::new()
    }
}

impl Scrambler {
    /// A scrambler seeded from the system's entropy. Bare WebAssembly has none, and lacks this.
    ///
    /// # Panics
    /// If the system cannot give any.
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    #[must_use]
    pub fn new() -> Scrambler {
        let mut seed = [0; 32];
        getrandom::fill(&mut seed).expect("the system gives entropy");
        Scrambler::from_rng(DefaultRng::from_seed(seed))
    }

    /// A scrambler whose scrambles follow from `seed`.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let scramble = || Scrambler::from_seed(7).scramble::<2>().to_string();
    /// assert_eq!(scramble(), scramble());
    /// ```
    #[must_use]
    pub fn from_seed(seed: u64) -> Scrambler {
        Scrambler::from_rng(DefaultRng::seed_from_u64(seed))
    }
}

impl<R: Rng> Scrambler<R> {
    /// A scrambler that draws on the caller's generator.
    #[must_use]
    pub fn from_rng(rng: R) -> Self {
        Scrambler { dice: Dice(rng), top: Top::WHITE, store: None }
    }

    /// The same scrambler, keeping tables in this store and growing them up to its budget. The
    /// scrambles do not depend on that.
    #[must_use]
    pub fn store(self, store: &Store) -> Self {
        Scrambler { store: Some(store.clone()), ..self }
    }

    fn access(&self) -> Access {
        match &self.store {
            Some(store) => Access::shared(store.clone(), store.budget(), PATIENCE),
            None => Access::shared(Store::shared(), MEMORY, PATIENCE).counting_fixed(),
        }
    }

    /// A scrambler seeded from this one, for another thread. With a fork for each scramble, the
    /// scrambles are the same however the work is shared out.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let mut fork = Scrambler::from_seed(7).fork();
    /// let worker = std::thread::spawn(move || fork.scramble::<5>());
    /// assert_eq!(worker.join().unwrap().alg().len(), 60);
    /// ```
    #[must_use]
    pub fn fork(&mut self) -> Scrambler {
        let dice = Dice(DefaultRng::from_rng(&mut self.dice.0));
        Scrambler { dice, top: self.top, store: self.store.clone() }
    }

    /// A scramble for a timed solve.
    #[must_use]
    pub fn scramble<const N: usize>(&mut self) -> ScrambleBuf<N> {
        self.sized(false)
    }

    /// A scramble that ends in a uniformly random orientation: by wide moves on an odd cube, and
    /// by rotations on an even one.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// let scramble = Scrambler::new().blindfolded::<5>();
    /// assert!((60..=62).contains(&scramble.alg().len()));
    /// ```
    #[must_use]
    pub fn blindfolded<const N: usize>(&mut self) -> ScrambleBuf<N> {
        self.sized(true)
    }

    /// A 3x3 scramble that starts and ends with `R' U' F`.
    ///
    /// ```
    /// # use {cube_core::*, cubealg_solve::*};
    /// assert!(Scrambler::new().fewest_moves().to_string().ends_with("R' U' F"));
    /// ```
    #[must_use]
    pub fn fewest_moves(&mut self) -> ScrambleBuf {
        let padding: AlgBuf = alg(vec![Move::R_PRIME, Move::U_PRIME, Move::F]);
        let state = states::three(&mut self.dice);
        Scramble::new(scramble_between(
            &padding,
            &state,
            &padding,
            0..=three::MAX_LEN,
            &self.access(),
        ))
    }

    fn sized<const N: usize>(&mut self, blindfolded: bool) -> ScrambleBuf<N> {
        Scramble::new(alg(self.moves::<N>(Size::of::<N>(), blindfolded)))
    }

    /// `N` is the size, or [`ANY_SIZE`]. Knowing it leaves the other sizes' solvers out of the
    /// program.
    fn moves<const N: usize>(&mut self, size: Size, blindfolded: bool) -> Vec<Move> {
        let access = &self.access();
        let dice = &mut self.dice;
        let orientation =
            if blindfolded { random_moves::orientation(dice, size) } else { Vec::new() };
        let next = orientation.first().map(|m| m.face());
        let layers = if N == ANY_SIZE { size.get() } else { N };
        let mut moves = match layers {
            2 => loop {
                let state = states::two(dice);
                if let Some(moves) = pocket::scramble(&Pocket::get(access), dice, state) {
                    break moves;
                }
            },
            3 => {
                let neighbors = Neighbors { before: None, after: next };
                let state = states::three(dice);
                scramble_3x3(&state, 0..=three::MAX_LEN, neighbors, access).moves().to_vec()
            }
            4 => loop {
                let moves = four::scramble(&states::four(dice), access);
                if moves.len() >= NEAREST_4X4 {
                    break moves;
                }
            },
            n => random_moves::sequence(dice, size, MOVES_PER_LAYER * (n - 2), next),
        };
        moves.extend(orientation);
        moves
    }
}

/// A scramble for `state`: `start`, then a middle of one of these lengths, then `end`. Nothing
/// merges where they meet.
fn scramble_between(
    start: &AlgBuf,
    state: &Cube,
    end: &AlgBuf,
    lengths: RangeInclusive<usize>,
    access: &Access,
) -> AlgBuf {
    let neighbors = Neighbors {
        before: start.moves().last().map(|m| m.face()),
        after: end.moves().first().map(|m| m.face()),
    };
    let rest = three::between(&start.inverse(), state, &end.inverse());
    let middle = scramble_3x3(&rest, lengths, neighbors, access);
    &(start * &middle) * end
}

/// A scramble for `state` that fits. Refusing scrambles, not states, keeps those uniform.
fn scramble_3x3(
    state: &Cube,
    lengths: RangeInclusive<usize>,
    neighbors: Neighbors,
    access: &Access,
) -> AlgBuf {
    TwoPhase::new(Prices::HTM, access).solve_between(state, lengths, neighbors.swapped()).inverse()
}
