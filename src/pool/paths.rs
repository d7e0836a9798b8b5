//! The files that a config's settings and variables name, which its confined provider must be able to read.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

/// Where a pod has its token for the API server.
const SERVICE_ACCOUNT: &str = "/var/run/secrets/kubernetes.io/serviceaccount/token";
/// A larger file is not one of settings, and is not searched for the names of others.
const MAX_SETTINGS_FILE: u64 = 64 << 10;

/// What is the operator's alone. A setting may name one of its files, but opens no folder that holds one.
pub struct Private(Vec<PathBuf>);

impl Private {
    /// These paths, and the places where the operator's credentials and temporary files always are.
    pub fn new(paths: &[PathBuf]) -> Self {
        let kubeconfigs = env::var_os("KUBECONFIG").unwrap_or_default();
        let paths = paths.iter().cloned().chain([SERVICE_ACCOUNT.into(), env::temp_dir()]);
        let paths = paths
            .chain(env::split_paths(&kubeconfigs))
            .chain(env::home_dir().map(|home| home.join(".kube/config")));
        Self(paths.filter_map(|path| path.canonicalize().ok()).collect())
    }

    /// The files and folders that these texts name, and the files that those name in turn, as a key for workload
    /// identity federation names its token.
    pub fn named_by(&self, texts: &[String]) -> Vec<PathBuf> {
        let mut paths: Vec<_> = texts.iter().filter_map(|text| self.path_in(text)).collect();
        let is_small =
            |path: &&PathBuf| path.metadata().is_ok_and(|it| it.is_file() && it.len() <= MAX_SETTINGS_FILE);
        let files: Vec<_> =
            paths.iter().filter(is_small).filter_map(|it| fs::read_to_string(it).ok()).collect();
        let words = texts
            .iter()
            .chain(&files)
            .flat_map(|text| text.split(|c: char| c.is_whitespace() || "\"'=".contains(c)));
        let mentioned = words.filter(|word| word.starts_with('/')).filter_map(|word| self.path_in(word));
        paths.extend(mentioned.filter(|path| path.is_file() && !self.is_within(path)));
        paths
    }

    fn path_in(&self, text: &str) -> Option<PathBuf> {
        let path = match text.strip_prefix("~/") {
            Some(rest) => env::home_dir()?.join(rest),
            None => text.strip_prefix("unix://").unwrap_or(text).into(),
        };
        let real = path.canonicalize().ok().filter(|real| !real.starts_with("/proc"))?;
        (!real.is_dir() || (path.is_absolute() && !self.is_within(&real))).then_some(path)
    }

    /// Whether something private is at or below `path`.
    fn is_within(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|path| self.0.iter().any(|private| private.starts_with(&path)))
    }
}

/// The kubelet rotates a mounted file by pointing a link at a new one beside it, and Landlock follows inodes.
pub fn rotating(path: &Path) -> PathBuf {
    let volume = path.parent().filter(|folder| path.is_symlink() && folder.join("..data").exists());
    volume.unwrap_or(path).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_leads_to_its_token_and_no_text_leads_to_what_is_private() {
        let root = tempfile::tempdir().unwrap();
        let at = |name: &str| root.path().canonicalize().unwrap().join(name).to_string_lossy().into_owned();
        ["operator", "certificates"].iter().for_each(|folder| fs::create_dir(at(folder)).unwrap());
        let key = format!(r#"{{"file": "{}", "also": "{}"}}"#, at("token"), at("operator/token"));
        for (name, text) in [("key", &*key), ("token", "a"), ("operator/token", "b")] {
            fs::write(at(name), text).unwrap();
        }
        let private = Private(vec![at("operator/token").into()]);
        let named = |text: &str| {
            let paths =
                private.named_by(&[text.into()]).into_iter().map(|it| it.to_string_lossy().into_owned());
            paths.collect::<std::collections::BTreeSet<_>>()
        };

        assert_eq!(named(&at("key")), [at("key"), at("token")].into());
        assert_eq!(named(&key), [at("token")].into());
        assert_eq!(named(&at("certificates")), [at("certificates")].into());
        assert_eq!(named(&at("operator/token")), [at("operator/token")].into());
        for text in ["/", &at(""), &at("operator"), &at("certificates/.."), "/proc/self/environ", "src", ""] {
            assert_eq!(named(text), [].into(), "{text}");
        }
    }
}
