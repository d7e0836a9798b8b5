//! The config controller: resolves settings, holds a config that is in use, and says whether it works.

use std::{sync::Arc, time::Duration};

use futures::{FutureExt, StreamExt, TryStreamExt, future::BoxFuture};
use jiff::Timestamp;
use kube::{
    Api, Client, ResourceExt,
    api::DynamicObject,
    runtime::{
        Controller, WatchStreamExt,
        controller::{Action, Config},
        reflector::store::Writer,
        watcher,
    },
};
use serde::Deserialize;
use serde_json::json;

use super::supervisor::catch_panic;
use crate::{
    api::{ConditionUpdate, ConfigStatus, annotations::IN_USE_FINALIZER},
    k8s::{Key, api_resource, describe, has_code, once_stored, replace_status, set_finalizer},
    lifecycle::ReconcileError,
    pool::{ConfigChange, Configs, Instances, ResolvedConfig},
    queue::{Priority, Topic, Wakeups},
    resource::{Index, ProviderConfigKind, Registry},
};

const RETRY: Duration = Duration::from_secs(10);
/// Users come and go in bursts, and each changes the count in the status.
const DEBOUNCE: Duration = Duration::from_millis(250);

/// How often a check of the credentials looks whether the config has been edited meanwhile.
const RECHECK: Duration = Duration::from_secs(1);

pub struct ConfigController {
    pub client: Client,
    /// For watches, which are silent for minutes.
    pub watcher: Client,
    pub registry: Arc<Registry>,
    pub index: Arc<Index>,
    pub wakeups: Arc<Wakeups>,
    pub configs: Arc<Configs>,
    pub instances: Arc<Instances>,
    /// How often a config that works is checked again.
    pub poll: Duration,
}

