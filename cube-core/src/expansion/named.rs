//! The constant that a `{NAME}` stands for, as an alg of the literal's size.

use super::fail;
use crate::{
    alg::{Alg, Scramble},
    geometry::Size,
    moves::{Move, first_tied_to_size},
    perm::{Perm, grid::Grid},
    text::Message,
};
use core::{marker::PhantomData, ops::Deref};

/// The most moves that a constant for another cube may have. They must be played again, and this
/// many rotations of a 33x33 take over half of the steps that rustc allows a constant.
const MAX_REPLAYED: usize = 1000;

/// What `{NAME}` stands for. `K` is [`Usable`] or [`Other`], by the type of the value.
///
/// A trait bound would have rustc speak of this module. This way every type compiles, and
/// `of_size` says what is wrong with it.
pub struct Named<T, K> {
    name: &'static str,
    value: T,
    kind: PhantomData<K>,
}

pub struct Usable;
pub struct Other;

/// `kind` is `|probe| probe.kind()`. It is never called, and only picks `K`.
pub const fn named<T, K>(name: &'static str, value: T, _kind: fn(Probe<T>) -> K) -> Named<T, K> {
    Named { name, value, kind: PhantomData }
}

/// Has a method `kind` of its own for an alg or a scramble, and otherwise that of [`Other`].
pub struct Probe<T>(PhantomData<T>);

impl<const M: usize> Probe<Alg<M>> {
    pub fn kind(&self) -> Usable {
        Usable
    }
}

impl<const M: usize> Probe<Scramble<M>> {
    pub fn kind(&self) -> Usable {
        Usable
    }
}

impl<T> Deref for Probe<T> {
    type Target = Other;

    fn deref(&self) -> &Other {
        &Other
    }
}

impl Other {
    pub fn kind(&self) -> Other {
        Other
    }
}

impl<const M: usize> Named<Alg<M>, Usable> {
    #[track_caller]
    pub const fn of_size<const N: usize>(self) -> Alg<N> {
        let Named { name, value: alg, .. } = self;
        let perm = if M == N {
            Perm(Grid::copied(alg.perm.0.cells()))
        } else {
            replay(name, alg.size(), alg.moves)
        };
        Alg { moves: alg.moves, perm }
    }
}

impl<const M: usize> Named<Scramble<M>, Usable> {
    #[track_caller]
    pub const fn of_size<const N: usize>(self) -> Alg<N> {
        named(self.name, self.value.alg(), |probe| probe.kind()).of_size()
    }
}

impl<T> Named<T, Other> {
    #[track_caller]
    pub const fn of_size<const N: usize>(self) -> Alg<N> {
        let mut message = Message::<256>::new();
        say!(&mut message, "`{", self.name, "}` is not an `Alg` or a `Scramble`\n");
        say!(&mut message, "help: name a constant that is defined with `alg!` or `scramble!`");
        fail(message)
    }
}

/// The effect on this cube of the moves of `name`, a constant for the cube `from`.
#[track_caller]
const fn replay<const N: usize>(name: &str, from: Size, moves: &[Move]) -> Perm<N> {
    let tied = first_tied_to_size(moves);
    if tied.is_none() && moves.len() <= MAX_REPLAYED {
        return Perm::of(moves);
    }
    let mut message: Message = Message::new();
    say!(&mut message, "`{", name, "}` is for the ", from);
    if let Some(tied) = tied {
        say!(&mut message, ", and its `", tied, "` does not carry over to the ", Size::of::<N>());
        say!(&mut message, "\nhelp: only face turns and rotations mean the same on every cube");
    } else {
        say!(&mut message, " and has ", moves.len(), " moves, but at most ", MAX_REPLAYED);
        say!(&mut message, " carry over to another cube");
        say!(&mut message, "\nhelp: define it for the ", Size::of::<N>());
    }
    fail(message)
}
