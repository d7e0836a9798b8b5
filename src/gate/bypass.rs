//! Endpoints that a worker reaches without the gate.

use std::net::IpAddr;

use http::Uri;

/// Whether a setting is a URL, or a host and port, for which Go ignores its proxy: a loopback address or a Unix
/// socket.
pub fn bypasses_gate(setting: &str) -> bool {
    let is_loopback = |host: &str| {
        let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
        host.eq_ignore_ascii_case("localhost") || address.is_ok_and(|it| it.to_canonical().is_loopback())
    };
    setting.starts_with("unix://")
        || setting.parse::<Uri>().is_ok_and(|uri| uri.host().is_some_and(is_loopback))
}
