//! Faces, pieces, planes, metrics, symmetries and single moves.

use crate::common::{config, moves, parse, parse_on, size};
use cube_core::{Symmetry, merge_turns};
use cubealg::{
    Corner, Edge, Face, Metric, Move, MoveName, Perm, Plane, Rotation, Sticker, UnknownName,
};
use proptest::prelude::*;
use std::{
    collections::HashSet,
    fmt::{Debug, Display},
    str::FromStr,
};

fn read_back<T>(values: &[T])
where
    T: Copy + Debug + Display + PartialEq + FromStr<Err = UnknownName>,
{
    for &value in values {
        let name = value.to_string();
        let full_width = name.chars().map(|c| char::from_u32(c as u32 + 0xfee0).unwrap()).collect();
        for text in
            [name.to_lowercase(), format!("\u{feff} {name}\u{a0}\r\n"), full_width, name.clone()]
        {
            assert_eq!(text.parse(), Ok(value), "{text:?}");
        }
        for text in [format!("{name}'"), format!("{name}2"), format!("{name} {name}"), " ".into()] {
            assert!(text.parse::<T>().is_err(), "{text:?}");
        }
    }
}

fn refusal<T: Debug + FromStr<Err = UnknownName>>(text: &str) -> String {
    text.parse::<T>().unwrap_err().to_string()
}

#[test]
fn names_read_back_as_people_type_them() {
    read_back(&Face::ALL);
    read_back(&Corner::ALL);
    read_back(&Edge::ALL);
    read_back(&Plane::ALL);
    read_back(&Metric::ALL);
    read_back(&[Metric::Axial]);
}

#[test]
fn a_piece_is_named_by_its_faces_in_any_order() {
    for text in ["URF", "FUR", "fru", "RUF", "RFU"] {
        assert_eq!(text.parse(), Ok(Corner::UFR));
    }
    assert_eq!("RB".parse(), Ok(Edge::BR));
    for text in ["UF", "UFD", "UUF", "UFRB", "UFX"] {
        assert!(text.parse::<Corner>().is_err(), "{text}");
    }
    for text in ["U", "UD", "UU", "UFR"] {
        assert!(text.parse::<Edge>().is_err(), "{text}");
    }
}

#[test]
fn a_refusal_says_what_to_write() {
    assert_eq!(refusal::<Face>(" W\n"), "`W` is not a face: U, R, F, D, L or B");
    assert_eq!(refusal::<Metric>("atm"), "`atm` is not a metric: HTM, QTM, STM, ETM or axial");
    assert!(refusal::<Plane>("x").contains("M swaps left and right"));
    assert!(refusal::<Edge>("UD").contains("two faces that touch"));
    assert!(refusal::<Corner>("UFr").contains("big cube"));
    assert!(refusal::<Edge>("Uf").contains("big cube"));
}

#[test]
fn the_constants_are_the_moves_that_they_are_named_for() {
    macro_rules! check {
        ($($name:ident)+) => {$(
            let text = stringify!($name).replace("_PRIME", "'").replace('W', "w");
            let text = if text.starts_with(['X', 'Y', 'Z']) { text.to_lowercase() } else { text };
            assert_eq!(parse(&text).moves(), [Move::$name]);
            assert_eq!(MoveName::$name.to_string(), text);
            assert_eq!(Move::from(MoveName::$name), Move::$name);
        )+};
    }
    check!(U U2 U_PRIME R R2 R_PRIME F F2 F_PRIME D D2 D_PRIME L L2 L_PRIME B B2 B_PRIME);
    check!(UW UW2 UW_PRIME RW RW2 RW_PRIME FW FW2 FW_PRIME);
    check!(DW DW2 DW_PRIME LW LW2 LW_PRIME BW BW2 BW_PRIME);
    check!(M M2 M_PRIME E E2 E_PRIME S S2 S_PRIME X X2 X_PRIME Y Y2 Y_PRIME Z Z2 Z_PRIME);
}

#[test]
fn a_primed_half_turn_matches_the_plain_one() {
    let m = parse("R2'").moves()[0];
    assert!(matches!(m.name(), MoveName::R2));
    assert_eq!(m.to_string(), "R2'");
}

#[test]
fn the_symmetries_are_a_group_of_48() {
    let all = HashSet::from(Symmetry::ALL);
    assert_eq!(all.len(), 48);
    assert_eq!(Symmetry::ALL[0], Symmetry::from(Rotation::IDENTITY));
    for a in Symmetry::ALL {
        assert_eq!(a.then(a.inverse()), Symmetry::IDENTITY);
        for b in Symmetry::ALL {
            assert!(all.contains(&a.then(b)));
        }
    }
    assert_eq!(all.iter().filter(|symmetry| symmetry.keeps_axis(Face::U)).count(), 16);
}

#[test]
fn a_symmetry_keeps_each_sticker_in_the_same_layers_of_the_new_faces() {
    for symmetry in Symmetry::ALL {
        for sticker in Sticker::all(size(4)) {
            let image = symmetry.sticker(sticker);
            assert_eq!(image.face(), symmetry.face(sticker.face()));
            for face in Face::ALL {
                assert_eq!(image.layer(symmetry.face(face)), sticker.layer(face));
            }
        }
    }
}

#[test]
fn merging_turns_joins_only_the_same_layers() {
    for (text, merged) in
        [("U U", "U2"), ("R L R", "R2 L"), ("Rw R'", "Rw R'"), ("F R U U' R'", "F")]
    {
        let mut moves = parse_on(4, text).moves().to_vec();
        merge_turns(size(4), &mut moves);
        assert_eq!(moves, parse_on(4, merged).moves());
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn merging_turns_keeps_the_effect(moves in moves(4)) {
        let mut merged = moves.clone();
        merge_turns(size(4), &mut merged);
        prop_assert_eq!(Perm::<4>::of(&merged), Perm::<4>::of(&moves));
    }
}
