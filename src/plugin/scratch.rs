//! A private folder for one provider's socket and temporary files, or for a download.
//!
//! The socket has no authentication, so only our user may enter the folder. Its owner holds a lock on it, which the
//! kernel releases even after `kill -9`: any folder that can be locked is abandoned, and is swept away.

use std::{
    fs::{self, File, Permissions},
    io,
    os::unix::fs::{MetadataExt, PermissionsExt},
    path::{Path, PathBuf},
};

const PREFIX: &str = "holdfast-plugin";

/// A folder that is removed on drop.
#[derive(Debug)]
pub(crate) struct Scratch {
    path: PathBuf,
    _lock: File,
}

impl Scratch {
    /// Makes a folder in `parent`, and removes those that dead operators left there.
    pub(crate) fn create(parent: &Path) -> io::Result<Self> {
        remove_abandoned(parent);
        // It takes the name that sweeps look for only once it is locked.
        let unnamed =
            tempfile::Builder::new().permissions(Permissions::from_mode(0o700)).tempdir_in(parent)?;
        let lock = File::open(unnamed.path())?;
        lock.lock()?;
        let path = parent.join(format!("{PREFIX}-{:016x}", fastrand::u64(..)));
        fs::rename(unnamed.keep(), &path)?;
        Ok(Self { path, _lock: lock })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        remove(&self.path);
    }
}

fn remove_abandoned(parent: &Path) {
    let user = rustix::process::geteuid().as_raw();
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let ours = entry.file_name().to_string_lossy().starts_with(PREFIX)
            && entry.metadata().is_ok_and(|metadata| metadata.is_dir() && metadata.uid() == user);
        if ours && File::open(entry.path()).is_ok_and(|folder| folder.try_lock().is_ok()) {
            remove(&entry.path());
        }
    }
}

fn remove(path: &Path) {
    if let Err(error) = fs::remove_dir_all(path) {
        tracing::debug!(path = %path.display(), %error, "cannot remove a provider's folder");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_abandoned_folders_are_swept() {
        let parent = tempfile::tempdir().unwrap();
        let live = Scratch::create(parent.path()).unwrap();
        let [abandoned, foreign] = ["holdfast-plugin-dead", "other"].map(|name| parent.path().join(name));
        fs::create_dir_all(abandoned.join("socket")).unwrap();
        fs::create_dir(&foreign).unwrap();

        let dropped = Scratch::create(parent.path()).unwrap().path().to_owned();

        assert_eq!([&abandoned, &dropped, &foreign].map(|path| path.exists()), [false, false, true]);
        assert_eq!(fs::metadata(live.path()).unwrap().mode() & 0o777, 0o700);
    }
}
