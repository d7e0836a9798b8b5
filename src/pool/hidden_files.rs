//! Hides a ClusterProviderConfig's credential files from the tenants that use it.
//!
//! One process reads both the credentials and any file that a manifest names, so the kernel cannot tell the two
//! apart. The provider is therefore given copies, in a folder whose name is secret, and cannot open the originals.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use crate::{api::digest, plugin::Scratch, random};

/// A larger file is not a credential.
const MAX_BYTES: u64 = 1 << 20;
/// How soon a rotated token reaches its copy.
const REFRESH: Duration = Duration::from_secs(1);

/// The copies. They are deleted when this is dropped.
pub struct HiddenFiles {
    /// Each original, longest name first, and its copy.
    copies: Vec<(String, PathBuf)>,
    folder: PathBuf,
    _scratch: Scratch,
}

impl HiddenFiles {
    /// Copies the small regular files among `paths`, and keeps the copies current.
    pub fn copy(paths: &[PathBuf]) -> io::Result<Arc<Self>> {
        let scratch = Scratch::create(&env::temp_dir())?;
        let secret = u128::from_ne_bytes(random::bytes()?);
        let folder = scratch.path().join(format!("{secret:032x}"));
        fs::create_dir(&folder)?;
        let is_small =
            |path: &&PathBuf| path.metadata().is_ok_and(|it| it.is_file() && it.len() <= MAX_BYTES);
        let place = |path: &PathBuf| {
            let original = path.to_string_lossy().into_owned();
            // Some SDKs go by the extension.
            let copy =
                folder.join(digest(16, &[&original])).with_extension(path.extension().unwrap_or_default());
            (original, copy)
        };
        let mut copies: Vec<_> = paths.iter().filter(is_small).map(place).collect();
        copies.sort_by_key(|(original, _)| std::cmp::Reverse(original.len()));
        let files = Arc::new(Self { copies, folder, _scratch: scratch });
        files.refresh()?;
        let weak = Arc::downgrade(&files);
        tokio::spawn(async move {
            while let Some(files) = weak.upgrade().filter(|files| !files.copies.is_empty()) {
                if let Ok(Err(error)) = tokio::task::spawn_blocking(move || files.refresh()).await {
                    tracing::debug!(%error, "cannot refresh the copy of a credential file");
                }
                tokio::time::sleep(REFRESH).await;
            }
        });
        Ok(files)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// What no message may show.
    pub fn secret(&self) -> &str {
        self.folder.file_name().and_then(|name| name.to_str()).unwrap_or_default()
    }

    /// `text`, naming the copies where it named the originals.
    pub fn redirect(&self, text: &str) -> String {
        let in_home = text.strip_prefix("~/").and_then(|rest| Some(env::home_dir()?.join(rest)));
        let whole = in_home.unwrap_or_else(|| text.into());
        if let Some((_, copy)) = self.copies.iter().find(|(original, _)| Path::new(original) == whole) {
            return copy.to_string_lossy().into_owned();
        }
        let absolute = self.copies.iter().filter(|(original, _)| original.starts_with('/'));
        absolute.fold(text.into(), |text, (original, copy)| text.replace(original, &copy.to_string_lossy()))
    }

    fn refresh(&self) -> io::Result<()> {
        for (original, copy) in &self.copies {
            let bytes = fs::read(original)?;
            let bytes = str::from_utf8(&bytes).map_or(bytes.clone(), |text| self.redirect(text).into());
            if fs::read(copy).ok().as_ref() != Some(&bytes) {
                let draft = self.folder.join("draft");
                fs::write(&draft, bytes)?;
                fs::rename(draft, copy)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_copy_names_the_other_copies_and_follows_its_original() {
        let root = tempfile::tempdir().unwrap();
        let [key, token] = ["key.json", "token"].map(|name| root.path().join(name));
        fs::write(&key, format!(r#"{{"file": "{}"}}"#, token.display())).unwrap();
        fs::write(&token, "old").unwrap();
        let files = HiddenFiles::copy(&[key.clone(), token.clone(), root.path().into()]).unwrap();
        let [key_copy, token_copy] = [&key, &token].map(|path| files.redirect(path.to_str().unwrap()));

        assert!(key_copy.contains(files.secret()) && key_copy.ends_with(".json"));
        assert_eq!(fs::read_to_string(key_copy).unwrap(), format!(r#"{{"file": "{token_copy}"}}"#));
        fs::write(&token, "new").unwrap();
        files.refresh().unwrap();
        assert_eq!(fs::read_to_string(token_copy).unwrap(), "new");
    }
}
