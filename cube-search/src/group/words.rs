//! Any member of a group as a word in its generators, after Minkwitz.
//!
//! Each link of a stabiliser chain gets the cheapest word that is known for each of its places.
//! Products of those words are tried until every place has one, and none gets much cheaper. The
//! words are far from the shortest, but they are there at once, in any moves.

use super::{Chain, Map};
use crate::{
    bits::{members, position},
    moves::Moves,
};

/// Rounds that go on after every place has a word, to make the words cheaper.
const POLISHING_ROUNDS: usize = 3;

#[derive(Clone, Debug)]
struct Word<const P: usize> {
    map: Map<P>,
    moves: Vec<u8>,
    cost: usize,
}

#[derive(Debug)]
struct Link<const P: usize> {
    point: usize,
    /// By place, a word that takes it to the point, and keeps the points of the earlier links.
    back: [Option<Box<Word<P>>>; P],
}

/// A stabiliser chain whose ways are spelled in moves.
#[derive(Debug)]
pub struct Words<const P: usize> {
    links: Vec<Link<P>>,
    /// By move.
    maps: Vec<Map<P>>,
    moves: Moves,
}

/// By link, where a member takes its point. That is all that tells members apart.
type Images<const P: usize> = [u8; P];

impl<const P: usize> Words<P> {
    /// `maps` has what each of the moves does.
    pub fn new(maps: &[Map<P>], moves: &Moves) -> Words<P> {
        let chain = Chain::new(maps, &solving_order(maps));
        let moving = chain.links.iter().filter(|link| link.ways.len() > 1);
        let places: usize = moving.clone().map(|link| link.ways.len() - 1).sum();
        let links = moving.map(|link| Link { point: link.point, back: [const { None }; P] });
        let mut words = Words { links: links.collect(), maps: maps.to_vec(), moves: moves.clone() };

        let singles: Vec<_> = members(moves.any()).map(|m| words.word(vec![m as u8])).collect();
        let mut limit = 4 * moves.by_cost().len();
        let mut rounds_left = POLISHING_ROUNDS;
        while rounds_left > 0 {
            let known: Vec<_> = words.known(0).chain(&singles).cloned().collect();
            singles.iter().for_each(|single| words.offer(&[single], limit));
            // By Schreier's lemma, the way to a place and then any generator give all that is lacking.
            for first in &Vec::from_iter(known.iter().map(|back| words.inverse(back))) {
                known.iter().for_each(|second| words.offer(&[first, second], limit));
            }
            // A low limit keeps long words out while shorter ones may still be found.
            if words.known(0).count() < places {
                limit += limit / 4 + 1;
            } else {
                rounds_left -= 1;
            }
        }
        words
    }

    /// The words of the links from this one on.
    fn known(&self, link: usize) -> impl Iterator<Item = &Word<P>> {
        self.links[link..].iter().flat_map(|link| link.back.iter().flatten().map(Box::as_ref))
    }

    /// A word of these moves, with neighbours of one kind merged.
    fn word(&self, all: Vec<u8>) -> Word<P> {
        let list = self.moves.list();
        let mut moves: Vec<u8> = Vec::with_capacity(all.len());
        for m in all {
            let last = moves.last().map(|&last| usize::from(last));
            let Some(last) = last.filter(|&last| list[last].kind == list[usize::from(m)].kind)
            else {
                moves.push(m);
                continue;
            };
            let both = self.maps[last].then(&self.maps[usize::from(m)]);
            moves.pop();
            if both != Map::identity() {
                moves.push(position(&self.maps, both) as u8);
            }
        }
        let map =
            moves.iter().fold(Map::identity(), |map, &m| map.then(&self.maps[usize::from(m)]));
        // A word is used both ways round, so it counts as the dearer.
        let either_way = |m: usize| self.moves.cost(m).max(self.moves.cost(list[m].inverse));
        let cost = moves.iter().map(|&m| either_way(m.into())).sum();
        Word { map, moves, cost }
    }

    fn inverse(&self, word: &Word<P>) -> Word<P> {
        let undo = |&m: &u8| self.moves.list()[usize::from(m)].inverse as u8;
        self.word(word.moves.iter().rev().map(undo).collect())
    }

    fn images(&self, map: &Map<P>) -> Images<P> {
        let mut images = [0; P];
        images.iter_mut().zip(&self.links).for_each(|(image, link)| *image = map.0[link.point]);
        images
    }

