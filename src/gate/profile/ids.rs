//! The ids in the reply to a creating write, for a resource that no search can find.

use std::io::Read as _;

use super::document::Node;
use crate::gate::journal::{Creating, Journal, MAX_REPLY, Reply, Role};

/// Each id costs a read.
const MAX_IDS: usize = 12;

/// A field so named holds an id, unless its name also has one of the words below.
const ENDINGS: [&str; 5] = ["id", "identifier", "arn", "url", "name"];
const NEVER: [&str; 4] = ["request", "secret", "password", "token"];

impl Journal {
    /// What the cloud named when it accepted the creating write, outermost first. Most of it is not the new
    /// resource's id but its parent's, its owner's or its network's.
    pub fn ids_in_reply(&self) -> Vec<String> {
        if self.creating() != Creating::Acknowledged || self.rolled_back() {
            return Vec::new();
        }
        let creating = self.entries.iter().filter(|entry| entry.role == Role::Creating);
        creating.filter_map(|entry| entry.reply.as_ref()).flat_map(ids_in).take(MAX_IDS).collect()
    }
}

fn ids_in(reply: &Reply) -> Vec<String> {
    let header = |name| reply.headers.iter().find(|it| it.0 == name).map_or("", |it| it.1.as_str());
    let mut body = Vec::new();
    if header("content-encoding").eq_ignore_ascii_case("gzip") {
        flate2::read::GzDecoder::new(&*reply.body).take(MAX_REPLY as u64).read_to_end(&mut body).ok();
    } else {
        body.extend(&reply.body);
    }
    let root = Node::parse(header("content-type"), &body);
    let (mut ids, mut level) = (Vec::new(), Vec::from_iter(root.iter().map(|root| ("", root))));
    while !level.is_empty() {
        for (name, node) in std::mem::take(&mut level) {
            match node {
                Node::Children(children) => level.extend(children.iter().map(|(name, it)| (&**name, it))),
                Node::Text(text) if holds_id(name) && !text.is_empty() && !ids.contains(text) => {
                    ids.push(text.clone());
                }
                Node::Text(_) => {}
            }
        }
    }
    ids
}

fn holds_id(field: &str) -> bool {
    let field = field.to_ascii_lowercase();
    ENDINGS.iter().any(|it| field.ends_with(it)) && !NEVER.iter().any(|it| field.contains(it))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_come_outermost_first_and_secrets_never() {
        for body in [
            r#"{"Key": {"Owner": {"Id": "o"}, "KeyId": "k", "SecretID": "s", "Note": "n"}, "Arn": "a"}"#,
            "<R><key><owner><id>o</id></owner><keyId>k</keyId></key><arn>a</arn><requestId>r</requestId></R>",
        ] {
            assert_eq!(ids_in(&Reply { body: body.into(), ..Reply::default() }), ["a", "k", "o"]);
        }
    }
}
