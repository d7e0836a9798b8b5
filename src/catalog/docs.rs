//! What `kubectl explain` says beyond the schema: `arguments.tsv`, and each type's page in its provider's docs.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;
use serde_json::Value as Json;

use super::{Catalog, Entry, names::rows};
use crate::schema::Remark;

/// `docs.yaml`.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Pages {
    /// By provider: the start or the end of a type's name, and what stands for it in a page that several share.
    shared: BTreeMap<String, BTreeMap<String, String>>,
    /// The pages whose names keep the provider's prefix.
    prefixed: Vec<String>,
}

/// Empty if the file is broken, which a test rules out.
static PAGES: LazyLock<Pages> =
    LazyLock::new(|| serde_saphyr::from_str(include_str!("../../catalog/docs.yaml")).unwrap_or_default());

impl Catalog {
    /// The same, for the provider at `NAMESPACE/NAME` or `HOST/NAMESPACE/NAME`. Only the public registries have docs
    /// at a known address.
    pub fn published_at(self, source: &str, version: &str) -> Self {
        let docs = match source.to_ascii_lowercase().split('/').collect::<Vec<_>>()[..] {
            [namespace, name] | ["registry.opentofu.org", namespace, name] => {
                Some(format!("https://search.opentofu.org/provider/{namespace}/{name}/v{version}/docs"))
            }
            [host @ "registry.terraform.io", namespace, name] => {
                Some(format!("https://{host}/providers/{namespace}/{name}/{version}/docs"))
            }
            _ => None,
        };
        Self { docs, ..self }
    }

    /// Adds what only a CRD's descriptions need.
    pub fn document(&self, entry: &mut Entry) {
        let named = entry.naming_argument.as_deref().or(entry.generated_name()).map(String::from);
        let (ty, layout) = (entry.layout.terraform_type.clone(), &mut entry.layout);
        layout.docs = self.docs.as_ref().map(|docs| format!("{docs}/resources/{}", self.page(&ty)));
        let [always, sometimes, defaults] = rows(self.files.arguments, &ty).next().unwrap_or_default();
        let mut remark = |path: &str, remark| {
            if let Some(slot) = layout.slot_at(path) {
                slot.remarks.push(remark);
            }
        };
        for (path, value) in serde_json::from_str::<BTreeMap<String, Json>>(defaults).unwrap_or_default() {
            remark(&path, Remark::Default(value.to_string()));
        }
        named.iter().for_each(|path| remark(path, Remark::NamedAfterObject));
        always.split(',').for_each(|path| remark(path, Remark::ForcesReplacement));
        sometimes.split(',').for_each(|path| remark(path, Remark::MayForceReplacement));
    }

    fn page(&self, terraform_type: &str) -> String {
        let mut shared = PAGES.shared.get(&self.provider).into_iter().flatten();
        let page = shared.find_map(|(part, by)| {
            let started = terraform_type.strip_prefix(part).map(|rest| format!("{by}{rest}"));
            started.or_else(|| terraform_type.strip_suffix(part).map(|rest| format!("{rest}{by}")))
        });
        let page = page.unwrap_or_else(|| terraform_type.into());
        match page.split_once('_') {
            Some((_, rest)) if !PAGES.prefixed.contains(&page) => rest.into(),
            _ => page,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_type_has_its_own_page_or_shares_one() {
        for (provider, ty, page) in [
            ("aws", "aws_sqs_queue", "sqs_queue"),
            ("aws", "aws_iam_policy", "iam_policy"),
            ("aws", "aws_alb_listener", "lb_listener"),
            ("google", "google_pubsub_topic_iam_member", "pubsub_topic_iam"),
            ("google", "google_project_iam_binding", "google_project_iam"),
            ("other", "other_thing", "thing"),
        ] {
            assert_eq!(Catalog::of(provider).unwrap().page(ty), page);
        }
    }

    #[test]
    fn a_private_registrys_provider_gets_no_link() {
        let docs = |source| Catalog::of("other").unwrap().published_at(source, "1.2.3").docs;
        assert!(docs("Acme/other").is_some_and(|it| it.ends_with("/acme/other/v1.2.3/docs")));
        assert_eq!(docs("registry.test/acme/other"), None);
    }
}
