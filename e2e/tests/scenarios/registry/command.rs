//! What is downloaded and what is refused, through `holdfast mirror`, which needs no cluster.

use std::{
    fs,
    path::{Path, PathBuf},
};

use holdfast_e2e::{
    host::{Run, output},
    operator::holdfast,
    prelude::*,
    proxy::Proxy,
    registry::{PLATFORM, Registry, Release},
    tofu::Tofu,
};
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};

use super::{provider, release};

scenarios![
    opentofu_accepts_the_mock_and_computes_the_same_checksums,
    a_package_that_is_not_what_was_published_is_refused,
    a_network_mirror_is_held_to_its_hashes_and_to_the_pins,
    a_transfer_that_breaks_off_or_is_too_large_leaves_nothing,
    a_mirror_is_mended_and_satisfies_its_pins_offline,
    a_token_stays_with_its_host_and_no_request_goes_without_tls,
    what_cannot_be_had_says_why,
];

/// A folder to fill.
struct Mirror(PathBuf);

impl Mirror {
    fn new() -> Result<Self> {
        Ok(Self(Run::current()?.folder("mirror")?))
    }

    fn command(&self, provider: &Value) -> Result<tokio::process::Command> {
        let mut command = holdfast()?;
        command.args(["mirror", "-f"]).arg(file_of(provider)?).arg(&self.0);
        Ok(command)
    }

    async fn fill(&self, provider: &Value, flags: &[&str]) -> Result<String> {
        output(self.command(provider)?.args(flags)).await
    }

    /// Checks that filling it fails with this complaint, and leaves it empty.
    async fn refuses(&self, provider: &Value, flags: &[&str], complaint: &str) -> Result<()> {
        let error = self.fill(provider, flags).await.err().with_context(|| format!("no {complaint:?}"))?;
        ensure!(error.to_string().contains(complaint), "no {complaint:?} in: {error}");
        ensure!(!error.to_string().contains("s3cret"), "a signed URL shows in: {error}");
        ensure!(fs::read_dir(&self.0)?.next().is_none(), "{complaint:?} left something behind");
        Ok(())
    }

    fn binary(&self, source: &str) -> PathBuf {
        self.0.join(format!("{source}/1.0.0/{PLATFORM}/terraform-provider-cloud_v1.0.0"))
    }
}

fn file_of(manifest: &Value) -> Result<PathBuf> {
    let file = Run::current()?.folder("manifest")?.join("provider.yaml");
    fs::write(&file, manifest.to_string())?;
    Ok(file)
}

/// A registry with version 1.0.0 of `cloud`, and the Provider of that.
async fn with_one_release() -> Result<(Registry, Release, Value)> {
    let (registry, release) = (Registry::open().await?, release("cloud", "genuine")?);
    registry.publish("cloud", "1.0.0", &release)?;
    let provider = provider(&registry.source("cloud"), "1.0.0", &[]);
    Ok((registry, release, provider))
}

fn checksums(printed: &str) -> Vec<&str> {
    printed.lines().filter_map(|line| line.strip_prefix("  - ")).collect()
}

async fn opentofu_accepts_the_mock_and_computes_the_same_checksums(_: TestContext) -> Result<()> {
    let ((registry, release, provider), mirror) = (with_one_release().await?, Mirror::new()?);
    let (source, printed) = (registry.source("cloud"), mirror.fill(&provider, &[]).await?);
    let [h1, zh] = checksums(&printed)[..] else { anyhow::bail!("no two checksums in {printed}") };
    assert_eq!((zh, fs::read_to_string(mirror.binary(&source))?), (&*release.zh(), "genuine".into()));

    registry.mirror(&source, "1.0.0", &release, &[h1]);
    let (said, lock) = Tofu::lock(&source, "1.0.0", &[]).await?;
    let key = printed.split_whitespace().skip_while(|word| *word != "key").nth(1).context("no key id")?;
    assert!(said.contains(&format!("signed, key ID {key}")), "{said}\n{printed}");
    assert!(lock.contains(h1) && lock.contains(zh), "{lock}\n{printed}");
    for flag in
        [format!("-net-mirror={}", registry.mirror_url()), format!("-fs-mirror={}", mirror.0.display())]
    {
        assert!(Tofu::lock(&source, "1.0.0", &[&flag]).await?.1.contains(h1), "{flag}");
    }
    Ok(())
}

