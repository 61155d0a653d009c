//! The reader, on lists, grids and workbooks.

mod common;
mod grids;
mod json;
mod law;
mod lists;
mod markdown;
mod read;
mod workbooks;
