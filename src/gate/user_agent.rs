//! The token by which a request's User-Agent says whose it is.

/// Whether the token is there, next to no other letter or digit. One token may be the start of another.
pub(super) fn has_token(user_agent: &str, token: &str) -> bool {
    let stands_alone = |(at, _)| {
        !user_agent[..at].ends_with(char::is_alphanumeric)
            && !user_agent[at + token.len()..].starts_with(char::is_alphanumeric)
    };
    !token.is_empty() && user_agent.match_indices(token).any(stands_alone)
}

/// The token of Holdfast's that is there, whichever that is.
pub(super) fn any_token(user_agent: &str) -> Option<&str> {
    user_agent.split([' ', ';']).find(|it| it.starts_with("holdfast-"))
}
