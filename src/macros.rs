//! The macros that users call. Each passes `$crate` on, so that it works through a renamed
//! dependency or a re-export.

/// An [`Alg`](crate::Alg) constant, parsed and checked at compile time.
///
/// ```
/// use cubealg::{Alg, alg};
///
/// const SEXY: Alg = alg!("R U R' U'", order = 6);
/// const OLL_45: Alg = alg!("F {SEXY} F'", oll = 45);
/// const LEFTY: Alg = alg!("{SEXY}", mirror = M, same_as = "L' U' L U");
/// const POCKET: Alg<2> = alg!(2x2, "F {SEXY} F'");
/// const PARITY: Alg<4> = alg!(4x4, "r2 U2 r2 Uw2 r2 u2", lowercase = slice);
/// ```
///
/// The size comes first, and is 3x3 if left out. `{NAME}` stands for another `Alg` or `Scramble`
/// constant, by name or concrete path. It may be for another size if it has only face turns and
/// rotations, 1,000 at most. Options follow the text:
///
/// | Option | Meaning |
/// |---|---|
/// | `lowercase = wide`, `lowercase = slice` | what `r` means on the 4x4 and up |
/// | `slices = middle`, `slices = inner` | what `M` means there: see [`Slices`](crate::Slices) |
/// | `bracketed = rotation`, `bracketed = move` | what `[r]` means: see [`Bracketed`](crate::Bracketed) |
/// | `niss` | moves in parentheses are made on the inverse scramble: see [`Notation::niss`](crate::Notation::niss) |
/// | `inverse`, `mirror = M`, `side = B`, `simplify`, `outer_turns` | a [`Rewrite`](crate::Rewrite), made in the order written |
/// | `order = 6`, `same_as = "…"`, `solves = "…"`, `keeps = f2l`, `step = cmll`, `moves = "R U"`, `cycles = "UF -> UB -> DF"`, `pll = T`, `oll = 27`, `optimal`, `optimal = qtm`, `min_depth = 4` | a [`Claim`](crate::Claim) about the result |
/// | `metric = stm`, `max_nodes = 50_000_000` | for `optimal`, as in [`solve!`](crate::solve!) |
///
/// `optimal` and `min_depth` need the feature `const-solve` on the 3x3, and so does `optimal` in
/// another metric or within `moves`. The macro then searches, so the text can have no `{NAME}`.
///
/// A mistake or a false claim is a compile error:
///
/// ```compile_fail
/// const TYPO: cubealg::Alg = cubealg::alg!("R U R' U R U R'", oll = 27);
/// ```
#[macro_export]
macro_rules! alg {
    ($($arguments:tt)*) => { $crate::__macros::alg!($crate $($arguments)*) };
}

/// A [`Scramble`](crate::Scramble) constant. It takes what [`alg!`] takes.
///
/// On the 2x2, rustc's const evaluator searches for a shortest solution, and `min_depth = 4`
/// refuses a scramble that has one of fewer moves. With the feature `const-solve`, it does on the
/// 3x3 too.
///
/// ```
/// use cubealg::{Scramble, scramble};
///
/// const MIXED: Scramble<2> = scramble!(2x2, "R U' F2 R' U R2", min_depth = 4);
/// const _: () = assert!(MIXED.cube().apply(MIXED.solution().perm()).is_solved());
/// ```
#[macro_export]
macro_rules! scramble {
    ($($arguments:tt)*) => { $crate::__macros::scramble!($crate $($arguments)*) };
}

/// An [`Alg`](crate::Alg) constant that solves a 2x2 or a 3x3, found while the crate compiles. It
/// needs the feature `const-solve`, which puts no solver in your program.
///
#[cfg_attr(feature = "const-solve", doc = "```")]
#[cfg_attr(not(feature = "const-solve"), doc = "```compile_fail")]
/// use cubealg::{Alg, solve};
///
/// const BACK: Alg = solve!("R U F' L2 D B' R2 U' F L D2 B");
/// const CROSS: Alg = solve!("R U F' L2 D B' R2 U' F L D2 B", goal = cross);
/// const TWO_GEN: Alg = solve!(case = "M2 U M U2 M' U M2", moves = "R U", pll = Ua);
/// const SCAN: Alg<2> = solve!(stickers = "UUUU FFRR LLFF DDDD BBLL RRBB");
/// ```
///
/// The text is a scramble, or after `case =` an alg whose case is to be solved, or after `stickers =`
/// or `net =` a state as [`cube!`](crate::cube!) reads it. It can have no `{NAME}`. Const evaluation checks that the
/// answer does the job.
///
/// | Option | Meaning |
/// |---|---|
/// | `goal = cross`, `goal = "cross DFR FR"` | reach this [`Goal`](crate::Goal) |
/// | `moves = "R U"` | use only these [moves](crate::MoveSet) |
/// | `metric = htm`, `qtm`, `stm` or `axial` | how moves are counted; `stm` allows slices |
/// | `cost = "R2=1.5 B=3"` | what moves cost, where that is not their count |
/// | `quick` | a good solution in any moves and metric, improved for `max_nodes`: 200,000 by default |
/// | `max_len = 20` | the most moves to allow |
/// | `max_nodes = 50_000_000` | the work after which the search gives up, with a compile error |
///
/// Unless it is `quick`, the answer is a shortest one on the 2x2, and with a goal, moves, costs, another
/// metric or `optimal`. Otherwise it has at most 21 moves.
/// The other options of [`alg!`] rewrite and check the answer.
#[macro_export]
macro_rules! solve {
    ($($arguments:tt)*) => { $crate::__macros::solve!($crate $($arguments)*) };
}

