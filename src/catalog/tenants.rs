//! `tenants.yaml`: the ways in which a provider's settings reach for the identity of the machine that it runs on.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Transport, gather};
use crate::schema::{Value, lower_camel};

/// What a namespaced config may not do, and what a confined provider may still read.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Tenants {
    /// Settings that a tenant may not set.
    pub refused: Vec<String>,
    /// Settings that a tenant may set only to `true`.
    pub only_true: Vec<String>,
    /// Settings that a tenant may set only to `false`.
    pub only_false: Vec<String>,
    /// Settings of which a tenant must set one, because the provider would otherwise look for the operator's.
    pub one_of: Vec<String>,
    /// Settings that must hold a JSON key of one of these types. Other types fetch tokens from files and URLs.
    pub key_types: BTreeMap<String, Vec<String>>,
    /// Variables that keep a tenant's provider from asking a metadata service.
    pub environment: BTreeMap<String, String>,
    /// The operator's variables that an administrator's config gets, where `*` is any text.
    pub variables: Vec<String>,
    /// Where the provider looks for credentials by itself, which a cluster-scoped config may read.
    pub ambient_files: Vec<String>,
}

impl Tenants {
    /// Checks the settings of a namespaced config.
    pub(super) fn check(&self, settings: &Value, transport: &Transport) -> Result<(), String> {
        let field = |path: &str| {
            format!("spec.config.{}", path.split('.').map(lower_camel).collect::<Vec<_>>().join("."))
        };
        let check = |path: &String, allowed: &dyn Fn(&str) -> bool, fix: &str| {
            let refusal = || format!("{}: a namespaced config {fix}", field(path));
            gather(settings, path).iter().all(|text| allowed(text)).then_some(()).ok_or_else(refusal)
        };
        for path in &self.refused {
            check(path, &|_| false, "may not use the operator's files or identity; remove this")?;
        }
        for path in &self.only_true {
            check(path, &|text| text == "true", "may set this only to true")?;
        }
        for path in &self.only_false {
            check(path, &|text| text == "false", "may not use the operator's identity; remove this")?;
        }
        for path in transport.roots.iter().chain(&transport.certificate).chain(&transport.key) {
            check(path, &|text| text.contains("-----BEGIN"), "may not name a file; give the PEM itself")?;
        }
        for (path, types) in &self.key_types {
            let key_type = |text: &str| {
                serde_json::from_str::<serde_json::Value>(text).unwrap_or_default()["type"].take()
            };
            let fix = format!("must give a JSON key of type {}", types.join(" or "));
            check(path, &|text| types.iter().any(|ty| key_type(text) == **ty), &fix)?;
        }
        if self.one_of.is_empty() || self.one_of.iter().any(|path| !gather(settings, path).is_empty()) {
            return Ok(());
        }
        let fields: Vec<_> = self.one_of.iter().map(|path| field(path)).collect();
        Err(format!(
            "a namespaced config must bring its own credentials: set spec.credentials or {}",
            fields.join(" or ")
        ))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::{catalog::Catalog, schema::Type};

    #[test]
    fn a_tenant_brings_its_own_credentials_and_names_none_of_the_operators() {
        for (provider, settings, complaint) in [
            ("aws", json!({"access_key": "a", "skip_metadata_api_check": "true"}), None),
            ("aws", json!({}), Some("must bring its own credentials")),
            (
                "aws",
                json!({"access_key": "a", "shared_config_files": ["/f"]}),
                Some("spec.config.sharedConfigFiles"),
            ),
            ("aws", json!({"access_key": "a", "skip_metadata_api_check": "false"}), Some("only to true")),
            ("aws", json!({"access_key": "a", "custom_ca_bundle": "/f"}), Some("may not name a file")),
            ("google", json!({"credentials": r#"{"type": "service_account"}"#}), None),
            (
                "google",
                json!({"credentials": r#"{"type": "external_account"}"#}),
                Some("must give a JSON key"),
            ),
            ("consul", json!({"auth_login_aws": [{"auth_method": "m"}]}), Some("spec.config.authLoginAws")),
            ("consul", json!({"token": "t"}), Some("spec.config.address")),
            ("openstack", json!({"cloud": "prod"}), Some("spec.config.cloud")),
        ] {
            let value = Value::from_manifest(&settings, &Type::Dynamic).unwrap();
            match (Catalog::of(provider).unwrap().check_tenant(&value), complaint) {
                (Ok(()), None) => {}
                (Err(error), Some(complaint)) if error.contains(complaint) => {}
                (result, _) => panic!("{settings} gave {result:?}"),
            }
        }
    }
}
