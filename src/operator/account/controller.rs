//! The config controller: resolves settings, holds a config that is in use, and says whether it works.

use std::{sync::Arc, time::Duration};

use futures::{FutureExt, StreamExt, TryStreamExt, future::BoxFuture};
use jiff::Timestamp;
use kube::{
    Api,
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

use super::{Account, GLANCE, News};
use crate::{
    api::{ConfigStatus, Statement, annotations::IN_USE_FINALIZER},
    lifecycle::Trouble,
    operator::{
        context::Context,
        key::{Key, api_resource},
        registry::AccountKind,
        triggers::once_stored,
        wakeups::{Topic, Urgency},
        writes::{describe, has_code, replace_status, set_finalizer},
    },
};

const RETRY: Duration = Duration::from_secs(10);
/// Users come and go in bursts, and each changes the count in the status.
const DEBOUNCE: Duration = Duration::from_millis(250);

pub fn control(context: Arc<Context>, kind: &AccountKind) -> BoxFuture<'static, ()> {
    let (resource, api) = (Arc::clone(&kind.resource), api_resource(&kind.name));
    let writer = Writer::new(api.clone());
    let store = writer.as_reader();
    let notice = {
        let (context, resource) = (Arc::clone(&context), Arc::clone(&resource));
        move |event: &watcher::Event<DynamicObject>| match event {
            watcher::Event::Delete(config) => forget(&context, &Key::of(&resource, &config.metadata)),
            watcher::Event::Apply(config) => context.wakeups.wake(&Key::of(&resource, &config.metadata)),
            // What was deleted while the watch was down gets no event.
            watcher::Event::Init => context.accounts.forget_resolved(&resource),
            _ => {}
        }
    };
    let configs = watcher(Api::all_with(context.watcher.clone(), &api), watcher::Config::default())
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
        .reconcile_on(context.wakeups.queue(&resource, api))
        .run(
            move |config, context| reconcile(Key::of(&resource, &config.metadata), config, context),
            retry,
            context,
        )
        .for_each(async |_| {})
        .boxed()
}

fn forget(context: &Context, key: &Key) {
    context.accounts.forget(key);
    context.wakeups.reset(key);
    context.wakeups.announce(&Topic::Object(key.clone()));
}

async fn reconcile(key: Key, config: Arc<DynamicObject>, context: Arc<Context>) -> kube::Result<Action> {
    context.wakeups.reset(&key);
    let (api, users) = (key.api(&context.client), context.index.users_of(&key));
    let deleting = config.metadata.deletion_timestamp.is_some();
    if deleting && users == 0 && context.index.is_complete() {
        set_finalizer(&api, &config, IN_USE_FINALIZER, false).await?;
        return Ok(Action::await_change());
    }
    let resolved = context.accounts.resolve(&context, &key, &config).await;
    // A namespace or a folder that is deleted may take the credentials first, and the resources in it still need them.
    let account =
        resolved.or_else(|trouble| context.accounts.last_good(&key).filter(|_| deleting).ok_or(trouble));
    let news = context.accounts.publish(&key, account.clone());
    match news {
        News::None => {}
        News::First => context.wakeups.introduce(&Topic::Object(key.clone())),
        // A rotated key wakes every user at once, and must not put them all before a person's change.
        News::Changed => context.wakeups.announce_as(&Topic::Object(key.clone()), Urgency::Poll),
    }
    let mut config = if deleting {
        (*config).clone()
    } else {
        set_finalizer(&api, &config, IN_USE_FINALIZER, true).await?
    };

    let old = ConfigStatus::deserialize(&config.data["status"]).unwrap_or_default();
    let generation = config.metadata.generation;
    let mut status = ConfigStatus {
        observed_generation: generation.unwrap_or_default(),
        // After a start the count is too low until every kind has been listed.
        users: if context.index.is_complete() { users as i64 } else { old.users },
        ..old.clone()
    };
    // A config in use needs a process anyway, and asking again makes up for a lost status write.
    let is_news =
        news == News::Changed || account.is_err() || old.observed_generation != status.observed_generation;
    if is_news || !old.conditions.holds("Ready") || (users > 0 && context.accounts.has_room_for(&key)) {
        let Some(checked) = unless_woken(&context, &key, check(Arc::clone(&context), account)).await else {
            return Ok(Action::requeue(Duration::ZERO));
        };
        let ready = match checked {
            Ok((account, caveat)) => {
                status.account = account;
                Statement::Set("Ready", true, "Available", caveat.into())
            }
            Err(trouble) => Statement::Set("Ready", false, "CannotConnect", trouble.to_string()),
        };
        status.conditions.apply(ready, generation, Timestamp::now());
    }
    if deleting {
        let message = format!("{users} managed resources still use this config; delete them first");
        status.conditions.apply(
            Statement::Set("Terminating", true, "InUse", message),
            generation,
            Timestamp::now(),
        );
    }
    if status != old {
        config.data["status"] = json!(status);
        replace_status(&api, &config).await?;
    }
    let settled = status.conditions.holds("Ready") && !deleting && context.index.is_complete();
    Ok(Action::requeue(if settled { context.poll } else { RETRY }))
}

/// Waits for `work`, unless the config has news first. The work then goes on for whoever else waits for it.
async fn unless_woken<T: Send + 'static>(
    context: &Context,
    key: &Key,
    work: impl Future<Output = T> + Send + 'static,
) -> Option<T> {
    let mut work = tokio::spawn(work);
    loop {
        match tokio::time::timeout(GLANCE, &mut work).await {
            Ok(done) => return done.ok(),
            Err(_) if context.wakeups.woken(key).is_some() => return None,
            Err(_) => {}
        }
    }
}

/// Starts the provider to see whether the config works, and returns its account. A process that no resource
/// needs is stopped again.
async fn check(
    context: Arc<Context>,
    account: Result<Arc<Account>, Trouble>,
) -> Result<(Option<String>, &'static str), Trouble> {
    let account = account?;
    let session = context.accounts.session(&context, &account).await?;
    if context.index.users_of(&account.key) == 0 {
        context.accounts.pool.remove(&account.key.to_string());
    }
    let fact = account.provider.catalog.manual.location.account.as_ref();
    Ok((
        fact.and_then(|fact| session.facts.get(fact)).filter(|id| !id.is_empty()).cloned(),
        account.trust.caveat(),
    ))
}
