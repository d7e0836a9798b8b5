//! The shards that cloud accounts are divided into, and the label that puts an object in one.

use std::fmt;

use kube::api::ObjectMeta;

use crate::{
    api::{annotations::SHARD_LABEL, digest},
    lifecycle::Location,
};

/// The number never changes, so no object is labelled again when replicas come and go.
pub const SHARDS: u8 = 32;

/// Some accounts, with all of their objects. One replica works on them at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shard(u8);

impl Shard {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SHARDS).map(Self)
    }

    /// The accounts whose id cannot be known share one shard, since any two of them may be the same.
    pub fn of_account(account: Option<&str>) -> Self {
        Self(u8::from_str_radix(&digest(2, &[account.unwrap_or_default()]), 16).unwrap_or_default() % SHARDS)
    }

    pub fn of(location: &Location) -> Self {
        Self::of_account(location.known_account())
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The value of an object's `holdfast.dev/shard` label, such as `7` or `7-shared`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShardLabel {
    pub shard: Shard,
    /// Whether every replica watches the object, because it has to do with one in another shard.
    pub shared: bool,
}

impl ShardLabel {
    /// A value that a selector would not match is as good as none.
    pub fn of(metadata: &ObjectMeta) -> Option<Self> {
        let text = metadata.labels.as_ref()?.get(SHARD_LABEL)?;
        let number = text.split('-').next()?.parse().ok().filter(|it| *it < SHARDS)?;
        Some(Self { shard: Shard(number), shared: text.contains('-') }).filter(|it| it.to_string() == *text)
    }

    /// Whether the replica of each of the two objects watches the other.
    pub fn sees(self, other: Self) -> bool {
        self.shard == other.shard || (self.shared && other.shared)
    }
}

impl fmt::Display for ShardLabel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.shard, if self.shared { "-shared" } else { "" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_accounts_shard_is_the_same_in_every_release() {
        let shards = [None, Some("123456789012"), Some("shop-prod")].map(|it| Shard::of_account(it).0);
        assert_eq!(shards, [14, 13, 15]);
    }

    #[test]
    fn only_what_a_selector_names_is_a_label() {
        let read = |text: &str| {
            let labels = Some([(SHARD_LABEL.into(), text.into())].into());
            ShardLabel::of(&ObjectMeta { labels, ..ObjectMeta::default() })
        };
        assert_eq!(read("7"), Some(ShardLabel { shard: Shard(7), shared: false }));
        assert_eq!(read("31-shared"), Some(ShardLabel { shard: Shard(31), shared: true }));
        assert_eq!(["", "07", "32", "7-", "7-mine", "seven"].map(read), [None; 6]);
    }
}
