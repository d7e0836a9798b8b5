//! A network with nothing but loopback, so that no default of a provider or an SDK can reach a real host.

use std::net::UdpSocket;
use std::os::fd::AsRawFd;
use std::process::{Command, Stdio};
use std::{env, fs, io};

use anyhow::{Context, Result};
use rustix::process::{getgid, getuid};

const TRIAL: &str = "HOLDFAST_TESTENV_NAMESPACE_TRIAL";

/// Moves this process, and all that it starts, into a loopback-only network namespace if the kernel allows
/// it. Call it first in `main`: a process with threads cannot enter a user namespace.
pub fn isolate() -> Result<()> {
    if env::var_os(TRIAL).is_some() {
        std::process::exit(i32::from(enter().is_err()));
    }
    // Some systems grant the namespace and then deny its loopback, and there is no way back out.
    // So a copy of this program tries first.
    let mut copy = Command::new(env::current_exe()?);
    let trial = copy.args(env::args_os().skip(1)).env(TRIAL, "1").stdin(Stdio::null()).status()?;
    if !trial.success() {
        eprintln!(
            "This system grants no network namespace, so only the fault proxy keeps the test environment off the network."
        );
        return Ok(());
    }
    super::tools::start_installer()?;
    enter().context("entering a network namespace")
}

fn enter() -> io::Result<()> {
    if unshare(libc::CLONE_NEWNET).is_err() {
        let (uid, gid) = (getuid().as_raw(), getgid().as_raw());
        unshare(libc::CLONE_NEWUSER | libc::CLONE_NEWNET)?;
        fs::write("/proc/self/setgroups", "deny")?;
        fs::write("/proc/self/uid_map", format!("{uid} {uid} 1"))?;
        fs::write("/proc/self/gid_map", format!("{gid} {gid} 1"))?;
    }
    raise_loopback()
}

#[expect(unsafe_code, reason = "the standard library has no unshare")]
fn unshare(namespaces: libc::c_int) -> io::Result<()> {
    // SAFETY: the call takes no pointer, and these namespaces leave memory and descriptors as they are.
    checked(unsafe { libc::unshare(namespaces) })
}

#[expect(unsafe_code, reason = "the standard library cannot configure an interface")]
fn raise_loopback() -> io::Result<()> {
    let socket = UdpSocket::bind("0.0.0.0:0")?;
    let mut ifr_name = [0; libc::IFNAMSIZ];
    ifr_name[..2].copy_from_slice(&b"lo".map(|byte| byte as libc::c_char));
    let ifr_ifru = libc::__c_anonymous_ifr_ifru { ifru_flags: libc::IFF_UP as libc::c_short };
    let request = libc::ifreq { ifr_name, ifr_ifru };
    // SAFETY: SIOCSIFFLAGS reads one `ifreq`, which outlives the call.
    checked(unsafe { libc::ioctl(socket.as_raw_fd(), libc::SIOCSIFFLAGS as _, &request) })
}

fn checked(status: libc::c_int) -> io::Result<()> {
    if status == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}
