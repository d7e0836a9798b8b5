//! Finds provider binaries in Terraform's unpacked filesystem mirror: `HOST/NAMESPACE/NAME/VERSION/OS_ARCH/`.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use super::{Address, FindError, platform};

/// A folder of providers.
#[derive(Clone, Debug)]
pub struct Mirror {
    root: PathBuf,
}

/// A provider's executable.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Binary {
    /// The publisher, such as `hashicorp`.
    pub namespace: String,
    /// The provider's name, such as `aws`.
    pub name: String,
    /// Its exact version.
    pub version: String,
    /// The file to run.
    pub path: PathBuf,
}

impl Binary {
    /// The executable, which may be a link to elsewhere, and the rest of its package.
    pub fn files(&self) -> Vec<PathBuf> {
        let package = self.path.parent().filter(|folder| folder.ends_with(platform()));
        [self.path.as_path()].into_iter().chain(package).map(Into::into).collect()
    }
}

impl Mirror {
    /// The mirror at `root`. It is read afresh by every search, so providers can be added at any time.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// Finds `namespace/name` under any registry host, or `host/namespace/name` under that one.
    pub fn find(&self, source: &str, version: &str) -> Result<Binary, FindError> {
        self.locate(&Address::parse(source, version)?)
    }

    /// The latest version that the mirror has of a provider.
    pub fn latest(&self, source: &str) -> Option<String> {
        let Err(FindError::Missing { available, .. }) = self.find(source, "none") else { return None };
        available.into_iter().max_by_key(|version| semver::Version::parse(version).ok())
    }

    /// Like [`find`](Self::find), for an address that has been parsed.
    pub fn locate(&self, address: &Address) -> Result<Binary, FindError> {
        let (Address { named_host, namespace, name, version }, prefix) = (address, address.file_prefix());
        let hosts = named_host.clone().map_or_else(|| entries(&self.root), |host| [host].into());
        let folder = |host: &str| self.root.join(host).join(namespace).join(name);
        let binary =
            |version: &str| hosts.iter().find_map(|host| executable(&folder(host).join(version), &prefix));
        let host = named_host.as_ref().map(|host| format!("{host}/")).unwrap_or_default();
        let path = binary(version).ok_or_else(|| FindError::Missing {
            wanted: format!("{host}{namespace}/{name} {version}"),
            expected: folder(named_host.as_deref().unwrap_or("HOST"))
                .join(version)
                .join(platform())
                .join(&prefix),
            available: hosts
                .iter()
                .flat_map(|host| entries(&folder(host)))
                .filter(|v| binary(v).is_some())
                .collect(),
        })?;
        Ok(Binary { namespace: namespace.clone(), name: name.clone(), version: version.clone(), path })
    }
}

fn entries(folder: &Path) -> BTreeSet<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
}

fn executable(version_folder: &Path, prefix: &str) -> Option<PathBuf> {
    let folder = version_folder.join(platform());
    let candidates = entries(&folder).into_iter().filter(|file| file.starts_with(prefix));
    candidates.map(|file| folder.join(file)).find(|path| path.is_file())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mirror() -> (tempfile::TempDir, Mirror) {
        let root = tempfile::tempdir().unwrap();
        for version in ["a.test/acme/cloud/1.0.0", "b.test/acme/cloud/2.0.0"] {
            let folder = root.path().join(version).join(platform());
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join("LICENSE"), "").unwrap();
            fs::write(folder.join("terraform-provider-cloud_v0"), "").unwrap();
        }
        let mirror = Mirror::new(root.path());
        (root, mirror)
    }

    #[test]
    fn any_host_serves_unless_one_is_named() {
        let (_root, mirror) = mirror();
        assert!(mirror.find("Acme/cloud", "2.0.0").unwrap().path.ends_with("terraform-provider-cloud_v0"));
        assert!(mirror.find("b.test/acme/cloud", "2.0.0").is_ok());
        assert!(mirror.find("a.test/acme/cloud", "2.0.0").is_err());
    }

    #[test]
    fn a_missing_version_lists_those_present() {
        let (root, mirror) = mirror();
        let message = mirror.find("acme/cloud", "3.0.0").unwrap_err().to_string();
        assert!(
            message
                .starts_with("provider acme/cloud 3.0.0 is not in the mirror, which has only 1.0.0, 2.0.0")
        );
        assert!(message.contains(&format!("{}/HOST/acme/cloud/3.0.0", root.path().display())));
    }

    #[test]
    fn the_latest_version_is_by_number_and_a_release_follows_its_candidates() {
        let (root, mirror) = mirror();
        let folder = |version: &str| root.path().join("b.test/acme/cloud").join(version);
        for version in ["10.0.0-rc.9", "10.0.0-rc.10", "10.0.0"] {
            std::os::unix::fs::symlink(folder("2.0.0"), folder(version)).unwrap();
            assert_eq!(mirror.latest("acme/cloud").as_deref(), Some(version));
        }
    }

    #[test]
    fn input_cannot_lead_out_of_the_mirror() {
        let (_root, mirror) = mirror();
        for source in ["../acme/cloud", "/acme/cloud", "acme/..", "cloud", "a/b/c/d", ""] {
            assert_eq!(mirror.find(source, "1.0.0"), Err(FindError::InvalidSource(source.into())));
        }
        for version in ["..", "1.0.0/../1.0.0", "/", "~> 1.0", ""] {
            assert_eq!(mirror.find("acme/cloud", version), Err(FindError::InvalidVersion(version.into())));
        }
    }
}
