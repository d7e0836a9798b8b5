//! What the API server allows the operator, so that a Provider's status can name what is missing.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use k8s_openapi::api::authorization::v1::{
    ResourceAttributes, ResourceRule, SelfSubjectAccessReview, SelfSubjectAccessReviewSpec,
    SelfSubjectRulesReview, SelfSubjectRulesReviewSpec,
};
use kube::{Api, Client};
use tokio::sync::Mutex;

use crate::{
    k8s::{has_code, post},
    schema::Grant,
};

/// Installing a Provider's CRDs sets off a burst of reconciles, which one review can serve.
const FRESH: Duration = Duration::from_secs(4);

/// The latest review.
#[derive(Default)]
pub struct Reviews(Mutex<Option<(Instant, Arc<Permissions>)>>);

pub struct Permissions {
    /// In every namespace, and on cluster-scoped kinds.
    pub everywhere: Rules,
    /// In the operator's own namespace.
    pub at_home: Rules,
}

/// The operator's rules in one place.
pub struct Rules {
    client: Client,
    namespace: Option<String>,
    /// Absent if the operator may not even ask.
    rules: Option<Vec<ResourceRule>>,
    /// A webhook authorizer, as EKS and GKE have, cannot list what it allows.
    incomplete: bool,
}

impl Reviews {
    pub async fn latest(&self, client: &Client, namespace: &str) -> kube::Result<Arc<Permissions>> {
        let mut latest = self.0.lock().await;
        if let Some((_, permissions)) = latest.as_ref().filter(|(at, _)| at.elapsed() < FRESH) {
            return Ok(Arc::clone(permissions));
        }
        let permissions = Arc::new(Permissions {
            everywhere: Rules::review(client, None).await?,
            at_home: Rules::review(client, Some(namespace)).await?,
        });
        *latest = Some((Instant::now(), Arc::clone(&permissions)));
        Ok(permissions)
    }
}

impl Permissions {
    /// What is missing of that which every kind needs, and whose lack would not stop this controller itself.
    pub async fn missing_basics(&self) -> kube::Result<Vec<Grant>> {
        let state = Grant::new("secrets", &["get", "list", "create", "update", "delete"]);
        let events = Grant::new("events.events.k8s.io", &["create", "patch"]);
        Ok([self.at_home.missing([state]).await?, self.everywhere.missing([events]).await?].concat())
    }
}

impl Rules {
    async fn review(client: &Client, namespace: Option<&str>) -> kube::Result<Self> {
        // A review must name a namespace. No namespace can have this name, so only cluster-wide rules apply to it.
        let spec = SelfSubjectRulesReviewSpec { namespace: Some(namespace.unwrap_or("*").into()) };
        let review = SelfSubjectRulesReview { spec, ..Default::default() };
        let status = match Api::all(client.clone()).create(&post(), &review).await {
            Err(error) if has_code(&error, 403) => None,
            reply => reply?.status,
        };
        Ok(Self {
            client: client.clone(),
            namespace: namespace.map(Into::into),
            incomplete: status.as_ref().is_some_and(|status| status.incomplete),
            rules: status.map(|status| status.resource_rules),
        })
    }

    /// Those of the grants that are known to be missing, each cut down to its missing verbs.
    pub async fn missing(&self, grants: impl IntoIterator<Item = Grant>) -> kube::Result<Vec<Grant>> {
        let Some(rules) = &self.rules else { return Ok(Vec::new()) };
        let mut missing = Vec::new();
        for grant in grants.into_iter().filter_map(|grant| uncovered(rules, grant)) {
            if !(self.incomplete && self.is_allowed_anyway(&grant).await?) {
                missing.push(grant);
            }
        }
        Ok(missing)
    }

    /// One verb is enough to show that another authorizer is at work.
    async fn is_allowed_anyway(&self, grant: &Grant) -> kube::Result<bool> {
        let mut parts = grant.resource.split('/').map(String::from);
        let attributes = ResourceAttributes {
            namespace: self.namespace.clone(),
            group: Some(grant.group.clone()),
            resource: parts.next(),
            subresource: parts.next(),
            verb: grant.verbs.first().map(|verb| (*verb).into()),
            ..Default::default()
        };
        let spec =
            SelfSubjectAccessReviewSpec { resource_attributes: Some(attributes), ..Default::default() };
        let review = SelfSubjectAccessReview { spec, ..Default::default() };
        let reply = Api::all(self.client.clone()).create(&post(), &review).await?;
        Ok(reply.status.is_some_and(|status| status.allowed))
    }
}

/// The part of a grant that no rule covers, matched as Kubernetes' RBAC does.
fn uncovered(rules: &[ResourceRule], mut grant: Grant) -> Option<Grant> {
    let names = |list: &[String], name: &str| list.iter().any(|it| it == name || it == "*");
    let of_any_kind = grant.resource.split_once('/').map(|(_, subresource)| format!("*/{subresource}"));
    for rule in rules.iter().filter(|rule| rule.resource_names.as_ref().is_none_or(Vec::is_empty)) {
        let [groups, resources] =
            [&rule.api_groups, &rule.resources].map(|it| it.as_deref().unwrap_or_default());
        let on_resource = names(resources, &grant.resource)
            || of_any_kind.as_ref().is_some_and(|it| resources.contains(it));
        if on_resource && names(groups, &grant.group) {
            grant.verbs.retain(|verb| !names(&rule.verbs, verb));
        }
    }
    (!grant.verbs.is_empty()).then_some(grant)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value as Json, json};

    use super::*;

    fn lacking(rules: Json) -> Vec<String> {
        let rules: Vec<ResourceRule> = serde_json::from_value(rules).unwrap();
        let missing =
            Grant::to_serve("things.a.test").into_iter().filter_map(|grant| uncovered(&rules, grant));
        missing.map(|grant| grant.to_string()).collect()
    }

    #[test]
    fn rules_add_up_and_only_the_missing_verbs_are_named() {
        let rule =
            |group, resource, verb| json!({"apiGroups": [group], "resources": [resource], "verbs": [verb]});
        assert_eq!(lacking(json!([rule("*", "*", "*")])), [""; 0]);
        assert_eq!(
            lacking(json!([rule("a.test", "things", "*"), rule("a.test", "*/status", "update")])),
            [""; 0]
        );

        let mut of_one_object = rule("a.test", "*", "*");
        of_one_object["resourceNames"] = json!(["one"]);
        let rules = json!([
            rule("a.test", "things", "get"),
            rule("*", "*", "list"),
            rule("b.test", "*", "*"),
            of_one_object
        ]);
        assert_eq!(lacking(rules), ["watch, patch on things.a.test", "update on things.a.test/status"]);
    }
}
