//! The environment that a provider runs in.

use std::{collections::BTreeMap, ffi::OsString, path::Path};

use wildmatch::WildMatch;

use super::Launch;

/// What every provider inherits, in either case: the way out to the network, the settings of Go's runtime, and the
/// switches that keep SDKs from a metadata service.
const INHERITED: [&str; 18] = [
    "ALL_PROXY",
    "AWS_EC2_METADATA_DISABLED",
    "CHECKPOINT_DISABLE",
    "GCE_METADATA_HOST",
    "GODEBUG",
    "GOGC",
    "GOMAXPROCS",
    "GOMEMLIMIT",
    "HOME",
    "HTTP_PROXY",
    "HTTPS_PROXY",
    "LANG",
    "NO_PROXY",
    "PATH",
    "SSL_CERT_DIR",
    "SSL_CERT_FILE",
    "TF_APPEND_USER_AGENT",
    "TZ",
];

/// Prefixes of variables that no pattern passes on: our own, the way to the cluster, registries' tokens, and switches that
/// would write request bodies to disk or change the handshake.
const WITHHELD: [&str; 6] = ["HOLDFAST_", "KUBECONFIG", "KUBERNETES_", "TF_TOKEN_", "TF_LOG", "PLUGIN_"];

/// Unless these are `off`, providers spend much of their time logging request bodies, secrets included.
const LOG_SWITCHES: [&str; 7] = [
    "TF_LOG_SDK",
    "TF_LOG_SDK_PROTO",
    "TF_LOG_SDK_MUX",
    "TF_LOG_SDK_FRAMEWORK",
    "TF_LOG_SDK_HELPER_SCHEMA",
    "TF_LOG_PROVIDER",
    "TF_LOG_AWS_BASE",
];

/// Go lets a heap double before it collects. This takes about 20 MB off a busy AWS provider, for an eighth more CPU.
const GOGC: &str = "60";

/// A public constant, by which a provider knows that it was started as a plugin.
const MAGIC_COOKIE: &str = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2";

/// Those of the operator's variables that match a pattern and may be passed on, for [`Launch::env`].
pub fn variables_like(patterns: &[String]) -> Vec<(String, String)> {
    let text = |(name, value): (OsString, OsString)| name.into_string().ok().zip(value.into_string().ok());
    std::env::vars_os().filter_map(text).filter(|(name, _)| is_asked_for(name, patterns)).collect()
}

fn is_asked_for(name: &str, patterns: &[String]) -> bool {
    patterns.iter().any(|pattern| WildMatch::new(pattern).matches(name))
        && !is_inherited(name)
        && !WITHHELD.iter().any(|prefix| name.starts_with(prefix))
}

fn is_inherited(name: &str) -> bool {
    INHERITED.contains(&&*name.to_ascii_uppercase())
}

/// The variables of the provider `name`.
pub(super) fn environment(
    inherited: impl Iterator<Item = (OsString, OsString)>,
    name: &str,
    launch: &Launch,
    scratch: &Path,
) -> BTreeMap<OsString, OsString> {
    let mut env: BTreeMap<_, _> = inherited.filter(|(key, _)| is_inherited(&key.to_string_lossy())).collect();
    env.entry("GOGC".into()).or_insert(GOGC.into());
    env.extend(LOG_SWITCHES.map(|key| (key.into(), "off".into())));
    env.insert(
        format!("TF_LOG_PROVIDER_{}", name.to_ascii_uppercase().replace('-', "_")).into(),
        "off".into(),
    );
    for (key, value) in &launch.env {
        match value.as_str() {
            "" => env.remove(&OsString::from(key)),
            value => env.insert(key.into(), value.into()),
        };
    }
    env.insert("TF_PLUGIN_MAGIC_COOKIE".into(), MAGIC_COOKIE.into());
    env.insert("PLUGIN_PROTOCOL_VERSIONS".into(), "5,6".into());
    // Older providers do not know the first of these, and put their socket in the second.
    env.extend(["PLUGIN_UNIX_SOCKET_DIR", "TMPDIR"].map(|key| (key.into(), scratch.into())));
    env
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_basics_are_inherited_and_overrides_win() {
        let inherited = ["KUBECONFIG", "OTHER_KEY", "HOME", "http_proxy", "GOGC", "NO_PROXY", "HTTPS_PROXY"];
        let inherited = inherited.into_iter().map(|key| (key.into(), "inherited".into()));
        let env = vec![("NO_PROXY".into(), String::new()), ("HTTPS_PROXY".into(), "ours".into())];
        let env = environment(
            inherited,
            "google-beta",
            &Launch { env, ..Launch::default() },
            Path::new("/scratch"),
        );
        let get = |key: &str| env.get(&OsString::from(key)).and_then(|value| value.to_str());
        assert_eq!(["KUBECONFIG", "OTHER_KEY", "NO_PROXY"].map(get), [None; 3]);
        assert_eq!(
            ["HOME", "http_proxy", "GOGC", "HTTPS_PROXY", "TF_LOG_PROVIDER_GOOGLE_BETA"].map(get),
            ["inherited", "inherited", "inherited", "ours", "off"].map(Some)
        );
    }

    #[test]
    fn no_pattern_passes_on_the_way_to_the_cluster() {
        let names = ["ARM_CLIENT_ID", "KUBECONFIG", "KUBERNETES_SERVICE_HOST", "TF_LOG_PATH", "TF_TOKEN_a"];
        assert_eq!(names.map(|name| is_asked_for(name, &["*".into()])), [true, false, false, false, false]);
        assert!(!is_asked_for("ARM_CLIENT_ID", &["AWS_*".into()]));
    }
}
