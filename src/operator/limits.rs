//! What the container allows this process: open files and memory.

use std::{fs, path::Path};

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// Each served kind holds a socket, and containerd 2 starts a container with 1,024 open files at most.
pub fn raise_open_files() {
    let Rlimit { maximum, .. } = getrlimit(Resource::Nofile);
    if let Err(error) = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum }) {
        tracing::warn!(%error, "cannot raise the limit on open files");
    }
}

/// The lowest memory limit, in bytes, of this process's cgroup and those above it.
pub fn memory() -> Option<u64> {
    memory_in(&fs::read_to_string("/proc/self/cgroup").ok()?, Path::new("/sys/fs/cgroup"))
}

/// Each line of `cgroups` is `ID:CONTROLLERS:PATH`. In a container the mount may begin anywhere along that path.
fn memory_in(cgroups: &str, mount: &Path) -> Option<u64> {
    let limit = |line: &str| {
        let (controllers, path) = line.split_once(':')?.1.split_once(':')?;
        let (root, file) = match controllers {
            "" => (mount.to_owned(), "memory.max"),
            "memory" => (mount.join("memory"), "memory.limit_in_bytes"),
            _ => return None,
        };
        let read = |cgroup: &Path| fs::read_to_string(root.join(cgroup).join(file)).ok()?.trim().parse().ok();
        Path::new(path.trim_start_matches('/')).ancestors().filter_map(read).min()
    };
    cgroups.lines().filter_map(limit).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limit(cgroups: &str, files: &[(&str, &str)]) -> Option<u64> {
        let mount = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let file = mount.path().join(name);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, text).unwrap();
        }
        memory_in(cgroups, mount.path())
    }

    #[test]
    fn the_lowest_limit_on_the_way_up_counts_in_either_version_of_cgroups() {
        assert_eq!(limit("0::/\n", &[("memory.max", "4096\n")]), Some(4096));
        assert_eq!(limit("0::/\n", &[("memory.max", "max\n")]), None);
        assert_eq!(
            limit("0::/pod/app\n", &[("pod/memory.max", "10\n"), ("pod/app/memory.max", "20\n")]),
            Some(10)
        );
        let first = "4:memory:/pod/app\n1:cpu:/other\n0::/\n";
        assert_eq!(
            limit(first, &[("memory/memory.limit_in_bytes", "30\n"), ("other/memory.max", "1\n")]),
            Some(30)
        );
    }
}
