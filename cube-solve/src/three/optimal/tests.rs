use super::{
    axes::Axis,
    table::{ROWS, Shape, Table},
    *,
};
use crate::{reference::access, three::MOVES};
use chacha20::ChaCha12Rng;
use cube_core::AlgBuf;
use cube_search::tables::Space;
use rand_core::{Rng, SeedableRng};
use std::fs;

const SMALL: Shape = Shape { distance: 7, row_bytes: 128 };

fn shelf() -> Arc<Shelf> {
    Shelf::ladder(&access(), None).table()
}

fn filled(shape: Shape, threads: usize) -> Table {
    let mut table = Table::blank(shape).unwrap();
    let mut watch = Watch::unlimited();
    watch.threads = threads;
    fill::fill(&shelf().fixed.axes, &mut table, &mut watch).unwrap();
    table
}

fn walks(len: usize) -> impl Iterator<Item = Vec<usize>> {
    let mut rng = ChaCha12Rng::seed_from_u64(len as u64);
    std::iter::repeat_with(move || (0..len).map(|_| rng.next_u32() as usize % MOVES).collect())
}

#[test]
fn reading_a_cube_gives_what_its_moves_do() {
    let shelf = shelf();
    let (axes, stage) = (&shelf.fixed.axes, shelf.stage());
    assert_eq!(axes.corners.count(), ROWS);
    for walk in walks(20).take(200) {
        let moves: Vec<_> = walk.iter().map(|&m| axes.list.strokes[m][0]).collect();
        let cube = AlgBuf::<3>::try_from(moves).unwrap().cube();
        let sums = axes.sums(&axes.homes(&cube));
        for axis in 0..3 {
            let turned = walk.iter().fold(Axis::default(), |view, &m| axes.turn(axis, &view, m));
            assert_eq!(axes.identity(&turned), axes.identity(&axes.view(&sums, axis)));
        }
        let undone = walk
            .iter()
            .rev()
            .fold(stage.root(&cube), |node, &m| stage.turn(&node, m / 3 * 3 + 2 - m % 3));
        assert!(stage.is_goal(&undone) && !stage.is_goal(&stage.root(&cube)));
    }
}

#[test]
fn a_table_has_all_that_is_near_and_little_else() {
    let (axes, table) = (&shelf().fixed.axes, filled(SMALL, 2));
    let lookup = table.lookup();
    let has = |walk: &Vec<usize>| {
        let view = walk.iter().fold(Axis::default(), |view, &m| axes.neighbor(&view, m));
        lookup.is_set(lookup.ask_for(axes.cell(&view)))
    };
    assert!((0..=SMALL.distance).all(|len| walks(len).take(20_000).all(|walk| has(&walk))));
    assert!(walks(40).take(1000).filter(has).count() < 300);
}

/// If this fails, files that users have kept are wrong: raise `file::VERSION`.
#[test]
fn a_table_has_the_bytes_of_its_version() {
    assert_eq!(
        [1, 3].map(|threads| crc32fast::hash(&filled(SMALL, threads).bytes)),
        [0x5109_7098; 2]
    );
}

#[test]
fn only_a_sound_file_is_trusted() {
    let (folder, table) = (tempfile::tempdir().unwrap(), filled(SMALL, 1));
    let folder = &folder.path().join("tables");
    let loads = |shape| {
        let mut read = Table::blank(shape).unwrap();
        file::load(folder, &mut read).then(|| read.bytes.to_vec())
    };
    assert_eq!(loads(SMALL), None);
    file::save(folder, &table).unwrap();
    assert_eq!(loads(SMALL).as_deref(), Some(&table.bytes[..]));

    let path = file::path(folder, SMALL);
    let sound = fs::read(&path).unwrap();
    let flipped = |at: usize| [&sound[..at], &[sound[at] ^ 1], &sound[at + 1..]].concat();
    for damaged in
        [flipped(22), flipped(sound.len() - 1), sound[1..].to_vec(), vec![0; sound.len()]]
    {
        fs::write(&path, damaged).unwrap();
        assert_eq!(loads(SMALL), None);
    }
    let other = Shape { distance: 8, ..SMALL };
    fs::write(file::path(folder, other), &sound).unwrap();
    assert_eq!(loads(other), None);

    // While another process writes, this one leaves the file alone.
    let lock = fs::File::create(path.with_extension("lock")).unwrap();
    lock.lock().unwrap();
    assert!(file::save(folder, &table).is_err());
    assert_eq!(loads(SMALL), None);
}

#[test]
fn the_tables_fit_their_limit() {
    for megabytes in [0, 17, 32, 100, 330, 700, 2000, 4000] {
        let ladder = shelf::shapes(megabytes * 1_000_000);
        assert!(ladder.iter().map(|shape| shape.bytes()).sum::<usize>() <= megabytes * 1_000_000);
        assert!(
            ladder
                .iter()
                .zip(axes::RADIUS + 1..)
                .all(|(shape, distance)| shape.distance == distance)
        );
    }
    assert_eq!(
        [32, 330, 2000].map(|megabytes| shelf::shapes(megabytes * 1_000_000).len()),
        [2, 3, 4]
    );
}
