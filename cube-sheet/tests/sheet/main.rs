//! The reader, on lists, grids and workbooks.

mod common;
mod grids;
mod json;
mod lists;
mod markdown;
mod read;
mod workbooks;
