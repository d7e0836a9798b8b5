//! Keeps one worker per name running for as long as it is used.

use std::{
    collections::HashMap,
    hash::{BuildHasher, Hash, RandomState},
    sync::{Arc, LazyLock, Mutex, MutexGuard},
    time::{Duration, Instant},
};

use tokio::sync::OnceCell;

use crate::sync::lock;

const CHECK_INTERVAL: Duration = Duration::from_secs(5);

/// What a [`Pool`] holds: a [`Worker`](super::Worker), or something around one. Dropping it stops it.
pub trait Pooled: Send + Sync + 'static {
    /// Why one could not be started. Everyone who waited for that start gets a copy.
    type Error: Clone + Send + Sync + 'static;

    /// Whether it can still be used.
    fn is_alive(&self) -> bool;

    /// Whether it is in the middle of long work, so that letting it go would not stop it soon.
    fn is_busy(&self) -> bool {
        false
    }

    /// Whether new work should go to a new one. This is asked every few seconds.
    fn needs_replacing(&self) -> bool {
        false
    }
}

/// Stands for everything that a worker was started with. It has meaning only inside this process.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// The fingerprint of a [`Launch`](super::Launch), or of a tuple with whatever else matters.
    pub fn of(inputs: &impl Hash) -> Self {
        // With a random key, a fingerprint says nothing about the credentials in it.
        static KEY: LazyLock<RandomState> = LazyLock::new(RandomState::new);
        Self(KEY.hash_one(inputs))
    }
}

/// Workers by name. The pool only ever lets go of a worker, which stops when its last holder does too.
pub struct Pool<T: Pooled> {
    entries: Arc<Mutex<HashMap<String, Entry<T>>>>,
    idle: Duration,
}

/// One attempt to start a worker; empty while that is under way.
type Attempt<T> = Arc<OnceCell<Result<Arc<T>, <T as Pooled>::Error>>>;

struct Entry<T: Pooled> {
    fingerprint: Fingerprint,
    attempt: Attempt<T>,
    last_used: Instant,
    /// When it was last seen to be starting.
    started: Instant,
}

impl<T: Pooled> Pool<T> {
    /// A pool that stops workers that no one has held for `idle`. It must be made inside a Tokio runtime.
    pub fn new(idle: Duration) -> Self {
        let entries = Arc::default();
        let weak = Arc::downgrade(&entries);
        tokio::spawn(async move {
            while weak.upgrade().map(|entries| Self { entries, idle }.remove_idle(Instant::now())).is_some() {
                tokio::time::sleep(CHECK_INTERVAL.min(idle / 4)).await;
            }
        });
        Self { entries, idle }
    }

    /// The worker of that name. `start` is called if there is none, it has died, or its fingerprint is another.
    ///
    /// Callers that come during a start share its outcome. It holds up no other name, nor a new fingerprint.
    pub async fn get<F>(
        &self,
        key: &str,
        fingerprint: Fingerprint,
        start: impl FnOnce() -> F,
    ) -> Result<Arc<T>, T::Error>
    where
        F: Future<Output = Result<T, T::Error>>,
    {
        let attempt = self.attempt(key, fingerprint);
        attempt.get_or_init(|| async { start().await.map(Arc::new) }).await.clone()
    }

    /// Lets go of the worker of that name.
    pub fn remove(&self, key: &str) {
        self.entries().remove(key);
    }

    /// How many live workers the pool holds.
    pub fn count(&self) -> usize {
        self.entries().values().filter_map(Entry::worker).filter(|worker| worker.is_alive()).count()
    }

    /// Whether there is a worker of that name, or one is starting.
    pub fn has(&self, key: &str) -> bool {
        self.entries().get(key).is_some_and(|entry| !entry.is_dead())
    }

    /// Makes room: lets go of a worker that has been idle for `rest`, or else of one that has served for `tenure`.
    pub fn evict_one(&self, rest: Duration, tenure: Duration) -> bool {
        let (mut entries, now) = (self.entries(), Instant::now());
        entries.values_mut().for_each(|entry| entry.note_use(now));
        let free =
            || entries.iter().filter(|(_, entry)| entry.worker().is_some_and(|worker| !worker.is_busy()));
        let idle = free()
            .filter(|(_, entry)| now - entry.last_used >= rest)
            .min_by_key(|(_, entry)| entry.last_used);
        let old = || {
            free().filter(|(_, entry)| now - entry.started >= tenure).min_by_key(|(_, entry)| entry.started)
        };
        let key = idle.or_else(old).map(|(key, _)| key.clone());
        key.is_some_and(|key| entries.remove(&key).is_some())
    }

    fn attempt(&self, key: &str, fingerprint: Fingerprint) -> Attempt<T> {
        let (mut entries, now) = (self.entries(), Instant::now());
        if let Some(entry) =
            entries.get_mut(key).filter(|entry| entry.fingerprint == fingerprint && !entry.is_dead())
        {
            entry.last_used = now;
            return Arc::clone(&entry.attempt);
        }
        let attempt = Attempt::default();
        entries.insert(
            key.to_owned(),
            Entry { fingerprint, attempt: Arc::clone(&attempt), last_used: now, started: now },
        );
        attempt
    }

