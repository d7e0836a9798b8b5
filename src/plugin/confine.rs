//! Confines a provider to the files that it needs, with Landlock.
//!
//! Some resources read a file that the manifest names, such as an object's source. Unconfined, a manifest could
//! have the operator's own token uploaded.
//!
//! `/proc` is out of reach as a whole, so the environment of the operator and of other providers is too. Newer
//! kernels add what they can: signals from Linux 6.12, and other providers' sockets from 7.1. Before that, a socket
//! is hidden only by the random name of its folder, which a confined process has no way to list.

use std::{
    io,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, NetPort, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use tokio::process::Command;

/// What a program needs in order to start, to check a time zone's name, and to tell on which cloud it runs.
const LIBRARIES: [&str; 9] = [
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/nix/store",
    "/etc/ld.so.cache",
    "/dev/urandom",
    "/usr/share/zoneinfo",
    "/sys/class/dmi/id/product_name",
];

/// What it needs in order to run others.
const PROGRAMS: [&str; 5] = ["/bin", "/usr", "/etc/localtime", "/etc/passwd", "/sys/fs/cgroup"];

/// What it needs in order to resolve names and verify certificates.
const NETWORK: [&str; 10] = [
    "/etc/gai.conf",
    "/etc/hosts",
    "/etc/nsswitch.conf",
    "/etc/pki/ca-trust",
    "/etc/pki/tls/certs",
    "/etc/resolv.conf",
    "/etc/services",
    "/etc/ssl/cert.pem",
    "/etc/ssl/certs",
    "/usr/share/ca-certificates",
];

/// What a confined process may use, besides its own package and its own temporary folder.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sandbox {
    /// Files and folders to read.
    pub readable: Vec<PathBuf>,
    /// Files and folders to write.
    pub writable: Vec<PathBuf>,
    /// If set, the only TCP ports to connect to.
    pub ports: Option<Vec<u16>>,
}

impl Sandbox {
    /// Enough to start, and no more.
    pub fn minimal() -> Self {
        Self { readable: LIBRARIES.map(Into::into).into(), writable: Vec::new(), ports: None }
    }

    /// All of the system's files that a provider may need.
    pub fn system() -> Self {
        Self::minimal().with_programs().with_network()
    }

    /// Adds the system's programs.
    pub fn with_programs(mut self) -> Self {
        self.readable.extend(PROGRAMS.map(Into::into));
        self
    }

    /// Adds what reaching a server without the gate takes.
    pub fn with_network(mut self) -> Self {
        self.readable.extend(NETWORK.map(Into::into));
        self
    }

    /// Whether `path` is a file that the process could open.
    pub fn exposes(&self, path: &Path) -> bool {
        let Some(real) = path.is_file().then(|| path.canonicalize().ok()).flatten() else { return false };
        let mut roots =
            self.readable.iter().chain(&self.writable).filter_map(|root| root.canonicalize().ok());
        roots.any(|root| real.starts_with(root))
    }
}

/// Whether this kernel can confine a provider. Linux has had Landlock since 5.13.
pub fn can_confine() -> bool {
    static SUPPORTED: LazyLock<bool> = LazyLock::new(|| {
        let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        strict.handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create).is_ok()
    });
    *SUPPORTED
}

/// Whether it can also keep a provider to some ports, which came with Linux 6.7.
pub fn can_confine_ports() -> bool {
    static SUPPORTED: LazyLock<bool> = LazyLock::new(|| {
        let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        strict.handle_access(AccessNet::ConnectTcp).and_then(Ruleset::create).is_ok()
    });
    *SUPPORTED
}

/// Keeps the command's process to the sandbox.
#[expect(unsafe_code, reason = "the child must confine itself between fork and exec")]
pub(super) fn confine(command: &mut Command, sandbox: &Sandbox) -> Result<(), RulesetError> {
    let mut ruleset = Some(rules(sandbox)?);
    let restrict = move || match ruleset.take().map(RulesetCreated::restrict_self) {
        Some(Ok(_)) => Ok(()),
        _ => Err(io::ErrorKind::PermissionDenied.into()),
    };
    // SAFETY: the rules are complete, so the closure only makes system calls. It neither allocates nor takes a lock.
    unsafe { command.pre_exec(restrict) };
    Ok(())
}

/// Paths that do not exist are left out, and so are rights that this kernel cannot withhold.
fn rules(Sandbox { readable, writable, ports }: &Sandbox) -> Result<RulesetCreated, RulesetError> {
    let (read, all) = (AccessFs::from_read(ABI::V9), AccessFs::from_all(ABI::V9));
    let mut ruleset = Ruleset::default().handle_access(all)?.scope(Scope::from_all(ABI::V9))?;
    if ports.is_some() {
        ruleset = ruleset.handle_access(AccessNet::ConnectTcp)?;
    }
    ruleset
        .create()?
        .add_rules(ports.iter().flatten().map(|port| Ok(NetPort::new(*port, AccessNet::ConnectTcp))))
        .and_then(|it: RulesetCreated| {
            it.add_rules(path_beneath_rules(readable, read | AccessFs::ResolveUnix))
        })?
        .add_rules(path_beneath_rules(["/dev/null"], all))?
        .add_rules(path_beneath_rules(writable, all))
}
