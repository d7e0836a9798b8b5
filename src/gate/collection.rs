//! Listing a REST collection that the provider has no call for.
//!
//! Only the provider knows the address and has the credentials. So it is asked to read a made-up id, the gate keeps
//! that request, and sends it without its last segment. That works where a signature does not cover the path.

use std::{collections::HashMap, sync::Mutex};

use http::{Method, StatusCode, Uri, header::ACCEPT_ENCODING};
use tokio::sync::oneshot;

use super::exchange::{Exchange, Kept};
use super::profile::{Item, Payload};
use super::{Error, body::Relay};
use crate::sync::lock;

/// The largest page that is read.
const MAX_PAGE: usize = 16 * 1024 * 1024;
/// A cloud that gives more pages than this is taken to be going round.
const MAX_PAGES: usize = 2000;

/// The made-up ids whose reads one listener is waiting for.
#[derive(Default)]
pub(super) struct AwaitedReads(Mutex<HashMap<String, oneshot::Sender<Exchange>>>);

impl AwaitedReads {
    pub fn add(&self, id: &str) -> Collection {
        let (sender, read) = oneshot::channel();
        let mut awaited = lock(&self.0);
        awaited.retain(|_, sender| !sender.is_closed());
        awaited.insert(id.into(), sender);
        Collection(read)
    }

    /// Where to hand this request, if it is one of those reads.
    pub fn take(&self, exchange: &Exchange) -> Option<oneshot::Sender<Exchange>> {
        let id =
            exchange.head.uri.path().rsplit('/').next().filter(|_| exchange.head.method == Method::GET)?;
        lock(&self.0).remove(id)
    }
}

/// The collection in which the provider looks for a made-up id.
pub struct Collection(oneshot::Receiver<Exchange>);

impl Collection {
    /// Every item, from every page. `read` makes the provider look, and is dropped once it has.
    pub async fn list(self, read: impl Future, parameters: &[(String, String)]) -> Result<Vec<Item>, Error> {
        let mut exchange = tokio::select! {
            biased;
            Ok(exchange) = self.0 => exchange,
            _ = read => return Err(failed("the provider's read does not end in the id")),
        };
        exchange.head.headers.remove(ACCEPT_ENCODING);
        let (read, kept) = (exchange.head.uri.clone(), Kept::default());
        let (mut items, mut next) = (Vec::<Item>::new(), None);
        for _ in 0..MAX_PAGES {
            exchange.head.uri = collection_of(&read, parameters.iter().chain(&next))?;
            exchange.wait_for_rate_limit().await;
            let reply = exchange.forward(&kept, Relay::default(), None).await.map_err(failed)?;
            let (head, mut body) = reply.into_parts();
            body.read_ahead(MAX_PAGE).await;
            let (StatusCode::OK, Payload::Whole(body)) = (head.status, body.payload(MAX_PAGE)) else {
                return Err(failed(format!("got HTTP {}, or only a part of a page", head.status)));
            };
            let paging = exchange.listener.profile.collections.as_ref();
            let page =
                paging.and_then(|it| it.read(body)).ok_or_else(|| failed("the reply is no whole list"))?;
            // A service that does not page gives the same items again.
            let is_repeated =
                page.items.first().zip(items.first()).is_some_and(|(new, old)| new.id == old.id);
            items.extend(page.items.into_iter().filter(|_| !is_repeated));
            next = page.next.filter(|_| !is_repeated);
            if next.is_none() {
                return Ok(items);
            }
        }
        Err(failed(format!("there are over {MAX_PAGES} pages")))
    }
}

/// The address of a read, without its last segment and with another query.
fn collection_of<'a>(
    read: &Uri,
    parameters: impl Iterator<Item = &'a (String, String)>,
) -> Result<Uri, Error> {
    let path = read.path().rsplit_once('/').map_or("", |(path, _)| path);
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(parameters).finish();
    let mut parts = read.clone().into_parts();
    parts.path_and_query = Some(format!("{path}?{query}").trim_end_matches('?').parse().map_err(failed)?);
    Uri::from_parts(parts).map_err(failed)
}

fn failed(reason: impl ToString) -> Error {
    Error::List(reason.to_string())
}