    fn remove_idle(&self, now: Instant) {
        self.entries().retain(|_, entry| {
            entry.note_use(now);
            let needs_replacing = entry.worker().is_some_and(|worker| worker.needs_replacing());
            !entry.is_dead() && !needs_replacing && now.duration_since(entry.last_used) < self.idle
        });
    }

    fn entries(&self) -> MutexGuard<'_, HashMap<String, Entry<T>>> {
        lock(&self.entries)
    }
}

impl<T: Pooled> Entry<T> {
    fn worker(&self) -> Option<&Arc<T>> {
        self.attempt.get()?.as_ref().ok()
    }

    fn note_use(&mut self, now: Instant) {
        if self.is_held() {
            self.last_used = now;
        }
        if !self.attempt.initialized() {
            self.started = now;
        }
    }

    /// Whether the start failed or the worker has died.
    fn is_dead(&self) -> bool {
        self.attempt.initialized() && !self.worker().is_some_and(|worker| worker.is_alive())
    }

    /// Whether anyone is waiting for the worker or using it.
    fn is_held(&self) -> bool {
        Arc::strong_count(&self.attempt) > 1
            || self.worker().is_some_and(|worker| Arc::strong_count(worker) > 1)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

    use futures::{FutureExt, future::pending, poll};

    use super::*;

    const IDLE: Duration = Duration::from_secs(3600);

    #[derive(Debug, Default)]
    struct Fake {
        dead: AtomicBool,
        pinned: AtomicBool,
    }

    impl Pooled for Fake {
        type Error = &'static str;

        fn is_alive(&self) -> bool {
            !self.dead.load(Relaxed)
        }

        fn is_busy(&self) -> bool {
            self.pinned.load(Relaxed)
        }
    }

    fn get(pool: &Pool<Fake>, key: &str, config: u8) -> Arc<Fake> {
        let get = pool.get(key, Fingerprint::of(&config), || async { Ok(Fake::default()) });
        get.now_or_never().expect("held up").unwrap()
    }

    #[tokio::test]
    async fn a_worker_is_reused_until_it_dies_changes_or_is_removed() {
        let pool = Pool::new(IDLE);
        let first = get(&pool, "a", 1);
        assert!(Arc::ptr_eq(&first, &get(&pool, "a", 1)));
        first.dead.store(true, Relaxed);
        assert_eq!(pool.count(), 0);
        let second = get(&pool, "a", 1);
        assert!(second.is_alive());
        assert!(!Arc::ptr_eq(&second, &get(&pool, "a", 2)));
        assert_eq!((Arc::strong_count(&second), pool.count()), (1, 1));
        pool.remove("a");
        assert_eq!(pool.count(), 0);
    }

    #[tokio::test]
    async fn waiters_share_one_start_and_a_failure_is_not_remembered() {
        let pool = Pool::<Fake>::new(IDLE);
        let start = || tokio::task::yield_now().map(|()| Err("first"));
        let first = pool.get("a", Fingerprint::of(&1u8), start);
        let second = pool.get("a", Fingerprint::of(&1u8), || async { Err("second") });
        let (first, second) = futures::join!(first, second);
        assert_eq!((first.unwrap_err(), second.unwrap_err()), ("first", "first"));
        assert!(get(&pool, "a", 1).is_alive());
    }

    #[tokio::test]
    async fn a_hung_start_holds_up_no_other_name_or_fingerprint() {
        let pool = Pool::new(IDLE);
        let mut hung = Box::pin(pool.get("a", Fingerprint::of(&1u8), pending));
        assert!(poll!(&mut hung).is_pending());
        assert!(get(&pool, "b", 1).is_alive() && get(&pool, "a", 2).is_alive());
    }

    #[tokio::test]
    async fn room_is_made_by_an_idle_worker_then_by_an_old_one_and_never_by_a_pinned_one() {
        let (pool, moment) = (Pool::new(IDLE), Duration::from_nanos(1));
        let (pinned, _busy, _) = (get(&pool, "pinned", 1), get(&pool, "busy", 1), get(&pool, "idle", 1));
        pinned.pinned.store(true, Relaxed);
        assert!(pool.evict_one(moment, moment) && !pool.has("idle") && pool.has("busy"));
        assert!(!pool.evict_one(moment, IDLE));
        assert!(pool.evict_one(moment, moment) && !pool.has("busy"));
        assert!(!pool.evict_one(moment, moment) && pool.has("pinned"));
    }

    #[tokio::test]
    async fn only_workers_that_no_one_holds_become_idle() {
        let pool = Pool::new(IDLE);
        let (held, idle) = (get(&pool, "held", 1), Arc::downgrade(&get(&pool, "idle", 1)));
        pool.remove_idle(Instant::now());
        assert_eq!(pool.count(), 2);
        pool.remove_idle(Instant::now() + IDLE);
        assert!(idle.upgrade().is_none());
        assert!(Arc::ptr_eq(&held, &get(&pool, "held", 1)));
    }
}
