//! The provider registry protocol: <https://opentofu.org/docs/internals/provider-registry-protocol/>.

use serde::Deserialize;

use super::{
    Checksum, Error, Provenance,
    http::{Http, failed, follow},
    listing::Listing,
    signature,
    url::Url,
};
use crate::plugin::{Address, DEFAULT_HOST, FindError};

/// How many versions a message offers in place of one that does not exist.
const SUGGESTIONS: usize = 5;

#[derive(Deserialize)]
struct Services {
    #[serde(rename = "providers.v1")]
    providers: Option<String>,
}

#[derive(Deserialize)]
struct Download {
    protocols: Option<Vec<String>>,
    os: String,
    arch: String,
    filename: String,
    download_url: String,
    shasum: String,
    shasums_url: String,
    #[serde(default)]
    shasums_signature_url: String,
    signing_keys: Option<SigningKeys>,
}

#[derive(Deserialize)]
struct SigningKeys {
    gpg_public_keys: Option<Vec<SigningKey>>,
}

#[derive(Deserialize)]
struct SigningKey {
    ascii_armor: String,
}

#[derive(Deserialize)]
struct Versions {
    versions: Vec<Version>,
}

#[derive(Deserialize)]
struct Version {
    version: String,
}

/// Asks the provider's own registry, and checks that its publisher signed the checksum that the registry gives.
pub(super) async fn list(address: &Address, platform: &str) -> Result<(Http, Listing), Error> {
    let discovery = Url::parse(&format!("https://{}/.well-known/terraform.json", address.host()))
        .ok_or_else(|| FindError::InvalidSource(address.source()))?;
    let http = Http::new(&discovery)?;
    let base = discover(&http, &discovery).await?;
    let base = follow(&base, &format!("./{}/{}/", address.namespace, address.name))?;
    let url = follow(&base, &format!("./{}/download/{}", address.version, platform.replacen('_', "/", 1)))?;
    let Some(mut reply) = http.find(&url).await? else {
        return Err(explain_not_found(&http, &base, address, platform).await?);
    };
    let download: Download = reply.json().await?;
    download.check_compatible(platform).map_err(|problem| failed(&url, problem))?;

    let sums = http.get(&follow(&reply.url, &download.shasums_url)?).await?.bytes().await?;
    let keys = download.keys();
    let provenance = if keys.is_empty() {
        unsigned(address)?
    } else {
        let url = follow(&reply.url, &download.shasums_signature_url)?;
        signature::verify(&sums, &http.get(&url).await?.bytes().await?, &keys).map_err(Error::Verify)?
    };
    let (url, checksum) = (follow(&reply.url, &download.download_url)?, download.listed_in(&sums)?);
    Ok((http, Listing { url, checksums: vec![checksum], provenance }))
}

async fn discover(http: &Http, discovery: &Url) -> Result<Url, Error> {
    let no_registry = || failed(discovery, "this host is not a provider registry; correct spec.source");
    let mut reply = http.find(discovery).await?.ok_or_else(no_registry)?;
    let path = reply.json::<Services>().await?.providers.ok_or_else(no_registry)?;
    follow(&reply.url, &path)?.folder().ok_or_else(no_registry)
}

/// OpenTofu's registry lacks the keys of many publishers, so OpenTofu lets that one registry go without.
fn unsigned(address: &Address) -> Result<Provenance, Error> {
    match address.host() {
        DEFAULT_HOST => Ok(Provenance::Unsigned),
        host => Err(Error::Verify(format!("{host} gives no signing key for it; ask its publisher for one"))),
    }
}

async fn explain_not_found(
    http: &Http,
    base: &Url,
    address: &Address,
    platform: &str,
) -> Result<Error, Error> {
    let Some(mut reply) = http.find(&follow(base, "versions")?).await? else {
        return Ok(Error::NotFound(format!("the registry has no provider {}", address.source())));
    };
    let versions = reply.json::<Versions>().await?.versions.into_iter().map(|it| it.version);
    let mut versions: Vec<_> = versions.collect();
    if versions.contains(&address.version) {
        return Ok(Error::NotFound(format!("the registry has no build of {address} for {platform}")));
    }
    versions.sort_by_cached_key(|version| std::cmp::Reverse(semver::Version::parse(version).ok()));
    versions.truncate(SUGGESTIONS);
    Ok(Error::NotFound(format!("the registry has no {address}; its latest are [{}]", versions.join(", "))))
}

impl Download {
    fn check_compatible(&self, platform: &str) -> Result<(), String> {
        let protocols = self.protocols.as_deref().unwrap_or_default();
        let is_supported = |protocol: &String| matches!(protocol.split('.').next(), Some("5" | "6"));
        match format!("{}_{}", self.os, self.arch) {
            offered if offered != platform => Err(format!("it is for {offered}, not {platform}")),
            _ if protocols.is_empty() || protocols.iter().any(is_supported) => Ok(()),
            _ => Err(format!("it speaks plugin protocol {}, not 5 or 6", protocols.join(" and "))),
        }
    }

    fn keys(&self) -> Vec<&str> {
        let keys = self.signing_keys.iter().flat_map(|it| it.gpg_public_keys.iter().flatten());
        keys.map(|key| key.ascii_armor.as_str()).collect()
    }

    /// The archive's checksum, if the list that was signed agrees with the registry about it.
    fn listed_in(&self, sums: &[u8]) -> Result<Checksum, Error> {
        let sums = String::from_utf8_lossy(sums);
        let mut lines = sums.lines().filter_map(|line| line.split_once(char::is_whitespace));
        let listed = lines.find(|(_, name)| name.trim().trim_start_matches('*') == self.filename);
        let agreed = listed.filter(|(sum, _)| sum.eq_ignore_ascii_case(&self.shasum));
        agreed.and_then(|(sum, _)| format!("zh:{sum}").parse().ok()).ok_or_else(|| {
            Error::Verify(format!("its publisher's list lacks the registry's checksum of {}", self.filename))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_default_registry_may_have_no_key() {
        let of = |source| unsigned(&Address::parse(source, "1.0.0").unwrap()).ok();
        assert_eq!([of("a/b"), of("other.test/a/b")], [Some(Provenance::Unsigned), None]);
    }
}
