//! The kernels of a target that has vector instructions, and what they share.

mod product;
mod tables;
#[cfg(all(test, feature = "std"))]
mod tests;

cfg_select! {
    target_arch = "x86_64" => {
        mod x86;
        pub(super) use x86::Kernel;
    }
    _ => {
        mod narrow;
        pub(super) use narrow::Kernel;
    }
}