async fn a_package_that_is_not_what_was_published_is_refused(_: TestContext) -> Result<()> {
    let ((registry, good, unpinned), mirror) = (with_one_release().await?, Mirror::new()?);
    let other = release("cloud", "forged")?;
    let half = good.archive[..good.archive.len() / 2].to_vec();
    for (release, complaint) in [
        (Release { archive: other.archive.clone(), ..good.clone() }, "does not have the checksum"),
        (Release { archive: half.clone(), ..good.clone() }, "does not have the checksum"),
        (
            Release { archive: other.archive.clone(), shasum: other.shasum.clone(), ..good.clone() },
            "list lacks",
        ),
        (
            Release { signature: good.signature.clone(), keys: good.keys.clone(), ..other.clone() },
            "not signed by",
        ),
        (Release { keys: good.keys.clone(), ..other.clone() }, "not signed by"),
        (Release { keys: Vec::new(), ..other.clone() }, "gives no signing key"),
        (Release::of_archive(half)?, "is damaged"),
        (Release::of(&[("terraform-provider-cloud", b""), ("../../out", b"")])?, "leads out of its folder"),
        (release("rain", "")?, "has no terraform-provider-cloud"),
    ] {
        registry.publish("cloud", "1.0.0", &release)?;
        mirror.refuses(&unpinned, &[], complaint).await?;
    }
    // Whoever runs a registry can sign anything with a key of their own. Only a pin stops that.
    registry.publish("cloud", "1.0.0", &other)?;
    let pinned = provider(&registry.source("cloud"), "1.0.0", &[&good.zh()]);
    mirror.refuses(&pinned, &[], "which spec.checksums does not list").await
}

async fn a_network_mirror_is_held_to_its_hashes_and_to_the_pins(_: TestContext) -> Result<()> {
    const SOURCE: &str = "registry.opentofu.org/acme/cloud";
    let (server, good, forged) =
        (Registry::open().await?, release("cloud", "genuine")?, release("cloud", "forged")?);
    let (mirror, url) = (Mirror::new()?, server.mirror_url());
    let (flags, unpinned) = (["--network-mirror", &url], provider("acme/cloud", "1.0.0", &[]));
    mirror.refuses(&unpinned, &flags, "has no registry.opentofu.org/acme/cloud 1.0.0").await?;
    server.mirror(SOURCE, "1.0.0", &good, &[]);
    let printed = Mirror::new()?.fill(&unpinned, &flags).await?;

    for checksum in checksums(&printed) {
        let pinned = provider("acme/cloud", "1.0.0", &[checksum]);
        server.mirror(SOURCE, "1.0.0", &forged, &[checksum]);
        mirror.refuses(&unpinned, &flags, "does not have the checksum").await?;
        server.mirror(SOURCE, "1.0.0", &forged, &[&forged.zh()]);
        mirror.refuses(&pinned, &flags, "spec.checksums does not list").await?;
        server.mirror(SOURCE, "1.0.0", &good, &["h9:future", checksum]);
        assert_eq!(Mirror::new()?.fill(&pinned, &flags).await?, printed);
    }
    assert_eq!(checksums(&printed).len(), 2);
    Ok(())
}

async fn a_transfer_that_breaks_off_or_is_too_large_leaves_nothing(_: TestContext) -> Result<()> {
    let (mirror, provider) = (Mirror::new()?, provider("acme/cloud", "1.0.0", &[]));
    for (length, complaint) in [(100, "broke off after 4 bytes"), (1 << 31, "is larger than 1024 MiB")] {
        let url = announcing(length).await?;
        mirror.refuses(&provider, &["--network-mirror", &url], complaint).await?;
    }
    Ok(())
}

/// A network mirror on loopback that announces an archive of `length` bytes, and sends four.
async fn announcing(length: usize) -> Result<String> {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
    let url = format!("http://{}", listener.local_addr()?);
    let listing = json!({"archives": {PLATFORM: {"url": "a.zip"}}}).to_string();
    tokio::spawn(async move {
        for (length, body) in [(listing.len(), &*listing), (length, "PK..")] {
            let mut stream = BufReader::new(listener.accept().await?.0);
            while stream.read_line(&mut String::new()).await? > 2 {}
            stream
                .write_all(format!("HTTP/1.1 200 OK\r\ncontent-length: {length}\r\n\r\n{body}").as_bytes())
                .await?;
        }
        anyhow::Ok(())
    });
    Ok(url)
}

