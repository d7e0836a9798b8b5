//! The publisher's OpenPGP signature on its list of checksums.

use pgp::{
    composed::{Deserializable, DetachedSignature, SignedPublicKey, SignedPublicSubKey},
    packet::{Signature, SignatureType},
    types::{ExpirationDuration, KeyDetails, Timestamp},
};

use super::Provenance;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Validity {
    Valid,
    Expired,
    Revoked,
}

/// Finds the key that signed `document`. An expired one counts, as it does for OpenTofu: publishers do not sign
/// their old releases again.
pub(super) fn verify(document: &[u8], signature: &[u8], armored: &[&str]) -> Result<Provenance, String> {
    let (signature, _) = DetachedSignature::from_reader_single(signature)
        .map_err(|_| "its signature is not an OpenPGP signature")?;
    let rings = armored.iter().filter_map(|text| SignedPublicKey::from_string_many(text).ok());
    let keys: Vec<_> = rings.flat_map(|(keys, _)| keys.map_while(Result::ok)).collect();
    if keys.is_empty() {
        return Err("none of the registry's signing keys can be read".into());
    }
    let signers = keys.iter().filter_map(|key| Some((signed_by(key, &signature.signature, document)?, key)));
    let (validity, key) = signers
        .min_by_key(|(validity, _)| *validity)
        .ok_or("its list of checksums was not signed by any key that the registry gives")?;
    let key = key.legacy_key_id().to_string().to_uppercase();
    match validity {
        Validity::Valid => Ok(Provenance::Signed(key)),
        Validity::Expired => Ok(Provenance::SignedByExpiredKey(key)),
        Validity::Revoked => Err(format!("it was signed by key {key}, which has been revoked")),
    }
}

/// Whether the signature is still valid, if this key or one of its subkeys made it.
fn signed_by(key: &SignedPublicKey, signature: &Signature, document: &[u8]) -> Option<Validity> {
    let is_signer = |subkey: &&SignedPublicSubKey| {
        signature.verify(&subkey.key, document).is_ok() && subkey.verify_bindings(&key.primary_key).is_ok()
    };
    let of_subkey = match signature.verify(&key.primary_key, document) {
        Ok(()) => Validity::Valid,
        Err(_) => {
            let subkey = key.public_subkeys.iter().find(is_signer)?;
            validity(&subkey.key, subkey.signatures.iter())
        }
    };
    let details = &key.details;
    let is_own = |it: &&Signature| {
        it.issuer_key_id().contains(&&key.legacy_key_id())
            || it.issuer_fingerprint().contains(&&key.fingerprint())
    };
    let own = details.users.iter().flat_map(|user| &user.signatures).chain(&details.direct_signatures);
    let of_primary = validity(key, own.filter(is_own).chain(&details.revocation_signatures));
    let of_signature = expiry(signature.created(), signature.signature_expiration_time());
    Some(of_primary.max(of_subkey).max(of_signature))
}

/// A key's validity, by its owner's signatures on it. Its expiry is in the latest of them.
fn validity<'a>(key: &impl KeyDetails, signatures: impl Iterator<Item = &'a Signature> + Clone) -> Validity {
    let revokes = |it: &Signature| {
        matches!(it.typ(), Some(SignatureType::KeyRevocation | SignatureType::SubkeyRevocation))
    };
    if signatures.clone().any(revokes) {
        return Validity::Revoked;
    }
    let bindings = signatures.filter(|it| it.typ() != Some(SignatureType::CertRevocation));
    let latest = bindings.max_by_key(|it| it.created().map(Timestamp::as_secs));
    expiry(Some(key.created_at()), latest.and_then(Signature::key_expiration_time))
}

fn expiry(start: Option<Timestamp>, lifetime: Option<ExpirationDuration>) -> Validity {
    match (start, lifetime.and_then(ExpirationDuration::as_secs)) {
        (Some(start), Some(lifetime))
            if start.as_secs().saturating_add(lifetime) < Timestamp::now().as_secs() =>
        {
            Validity::Expired
        }
        _ => Validity::Valid,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SUMS: &[u8] = include_bytes!("testdata/SHA256SUMS");

    /// A key, and its signature on `SUMS`. `testdata/make.sh` makes them with GnuPG.
    macro_rules! signer {
        ($name:literal) => {
            (
                include_str!(concat!("testdata/", $name, ".asc")),
                &include_bytes!(concat!("testdata/", $name, ".sig"))[..],
            )
        };
    }

    #[test]
    fn an_rsa_subkey_signs_for_its_primary_among_other_keys() {
        let (key, signature) = signer!("subkey");
        let result = verify(SUMS, signature, &["not a key", signer!("expired").0, key]);
        assert!(matches!(result, Ok(Provenance::Signed(id)) if id.len() == 16));
    }

    #[test]
    fn an_expired_key_is_told_apart_and_a_revoked_one_refused() {
        let check = |(key, signature): (&str, &[u8])| verify(SUMS, signature, &[key]);
        assert!(matches!(check(signer!("expired")), Ok(Provenance::SignedByExpiredKey(_))));
        assert!(check(signer!("revoked")).unwrap_err().contains("has been revoked"));
    }

    #[test]
    fn another_document_key_or_signature_is_refused() {
        let (key, signature) = signer!("subkey");
        assert!(verify(&SUMS[1..], signature, &[key]).unwrap_err().contains("not signed by any key"));
        assert!(
            verify(SUMS, signature, &[signer!("expired").0]).unwrap_err().contains("not signed by any key")
        );
        assert!(verify(SUMS, signature, &["not a key"]).unwrap_err().contains("can be read"));
        assert!(verify(SUMS, b"", &[key]).is_err() && verify(SUMS, &signature[..40], &[key]).is_err());
    }
}
