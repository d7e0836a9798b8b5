//! The network mirror protocol: <https://opentofu.org/docs/internals/provider-network-mirror-protocol/>.

use std::{collections::BTreeMap, str::FromStr};

use serde::Deserialize;

use super::{
    Error, Provenance,
    http::{Http, failed, follow},
    listing::Listing,
    url::Url,
};
use crate::{gate::bypasses_gate, plugin::Address};

/// A server that replaces every registry. The protocol has checksums, but no signatures.
#[derive(Clone, Debug)]
pub struct NetworkMirror(Url);

#[derive(Deserialize)]
struct Version {
    archives: BTreeMap<String, Archive>,
}

#[derive(Deserialize)]
struct Archive {
    url: String,
    hashes: Option<Vec<String>>,
}

impl FromStr for NetworkMirror {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = Url::parse(text).filter(|url| url.is_https() || bypasses_gate(url.as_str()));
        let expected = "give an https:// URL with no login in it; a token goes in TF_TOKEN_<host>";
        url.and_then(|url| url.folder()).map(Self).ok_or(expected)
    }
}

impl NetworkMirror {
    pub(super) async fn list(&self, address: &Address, platform: &str) -> Result<(Http, Listing), Error> {
        let http = Http::new(&self.0)?;
        let not_found = |what: &str| Error::NotFound(format!("the network mirror {} has no {what}", self.0));
        let url = follow(&self.0, &format!("./{}/{}.json", address.source(), address.version))?;
        let mut reply = http.find(&url).await?.ok_or_else(|| not_found(&address.to_string()))?;
        let archive = reply.json::<Version>().await?.archives.remove(platform);
        let archive = archive.ok_or_else(|| not_found(&format!("build of {address} for {platform}")))?;
        let hashes = archive.hashes.unwrap_or_default();
        let checksums: Vec<_> = hashes.iter().filter_map(|hash| hash.parse().ok()).collect();
        if checksums.is_empty() && !hashes.is_empty() {
            return Err(failed(&url, "none of its hashes is a zh: or h1: checksum"));
        }
        let url = follow(&reply.url, &archive.url)?;
        Ok((http, Listing { url, checksums, provenance: Provenance::NetworkMirror }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_mirror_on_loopback_may_go_without_tls() {
        let parse = |text: &str| text.parse::<NetworkMirror>().ok().map(|it| it.0.to_string());
        assert_eq!(parse("https://mirror.test/providers").unwrap(), "https://mirror.test/providers/");
        assert_eq!(parse("http://127.0.0.1:81").unwrap(), "http://127.0.0.1:81/");
        assert!(
            ["http://mirror.test/", "mirror.test", "https://a:b@mirror.test/"]
                .iter()
                .all(|it| parse(it).is_none())
        );
    }
}
