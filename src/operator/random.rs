//! Randomness that nobody can predict.

use crate::lifecycle::Trouble;

#[allow(deprecated, reason = "ring lacks only post-quantum key exchange")]
pub fn bytes<const N: usize>() -> Result<[u8; N], Trouble> {
    let mut bytes = [0; N];
    let filled = rustls::crypto::ring::default_provider().secure_random.fill(&mut bytes);
    filled.map(|()| bytes).map_err(|_| Trouble::Failed("the system gave no random bytes".into()))
}
