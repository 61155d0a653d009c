//! The kernels of a target that has vector instructions, and what they share.

#[cfg(not(target_arch = "x86_64"))]
mod narrow;
mod product;
mod tables;
#[cfg(all(test, feature = "std"))]
mod tests;
#[cfg(target_arch = "x86_64")]
mod x86;

#[cfg(not(target_arch = "x86_64"))]
pub(super) use narrow::Kernel;
#[cfg(target_arch = "x86_64")]
pub(super) use x86::Kernel;
