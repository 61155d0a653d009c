//! The group that some moves generate, as a chain of stabilisers, after Schreier, Sims and Knuth.
//!
//! Each link of the chain is about one point. It knows a way to take that point to each place that
//! the group can, while the points of the links before it stay put. Any member is then one way
//! from each link, so membership is tested in a few dozen steps however large the group is.

mod words;

pub use words::Words;

use rustc_hash::FxHashMap;

/// A set of points, as bits.
pub type Points = u128;

/// By point, where it goes. There are at most 128.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Map<const P: usize>(pub [u8; P]);

impl<const P: usize> Map<P> {
    /// Leaves every point where it is.
    pub fn identity() -> Map<P> {
        Map(std::array::from_fn(|point| point as u8))
    }

    fn then(&self, next: &Map<P>) -> Map<P> {
        Map(self.0.map(|point| next.0[usize::from(point)]))
    }

    fn inverse(&self) -> Map<P> {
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

#[derive(Debug)]
struct Link<const P: usize> {
    point: usize,
    /// They generate all that leaves the points of the links before this one where they are.
    generators: Vec<Map<P>>,
    /// A way to each place that the point can go.
    ways: Vec<Map<P>>,
    /// By place, the way back from it.
    back: [Option<Box<Map<P>>>; P],
}

/// A group of permutations of `P` points.
#[derive(Debug)]
pub struct Chain<const P: usize> {
    links: Vec<Link<P>>,
}

impl<const P: usize> Chain<P> {
    /// The chain of the group that has no moves.
    fn trivial(first: &[usize]) -> Chain<P> {
        let others = (0..P).filter(|point| !first.contains(point));
        let link = |point| {
            let back =
                std::array::from_fn(|place| (place == point).then(|| Box::new(Map::identity())));
            Link { point, generators: Vec::new(), ways: vec![Map::identity()], back }
        };
        Chain { links: first.iter().copied().chain(others).map(link).collect() }
    }

    /// The group that these generate. Its first links are about `first`, in that order.
    pub fn new(generators: &[Map<P>], first: &[usize]) -> Chain<P> {
        let mut chain = Chain::trivial(first);
        generators.iter().for_each(|generator| chain.add(0, generator));
        chain
    }

    /// How many members the group has. It is near enough to tell the group from a half of it.
    pub fn order(&self) -> f64 {
        self.links.iter().map(|link| link.ways.len() as f64).product()
    }

    /// A uniformly random member.
    pub fn random(&self, mut below: impl FnMut(usize) -> usize) -> Map<P> {
        let links = self.links.iter().rev().filter(|link| link.ways.len() > 1);
        links.fold(Map::identity(), |map, link| map.then(&link.ways[below(link.ways.len())]))
    }

    fn has(&self, from_link: usize, map: &Map<P>) -> bool {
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
    fn add(&mut self, link: usize, generator: &Map<P>) {
        if self.has(link, generator) {
            return;
        }
        let Link { generators, ways, .. } = &mut self.links[link];
        generators.push(*generator);
        let mut waiting: Vec<Map<P>> = ways.iter().map(|way| way.then(generator)).collect();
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

/// A member of a group that takes each of the sets `starts` to its own in one of `ends`.
///
/// A set of several points is made a link of its own: the ways to all its images are listed, and
/// what leaves it in place is the group for the rest.
pub fn connection<const P: usize>(
    generators: &[Map<P>],
    starts: &[Points],
    ends: &[Vec<Points>],
) -> Option<Map<P>> {
    let singles = starts.iter().filter(|set| set.is_power_of_two());
    let singles: Vec<usize> = singles.map(|set| set.trailing_zeros() as usize).collect();
    let mut chain = Chain::new(generators, &singles);
    // Each end, with the member that has brought its sets back to the start so far.
    let mut ends: Vec<_> = ends.iter().map(|end| (end, Map::identity())).collect();
    for (i, &set) in starts.iter().enumerate().filter(|(_, set)| !set.is_power_of_two()) {
        let ways = ways_from(set, &chain.links[0].generators);
        ends.retain_mut(|(end, back)| {
            ways.get(&back.carry(end[i])).map(|way| *back = back.then(&way.inverse())).is_some()
        });
        if ends.is_empty() {
            return None;
        }
        chain = stabiliser(&chain, &ways, &singles);
    }
    let single_sets = (0..starts.len()).filter(|&i| starts[i].is_power_of_two());
    for (i, link) in single_sets.zip(&chain.links) {
        ends.retain_mut(|(end, back)| {
            let place = back.carry(end[i]).trailing_zeros() as usize;
            link.back[place].as_ref().map(|step| *back = back.then(step)).is_some()
        });
    }
    ends.first().map(|(_, back)| back.inverse())
}

/// By each image of a set, a way to it.
fn ways_from<const P: usize>(set: Points, generators: &[Map<P>]) -> FxHashMap<Points, Map<P>> {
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
fn stabiliser<const P: usize>(
    group: &Chain<P>,
    ways: &FxHashMap<Points, Map<P>>,
    first: &[usize],
) -> Chain<P> {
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