impl ConfigController {
    pub fn run(self: Arc<Self>, kind: &ProviderConfigKind) -> BoxFuture<'static, ()> {
        let (resource, api) = (Arc::clone(&kind.resource), api_resource(&kind.name));
        let writer = Writer::new(api.clone());
        let store = writer.as_reader();
        let notice = {
            let (this, resource) = (Arc::clone(&self), Arc::clone(&resource));
            move |event: &watcher::Event<DynamicObject>| match event {
                watcher::Event::Delete(config) => this.forget(&Key::of(&resource, &config.metadata)),
                watcher::Event::Apply(config) => {
                    let key = Key::of(&resource, &config.metadata);
                    this.note(&key, config);
                    this.wakeups.wake(&key);
                }
                watcher::Event::InitApply(config) => this.note(&Key::of(&resource, &config.metadata), config),
                // What was deleted while the watch was down gets no event.
                watcher::Event::Init => drop(this.configs.invalidate(&resource)),
                watcher::Event::InitDone => {}
            }
        };
        let configs = watcher(Api::all_with(self.watcher.clone(), &api), watcher::Config::default())
            .default_backoff()
            .inspect_ok(notice)
            .reflect(writer);
        let retry = |_, error: &kube::Error, _| {
            if !has_code(error, 409) && !has_code(error, 404) {
                tracing::warn!("cannot reconcile a config: {}", describe(error));
            }
            Action::requeue(Duration::from_secs(1))
        };
        Controller::for_stream_with(once_stored(configs), store, api.clone())
            .with_config(Config::default().debounce(DEBOUNCE))
            .reconcile_on(self.wakeups.queue(&resource, api))
            .run(
                move |config, this: Arc<Self>| {
                    let reconciled =
                        catch_panic(this.reconcile(Key::of(&resource, &config.metadata), config));
                    reconciled.map(|result| result.unwrap_or(Ok(Action::requeue(RETRY))))
                },
                retry,
                self,
            )
            .for_each(async |_| {})
            .boxed()
    }

    /// Forgets the configs of a kind that is no longer served.
    pub fn forget_all(&self, resource: &str) {
        self.configs.invalidate(resource).iter().for_each(|key| self.forget(key));
    }

    fn note(&self, key: &Key, config: &DynamicObject) {
        self.configs.set_limit(key, config);
        self.index.shards().put_config(key, Some(config));
    }

    fn forget(&self, key: &Key) {
        self.index.shards().put_config(key, None);
        self.instances.stop(key);
        self.configs.forget(key);
        self.wakeups.reset(key);
        self.wakeups.announce(&Topic::Object(key.clone()));
    }

    async fn reconcile(self: Arc<Self>, key: Key, config: Arc<DynamicObject>) -> kube::Result<Action> {
        self.wakeups.reset(&key);
        let provider = self.registry.config(&key.resource).map(|kind| kind.provider.name.clone());
        let unlisted = self.index.unlisted(|kind| Some(&kind.provider.name) == provider.as_ref());
        let (api, users) = (key.api(&self.client), self.index.users_of(&key));
        let retained = self.configs.retained_credentials(&key);
        let deleting = config.metadata.deletion_timestamp.is_some();
        let is_own = self.index.shards().owns_config(&config);
        if deleting && users == 0 && unlisted.is_none() && is_own {
            retained.delete().await?;
            set_finalizer(&api, &config, IN_USE_FINALIZER, false).await?;
            return Ok(Action::await_change());
        }
        let resolved = self.configs.resolve(&key, &config).await;
        let news = self.configs.publish(&key, resolved.clone());
        match news {
            ConfigChange::None => {}
            ConfigChange::First => self.wakeups.introduce(&Topic::Object(key.clone())),
            // A rotated key wakes every user at once, and must not put them all before a person's change.
            ConfigChange::Changed => self.wakeups.announce_as(&Topic::Object(key.clone()), Priority::Poll),
        }
        if !is_own {
            // Another replica checks it, and writes its status.
            if users == 0 {
                self.instances.stop(&key);
            }
            return Ok(Action::requeue(if resolved.is_ok() { self.poll } else { RETRY }));
        }
        let mut config = if deleting {
            (*config).clone()
        } else {
            set_finalizer(&api, &config, IN_USE_FINALIZER, true).await?
        };
        let resolved = resolved.and_then(|it| it.lost_secret.clone().map_or(Ok(it), Err));
        if let Some(resolved) = resolved.as_ref().ok().filter(|resolved| !resolved.secrets.is_empty()) {
            retained.save(&config.uid().unwrap_or_default(), &resolved.secrets).await?;
        }

        let old = ConfigStatus::deserialize(&config.data["status"]).unwrap_or_default();
        let generation = config.metadata.generation;
        let mut status = ConfigStatus {
            observed_generation: generation.unwrap_or_default(),
            // After a start the count is too low until every kind has been listed.
            users: if unlisted.is_none() { users as i64 } else { old.users },
            ..old.clone()
        };
        // A config in use needs a process anyway, and asking again makes up for a lost status write.
        let is_news = news == ConfigChange::Changed
            || resolved.is_err()
            || old.observed_generation != status.observed_generation;
        if is_news || !old.conditions.holds("Ready") || (users > 0 && self.instances.has_room_for(&key)) {
            let Some(checked) = self.unless_woken(&key, Arc::clone(&self).check(resolved)).await else {
                return Ok(Action::requeue(Duration::ZERO));
            };
            let ready = match checked {
                Ok(resolved) => {
                    status.account = resolved;
                    ConditionUpdate::Set("Ready", true, "Available", String::new())
                }
                Err(error) => ConditionUpdate::Set("Ready", false, "CannotConnect", error.to_string()),
            };
            status.conditions.apply(ready, generation, Timestamp::now());
        }
        if deleting {
            let message = match &unlisted {
                Some(kind) if users == 0 => {
                    format!("waiting for the list of {kind}, which may use this config")
                }
                _ => format!("{users} managed resources still use this config; delete them first"),
            };
            status.conditions.apply(
                ConditionUpdate::Set("Terminating", true, "InUse", message),
                generation,
                Timestamp::now(),
            );
        }
        if status != old {
            config.data["status"] = json!(status);
            replace_status(&api, &config).await?;
        }
        let settled = status.conditions.holds("Ready") && !deleting && unlisted.is_none();
        Ok(Action::requeue(if settled { self.poll } else { RETRY }))
    }

    /// Waits for `work`, unless the config has news first. The work then goes on for whoever else waits for it.
    async fn unless_woken<T: Send + 'static>(
        &self,
        key: &Key,
        work: impl Future<Output = T> + Send + 'static,
    ) -> Option<T> {
        let mut work = tokio::spawn(work);
        loop {
            match tokio::time::timeout(RECHECK, &mut work).await {
                Ok(done) => return done.ok(),
                Err(_) if self.wakeups.woken(key).is_some() => return None,
                Err(_) => {}
            }
        }
    }

    /// Starts the provider to see whether the config works, and returns its account. A process that no resource
    /// needs is stopped again.
    async fn check(
        self: Arc<Self>,
        resolved: Result<Arc<ResolvedConfig>, ReconcileError>,
    ) -> Result<Option<String>, ReconcileError> {
        let resolved = resolved?;
        let instance = self.instances.shared(&resolved).await?;
        if self.index.users_of(&resolved.key) == 0 {
            self.instances.stop(&resolved.key);
        }
        let fact = resolved.provider.catalog.manual.location.account.as_ref();
        Ok(fact.and_then(|fact| instance.facts.get(fact)).filter(|id| !id.is_empty()).cloned())
    }
}
