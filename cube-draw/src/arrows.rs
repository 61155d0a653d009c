//! Arrows for the pieces that move within the top layer.

use crate::Picture;
use cube_core::{Face, Rotation, Sticker, Turn};

/// A piece's way from one place of the top face to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Arrow {
    /// The sticker of U where it starts.
    pub from: Sticker,
    /// The sticker of U where it ends.
    pub to: Sticker,
    /// The two pieces swap, and this one arrow stands for both.
    pub both_ways: bool,
}

impl Picture<'_> {
    /// The arrows of the top layer's corners and edges: where an alg takes them, or where those of
    /// a state or a case must go.
    ///
    /// For a state or a case, a last turn of U is left out if that makes for fewer arrows, as
    /// sheets draw them. Pieces that the mask hides have none.
    pub fn arrow_list(&self) -> impl Iterator<Item = Arrow> + '_ {
        let subject = &self.subject;
        let mask = self.mask.as_ref().map(|mask| mask.fit(subject));
        let held = mask.map_or_else(|| crate::mask::usual_hold(subject), |mask| mask.held);
        let top = Sticker::all(subject.size()).take_while(|place| place.face() == Face::U);
        let top = top.filter(|place| place.piece_len() > 1);
        // The place on U where the piece at `place` belongs.
        let home = move |place, last_turn: Rotation| {
            let home = last_turn.sticker(held.sticker(subject.home(place))).piece();
            Some(home).filter(|home| home.face() == Face::U)
        };
        let moved = |turn: &Rotation, repeats| {
            let after = |place| (0..repeats).try_fold(place, |place, _| home(place, *turn));
            top.clone().filter(|&place| after(place) != Some(place)).count()
        };
        let turns = Turn::ALL.map(|turn| Rotation::about(Face::U, turn));
        let turns = turns.into_iter().filter(|turn| !subject.is_effect() && moved(turn, 1) > 0);
        // Of ways with as many arrows, sheets draw a G perm as two 3-cycles.
        let clutter = |turn: &Rotation| (moved(turn, 1), moved(turn, 3));
        let last_turn =
            [Rotation::IDENTITY].into_iter().chain(turns).min_by_key(clutter).unwrap_or_default();

        top.filter_map(move |place| {
            let other = home(place, last_turn).filter(|&other| other != place)?;
            let both_ways = home(other, last_turn) == Some(place);
            let shown = mask.as_ref().is_none_or(|mask| mask.goal.looks_at(other));
            let (from, to) = if subject.is_effect() { (other, place) } else { (place, other) };
            (shown && !(both_ways && other < place)).then_some(Arrow { from, to, both_ways })
        })
    }
}
