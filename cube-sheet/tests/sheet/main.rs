//! The reader, on lists, grids and workbooks.

mod common;
mod grids;
mod json;
mod lists;
mod read;
mod workbooks;
