//! A provider of cluster-scoped kinds reads what its config names, and nothing else of the operator's.

use std::{fs, os::unix::fs::symlink, path::Path};

use holdfast_e2e::{host::Run, prelude::*};

use crate::credentials::{at_testenv, credentials_file, role, tokens};

scenarios![a_manifest_uploads_only_what_was_allowed_and_credentials_still_work];

const S3_OBJECT: Kind = Kind::new("aws_s3_object", "s3", "Object");

/// One scenario, since each step needs an operator with flags and variables of its own.
async fn a_manifest_uploads_only_what_was_allowed_and_credentials_still_work(s: Private) -> Result<()> {
    let (private, public) = (Run::current()?.folder("private")?, Run::current()?.folder("public")?);
    fs::write(private.join("token"), "the operator's token")?;
    fs::write(public.join("page"), "for everyone")?;
    let operator = s.operator().env("PLANTED_PASSWORD", "planted").env("ASKED_FOR", "passed");
    operator
        .flag("--provider-readable", &public.to_string_lossy())
        .flag("--provider-env", "ASKED_*")
        .restart()
        .await?;
    let aws = s.aws().await?;
    let bucket = s.name("bucket");
    aws.call("s3", "CreateBucket", json!({"Bucket": bucket})).await?;

    // The credentials lie beside the token.
    let file = private.join("credentials");
    fs::write(&file, credentials_file(&aws))?;
    let by_file =
        json!({"accessKeySecretRef": null, "secretKeySecretRef": null, "sharedCredentialsFiles": [file]});
    aws.configure(json!({"config": by_file})).await?;
    aws.config().wait_until("it is current and Ready", |it| it.is_current() && it.is("Ready=True")).await?;

    let environ = format!("/proc/{}/environ", operator.process()?.pid());
    let upload =
        |name, source| aws.create(S3_OBJECT, name, json!({"bucket": bucket, "key": name, "source": source}));
    for (name, source) in [("token", private.join("token")), ("environ", environ.into())] {
        let refused = upload(name, source).await?;
        refused.says("permission denied").await?;
        refused.erase().await?;
    }
    assert_eq!(aws.sent("PUT *"), 0);
    upload("page", public.join("page")).await?.ready().await?;

    let read = |pid| fs::read_to_string(format!("/proc/{pid}/environ")).ok().filter(|it| !it.is_empty());
    let environments: Vec<_> = operator.provider_pids()?.into_iter().filter_map(read).collect();
    assert!(environments.iter().any(|it| it.contains("ASKED_FOR=passed")));
    assert!(environments.iter().all(|it| !it.contains("PLANTED_PASSWORD") && !it.contains("POD_NAME")));

    a_mounted_token_is_followed_as_it_rotates(&aws).await?;
    the_status_admits_a_kernel_without_landlock(&s).await
}

async fn a_mounted_token_is_followed_as_it_rotates(aws: &Account<Aws>) -> Result<()> {
    let volume = Run::current()?.folder("volume")?;
    project(&volume, "first")?;
    symlink("..data/token", volume.join("token"))?;
    // Each session has run out by the time it arrives, so the same process must read the file again.
    aws.on("AssumeRoleWithWebIdentity").replace("<Expiration>2", "<Expiration>1");
    let token = json!({"source": "Filesystem", "fs": {"path": volume.join("token")}});
    let identity = json!({"roleARN": role(aws, "ci"), "roleSessionName": "holdfast", "tokenConfig": token});
    let credentials = json!({"source": "WebIdentity", "webIdentity": identity});
    aws.configure(at_testenv(
        json!({"credentials": credentials, "config": {"sharedCredentialsFiles": null}}),
    ))
    .await?;
    for token in ["first", "second"] {
        eventually(token, || async { Ok(tokens(aws).contains(&token.into()).then_some(())) }).await?;
        project(&volume, "second")?;
    }
    Ok(())
}

/// Writes a token as the kubelet does: into a new folder, at which it then points a link.
pub fn project(volume: &Path, token: &str) -> Result<()> {
    let folder = format!("..{}", Run::current()?.serial());
    fs::create_dir(volume.join(&folder))?;
    fs::write(volume.join(&folder).join("token"), token)?;
    symlink(folder, volume.join("..new"))?;
    Ok(fs::rename(volume.join("..new"), volume.join("..data"))?)
}

async fn the_status_admits_a_kernel_without_landlock(s: &Private) -> Result<()> {
    let provider = s.cluster().object("holdfast.dev/v1alpha1", "Provider", None, "aws").await?;
    provider.wait("Confined=True/Landlock").await?;
    s.operator().kill().await?;
    let runtime = tokio::runtime::Handle::current();
    let spawn = || {
        let _runtime = runtime.enter();
        hide_landlock()?;
        s.operator().spawn()
    };
    std::thread::scope(|scope| scope.spawn(spawn).join()).ok().context("the thread panicked")??;
    assert!(provider.wait("Confined=False/NoLandlock").await?.is("Ready=True"));
    Ok(())
}

/// Makes Landlock seem missing, as an older kernel would, to this thread and the processes that it starts.
#[expect(unsafe_code, reason = "the standard library has no seccomp")]
fn hide_landlock() -> Result<()> {
    let step = |code: u32, jf, k| libc::sock_filter { code: code as u16, jt: 0, jf, k };
    let mut steps = [
        step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        step(libc::BPF_JMP | libc::BPF_JEQ | libc::BPF_K, 1, libc::SYS_landlock_create_ruleset as u32),
        step(libc::BPF_RET | libc::BPF_K, 0, libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32),
        step(libc::BPF_RET | libc::BPF_K, 0, libc::SECCOMP_RET_ALLOW),
    ];
    let program = libc::sock_fprog { len: steps.len() as u16, filter: steps.as_mut_ptr() };
    // SAFETY: the kernel copies the program, which outlives the call.
    let is_set = unsafe {
        libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1usize, 0usize, 0usize, 0usize) == 0
            && libc::prctl(libc::PR_SET_SECCOMP, libc::SECCOMP_MODE_FILTER as usize, &raw const program) == 0
    };
    ensure!(is_set, "cannot filter system calls: {}", std::io::Error::last_os_error());
    Ok(())
}
