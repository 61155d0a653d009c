//! What stands for the kernels on a target that has none, so that callers need no conditions.

use crate::{
    geometry::Size,
    moves::Move,
    perm::{Perm, grid::Grid},
};

/// There is no such value, so only the functions that would make one are ever called.
#[derive(Clone, Copy)]
pub enum Kernel {}

impl Kernel {
    #[inline]
    pub fn best() -> Option<Kernel> {
        None
    }

    #[inline]
    pub fn for_gather<const N: usize>() -> Option<Kernel> {
        None
    }

    pub fn gather<T, const N: usize>(self, _: &Grid<T, N>, _: &Grid<u8, N>) -> Grid<T, N> {
        match self {}
    }

    pub fn product<const N: usize>(self, _: impl Iterator<Item = Perm<N>>) -> Perm<N> {
        match self {}
    }

    pub fn turn<T, const N: usize>(self, _: &mut Grid<T, N>, _: &[Move]) -> bool {
        match self {}
    }

    pub fn turn_faces<T>(self, _: Size, _: &mut [T], _: &[Move]) -> bool {
        match self {}
    }
}
