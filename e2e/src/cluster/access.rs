//! Service accounts, and the chart's role that the test environment's operators run under.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use k8s_openapi::api::authentication::v1::TokenRequest;
use k8s_openapi::api::authorization::v1::SubjectAccessReview;
use k8s_openapi::api::core::v1::ServiceAccount;
use kube::Api;
use serde_json::{Value, json};
use tokio::sync::OnceCell;

use super::{Cluster, NAMESPACE, render};
use crate::host::repository;
use crate::wait::eventually;

/// The chart's name for the service account of a release called `test environment`.
const TESTENV: &str = "testenv-holdfast";
/// `make dev` may run for days.
const TOKEN_SECONDS: u32 = 30 * 24 * 60 * 60;

impl Cluster {
    /// A kubeconfig with only what the chart grants, given `e2e/values.yaml`.
    pub async fn operator_kubeconfig(&self) -> Result<&Path> {
        let grant = || async {
            for manifest in chart_roles().await? {
                self.apply(manifest).await?;
            }
            self.wait_until_allowed(TESTENV, "list", "providers.holdfast.dev").await?;
            self.wait_until_allowed(TESTENV, "create", "leases.coordination.k8s.io").await?;
            self.kubeconfig_of(TESTENV).await
        };
        Ok(self.0.operator_kubeconfig.get_or_try_init(grant).await?)
    }

    /// Writes a kubeconfig that goes through the front as a service account of the operator's namespace.
    pub async fn kubeconfig_of(&self, service_account: &str) -> Result<PathBuf> {
        let request = json!({"spec": {"audiences": [], "expirationSeconds": TOKEN_SECONDS}});
        let request: TokenRequest = serde_json::from_value(request)?;
        let accounts = Api::<ServiceAccount>::namespaced(self.client(), NAMESPACE);
        let reply = accounts.create_token_request(service_account, &Default::default(), &request).await?;
        self.kubeconfig_through_proxy(Some(&reply.status.context("the API server gave no token")?.token))
    }

    /// Whether a service account of the operator's namespace may do this there, to `PLURAL.GROUP`.
    pub async fn allows(&self, service_account: &str, verb: &str, resource: &str) -> Result<bool> {
        let (resource, group) = resource.split_once('.').unwrap_or((resource, ""));
        let review: SubjectAccessReview = serde_json::from_value(json!({"spec": {
            "user": format!("system:serviceaccount:{NAMESPACE}:{service_account}"),
            "resourceAttributes": {"namespace": NAMESPACE, "verb": verb, "group": group, "resource": resource},
        }}))?;
        let reply = Api::all(self.client()).create(&Default::default(), &review).await?;
        Ok(reply.status.is_some_and(|status| status.allowed))
    }

    /// The API server learns of a new role a moment after it has stored it.
    pub async fn wait_until_allowed(&self, service_account: &str, verb: &str, resource: &str) -> Result<()> {
        let allowed = || async { Ok(self.allows(service_account, verb, resource).await?.then_some(())) };
        eventually(&format!("{service_account} may {verb} {resource}"), allowed).await
    }
}

/// The service account, roles and bindings, rendered once a run.
async fn chart_roles() -> Result<&'static Vec<Value>> {
    static ROLES: OnceCell<Vec<Value>> = OnceCell::const_new();
    let render = || async {
        let values = serde_saphyr::from_str(&fs::read_to_string(repository().join("e2e/values.yaml"))?)?;
        let mut objects = render("testenv", &values).await?;
        objects.retain(|it| {
            it["kind"] == "ServiceAccount"
                || it["kind"] == "FlowSchema"
                || it["apiVersion"] == "rbac.authorization.k8s.io/v1"
        });
        Ok(objects)
    };
    ROLES.get_or_try_init(render).await
}
