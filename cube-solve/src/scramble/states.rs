//! Uniformly random states.

use super::dice::Dice;
use crate::moves::turns;
use cube_core::{Corner, Cube, Face, Move, Pieces, Rotation, Size, Sticker, Twist, pocket::State};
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

/// A 3x3 that is more than a turn from solved.
pub fn three(dice: &mut Dice<impl Rng>) -> Cube {
    loop {
        let cube = any_three(dice);
        if !within_a_turn(&cube) {
            return cube;
        }
    }
}

pub fn any_three(dice: &mut Dice<impl Rng>) -> Cube {
    let corners: [usize; 8] = std::array::from_fn(|i| i);
    let edges: [usize; 12] = std::array::from_fn(|i| i);
    // Half of the shuffles have two pieces swapped, and are drawn again.
    loop {
        let mut pieces = Pieces::SOLVED;
        dice.shuffle(&mut pieces.corners, &corners);
        dice.shuffle(&mut pieces.edges, &edges);
        twist(dice, &mut pieces.corners, &corners);
        for &place in &edges[1..] {
            pieces.edges[place].1 = dice.below(2) == 1;
            pieces.edges[0].1 ^= pieces.edges[place].1;
        }
        if let Ok(cube) = pieces.cube() {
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
