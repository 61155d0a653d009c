//! Reading a text that is one name, in any case and with any space around it.

use super::{Cursor, UnknownName};

/// What `read` makes of `text`, if it leaves nothing but space.
pub(crate) fn read_whole<T>(text: &str, read: impl FnOnce(&mut Cursor) -> Option<T>) -> Option<T> {
    let skip_space = |cursor: &mut Cursor| while cursor.eat(b' ') || cursor.eat(b'\n') {};
    let mut cursor = Cursor::new(text);
    skip_space(&mut cursor);
    let value = read(&mut cursor)?;
    skip_space(&mut cursor);
    cursor.at_end().then_some(value)
}

/// The one of `values` that `text` names. `expected` completes "`text` is not …".
pub(crate) fn find_named<T: Copy>(
    text: &str,
    values: &[T],
    name: impl Fn(T) -> &'static str,
    expected: &'static str,
) -> Result<T, UnknownName> {
    let find = |cursor: &mut Cursor| values.iter().copied().find(|&v| cursor.eat_word(name(v)));
    read_whole(text, find).ok_or_else(|| UnknownName::new(text.trim(), expected))
}
