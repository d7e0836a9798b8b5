//! Names a request, and sends it the way that it needs: straight on, from the journal, or as a guarded write.

use std::{io, sync::Arc};

use http::{HeaderValue, Request, StatusCode, header::USER_AGENT};
use hyper::body::Incoming;

use super::exchange::{Answer, ENDED, Exchange, Keep, Kept};
use super::rules::{Decision, Effect};
use super::{body::Relay, origin::Origin, shared::Shared, write};
use crate::sync::lock;

/// The most of a request's body that is held in memory.
const MAX_REQUEST: usize = 1024 * 1024;

pub(super) async fn dispatch(
    listener: Arc<Shared>,
    kept: &Kept,
    origin: Origin,
    request: Request<Incoming>,
) -> Answer {
    let (mut head, body) = request.into_parts();
    let mut body = Relay::from(body);
    let agents =
        head.headers.get_all("user-agent").iter().map(|agent| String::from_utf8_lossy(agent.as_bytes()));
    let mut user_agent = agents.collect::<Vec<_>>().join(" ");
    let resource = listener.profile.resource_in(head.uri.path());
    let apply = listener.applies.owner(&user_agent, &head.uri, resource.as_deref());
    if let Some(token) = apply.as_ref().and_then(|apply| apply.token.as_ref()) {
        user_agent = format!("{user_agent} {token}");
        head.headers.insert(USER_AGENT, HeaderValue::try_from(&user_agent).map_err(io::Error::other)?);
    }
    let reread = listener.kept_reads.token_in(&user_agent);
    let is_owned = apply.is_some() || reread.is_some();
    if is_owned || listener.profile.needs_body(&head) {
        body.read_ahead(MAX_REQUEST).await;
        if body.is_broken() {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
    }
    let payload = body.payload(MAX_REQUEST);
    let operation = listener.profile.operation(origin.authority.host(), &head, payload.bytes());
    let call =
        is_owned.then(|| listener.profile.call(&operation, &origin.to_string(), &head, payload)).flatten();
    if let Some(reply) =
        reread.zip(call.as_ref()).and_then(|(token, call)| listener.kept_reads.take(&token, call.request))
    {
        return Ok(reply.into());
    }
    let apply = apply.filter(|_| call.is_some());
    let exchange = Exchange { listener, origin, head, user_agent, operation, apply: apply.clone() };
    if let Some(lister) = exchange.listener.awaited_reads.take(&exchange) {
        let reply = exchange.error(StatusCode::NOT_FOUND, "this id is made up");
        lister.send(exchange).ok();
        return Ok(reply);
    }
    exchange.wait_for_rate_limit().await;

    let Some((apply, call)) = apply.zip(call) else {
        if exchange.writes() && !exchange.listener.applies.admit_stray_write(&exchange.user_agent) {
            return Ok(exchange.withhold(body, ENDED).await);
        }
        return exchange.forward(kept, body, None).await;
    };
    apply.observed().seen = true;
    if call.effect != Effect::Read {
        return write::guarded(exchange, apply, call, body).await;
    }
    match apply.decide(&call) {
        Decision::Answer(reply) => Ok(exchange.replay(body, reply).await),
        Decision::Record(ticket) => exchange.forward(kept, body, Some(Keep::InJournal(ticket))).await,
        _ => {
            let is_at_rest = lock(&apply.rules).is_at_rest();
            let asked = is_at_rest.then(|| apply.observed().last_reads.ask(call.request));
            exchange.forward(kept, body, asked.map(Keep::AsLastRead)).await
        }
    }
}
