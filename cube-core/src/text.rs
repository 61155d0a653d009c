//! Text in const code: messages, the cursor that reads what people type, excerpts and widths.

#[macro_use]
mod message;

mod caller;
pub(crate) mod cursor;
mod excerpt;
mod name;
mod typed;
mod unknown_name;

pub use caller::{Caller, OptionNames};
pub use excerpt::caret;
pub use message::Message;
pub use typed::{printable, printable_char, width};
pub use unknown_name::UnknownName;
pub(crate) use {
    cursor::Cursor,
    excerpt::Excerpt,
    message::{Say, utf8},
    name::{find_named, read_whole},
    typed::Typed,
};
