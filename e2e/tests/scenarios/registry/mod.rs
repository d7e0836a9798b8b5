//! Providers from a registry or a network mirror. Both are local, and the proxy refuses every other.

mod command;
mod operator;

use holdfast_e2e::{prelude::*, registry::Release, scenario::Case};

pub fn cases() -> Vec<Case> {
    [command::cases(), operator::cases()].into_iter().flatten().collect()
}

fn provider(source: &str, version: &str, checksums: &[&str]) -> Value {
    let spec = json!({"source": source, "version": version, "resources": ["*"], "checksums": checksums});
    let metadata = json!({"name": source.rsplit('/').next()});
    json!({"apiVersion": "holdfast.dev/v1alpha1", "kind": "Provider", "metadata": metadata, "spec": spec})
}

/// A release of the provider `name` whose binary is only this text.
fn release(name: &str, text: &str) -> Result<Release> {
    Release::of(&[(&format!("terraform-provider-{name}_v1.0.0"), text.as_bytes()), ("LICENSE", b"None.")])
}
