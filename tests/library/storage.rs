//! What users store must open in every later release, so the formats are pinned here.

use crate::common::*;
use cubealg::Cube;
use proptest::prelude::*;

#[test]
fn the_packed_formats_are_fixed() {
    assert_eq!((Cube::<2>::SOLVED.pack(), Cube::<3>::SOLVED.pack()), ([0; 4], [0; 9]));
    let pocket: Cube<2> = "FBFFLRURUURBULDFDRLBDLDB".parse().unwrap();
    assert_eq!(pocket.pack(), [0, 183, 119, 214]);
    assert_eq!(parse("R U F' L2 D B M").cube().pack(), [19, 187, 141, 166, 171, 143, 205, 60, 209]);
}

#[test]
fn exactly_the_states_unpack() {
    let bytes = |number: u128| *number.to_be_bytes().last_chunk::<9>().unwrap();
    let (pockets, cubes) = (24 * 3_674_160_u32, 24 * 43_252_003_274_489_856_000_u128);
    assert!(
        Cube::<2>::unpack((pockets - 1).to_be_bytes()).is_ok()
            && Cube::<3>::unpack(bytes(cubes - 1)).is_ok()
    );
    assert!(
        Cube::<2>::unpack(pockets.to_be_bytes()).is_err()
            && Cube::<3>::unpack(bytes(cubes)).is_err()
    );
    assert!(Cube::<2>::unpack([255; 4]).is_err() && Cube::<3>::unpack([255; 9]).is_err());
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn states_pack_and_unpack(two in algs::<2>(), three in algs::<3>(), mut bytes: [u8; 9]) {
        prop_assert_eq!(Cube::<2>::unpack(two.cube().pack()), Ok(two.cube()));
        prop_assert_eq!(Cube::<3>::unpack(three.cube().pack()), Ok(three.cube()));
        bytes[0] %= 56;
        prop_assert_eq!(Cube::<3>::unpack(bytes).unwrap().pack(), bytes);
    }
}

#[cfg(feature = "serde")]
#[test]
fn serde_writes_text() {
    use cubealg::{AlgBuf, DynAlg, DynCube, Pll, ScrambleBuf};

    type All = (AlgBuf, ScrambleBuf<2>, Cube<2>, DynAlg, DynCube, Pll);
    let json =
        r#"["R U2'","F","UUUURRRRFFFFDDDDLLLLBBBB","4x4: Rw","UUUURRRRFFFFDDDDLLLLBBBB","Jb"]"#;
    let all: All = serde_json::from_str(json).unwrap();
    assert_eq!((&all.0, &all.3), (&parse("R U2"), &parse_on(4, "Rw")));
    assert_eq!(serde_json::to_string(&all).unwrap(), json);
    let longest = parse("(R U)50000");
    assert_eq!(
        serde_json::from_str::<AlgBuf>(&serde_json::to_string(&longest).unwrap()).unwrap(),
        longest
    );
    assert!(serde_json::to_string(&(longest * parse("F"))).is_err());
    assert!(
        serde_json::from_str::<AlgBuf>(r#""R Q""#)
            .unwrap_err()
            .to_string()
            .contains("`Q` is not a move")
    );
}
