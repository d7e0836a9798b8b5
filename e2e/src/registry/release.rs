//! One version of a provider, as its publisher would release it.

use std::io::{Cursor, Write};

use anyhow::Result;
use pgp::composed::{ArmorOptions, DetachedSignature, KeyType, SecretKeyParamsBuilder, SignedSecretKey};
use pgp::crypto::hash::HashAlgorithm;
use pgp::ser::Serialize;
use pgp::types::Password;
use sha2::{Digest, Sha256};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// An archive, and what is said of it. Change a field to make them disagree.
#[derive(Clone)]
pub struct Release {
    /// The zip file.
    pub archive: Vec<u8>,
    /// Its SHA-256, as the registry gives it.
    pub shasum: String,
    /// The publisher's `SHA256SUMS`.
    pub sums: String,
    /// The signature on that.
    pub signature: Vec<u8>,
    /// The publisher's keys, armoured.
    pub keys: Vec<String>,
}

impl Release {
    /// The archive's name in `SHA256SUMS`.
    pub(super) const FILE: &str = "provider.zip";

    /// These files, zipped, and signed with a new key.
    pub fn of(files: &[(&str, &[u8])]) -> Result<Self> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            // A debug build takes long to deflate a binary.
            let method =
                if bytes.len() > 1 << 20 { CompressionMethod::Stored } else { CompressionMethod::Deflated };
            zip.start_file(
                name,
                SimpleFileOptions::default().compression_method(method).unix_permissions(0o755),
            )?;
            zip.write_all(bytes)?;
        }
        Self::of_archive(zip.finish()?.into_inner())
    }

    /// Any bytes as the archive, signed with a new key.
    pub fn of_archive(archive: Vec<u8>) -> Result<Self> {
        let shasum = format!("{:x}", Sha256::digest(&archive));
        let sums = format!("{}  another.zip\n{shasum}  {}\n", "0".repeat(64), Self::FILE);
        let key = new_key()?;
        let (random, password) = (rand::thread_rng(), Password::empty());
        let signature = DetachedSignature::sign_binary_data(
            random,
            &key.primary_key,
            &password,
            HashAlgorithm::Sha256,
            sums.as_bytes(),
        )?;
        let keys = vec![key.to_public_key().to_armored_string(ArmorOptions::default())?];
        Ok(Self { archive, shasum, sums, signature: signature.to_bytes()?, keys })
    }

    /// The archive's checksum, as a lock file has it.
    pub fn zh(&self) -> String {
        format!("zh:{}", self.shasum)
    }
}

fn new_key() -> Result<SignedSecretKey> {
    let mut parameters = SecretKeyParamsBuilder::default();
    parameters
        .key_type(KeyType::Ed25519Legacy)
        .can_certify(true)
        .can_sign(true)
        .primary_user_id("Test environment".into());
    Ok(parameters.build()?.generate(rand::thread_rng())?)
}
