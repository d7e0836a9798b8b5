//! Names a request, and sends it the way that it needs: straight on, from the journal, or as a guarded write.

use std::{io, sync::Arc};

use http::Request;
use hyper::body::Incoming;

use super::exchange::{Answer, ENDED, Exchange, Kept};
use super::rules::{Decision, Effect};
use super::{body::Relay, origin::Origin, shared::Shared, write};

/// The most of a request's body that is held in memory.
const MAX_REQUEST: usize = 1024 * 1024;

pub(super) async fn dispatch(
    lane: Arc<Shared>,
    kept: &Kept,
    origin: Origin,
    request: Request<Incoming>,
) -> Answer {
    let (head, body) = request.into_parts();
    let mut body = Relay::from(body);
    let agents =
        head.headers.get_all("user-agent").iter().map(|agent| String::from_utf8_lossy(agent.as_bytes()));
    let user_agent = agents.collect::<Vec<_>>().join(" ");
    let watch = lane.roster.owner(&user_agent);
    if watch.is_some() || lane.dialect.needs_body(&head) {
        body.read_ahead(MAX_REQUEST).await;
        if body.is_broken() {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
    }
    let payload = body.payload(MAX_REQUEST);
    let operation = lane.dialect.operation(origin.authority.host(), &head, payload.bytes());
    let call =
        watch.as_ref().and_then(|_| lane.dialect.call(&operation, &origin.to_string(), &head, payload));
    let watch = watch.filter(|_| call.is_some());
    let exchange = Exchange { lane, origin, head, user_agent, operation, watch: watch.clone() };
    exchange.wait_for_turn().await;

    let Some((watch, call)) = watch.zip(call) else {
        if exchange.writes() && !exchange.lane.roster.admit_stray_write(&exchange.user_agent) {
            return Ok(exchange.withhold(body, ENDED).await);
        }
        return exchange.pass(kept, body, None).await;
    };
    watch.notes().seen = true;
    if call.effect != Effect::Read {
        return write::guarded(exchange, watch, call, body).await;
    }
    match watch.decide(&call) {
        Decision::Answer(reply) => Ok(exchange.replay(body, reply).await),
        Decision::Record(ticket) => exchange.pass(kept, body, Some(ticket)).await,
        _ => exchange.pass(kept, body, None).await,
    }
}
