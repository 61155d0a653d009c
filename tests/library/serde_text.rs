//! The small types through serde, as their text.

use crate::common::*;
use cubealg::{Corner, Edge, Face, Metric, Move, Plane, Rotation, Turn, Twist};
use proptest::prelude::*;
use serde_json::{from_str, from_value, json, to_string};

macro_rules! assert_reads_back {
    ($($values:expr),+) => {$(
        for value in $values {
            assert_eq!(Some(value), from_value(json!(value)).ok());
        }
    )+};
}

#[test]
fn the_text_is_what_a_cuber_writes() {
    type All = (Move, Face, Corner, Edge, Plane, Metric, Turn, Twist, Rotation);
    let text = r#"["R'","U","UFR","DF","M","STM","half","none","y2"]"#;
    let all: All = (
        Move::new(Face::R, Turn::Counterclockwise),
        Face::U,
        Corner::UFR,
        Edge::DF,
        Plane::M,
        Metric::Stm,
        Turn::Half,
        Twist::None,
        Rotation::about(Face::U, Turn::Half),
    );
    assert_eq!(to_string(&all).unwrap(), text);
    assert_eq!(from_str::<All>(text).unwrap(), all);
}

#[test]
fn every_value_reads_back() {
    assert_reads_back!(Face::ALL, Corner::ALL, Edge::ALL, [Plane::M, Plane::E, Plane::S]);
    assert_reads_back!(Metric::ALL, Turn::ALL, Twist::ALL, Rotation::ALL);
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_move_of_any_cube_reads_back(alg in dyn_algs()) {
        assert_reads_back!(&alg);
    }
}

#[test]
fn other_text_is_refused_by_name() {
    let error = from_str::<Rotation>(r#""x M""#).unwrap_err().to_string();
    assert!(error.starts_with("expected `x`, `y` or `z`, got `M`"), "{error}");
    let error = from_str::<Twist>(r#""half""#).unwrap_err().to_string();
    assert!(error.contains("`half`") && error.contains("`counterclockwise`"), "{error}");
    assert!(from_str::<Move>(r#""R U""#).is_err());
}
