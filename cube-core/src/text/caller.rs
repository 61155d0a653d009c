//! Who shows an error.

/// Who shows an error, so that its advice names an option that the reader can use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Caller {
    /// Rust code, const or not.
    Library,
    /// One of the macros.
    Macro,
    /// The `cubealg` command.
    Command,
}
