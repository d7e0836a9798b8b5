//! GET, with redirects, tokens, and limits on size and time.

use std::{error::Error as StdError, fmt::Display, path::Path, time::Duration};

use bytes::Bytes;
use reqwest::{Client, Response, StatusCode, header::LOCATION, redirect::Policy};
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};
use tokio::io::AsyncWriteExt;

use super::{Checksum, Error, url::Url};
use crate::gate::Upstream;

/// The list of the AWS provider's versions is the largest document, at under 1 MiB.
const MAX_DOCUMENT: u64 = 16 << 20;
/// Five times the AWS provider's archive.
const MAX_ARCHIVE: u64 = 1 << 30;
const MAX_REDIRECTS: usize = 5;
const READ_TIMEOUT: Duration = Duration::from_secs(60);
const TOTAL_TIMEOUT: Duration = Duration::from_secs(3600);

pub(super) struct Http {
    client: Client,
    /// The one host and port that may be spoken to without TLS.
    plain: Option<String>,
}

/// A reply whose body is still to come.
pub(super) struct Reply {
    /// Where it came from in the end, which is what relative URLs in it start from.
    pub url: Url,
    response: Response,
    received: u64,
}

pub(super) fn failed(url: &Url, problem: impl Display) -> Error {
    Error::Fetch { url: url.to_string(), problem: problem.to_string() }
}

/// Where a reference in the document at `base` leads.
pub(super) fn follow(base: &Url, reference: &str) -> Result<Url, Error> {
    base.join(reference).ok_or_else(|| failed(base, "it points at something that is not an HTTP URL"))
}

impl Http {
    pub(super) fn new(start: &Url) -> Result<Self, Error> {
        let builder = Upstream::from_env().http_client().map_err(|error| failed(start, error))?;
        let client = builder
            .user_agent(concat!("holdfast/", env!("CARGO_PKG_VERSION")))
            // reqwest can drop a token at a redirect, but cannot add the token of the next host.
            .redirect(Policy::none())
            // Nothing here retries, so a request must not meet a connection that the server has closed.
            .pool_max_idle_per_host(0)
            .read_timeout(READ_TIMEOUT)
            .timeout(TOTAL_TIMEOUT)
            .build()
            .map_err(|error| failed(start, describe(error)))?;
        Ok(Self { client, plain: (!start.is_https()).then(|| start.authority().into()) })
    }

    /// The reply at the end of any redirects, or `None` for 404.
    pub(super) async fn find(&self, url: &Url) -> Result<Option<Reply>, Error> {
        let mut url = url.clone();
        for _ in 0..=MAX_REDIRECTS {
            if !url.is_https() && self.plain.as_deref() != Some(url.authority()) {
                return Err(failed(&url, "it is not HTTPS"));
            }
            let response = self.send(&url).await.map_err(|error| failed(&url, describe(error)))?;
            match (response.status(), response.headers().get(LOCATION).and_then(|it| it.to_str().ok())) {
                (StatusCode::OK, _) => return Ok(Some(Reply { url, response, received: 0 })),
                (StatusCode::NOT_FOUND, _) => return Ok(None),
                (status, Some(location)) if status.is_redirection() => url = follow(&url, location)?,
                (status @ (StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN), _) => {
                    let fix = format!("if it needs a token, set {}", token_variable(&url));
                    return Err(failed(&url, format!("the server answered {status}; {fix}")));
                }
                (status, _) => return Err(failed(&url, format!("the server answered {status}"))),
            }
        }
        Err(failed(&url, format!("it redirects more than {MAX_REDIRECTS} times")))
    }

    pub(super) async fn get(&self, url: &Url) -> Result<Reply, Error> {
        self.find(url).await?.ok_or_else(|| failed(url, "the server answered 404 Not Found"))
    }

    /// A token goes only to the host that it is named for.
    async fn send(&self, url: &Url) -> reqwest::Result<Response> {
        let request = self.client.get(url.as_str());
        match std::env::var(token_variable(url)).unwrap_or_default().trim() {
            "" => request.send().await,
            token => request.bearer_auth(token).send().await,
        }
    }
}

/// The root cause. reqwest's own message names only the step that failed, and the URL with its query.
fn describe(error: reqwest::Error) -> String {
    let error = error.without_url();
    let causes = std::iter::successors(Some(&error as &dyn StdError), |it| (*it).source());
    let cause = causes.last().unwrap_or(&error);
    if error.is_connect() {
        format!("{cause}; check that this host is trusted, and reachable through any proxy in HTTPS_PROXY")
    } else {
        cause.to_string()
    }
}

/// As OpenTofu names it.
fn token_variable(url: &Url) -> String {
    format!("TF_TOKEN_{}", url.host_str().unwrap_or_default().replace('-', "__").replace('.', "_"))
}

impl Reply {
    pub(super) async fn bytes(&mut self) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        while let Some(chunk) = self.chunk(MAX_DOCUMENT).await? {
            bytes.extend(chunk);
        }
        Ok(bytes)
    }

    pub(super) async fn json<T: DeserializeOwned>(&mut self) -> Result<T, Error> {
        let parsed = serde_json::from_slice(&self.bytes().await?);
        parsed.map_err(|error| failed(&self.url, format!("it does not follow the protocol: {error}")))
    }

    /// Writes an archive to a new file. `progress` is told the bytes so far, and their total if that is known.
    pub(super) async fn save(
        mut self,
        path: &Path,
        progress: impl Fn(u64, Option<u64>),
    ) -> Result<Checksum, Error> {
        let (unwritable, total) = (Error::store(path), self.response.content_length());
        let mut file = tokio::fs::File::create_new(path).await.map_err(&unwritable)?;
        let mut hasher = Sha256::new();
        while let Some(chunk) = self.chunk(MAX_ARCHIVE).await? {
            hasher.update(&chunk);
            file.write_all(&chunk).await.map_err(&unwritable)?;
            progress(self.received, total);
        }
        file.flush().await.map_err(&unwritable)?;
        Ok(Checksum::of_archive(hasher))
    }

    async fn chunk(&mut self, limit: u64) -> Result<Option<Bytes>, Error> {
        // The length is what the server has announced and not yet sent.
        if self.received.saturating_add(self.response.content_length().unwrap_or(0)) > limit {
            return Err(Error::Verify(format!("{} is larger than {} MiB", self.url, limit >> 20)));
        }
        let chunk = self.response.chunk().await.map_err(|error| {
            failed(&self.url, format!("it broke off after {} bytes: {}", self.received, describe(error)))
        })?;
        self.received += chunk.as_ref().map_or(0, |chunk| chunk.len() as u64);
        Ok(chunk)
    }
}
