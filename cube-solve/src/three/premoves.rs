//! Premoves: the end of a solution, made before the scramble instead, which leaves another cube to
//! solve. They give many more short ways to finish phase 1.

use super::prices::leaves_phase_2;
use crate::moves::{MoveList, alg};
use cube_core::Pieces;
use cube_search::bits::members;

/// Sequences that phase 1 cannot tell apart, such as one that starts with `R` and its twin with
/// `R'`. They differ only in their first stroke.
pub struct Group {
    /// Each one's first stroke, and what the whole sequence does.
    pub twins: Vec<(u8, Pieces)>,
    /// The strokes after the first.
    pub rest: Vec<u8>,
    /// Those that may follow, as bits.
    next: u64,
}

impl Group {
    pub fn last(&self) -> u8 {
        self.rest.last().copied().unwrap_or(self.twins[0].0)
    }
}

/// The groups by their cost, from 1, for as long as there are no more than `most` of one cost. None
/// starts with a stroke of phase 2, which that phase would find itself.
pub fn groups(list: &MoveList, most: usize) -> Vec<Vec<Group>> {
    let moves = &list.numbered;
    let pieces: Vec<_> =
        list.strokes.iter().map(|it| alg::<3>(it.to_vec()).cube().pieces()).collect();
    // Twins turn the same faces by a quarter.
    let quarter_turned = |m: usize| -> Vec<_> {
        list.strokes[m].iter().filter(|&&m| leaves_phase_2(m)).map(|m| m.face()).collect()
    };
    let starts = list.bits(leaves_phase_2);

    let mut all: Vec<Vec<Group>> = Vec::new();
    while starts & moves.any() != 0 && all.len() < MAX_COST {
        let mut groups: Vec<Group> = Vec::new();
        for m in members(moves.by_cost().get(all.len()).map_or(0, |moves| moves & starts)) {
            let is_twin =
                |group: &&mut Group| quarter_turned(group.last().into()) == quarter_turned(m);
            match groups.iter_mut().find(is_twin) {
                Some(group) => group.twins.push((m as u8, pieces[m])),
                None => groups.push(Group {
                    twins: vec![(m as u8, pieces[m])],
                    rest: Vec::new(),
                    next: moves.after(m),
                }),
            }
        }
        for (shorter, &of_cost) in all.iter().rev().zip(moves.by_cost()) {
            for (group, m) in
                shorter.iter().flat_map(|it| members(it.next & of_cost).map(move |m| (it, m)))
            {
                if groups.len() == most {
                    return all;
                }
                let longer = |&(first, before): &(u8, Pieces)| (first, before.then(&pieces[m]));
                groups.push(Group {
                    twins: group.twins.iter().map(longer).collect(),
                    rest: [&group.rest[..], &[m as u8]].concat(),
                    next: moves.after(m),
                });
            }
        }
        all.push(groups);
    }
    all
}

/// A few moves make few sequences, however long.
const MAX_COST: usize = 24;