async fn a_mirror_is_mended_and_satisfies_its_pins_offline(_: TestContext) -> Result<()> {
    let ((registry, release, unpinned), mirror) = (with_one_release().await?, Mirror::new()?);
    let (source, binary) = (registry.source("cloud"), mirror.binary(&registry.source("cloud")));
    let (first, second) = tokio::try_join!(mirror.fill(&unpinned, &[]), mirror.fill(&unpinned, &[]))?;
    let requests = registry.sent("*");
    assert_eq!([&mirror.fill(&unpinned, &[]).await?, &second], [&first; 2]);

    // This binary is no provider, so a complaint about starting it means that it passed its pin.
    let pinned = provider(&source, "1.0.0", &[&release.zh()]);
    assert!(crds(&mirror.0, &pinned).await?.contains("cannot start the provider"));
    fs::write(&binary, "changed")?;
    assert!(crds(&mirror.0, &pinned).await?.contains("spec.checksums does not list"));
    assert_eq!(registry.sent("*"), requests);

    assert_eq!(mirror.fill(&unpinned, &[]).await?, first);
    assert_eq!(fs::read_to_string(binary)?, "genuine");
    assert_eq!(fs::read_dir(&mirror.0)?.count(), 1);
    Ok(())
}

/// Why `holdfast crds` fails.
async fn crds(mirror: &Path, provider: &Value) -> Result<String> {
    let mut crds = holdfast()?;
    crds.args(["crds", "-f"]).arg(file_of(provider)?).arg("--provider-mirror").arg(mirror);
    Ok(output(&mut crds).await.err().context("it did not fail")?.to_string())
}

async fn a_token_stays_with_its_host_and_no_request_goes_without_tls(_: TestContext) -> Result<()> {
    let ((registry, _, provider), mirror) = (with_one_release().await?, Mirror::new()?);
    let variable = format!("TF_TOKEN_{}", registry.host().replace('.', "_"));
    let private = registry.on("GET /v1/*").refuse(CloudError::new(401, "", "Unauthorized"));
    mirror.refuses(&provider, &[], &format!("set {variable}")).await?;
    private.discard();
    registry.on("GET /v1/*").once().replace("https://", "http://");
    mirror.refuses(&provider, &[], "it is not HTTPS").await?;
    let distrustful = output(mirror.command(&provider)?.env("SSL_CERT_FILE", "/dev/null")).await;
    assert!(distrustful.is_err_and(|error| error.to_string().contains("certificate")));

    let before = registry.sent("*");
    output(mirror.command(&provider)?.env(variable, "token")).await?;
    let calls = registry.calls("*").split_off(before);
    let tokens: Vec<_> =
        calls.iter().map(|call| (call.host == registry.host(), call.header("authorization"))).collect();
    assert_eq!(tokens, [[(true, "Bearer token"); 5].as_slice(), &[(false, "")]].concat());
    Ok(())
}

async fn what_cannot_be_had_says_why(_: TestContext) -> Result<()> {
    let ((registry, release, good), mirror) = (with_one_release().await?, Mirror::new()?);
    mirror
        .refuses(&good, &["--allowed-sources", "acme/*,other.test/*"], "add it to --allowed-sources")
        .await?;
    assert_eq!(registry.sent("*"), 0);

    registry.publish("cloud", "1.10.0", &release)?;
    let cloud = registry.source("cloud");
    for (provider, flags, complaint) in [
        (provider(&cloud, "2.0.0", &[]), &[][..], "its latest are [1.10.0, 1.0.0]"),
        (provider(&registry.source("rain"), "1.0.0", &[]), &[], "has no provider"),
        (good, &["--platform", "plan9/mips"], "for plan9_mips"),
        (provider(&cloud, "~> 1.0", &[]), &[], "write an exact one"),
        (provider(&cloud, "1.0.0", &["sha256:0"]), &[], "provider.yaml:1: spec.checksums"),
        (provider("acme/cloud", "1.0.0", &[]), &[], "terraform.json: tunnel error: unsuccessful"),
    ] {
        mirror.refuses(&provider, flags, complaint).await?;
    }
    assert!(Proxy::shared().await?.refused_hosts().contains(&"registry.opentofu.org".into()));
    Ok(())
}
