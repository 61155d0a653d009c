//! Each kind of mistake in a macro, and the one compile error that it gives.

#[test]
fn mistakes_fail_to_compile() {
    let cases = trybuild::TestCases::new();
    let sheets = cfg!(feature = "sheets").then_some("sheets");
    let solver = if cfg!(feature = "const-solve") { "solver" } else { "no_solver" };
    for group in
        ["notation", "arguments", "names", "states", "claims", solver].into_iter().chain(sheets)
    {
        cases.compile_fail(format!("tests/ui/{group}/*.rs"));
    }
}
