//! Parsing, moves and the algebra of permutations.

use crate::{inputs, race};
use cubealg::{AlgBuf, Cube, Move, Notation, Perm, Size};
use cubesim::Cube as _;
use cubing::kpuzzle::{KPatternBuffer, KTransformation, KTransformationBuffer};
use kewb::{CubieCube, FaceCube, scramble::scramble_from_str};

fn stickers(cube: &CubieCube) -> String {
    FaceCube::try_from(cube).unwrap().to_string()
}

fn transformation(text: &str) -> KTransformation {
    cubing::puzzles::cube3x3x3_kpuzzle().transformation_from_alg(&text.parse().unwrap()).unwrap()
}

pub fn run() {
    // Too many to be learnt by the branch predictor.
    let texts = inputs::scramble_texts(3, 20, 20_000);
    parse(&texts);
    apply(20, 20_000);
    apply(10_000, 40);
    algebra(&texts[..2000]);
    big::<4>();
    big::<7>();
    big::<17>();
}

fn parse(texts: &[String]) {
    let ours = |text: &String| text.parse::<AlgBuf>().unwrap();
    let theirs =
        |text: &String| CubieCube::default().apply_moves(&scramble_from_str(text).unwrap());
    let mut buffer = [Move::FILLER; 64];
    for text in texts {
        assert_eq!(ours(text).cube().to_string(), stickers(&theirs(text)));
        assert_eq!(
            Notation::new().moves(Size::of::<3>(), text, &mut buffer),
            Ok(ours(text).moves())
        );
    }
    let (owned, peer) =
        (race::each(texts, ours), race::each(texts, |text| scramble_from_str(text).unwrap()));
    let buffered = race::each(texts, |text| {
        Notation::new().moves(Size::of::<3>(), text, &mut buffer).unwrap().len()
    });
    race::versus("Text to moves, 20 moves, in a buffer", buffered, "kewb", peer);
    race::versus("Text to moves, 20 moves, as an `AlgBuf`", owned, "kewb", peer);
    race::versus("Text to permutation, 20 moves", owned, "kewb", race::each(texts, theirs));
}

fn apply(len: usize, count: usize) {
    let texts = inputs::scramble_texts(3, len, count);
    let lists: Vec<Vec<Move>> =
        texts.iter().map(|text| text.parse::<AlgBuf>().unwrap().moves().to_vec()).collect();
    let kewb_lists: Vec<_> = texts.iter().map(|text| scramble_from_str(text).unwrap()).collect();
    let ours = |moves: &Vec<Move>| {
        let mut cube = Cube::<3>::SOLVED;
        cube.turn_all(moves);
        cube
    };
    let kewb = |moves: &Vec<kewb::Move>| CubieCube::default().apply_moves(moves);
    lists
        .iter()
        .zip(&kewb_lists)
        .for_each(|(a, b)| assert_eq!(ours(a).to_string(), stickers(&kewb(b))));

    // `cubing` is at its best with each move's transformation made beforehand.
    let mut cached = std::collections::HashMap::new();
    lists
        .iter()
        .flatten()
        .for_each(|m| _ = cached.entry(m).or_insert_with(|| transformation(&m.to_string())));
    let cached_lists: Vec<Vec<_>> =
        lists.iter().map(|moves| moves.iter().map(|m| &cached[m]).collect()).collect();
    let mut pattern = KPatternBuffer::from(cubing::puzzles::cube3x3x3_kpuzzle().default_pattern());
    let cubing = race::each(&cached_lists, |moves| {
        moves.iter().for_each(|m| pattern.apply_transformation(m))
    });

    let kewb = race::each(&kewb_lists, kewb);
    let (peer, time) = if kewb < cubing { ("kewb", kewb) } else { ("cubing", cubing) };
    let job = format!("A 3x3 move, in lists of {len}");
    race::versus(&job, race::each(&lists, ours) / len as f64, peer, time / len as f64);
}

