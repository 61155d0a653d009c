//! Algs as they are written: with their brackets, spelling and comments.

#![no_std]

extern crate alloc;
