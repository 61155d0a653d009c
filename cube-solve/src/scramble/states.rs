//! Uniformly random states.

use super::{dice::Dice, event::Subset};
use crate::moves::turns;
use cube_core::{
    Corner, Cube, Edge, Face, Move, PieceSet, Pieces, Rotation, Size, Sticker, Turn, Twist,
    pocket::State,
};
use rand_core::Rng;

pub fn two(dice: &mut Dice<impl Rng>) -> State {
    let mut corners = Pieces::SOLVED.corners;
    // Turns of U, R and F leave DBL alone.
    let moving: Vec<_> = (0..corners.len()).filter(|&i| Corner::ALL[i] != Corner::DBL).collect();
    dice.shuffle(&mut corners, &moving);
    twist(dice, &mut corners, &moving);
    State::from_corners(&corners)
}

/// Twists the corners at these places, the first so that the sum is none.
fn twist(dice: &mut Dice<impl Rng>, corners: &mut [(Corner, Twist); 8], places: &[usize]) {
    for &place in places.iter().skip(1) {
        let twist = dice.pick(&Twist::ALL);
        corners[place].1 = twist;
        // Twisting twice is twisting back.
        let first = &mut corners[places[0]].1;
        *first = Twist::ALL[(*first as usize + 2 * twist as usize) % 3];
    }
}

/// A cube with the pieces of `moved` shuffled and those of `turned` twisted or flipped.
fn shuffled(dice: &mut Dice<impl Rng>, moved: PieceSet, turned: PieceSet) -> Cube {
    let places = |set: PieceSet| {
        let has = |piece: PieceSet| !(set & piece).is_empty();
        let corners: Vec<_> = (0..8).filter(|&i| has(PieceSet::corner(Corner::ALL[i]))).collect();
        (corners, (0..12).filter(|&i| has(PieceSet::edge(Edge::ALL[i]))).collect::<Vec<_>>())
    };
    let (moved_corners, moved_edges) = places(moved);
    let (turned_corners, turned_edges) = places(turned);
    // Half of the shuffles have two pieces swapped, and are drawn again.
    loop {
        let mut pieces = Pieces::SOLVED;
        dice.shuffle(&mut pieces.corners, &moved_corners);
        dice.shuffle(&mut pieces.edges, &moved_edges);
        twist(dice, &mut pieces.corners, &turned_corners);
        for &place in turned_edges.iter().skip(1) {
            pieces.edges[place].1 = dice.below(2) == 1;
            pieces.edges[turned_edges[0]].1 ^= pieces.edges[place].1;
        }
        if let Ok(cube) = pieces.cube() {
            return cube;
        }
    }
}

pub fn three(dice: &mut Dice<impl Rng>, subset: Option<Subset>) -> Cube {
    const TOP: PieceSet = PieceSet::LAST_LAYER;
    let top_turn = |dice: &mut Dice<_>| {
        Turn::from_quarters(dice.below(4)).map(|turn| Move::new(Face::U, turn))
    };
    loop {
        let mut cube = match subset {
            None => shuffled(dice, PieceSet::ALL, PieceSet::ALL),
            Some(Subset::LastLayer | Subset::Oll) => shuffled(dice, TOP, TOP),
            Some(Subset::Pll) => shuffled(dice, TOP, PieceSet::NONE),
            Some(Subset::Zbll) => shuffled(dice, TOP, TOP & PieceSet::CORNERS),
            Some(Subset::F2l) => {
                shuffled(dice, PieceSet::ALL - PieceSet::CROSS, PieceSet::ALL - PieceSet::CROSS)
            }
            Some(Subset::Corners) => shuffled(dice, PieceSet::CORNERS, PieceSet::CORNERS),
            Some(Subset::Edges) => shuffled(dice, PieceSet::EDGES, PieceSet::EDGES),
            Some(Subset::OllCase(oll)) => {
                shuffled(dice, TOP, PieceSet::NONE) * oll.alg().perm().inverse()
            }
            Some(Subset::PllCase(pll)) => {
                let mut cube = Cube::SOLVED;
                cube.turn_all(top_turn(dice).as_slice());
                cube * pll.alg().perm().inverse()
            }
        };
        if matches!(subset, Some(Subset::OllCase(_) | Subset::PllCase(_))) {
            cube.turn_all(top_turn(dice).as_slice());
        }
        if !within_a_turn(&cube) && (subset != Some(Subset::Oll) || cube.oll().is_some()) {
            return cube;
        }
    }
}

fn within_a_turn(cube: &Cube) -> bool {
    let solves = |m: Move| {
        let mut cube = *cube;
        cube *= m;
        cube.is_solved()
    };
    cube.is_solved() || turns(Size::of::<3>(), &Face::ALL, 1, |_| true).into_iter().any(solves)
}

/// On the 4x4 the corners are as free as a 2x2's, and the wings and centres wholly so.
pub fn four(dice: &mut Dice<impl Rng>) -> Cube<4> {
    let size = Size::of::<4>();
    let mut colors = Cube::<4>::SOLVED.stickers().to_vec();
    let centers = Sticker::all(size).filter(|place| place.piece_len() == 1);
    dice.shuffle(&mut colors, &centers.map(Sticker::index).collect::<Vec<_>>());

    // One sticker of each wing. Rotations take it to the others, as moves do.
    let wings = Rotation::ALL
        .map(|rotation| rotation.sticker(Sticker::new(size, Face::U, 0, 1).expect("a wing")));
    let mut homes = wings;
    dice.shuffle(&mut homes, &std::array::from_fn::<_, 24, _>(|i| i));
    for (place, home) in wings.into_iter().zip(homes) {
        colors[place.index()] = home.face();
        colors[place.next_on_piece().index()] = home.next_on_piece().face();
    }

    let pocket = two(dice).cube() * dice.pick(&Rotation::ALL);
    for corner in Corner::ALL {
        for (place, small) in corner.stickers(size).into_iter().zip(corner.stickers(Size::MIN)) {
            colors[place.index()] = pocket.color(small);
        }
    }
    Cube::from_stickers(&colors).expect("every such state is solvable")
}