fn algebra(texts: &[String]) {
    let perms: Vec<Perm> =
        texts.iter().map(|text| text.parse::<AlgBuf>().unwrap().perm()).collect();
    let cubies: Vec<_> = texts
        .iter()
        .map(|text| CubieCube::default().apply_moves(&scramble_from_str(text).unwrap()))
        .collect();
    let transformations: Vec<_> = texts.iter().map(|text| transformation(text)).collect();

    let (pairs, kewb_pairs) = (perms.as_chunks().0, cubies.as_chunks().0);
    for (&[a, b], &[c, d]) in pairs.iter().zip(kewb_pairs) {
        assert_eq!((Cube::SOLVED * (a * b)).to_string(), stickers(&(c * d)));
    }
    let (ours, theirs) =
        (race::each(pairs, |&[a, b]| a * b), race::each(kewb_pairs, |&[a, b]| a * b));
    race::versus("Compose two 3x3 permutations", ours, "kewb", theirs);
    product::<20>(&perms, &cubies);
    product::<200>(&perms, &cubies);

    // `cubing` tracks the twist of centres, which no one can see, so its patterns are compared.
    let solved = cubing::puzzles::cube3x3x3_kpuzzle().default_pattern();
    let order = |transformation: &KTransformation| {
        let mut pattern = KPatternBuffer::from(solved.clone());
        (1..).find(|_| {
            pattern.apply_transformation(transformation);
            *pattern.current() == solved
        })
    };
    for (perm, transformation) in perms.iter().zip(&transformations) {
        assert!((*perm * perm.inverse()).is_identity());
        let mut both = KTransformationBuffer::from(transformation.clone());
        both.apply_transformation(&transformation.invert());
        assert!(solved.apply_transformation(both.current()) == solved);
        assert_eq!(Some(perm.order()), order(transformation));
    }
    let theirs = race::each(&transformations, KTransformation::invert);
    race::versus("Invert", race::each(&perms, |perm| perm.inverse()), "cubing", theirs);
    race::versus(
        "Order",
        race::each(&perms, Perm::order),
        "cubing",
        race::each(&transformations, order),
    );
}

fn product<const LEN: usize>(perms: &[Perm], cubies: &[CubieCube]) {
    let lists: Vec<_> = perms.as_chunks::<LEN>().0.iter().map(|list| &list[..]).collect();
    let kewb_lists: Vec<_> = cubies.as_chunks::<LEN>().0.iter().map(|list| &list[..]).collect();
    let ours = |list: &&[Perm]| list.iter().product::<Perm>();
    let theirs = |list: &&[CubieCube]| list.iter().fold(CubieCube::default(), |a, &b| a * b);
    for (a, b) in lists.iter().zip(&kewb_lists) {
        assert_eq!((Cube::SOLVED * ours(a)).to_string(), stickers(&theirs(b)));
    }
    race::versus(
        &format!("Compose 3x3 permutations, in products of {LEN}"),
        race::each(&lists, ours) / LEN as f64,
        "kewb",
        race::each(&kewb_lists, theirs) / LEN as f64,
    );
}

fn big<const N: usize>() {
    let texts = inputs::scramble_texts(N, 100, 500);
    let algs: Vec<AlgBuf<N>> = texts.iter().map(|text| text.parse().unwrap()).collect();
    let lists: Vec<_> = texts.into_iter().map(cubesim::parse_scramble).collect();
    let ours = |alg: &AlgBuf<N>| {
        let mut cube = Cube::<N>::SOLVED;
        cube.turn_all(alg.moves());
        cube
    };
    let solved = cubesim::FaceletCube::new(N as i32);
    let theirs = |moves: &Vec<cubesim::Move>| solved.apply_moves(moves);
    for (alg, moves) in algs.iter().zip(&lists) {
        assert_eq!(
            ours(alg).to_string(),
            theirs(moves).state().iter().map(|face| format!("{face:?}")).collect::<String>()
        );
    }
    let job = format!("A {N}x{N} move");
    race::versus(
        &job,
        race::each(&algs, ours) / 100.0,
        "cubesim",
        race::each(&lists, theirs) / 100.0,
    );
}
