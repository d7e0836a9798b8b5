//! Short, stable fingerprints.

use sha2::{Digest, Sha256};

/// The first `length` hex digits of the SHA-256 of `parts`, each followed by a zero byte.
///
/// Ownership tags, the names of state Secrets and checksums are made of this, so it is part of the stored formats.
pub fn digest(length: usize, parts: &[&str]) -> String {
    let hasher = parts.iter().fold(Sha256::new(), |hasher, part| hasher.chain_update(part).chain_update([0]));
    let mut hex = format!("{:x}", hasher.finalize());
    hex.truncate(length);
    hex
}

#[cfg(test)]
mod tests {
    use super::digest;

    #[test]
    fn is_pinned_and_keeps_parts_apart() {
        assert_eq!(digest(12, &["a", "b"]), "8fb20ef63ced");
        assert_ne!(digest(12, &["a", "b"]), digest(12, &["ab", ""]));
    }
}