    /// Makes `word` after a member that keeps the points before `link`.
    #[inline]
    fn follow(&self, images: &mut Images<P>, link: usize, word: &Word<P>) {
        for image in &mut images[link..self.links.len()] {
            *image = word.map.0[usize::from(*image)];
        }
    }

    /// Takes the product of some words down the chain, to the first link that has no cheaper word
    /// for it. Most products are of no use, so the moves are written out only then.
    fn offer(&mut self, factors: &[&Word<P>], limit: usize) {
        let mut cost: usize = factors.iter().map(|word| word.cost).sum();
        let mut images = self.images(&factors[0].map);
        factors[1..].iter().for_each(|word| self.follow(&mut images, 0, word));
        // By link, the place whose word was made.
        let mut used = [0; P];
        for (i, link) in self.links.iter().enumerate() {
            if cost > limit {
                return;
            }
            used[i] = images[i];
            match &link.back[usize::from(images[i])] {
                _ if usize::from(images[i]) == link.point => {}
                Some(back) if back.cost <= cost => {
                    cost += back.cost;
                    self.follow(&mut images, i, back);
                }
                _ => {
                    let earlier = self.links[..i].iter().zip(used);
                    let steps = earlier
                        .filter_map(|(link, place)| link.back[usize::from(place)].as_deref());
                    let parts = factors.iter().copied().chain(steps);
                    let word = self.word(parts.flat_map(|word| word.moves.clone()).collect());
                    let inverse = self.inverse(&word);
                    self.keep(i, word);
                    return self.keep(i, inverse);
                }
            }
        }
    }

    /// Enters a word that moves the point of a link, if it is the cheapest for its place.
    fn keep(&mut self, link: usize, word: Word<P>) {
        let Link { point, back } = &mut self.links[link];
        let known = &mut back[position(&word.map.0, *point as u8)];
        if known.as_ref().is_none_or(|known| word.cost < known.cost) {
            *known = Some(Box::new(word));
        }
    }

    /// What it costs to undo a member that keeps the points before `link`, a word for each link.
    fn cost_from(&self, link: usize, mut images: Images<P>) -> usize {
        let mut cost = 0;
        for (i, link) in self.links.iter().enumerate().skip(link) {
            if let Some(back) = &link.back[usize::from(images[i])] {
                cost += back.cost;
                self.follow(&mut images, i, back);
            }
        }
        cost
    }

    /// Moves that begin with `start` and make a member of the group, and the number of ways that were weighed.
    ///
    /// Before each link's own word it tries each that keeps the earlier points, in case that leaves
    /// less to do.
    pub fn spell(&self, member: &Map<P>, start: Vec<u8>) -> (Vec<u8>, usize) {
        let Word { map, mut moves, .. } = self.word(start);
        let mut images = self.images(&member.inverse().then(&map));
        let mut weighed = 0;
        for (i, link) in self.links.iter().enumerate() {
            let mut least = self.cost_from(i, images);
            let mut detour = None;
            for word in self.known(i) {
                let mut after = images;
                self.follow(&mut after, i, word);
                let cost = word.cost + self.cost_from(i, after);
                if cost < least {
                    (least, detour) = (cost, Some(word));
                }
                weighed += 1;
            }
            let mut make = |word: Option<&Word<P>>, images: &mut Images<P>| {
                if let Some(word) = word {
                    self.follow(images, i, word);
                    moves.extend(&word.moves);
                }
            };
            make(detour, &mut images);
            make(link.back[usize::from(images[i])].as_deref(), &mut images);
        }
        (self.word(moves).moves, weighed)
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        self.known(0).map(|word| size_of::<Word<P>>() + word.moves.len()).sum()
    }
}

/// The points, with those first that the fewest moves disturb. Solved first, as a block is on a
/// cube, they leave the most moves free for the rest.
fn solving_order<const P: usize>(maps: &[Map<P>]) -> Vec<usize> {
    let mut free: Vec<&Map<P>> = maps.iter().collect();
    let mut waiting: Vec<usize> = (0..P).collect();
    let mut order = Vec::new();
    let moves = |map: &Map<P>, point: usize| usize::from(map.0[point]) != point;
    while let Some(i) =
        (0..waiting.len()).min_by_key(|&i| free.iter().filter(|map| moves(map, waiting[i])).count())
    {
        let point = waiting.remove(i);
        free.retain(|map| !moves(map, point));
        order.push(point);
    }
    order
}
