//! What processes cost, from `/proc`.

use std::fs;
use std::time::Duration;

/// The length of `USER_HZ`'s tick, which is the same on every Linux.
const TICK: Duration = Duration::from_millis(10);

/// The CPU time of a process itself, and that of the children which it has reaped.
pub fn cpu(pid: u32) -> (Duration, Duration) {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
    let after_name = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
    let ticks: Vec<u32> = after_name.skip(11).take(4).filter_map(|it| it.parse().ok()).collect();
    let [user, system, reaped_user, reaped_system] = ticks[..] else { return Default::default() };
    (TICK * (user + system), TICK * (reaped_user + reaped_system))
}

/// The resident memory of a process, in bytes. One that has ended has none.
pub fn resident(pid: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next());
    Some(kilobytes?.parse::<u64>().ok()? << 10)
}

/// Whether a process exists and is no zombie.
pub fn is_alive(pid: u32) -> bool {
    resident(pid).is_some()
}

/// The children of a process that it has not reaped.
pub fn children(pid: u32) -> Vec<u32> {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    let lists = threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok());
    lists.collect::<Vec<_>>().join(" ").split_whitespace().filter_map(|pid| pid.parse().ok()).collect()
}
