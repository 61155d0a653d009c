//! The group that some moves generate, as a chain of stabilisers, after Schreier, Sims and Knuth.
//!
//! Each link of the chain is about one point. It knows a way to take that point to each place that
//! the group can, while the points of the links before it stay put. Any member is then one way
//! from each link, so membership is tested in a few dozen steps however large the group is.

use rustc_hash::FxHashMap;

/// The most points: a big cube's corners, edges, fixed centres and one set of wings.
pub const POINTS: usize = 80;

/// A set of points, as bits.
pub type Points = u128;

/// By point, where it goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Map(pub [u8; POINTS]);

impl Map {
    pub fn identity() -> Map {
        Map(std::array::from_fn(|point| point as u8))
    }

    fn then(&self, next: &Map) -> Map {
        Map(self.0.map(|point| next.0[usize::from(point)]))
    }

    fn inverse(&self) -> Map {
        let mut inverse = *self;
        for (point, &to) in self.0.iter().enumerate() {
            inverse.0[usize::from(to)] = point as u8;
        }
        inverse
    }

    fn carry(&self, mut points: Points) -> Points {
        let mut carried = 0;
        while points != 0 {
            carried |= 1 << self.0[points.trailing_zeros() as usize];
            points &= points - 1;
        }
        carried
    }
}

struct Link {
    point: usize,
    /// They generate all that leaves the points of the links before this one where they are.
    generators: Vec<Map>,
    /// A way to each place that the point can go.
    ways: Vec<Map>,
    /// By place, the way back from it.
    back: [Option<Box<Map>>; POINTS],
}

pub struct Chain {
    links: Vec<Link>,
}

impl Chain {
    /// The chain of the group that has no moves. Its first links are about `first`, in that order.
    fn trivial(first: &[usize]) -> Chain {
        let others = (0..POINTS).filter(|point| !first.contains(point));
        let link = |point| {
            let back =
                std::array::from_fn(|place| (place == point).then(|| Box::new(Map::identity())));
            Link { point, generators: Vec::new(), ways: vec![Map::identity()], back }
        };
        Chain { links: first.iter().copied().chain(others).map(link).collect() }
    }

    pub fn new(generators: &[Map], first: &[usize]) -> Chain {
        let mut chain = Chain::trivial(first);
        generators.iter().for_each(|generator| chain.add(0, generator));
        chain
    }

    /// How many members the group has. It is near enough to tell the group from a half of it.
    pub fn order(&self) -> f64 {
        self.links.iter().map(|link| link.ways.len() as f64).product()
    }

    /// A uniformly random member.
    pub fn random(&self, mut below: impl FnMut(usize) -> usize) -> Map {
        let links = self.links.iter().rev().filter(|link| link.ways.len() > 1);
        links.fold(Map::identity(), |map, link| map.then(&link.ways[below(link.ways.len())]))
    }

    fn has(&self, from_link: usize, map: &Map) -> bool {
        let mut rest = *map;
        for link in &self.links[from_link..] {
            let place = usize::from(rest.0[link.point]);
            match &link.back[place] {
                None => return false,
                Some(_) if place == link.point => {}
                Some(back) => rest = rest.then(back),
            }
        }
        true
    }

    /// Makes the chain from one link on that of a group with one more generator.
    fn add(&mut self, link: usize, generator: &Map) {
        if self.has(link, generator) {
            return;
        }
        let Link { generators, ways, .. } = &mut self.links[link];
        generators.push(*generator);
        let mut waiting: Vec<Map> = ways.iter().map(|way| way.then(generator)).collect();
        while let Some(map) = waiting.pop() {
            let Link { point, generators, ways, back } = &mut self.links[link];
            match &mut back[usize::from(map.0[*point])] {
                // Two ways to one place differ by something that leaves the point where it is.
                Some(back) => {
                    let difference = map.then(back);
                    self.add(link + 1, &difference);
                }
                unknown => {
                    *unknown = Some(Box::new(map.inverse()));
                    ways.push(map);
                    waiting.extend(generators.iter().map(|generator| map.then(generator)));
                }
            }
        }
    }
}

/// Whether some member of a group takes each of the sets `starts` to its own in one of `ends`.
///
/// A set of several points is made a link of its own: the ways to all its images are listed, and
/// what leaves it in place is the group for the rest.
pub fn connects(generators: &[Map], starts: &[Points], mut ends: Vec<Vec<Points>>) -> bool {
    let singles = starts.iter().filter(|set| set.is_power_of_two());
    let singles: Vec<usize> = singles.map(|set| set.trailing_zeros() as usize).collect();
    let mut chain = Chain::new(generators, &singles);
    for (i, &set) in starts.iter().enumerate().filter(|(_, set)| !set.is_power_of_two()) {
        let ways = ways_from(set, &chain.links[0].generators);
        ends.retain_mut(|end| {
            ways.get(&end[i]).map(|way| carry_all(end, &way.inverse())).is_some()
        });
        if ends.is_empty() {
            return false;
        }
        chain = stabiliser(&chain, &ways, &singles);
    }
    let single_sets = (0..starts.len()).filter(|&i| starts[i].is_power_of_two());
    for (i, link) in single_sets.zip(&chain.links) {
        ends.retain_mut(|end| {
            link.back[end[i].trailing_zeros() as usize]
                .as_ref()
                .map(|back| carry_all(end, back))
                .is_some()
        });
    }
    !ends.is_empty()
}

fn carry_all(sets: &mut [Points], map: &Map) {
    sets.iter_mut().for_each(|set| *set = map.carry(*set));
}

/// By each image of a set, a way to it.
fn ways_from(set: Points, generators: &[Map]) -> FxHashMap<Points, Map> {
    let mut ways = FxHashMap::from_iter([(set, Map::identity())]);
    let mut waiting = vec![set];
    while let Some(image) = waiting.pop() {
        let way = ways[&image];
        for generator in generators {
            ways.entry(generator.carry(image)).or_insert_with_key(|&next| {
                waiting.push(next);
                way.then(generator)
            });
        }
    }
    ways
}

/// The part of a group that leaves a set in place, given the ways to the set's images.
fn stabiliser(group: &Chain, ways: &FxHashMap<Points, Map>, first: &[usize]) -> Chain {
    // Its order is known, and any smaller part has at most half of that.
    let enough = 0.75 * group.order() / ways.len() as f64;
    let mut chain = Chain::trivial(first);
    for (&image, way) in ways {
        if chain.order() > enough {
            break;
        }
        for generator in &group.links[0].generators {
            chain.add(0, &way.then(generator).then(&ways[&generator.carry(image)].inverse()));
        }
    }
    chain
}
