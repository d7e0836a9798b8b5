//! Terraform's addresses, and the Kubernetes names that are made from them.

use std::collections::HashMap;

use crate::api::digest;

/// The longest name that can also be a label's value.
const MAX_NAME: usize = 63;
const HASH: usize = 8;

/// One configuration of one provider.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ProviderRef {
    /// `namespace/name`. The two public registries serve the same providers, so the host is left off.
    pub source: String,
    /// As a person would say it, such as `aws`, `aws.west` or `module.net.aws`.
    pub display: String,
    /// What tells it from the provider's default configuration.
    pub label: String,
}

impl ProviderRef {
    /// Reads `module.net.provider["host/namespace/name"].alias["key"]`, or 0.12's `provider.name.alias`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (module, source, alias) = match text.split_once("provider[\"") {
            Some((module, rest)) => {
                let (source, alias) = rest.split_once("\"]")?;
                (module, source.split_once('/')?.1.to_ascii_lowercase(), alias)
            }
            None => {
                let (module, rest) = text.rsplit_once("provider.")?;
                let (name, alias) = rest.split_at(rest.find('.').unwrap_or(rest.len()));
                (module, format!("hashicorp/{name}"), alias)
            }
        };
        Some(Self {
            display: format!("{module}{}{alias}", source.rsplit('/').next()?),
            label: format!("{}{alias}", module.replace("module.", "")),
            source,
        })
    }
}

/// An address without its `[...]` parts, whose keys are quoted and may hold anything.
pub(super) fn without_keys(address: &str) -> String {
    let (mut inside, mut quoted, mut escaped) = (false, false, false);
    let is_kept = |c: &char| {
        let was_inside = inside;
        match c {
            _ if escaped => escaped = false,
            '\\' => escaped = true,
            '"' => quoted = !quoted,
            '[' | ']' if !quoted => inside = *c == '[',
            _ => {}
        }
        !inside && !was_inside
    };
    address.chars().filter(is_kept).collect()
}

/// Lower-case words, joined by hyphens.
pub(super) fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_ascii_lowercase()
}

/// What a name is made from.
pub(super) struct NameRequest<'a> {
    /// Names need to differ only within this.
    pub scope: &'a str,
    pub label: String,
    /// Tells it from every other.
    pub address: &'a str,
}

/// A valid name for each. All that would share one get a hash of their address, so their order does not matter.
pub(super) fn names(requests: &[NameRequest]) -> Vec<String> {
    let slugs: Vec<_> = requests.iter().map(|request| slug(&request.label)).collect();
    let mut counts = HashMap::<_, usize>::new();
    requests
        .iter()
        .zip(&slugs)
        .for_each(|(request, slug)| *counts.entry((request.scope, slug)).or_default() += 1);
    let name = |(request, slug): (&NameRequest, &String)| {
        if (1..=MAX_NAME).contains(&slug.len()) && counts[&(request.scope, slug)] == 1 {
            return slug.clone();
        }
        let start = &slug[..slug.len().min(MAX_NAME - HASH - 1)];
        self::slug(&format!("{start}-{}", digest(HASH, &[request.address])))
    };
    requests.iter().zip(&slugs).map(name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_provider_address_is_read() {
        for (text, source, display, label) in [
            (r#"provider["registry.test/Acme/cloud"]"#, "acme/cloud", "cloud", ""),
            (r#"provider["registry.test/acme/cloud"].west"#, "acme/cloud", "cloud.west", "west"),
            (r#"provider["r.test/acme/cloud"].by["eu"]"#, "acme/cloud", r#"cloud.by["eu"]"#, "by-eu"),
            (r#"module.net.provider["r.test/acme/cloud"]"#, "acme/cloud", "module.net.cloud", "net"),
            ("provider.cloud.west", "hashicorp/cloud", "cloud.west", "west"),
        ] {
            let parsed = ProviderRef::parse(text).unwrap();
            assert_eq!([parsed.source, parsed.display, slug(&parsed.label)], [source, display, label]);
        }
        assert_eq!(ProviderRef::parse("cloud"), None);
    }

    #[test]
    fn a_key_may_hold_brackets_and_quotes() {
        assert_eq!(without_keys(r#"module.a["x]\"[."].module.b[0]."#), "module.a.module.b.");
    }

    #[test]
    fn names_are_valid_and_differ_within_a_scope() {
        let long = "x".repeat(70);
        let labels = [("a", "web_1"), ("a", "Web[1]"), ("b", "web_1"), ("a", "日本"), ("a", &long)];
        let names =
            names(&labels.map(|(scope, label)| NameRequest { scope, label: label.into(), address: label }));
        assert!(names[0] != names[1] && names[..2].iter().all(|name| name.starts_with("web-1-")));
        assert_eq!((&*names[2], names[3].len(), names[4].len()), ("web-1", HASH, MAX_NAME));
    }
}
