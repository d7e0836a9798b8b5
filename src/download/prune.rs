//! Removes the downloads that no Provider asks for any more.
//!
//! Operators may share a cache. Each holds a shared lock on the versions that it wants, and removes only a version
//! that it can lock alone.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use super::Installer;
use crate::plugin::{Address, Schemas, platform};

/// `HOST/NAMESPACE/NAME/VERSION`.
const DEPTH: usize = 4;

/// Keeps some downloads from being pruned, until it is dropped.
#[derive(Debug, Default)]
pub struct Kept(Vec<File>);

impl Installer {
    /// Removes every download but these, and its cached schemas. What an earlier call kept must be dropped first.
    pub fn prune(&self, wanted: &[Address]) -> Kept {
        let (root, mut kept) = (self.downloads(), Kept::default());
        let wanted: Vec<_> = wanted.iter().map(|it| it.folder(&root, &platform())).collect();
        for version in (0..DEPTH).fold(vec![root], |parents, _| parents.iter().flat_map(folders_in).collect())
        {
            let Ok(lock) = File::open(&version) else { continue };
            if wanted.iter().any(|it| it.starts_with(&version)) {
                kept.0.extend(lock.try_lock_shared().is_ok().then_some(lock));
            } else if lock.try_lock().is_ok() {
                self.remove(&version);
            }
        }
        kept
    }

    fn remove(&self, folder: &Path) {
        let parts: Vec<_> = folder.iter().map(|part| part.to_string_lossy()).collect();
        if let [.., namespace, name, version] = &parts[..] {
            fs::remove_file(Schemas::cache_file(&self.cache, namespace, name, version)).ok();
        }
        match fs::remove_dir_all(folder) {
            Ok(()) => tracing::info!(folder = %folder.display(), "removed a download that is no longer used"),
            Err(error) => tracing::warn!(folder = %folder.display(), %error, "cannot remove an old download"),
        }
    }
}

/// A download that is under way is in a hidden folder.
fn folders_in(parent: &PathBuf) -> Vec<PathBuf> {
    let entries = fs::read_dir(parent).into_iter().flatten().flatten();
    let is_folder = |it: &fs::DirEntry| it.file_type().is_ok_and(|it| it.is_dir());
    let is_shown = |it: &fs::DirEntry| !it.file_name().as_encoded_bytes().starts_with(b".");
    entries.filter(|it| is_folder(it) && is_shown(it)).map(|it| it.path()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_stays_for_as_long_as_any_operator_wants_it() {
        let cache = tempfile::tempdir().unwrap();
        let installer =
            Installer { mirror: "/none".into(), cache: cache.path().into(), sources: Default::default() };
        let [old, new] = ["1.0.0", "2.0.0"].map(|it| Address::parse("acme/sample", it).unwrap());
        let [old_files, new_files] = [&old, &new].map(|it| it.folder(&installer.downloads(), &platform()));
        let (staging, schemas) = (
            installer.downloads().join(".staging/a/b/c"),
            Schemas::cache_file(cache.path(), "acme", "sample", "1.0.0"),
        );
        [&old_files, &new_files, &staging].iter().for_each(|it| fs::create_dir_all(it).unwrap());
        fs::write(&schemas, "").unwrap();

        let other = installer.prune(&[old, new.clone()]);
        installer.prune(std::slice::from_ref(&new));
        assert!(old_files.exists() && schemas.exists());

        drop(other);
        installer.prune(&[new]);
        assert!(!old_files.exists() && !schemas.exists() && new_files.exists() && staging.exists());
    }
}
