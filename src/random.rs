//! Randomness that nobody can predict.

use std::io;

#[allow(deprecated, reason = "ring lacks only post-quantum key exchange")]
pub fn bytes<const N: usize>() -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    let filled = rustls::crypto::ring::default_provider().secure_random.fill(&mut bytes);
    filled.map(|()| bytes).map_err(|_| io::Error::other("the system gave no random bytes"))
}
