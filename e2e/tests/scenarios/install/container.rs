//! Runs a pod's container from the real image with podman, when `TESTENV_IMAGE` names one.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use holdfast_e2e::host::Run;
use holdfast_e2e::prelude::*;
use k8s_openapi::api::core::v1::{Pod, PodSpec};
use kube::ResourceExt;

const ACCOUNT: &str = "/var/run/secrets/kubernetes.io/serviceaccount";

pub fn image() -> Option<String> {
    std::env::var("TESTENV_IMAGE").ok()
}

/// The command that takes the place of the binary. The pod shares this run's network, and nothing else.
pub fn podman(
    image: &str,
    pod: &Pod,
    mounts: &[(String, PathBuf)],
    kubeconfig: &Path,
) -> Result<Vec<String>> {
    let PodSpec { containers, security_context, .. } = pod.spec.clone().unwrap_or_default();
    let (container, user) = (json!(containers[0]), json!(security_context));
    ensure!(container["securityContext"]["readOnlyRootFilesystem"] == true, "the root is not read-only");
    let memory = container["resources"]["limits"]["memory"].as_str().context("there is no memory limit")?;
    let (account, port) = service_account(kubeconfig)?;
    let fixed = "podman --runtime=runc run --rm --label=holdfast.dev/testenv --network=host --cgroup-manager=cgroupfs --pull=never \
        --read-only --read-only-tmpfs=false --cap-drop=ALL --security-opt=no-new-privileges --ulimit=nofile=1024:8192 \
        --ulimit=nproc=4096:4096 --env=KUBERNETES_SERVICE_HOST=127.0.0.1";
    let mut words: Vec<_> = fixed.split_whitespace().map(String::from).collect();
    words.extend([
        format!("--name={}", pod.name_any()),
        format!("--user={}:{}", user["runAsUser"], user["runAsGroup"]),
        format!("--memory={}", memory.trim_end_matches('i')),
        format!("--env=KUBERNETES_SERVICE_PORT={port}"),
        format!("--volume={}:{ACCOUNT}:ro", account.display()),
    ]);
    for (path, folder) in mounts.iter().filter(|(path, _)| path != ACCOUNT) {
        let is_mirror = path == "/providers";
        if !is_mirror {
            fs::set_permissions(folder, Permissions::from_mode(0o777))?;
        }
        words.push(format!("--volume={}:{path}:{}", folder.display(), if is_mirror { "ro" } else { "rw" }));
    }
    // podman passes on the value that it was itself given.
    words.extend(containers[0].env.iter().flatten().map(|it| format!("--env={}", it.name)));
    words.push(image.into());
    Ok(words)
}

/// What the kubelet mounts for a service account, from its kubeconfig, and the API server's port.
fn service_account(kubeconfig: &Path) -> Result<(PathBuf, String)> {
    let config: Value = serde_json::from_slice(&fs::read(kubeconfig)?)?;
    let text = |pointer| config.pointer(pointer).and_then(Value::as_str).unwrap_or_default();
    let folder = Run::current()?.folder("account")?;
    fs::write(folder.join("token"), text("/users/0/user/token"))?;
    fs::write(folder.join("namespace"), NAMESPACE)?;
    fs::write(folder.join("ca.crt"), fs::read(text("/clusters/0/cluster/certificate-authority"))?)?;
    Ok((folder, text("/clusters/0/cluster/server").rsplit(':').next().unwrap_or_default().into()))
}
