//! The reader, on lists, grids and workbooks.

mod grids;
mod lists;
mod read;
mod workbooks;
