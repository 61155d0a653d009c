//! State strings, case numbers, event names and a sheet.
//! `library/storage.rs` pins packed states and serde's text.

use cubealg::{
    DynAlg, DynCube, Notation, Size,
    sheet::Sheet,
    solve::{Event, Subset},
};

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
fn case_numbers_mean_the_same_cases() {
    for line in include_str!("cases.tsv").lines() {
        let [size, step, alg, number] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let alg = DynAlg::parse(size.parse().unwrap(), alg).unwrap();
        let case = alg.case_in(step.parse().unwrap()).unwrap();
        assert_eq!(format!("{:x}", case.to_bits()), number, "{line}");
    }
}

#[test]
fn event_names_mean_the_same_events() {
    for name in "oll pll coll zbll ell ll cmll lse cll eg".split(' ') {
        assert_eq!(name.parse::<Subset>().unwrap().step(), name.parse().ok());
    }
    assert_eq!("last_slot".parse::<Subset>().unwrap().step(), Some(cubealg::Step::F2L));
    assert_eq!("f2l".parse(), Ok(Event::Trainer(Subset::F2l)));
}

#[test]
fn a_lone_dr_in_a_sheet_is_the_edge() {
    let read = |file: &str| Sheet::read(file.as_bytes(), Size::of::<3>(), Notation::new());
    assert!(read("name,alg,keeps\nSledge,R' F R F',DR\n").is_ok());
    assert!(read("name,alg,keeps\nHalf,R2,DR\n").is_err());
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
