//! The error for text that names nothing.

use super::{Message, Typed};

/// Text that names nothing of the kind asked for, such as a PLL case or a piece.
///
/// ```
/// # use cubealg_core as cubealg;
/// use cubealg::Face;
///
/// let error = "W".parse::<Face>().unwrap_err();
/// assert_eq!(error.to_string(), "`W` is not a face: U, R, F, D, L or B");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UnknownName {
    found: Message<40>,
    expected: &'static str,
}

impl UnknownName {
    #[doc(hidden)]
    pub const fn new(text: &str, expected: &'static str) -> UnknownName {
        let mut found = Message::new();
        say!(&mut found, Typed(text));
        UnknownName { found, expected }
    }

    /// The text that `Display` writes, for const code.
    pub const fn message(&self) -> Message {
        let mut message = Message::new();
        say!(&mut message, "`", self.found.as_str(), "` is not ", self.expected);
        message
    }
}

error_from_message!(UnknownName);
