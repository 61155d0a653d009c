//! The examples of `src/lib.rs`.

#[test]
fn example_1() -> Result<(), cubealg::ParseError> {
    use cubealg::{Alg, AlgBuf, alg};

    const SEXY: Alg = alg!("R U R' U'", order = 6);
    const T_PERM: Alg = alg!("{SEXY} R' F R2 U' R' U' R U R' F'", pll = T);

    let typed: AlgBuf = "[R U R’, D]".parse()?;
    println!("{}", (T_PERM * typed).cube().net());
    Ok(())
}
