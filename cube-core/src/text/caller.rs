//! Who shows an error, and what the reader's options are called there.

use crate::text::Message;

/// Who shows an error, so that its advice names an option that the reader can use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Caller {
    /// Rust code, const or not.
    Library,
    /// One of the macros.
    Macro,
    /// A program whose users write no Rust. Options are named in [plain words](OptionNames::PLAIN).
    Command,
    /// A program with its own names for the options.
    Custom(&'static OptionNames),
}

impl Caller {
    pub(crate) const fn names(self) -> &'static OptionNames {
        match self {
            Caller::Library => &OptionNames::LIBRARY,
            Caller::Macro => &OptionNames::MACRO,
            Caller::Command => &OptionNames::PLAIN,
            Caller::Custom(names) => names,
        }
    }
}

/// How a program's users set each option, for [`Caller::Custom`]. Each field ends a line of advice.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::{AlgBuf, Caller, OptionNames};
///
/// const TIMER: Caller = Caller::Custom(&{
///     let mut names = OptionNames::PLAIN;
///     names.alg_size = "Puzzle > {n}x{n}";
///     names
/// });
/// let error = "4Rw".parse::<AlgBuf>().unwrap_err();
/// assert!(error.message_for(TIMER).as_str().ends_with("name its size: Puzzle > 5x5"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct OptionNames {
    /// Both values of [`Lowercase`](crate::Lowercase), after "pick one meaning with".
    pub lowercase: &'static str,
    /// Both values of [`Slices`](crate::Slices), after "pick one meaning with".
    pub slices: &'static str,
    /// Both values of [`Bracketed`](crate::Bracketed), after "pick one meaning with".
    pub bracketed: &'static str,
    /// How to read NISS.
    pub niss: &'static str,
    /// [`Slices::Inner`](crate::Slices::Inner), after "turn all inner layers with".
    pub inner_slices: &'static str,
    /// After "for a bigger cube, name its size:". Each `{n}` becomes the number of layers.
    pub alg_size: &'static str,
    /// All the advice for a state with the stickers of another size. Each `{n}` becomes that size's
    /// number of layers.
    pub state_size: &'static str,
    /// All the advice for a `{NAME}` that names no alg.
    pub unknown_name: &'static str,
    /// [`Layout::Net`](crate::Layout::Net), after "read it with".
    pub net: &'static str,
    /// [`Layout::Faces`](crate::Layout::Faces), after "read it with".
    pub faces: &'static str,
}

impl OptionNames {
    /// Words that suit any program. Start from these, and replace those that yours has a name for.
    pub const PLAIN: OptionNames = OptionNames {
        lowercase: "the option `lowercase`, as `wide` or `slice`",
        slices: "the option `slices`, as `middle` or `inner`",
        bracketed: "the option `bracketed`, as `rotation` or `move`",
        niss: "the option `niss`",
        inner_slices: "the option `slices`, as `inner`",
        alg_size: "{n}x{n}",
        state_size: "that is the count of a {n}x{n}",
        unknown_name: "write its moves; names work in sheets and in Rust",
        net: "the layout `net`",
        faces: "the layout `faces`",
    };

    const LIBRARY: OptionNames = OptionNames {
        lowercase: "`Notation::lowercase`, as `Lowercase::Wide` or `Lowercase::Slice`",
        slices: "`Notation::slices`, as `Slices::Middle` or `Slices::Inner`",
        bracketed: "`Notation::bracketed`, as `Bracketed::Rotation` or `Bracketed::Move`",
        niss: "`Notation::niss`",
        inner_slices: "`Slices::Inner`",
        alg_size: "AlgBuf<{n}>, or Size::new({n})",
        unknown_name: "give the algs to `Notation::names`",
        net: "`Layout::Net`",
        faces: "`Layout::Faces`",
        ..OptionNames::PLAIN
    };

    const MACRO: OptionNames = OptionNames {
        lowercase: "`lowercase = wide` or `lowercase = slice`",
        slices: "`slices = middle` or `slices = inner`",
        bracketed: "`bracketed = rotation` or `bracketed = move`",
        inner_slices: "`slices = inner`",
        alg_size: "alg!({n}x{n}, \"…\")",
        unknown_name: "put a constant's name between the braces",
        net: "`net = \"…\"`",
        faces: "no `net =`",
        ..OptionNames::PLAIN
    };

    /// Writes `template` with `layers` for each `{n}`.
    pub(crate) const fn fill(template: &str, layers: usize, out: &mut Message) {
        const BLANK: &str = "{n}";
        let mut rest = template;
        let mut at = 0;
        while at < rest.len() {
            if let [b'{', b'n', b'}', ..] = rest.as_bytes().split_at(at).1 {
                say!(out, rest.split_at(at).0, layers);
                rest = rest.split_at(at + BLANK.len()).1;
                at = 0;
            } else {
                at += 1;
            }
        }
        say!(out, rest);
    }
}
