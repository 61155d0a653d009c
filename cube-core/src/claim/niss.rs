//! Advice for a solution that fails only because its parentheses were read as groups.

use super::Claim;
use crate::{
    alg::AlgView,
    text::{Caller, Message},
};

/// A line of advice, for text that solves its scramble when it is read as NISS.
///
/// A [`Claim`] sees only moves. If `Claim::Solves` fails and you have the text, ask for this:
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{AlgBuf, Claim, NissHint, Notation};
///
/// let (scramble, text): (AlgBuf, _) = ("F' U' R'".parse()?, "R (F') U");
/// assert!(text.parse::<AlgBuf>()?.check(Claim::Solves(scramble.view())).is_err());
///
/// let as_niss = Notation::new().niss().parse::<3>(text)?;
/// let hint = NissHint::of(as_niss.view(), scramble.view()).unwrap();
/// assert!(hint.to_string().ends_with("read it so with `Notation::niss`"));
/// # Ok::<(), cubealg::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NissHint;

impl NissHint {
    /// The hint, if the text's reading `as_niss` solves the scramble.
    pub const fn of(as_niss: AlgView, scramble: AlgView) -> Option<NissHint> {
        if as_niss.check(Claim::Solves(scramble)).is_ok() { Some(NissHint) } else { None }
    }

    /// The line, with the option named as this caller's users set it.
    pub const fn message_for(self, caller: Caller) -> Message {
        let mut message = Message::new();
        say!(&mut message, "help: it solves the scramble as NISS, where moves in parentheses ");
        say!(&mut message, "are made on the inverse; read it so with ", caller.names().niss);
        message
    }
}

impl core::fmt::Display for NissHint {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.pad(self.message_for(Caller::Library).as_str())
    }
}
