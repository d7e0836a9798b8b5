//! The replies that a create got after its last write.
//!
//! A provider reads what it has made before it returns, and the operator then has it read once more, to show that the
//! state finds the resource. The same replies serve for that, if they are under a quarter of a settle window old.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::journal::{Digest, MAX_REPLY, Reply};
use super::user_agent::has_token;
use crate::sync::lock;

/// The last reply to each request.
#[derive(Default)]
pub(super) struct LastReads {
    /// How long a reply stands for the cloud's word.
    max_age: Duration,
    /// Changes whenever a write begins or ends.
    writes: u64,
    replies: HashMap<Digest, LastRead>,
}

struct LastRead {
    reply: Reply,
    at: Instant,
    /// How often it was asked for. Whoever asks more often is waiting for a change.
    count: u32,
}

/// A read that is on its way.
pub(super) struct Asked {
    request: Digest,
    writes: u64,
}

impl LastReads {
    pub fn new(max_age: Duration) -> Self {
        Self { max_age, ..Self::default() }
    }

    pub fn forget(&mut self) {
        self.writes += 1;
        self.replies.clear();
    }

    pub fn ask(&self, request: Digest) -> Asked {
        Asked { request, writes: self.writes }
    }

    /// `reply` is absent for an error, or a body that was too large.
    pub fn note(&mut self, asked: &Asked, reply: Option<Reply>) {
        let count = self.replies.remove(&asked.request).map_or(1, |earlier| earlier.count + 1);
        let size = self.replies.values().map(|it| it.reply.size()).sum::<usize>();
        if let Some(reply) = reply.filter(|it| asked.writes == self.writes && size + it.size() <= MAX_REPLY) {
            self.replies.insert(asked.request, LastRead { reply, at: Instant::now(), count });
        }
    }

    fn take(&mut self, request: Digest) -> Option<Reply> {
        let read = self.replies.get_mut(&request).filter(|it| it.at.elapsed() < self.max_age)?;
        read.count = read.count.checked_sub(1)?;
        Some(read.reply.clone())
    }
}

/// Those of a listener's creates that have just ended, by their tokens.
#[derive(Default)]
pub(super) struct KeptReads {
    waiting: Mutex<HashMap<String, LastReads>>,
    in_use: Mutex<HashMap<String, LastReads>>,
}

impl KeptReads {
    /// The token in this User-Agent, if its replies are in use.
    pub fn token_in(&self, user_agent: &str) -> Option<String> {
        lock(&self.in_use).keys().find(|token| has_token(user_agent, token)).cloned()
    }

    pub fn take(&self, token: &str, request: Digest) -> Option<Reply> {
        lock(&self.in_use).get_mut(token)?.take(request)
    }

    pub fn keep(self: &Arc<Self>, token: &str, reads: LastReads) {
        if reads.replies.is_empty() {
            return;
        }
        let (kept, token, max_age) = (Arc::clone(self), token.to_owned(), reads.max_age);
        lock(&self.waiting).insert(token.clone(), reads);
        tokio::spawn(async move {
            sleep(max_age).await;
            lock(&kept.waiting).remove(&token);
        });
    }

    pub fn reread(self: &Arc<Self>, token: &str) -> Option<Rereading> {
        let reads = lock(&self.waiting).remove(token)?;
        lock(&self.in_use).insert(token.into(), reads);
        Some(Rereading { kept: Arc::clone(self), token: token.into() })
    }
}

/// While it lasts, the reads that carry a create's token get that create's last replies.
pub struct Rereading {
    kept: Arc<KeptReads>,
    token: String,
}

impl Drop for Rereading {
    fn drop(&mut self) {
        lock(&self.kept.in_use).remove(&self.token);
    }
}
