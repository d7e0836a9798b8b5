//! Holdfast's side.

use std::sync::atomic::{AtomicU32, Ordering};

use holdfast::schema::{Form, Layout, Value as Typed};
use holdfast_e2e::prelude::*;

use crate::clouds::Compared;
use crate::resource::{Resource, Resources};

/// It only bounds a failure. Some providers pause for two minutes by themselves.
const PATIENCE: Duration = Duration::from_secs(240);

pub struct Operator<C> {
    scenario: Private,
    account: Account<C>,
    requests: AtomicU32,
}

impl<C: Compared> Operator<C> {
    /// An operator that never polls, so that outside changes stay until both accounts have them.
    pub async fn start(context: &TestContext, cloud: &C, resources: &Resources) -> Result<Self> {
        let scenario = Private::start(context.clone()).await?;
        scenario.operator().flag("--poll", "24h").flag("--lease-duration", "10m").restart().await?;
        let types: Vec<_> = resources.all.values().map(|it| it.ty.name.as_str()).collect();
        scenario.serve_only::<C>(&types).await?.within(PATIENCE).ready().await?;
        for secret in &resources.secrets {
            scenario.cluster().apply(secret).await?;
        }
        let account = scenario.connect(cloud, "default").await?;
        // Long enough that a hundred creates at once can each save their journal within a quarter of it.
        account.configure(json!({"settleWindow": "40s", "maxConcurrentOperations": 1000})).await?;
        account.config().ready().await?;
        Ok(Self { scenario, account, requests: AtomicU32::new(0) })
    }

    /// Replaces one of the provider's settings.
    pub async fn set(&self, name: &str, value: &Value) -> Result<()> {
        let old = self.account.config().get().await?.at("/spec/config")[name].clone();
        self.account.configure(json!({"config": {name: merge_patch(&old, value)}})).await?;
        self.account.config().ready().await.map(drop)
    }

    /// Applies the resource's manifest, and returns the object once it is at rest or has failed.
    pub async fn apply(&self, resource: &Resource) -> Result<Snapshot> {
        let (object, request) = self.begin(resource).await?;
        let has_ended = |seen: &Snapshot| {
            let has_failed = seen.is("LastAsyncOperation=False") && seen.is("AsyncOperation");
            *seen.at("/status/lastHandledReconcileAt") == request && (!seen.is("Reconciling") || has_failed)
        };
        match object.wait_until("is at rest", has_ended).await {
            Ok(seen) => Ok(seen),
            Err(_) => object.get().await,
        }
    }

    /// Applies the manifest with a request for a reconcile, and returns that request.
    pub async fn begin(&self, resource: &Resource) -> Result<(Object, String)> {
        let request = self.requests.fetch_add(1, Ordering::Relaxed).to_string();
        let mut manifest = resource.example.manifest.clone();
        let (version, kind) =
            (manifest["apiVersion"].as_str().unwrap_or_default(), &resource.example.kind.kind);
        let object = self
            .scenario
            .cluster()
            .object(version, kind, None, resource.example.name())
            .await?
            .within(PATIENCE);
        let arguments = resource.arguments.clone();
        manifest["metadata"]["annotations"]["crossplane.io/reconcile-requested-at"] = json!(request);
        manifest["spec"]["providerConfigRef"] = self.account.config().reference();
        // A server-side apply turns a map that it has emptied into null.
        if let Some(old) = object.get_if_exists().await? {
            manifest["spec"]["forProvider"] = merge_patch(old.at("/spec/forProvider"), &arguments);
            object.patch(manifest).await?;
        } else {
            manifest["spec"]["forProvider"] = arguments;
            object.apply(&manifest).await?;
        }
        Ok((object, request))
    }
}

/// The merge patch that turns `old` into `new`.
fn merge_patch(old: &Value, new: &Value) -> Value {
    let mut patch = new.clone();
    for (key, old) in old.as_object().into_iter().flatten().filter(|_| new.is_object()) {
        patch[key] = merge_patch(old, &new[key]);
    }
    patch
}

/// `status.atProvider` as a state, from which a read can start.
pub fn state_of(layout: &Layout, shown: &Value) -> Typed {
    let field = |form: &Form, shown: &Value| match (form, shown) {
        (_, Value::Null) => Typed::Null,
        (Form::Plain(ty), _) => Typed::from_manifest(shown, ty).unwrap_or_default(),
        (Form::Object(inner), _) => state_of(inner, shown),
        (Form::Wrapped(inner), _) => Typed::List(vec![state_of(inner, shown)]),
        (Form::List(inner) | Form::Set(inner), _) => {
            Typed::List(shown.as_array().into_iter().flatten().map(|it| state_of(inner, it)).collect())
        }
        (Form::Map(inner), _) => {
            shown.as_object().into_iter().flatten().map(|(key, it)| (key, state_of(inner, it))).collect()
        }
    };
    layout.slots.iter().map(|slot| (&slot.name, field(&slot.form, &shown[&slot.spelled]))).collect()
}
