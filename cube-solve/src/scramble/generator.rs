//! The generator behind a seed.

use chacha20::ChaCha12Rng;
use rand_core::{SeedableRng, TryRng};

/// The generator of a [`Scrambler`](crate::Scrambler) that is not given one: ChaCha12.
#[derive(Debug)]
pub struct DefaultRng(ChaCha12Rng);

/// A cipher's own generator has no `Clone`, lest a key stream be used twice. Scrambles are no secret.
impl Clone for DefaultRng {
    fn clone(&self) -> DefaultRng {
        DefaultRng(ChaCha12Rng::deserialize_state(&self.0.serialize_state()))
    }
}

impl SeedableRng for DefaultRng {
    type Seed = [u8; 32];

    fn from_seed(seed: [u8; 32]) -> DefaultRng {
        DefaultRng(ChaCha12Rng::from_seed(seed))
    }
}

impl TryRng for DefaultRng {
    type Error = !;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, !> {
        self.0.try_next_u32()
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, !> {
        self.0.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), !> {
        self.0.try_fill_bytes(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand_core::Rng;

    #[test]
    fn a_clone_goes_on_from_the_same_place() {
        let mut rng = DefaultRng::seed_from_u64(1);
        for _ in 0..200 {
            assert_eq!(rng.clone().next_u32(), rng.next_u32());
        }
    }
}