/// A [`Cube`](crate::Cube) constant, proved solvable at compile time: a 2x2 by search, and larger
/// cubes by the laws of twist, flip and parity.
///
/// The stickers go face by face as U R F D L B, or in lines shaped as a net, or after `net =` as
/// the net's rows on one line. Any six characters may stand for the colours. The size follows from
/// their count.
///
/// ```
/// use cubealg::{Cube, cube};
///
/// const SCANNED: Cube<2> = cube!("UUUU FFRR LLFF DDDD BBLL RRBB");
/// const _: () = assert!(SCANNED.solve().len() == 1);
/// const _: () = assert!(cube!(net = "RRRRWWBBYYGGWWBBYYGGOOOO").is_solved());
/// ```
#[macro_export]
macro_rules! cube {
    ($($arguments:tt)*) => { $crate::__macros::cube!($crate $($arguments)*) };
}

/// A const [`AlgSet`](crate::AlgSet), from a [`Step`](crate::Step) and a const slice of named algs.
/// An alg that is not one of the step is a compile error. For the 2x2, `2x2` comes first.
///
/// ```
/// use cubealg::{AlgSet, Step, alg, alg_set};
///
/// const EDGES: AlgSet = alg_set!(Step::PLL, &[("H", alg!("M2 U M2 U2 M2 U M2")), ("Ua", alg!("M2 U M U2 M' U M2"))]);
/// const _: () = assert!(EDGES.case_count() == 2);
///
/// let (name, _) = EDGES.recognize(&alg!("R U' R U R U R U' R' U' R2").case())?.case;
/// assert_eq!(*name, "Ua");
/// # Ok::<(), cubealg::NoCase>(())
/// ```
///
/// rustc works out the index, which takes too long for over a thousand algs. `algs!` has no such limit.
#[macro_export]
macro_rules! alg_set {
    (2x2, $step:expr, $rows:expr $(,)?) => { $crate::alg_set!(@size 2, $step, $rows) };
    (3x3, $step:expr, $rows:expr $(,)?) => { $crate::alg_set!(@size 3, $step, $rows) };
    (@size $n:literal, $step:expr, $rows:expr) => {{
        const _CUBEALG_STEP: &$crate::Step = &$step;
        const _CUBEALG_ROWS: &[(&str, $crate::Alg<$n>)] = $rows;
        const _CUBEALG_SET: $crate::AlgSet<(&str, $crate::Alg<$n>)> = $crate::__private::alg_set(
            _CUBEALG_STEP,
            $crate::Size::of::<$n>(),
            _CUBEALG_ROWS,
            &$crate::__private::set_index::<$n, { _CUBEALG_ROWS.len() }>(_CUBEALG_STEP, _CUBEALG_ROWS),
        );
        _CUBEALG_SET
    }};
    ($step:expr, $rows:expr $(,)?) => { $crate::alg_set!(@size 3, $step, $rows) };
}

/// An [`Alg`](crate::Alg) constant for each case of a [sheet](crate::sheet), checked while the crate
/// compiles. Call it in a module of its own.
///
/// | Item | Is |
/// |---|---|
/// | `UA_PERM`, … | each case's first alg |
/// | `ALL` | a `&[(&str, Alg)]` of those, under their own names |
/// | `ROWS` | a slice of [`Row`](crate::table::Row): all of a case's algs, as written too, and its other cells |
/// | `CASES` | with a `step`, an [`AlgSet`](crate::AlgSet) of every [alg](crate::table::RowAlg); with several steps, an array of those |
/// | `GRID` | for blindfold 3-cycles, a [`Grid`](crate::table::Grid) |
///
/// A case named `Rows`, `Cases` or `Grid` keeps its constant, and the table is then `ROWS_`, `CASES_`
/// or `GRID_`. The documentation of `ALL` and `ROWS` says how the file was read, and what was checked.
///
/// | Option | Means |
/// |---|---|
/// | `step = cmll`, `step = "f2l -> eo"`, `step = "oll,pll"`, `step = MY_STEP` | every alg is one of this [step](crate::Step), or of these |
/// | `complete` | no case of the step, or cell of the grid, is missing |
/// | `ignore = "Old alg"` | a heading, a tab or cells that are not checked; any other moves must be |
/// | `name = "Case ID"`, `alg = "Alg 1"`, `setup`, `header`, `shape`, `separator` | how to read it, as for a [`Reader`](crate::sheet::Reader) |
/// | `buffer = UFR`, `lettering = "…"` | the buffer of blindfold algs, and their letters if these are not Speffz |
/// | `tab = "Corners"` | the only tab of a workbook to read, with the feature `workbooks` |
/// | `optimal`, `min_depth = 4`, `moves = "R U"`, `metric`, `max_nodes` | as in [`alg!`], for every alg of a list |
///
/// The path is relative to the calling file, and editing the sheet rebuilds the crate. A size,
/// `lowercase`, `slices`, `bracketed` and `niss` are given as to [`alg!`]. Every problem is a compile error.
///
/// rust-analyzer does not say which file calls a macro, so there the package is searched for the
/// sheet. If the same path leads to different sheets from two files, the editor shows an error that
/// Cargo does not: rename one of them.
///
/// ```standalone_crate
/// mod cmll {
///     cubealg::algs!("../examples/algs/cmll.csv", step = cmll, complete);
/// }
///
/// assert_eq!(cmll::ALL.len(), 42);
/// let found = cmll::CASES.recognize(&cmll::SUNE_LEFT_BAR.case())?;
/// assert_eq!(found.case.name(), "Sune left bar");
/// # Ok::<(), cubealg::NoCase>(())
/// ```
#[cfg(feature = "sheets")]
#[macro_export]
macro_rules! algs {
    ($($arguments:tt)*) => { $crate::__macros::algs! { $crate $($arguments)* } };
}
