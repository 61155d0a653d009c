//! State strings and a sheet. `library/storage.rs` pins packed states and serde's text.

use cubealg::{DynAlg, DynCube, Size};

#[test]
fn state_strings_mean_the_same_cubes() {
    for line in include_str!("states.tsv").lines() {
        let [size, alg, state] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let size: Size = size.parse().unwrap();
        let cube = DynAlg::parse(size, alg).unwrap().cube();
        assert_eq!(cube.to_string(), state);
        assert_eq!(state.parse::<DynCube>(), Ok(cube));
    }
}

#[test]
fn a_sheet_gives_the_same_constants() {
    mod pll {
        cubealg::algs!("pll.csv");
    }
    use pll::*;

    let constants = [
        AA_PERM, AB_PERM, E_PERM, F_PERM, GA_PERM, GB_PERM, GC_PERM, GD_PERM, H_PERM, JA_PERM,
        JB_PERM, NA_PERM, NB_PERM, RA_PERM, RB_PERM, T_PERM, UA_PERM, UB_PERM, V_PERM, Y_PERM,
        Z_PERM,
    ];
    let rows: Vec<&str> = include_str!("pll.csv").lines().skip(1).collect();
    assert_eq!((rows.len(), ALL.len()), (constants.len(), constants.len()));
    for ((row, constant), &(name, alg)) in rows.iter().zip(constants).zip(ALL) {
        let row = row.replace("{Jb perm}", &JB_PERM.to_string());
        assert!(row.starts_with(&format!("{name},{constant},")), "{row}");
        assert_eq!(alg, constant);
    }
}
