//! States that OpenTofu made: everything goes Ready, and nothing is created, replaced or deleted.

use std::{fs, os::unix::fs::MetadataExt};

use holdfast::catalog::Catalog;
use holdfast_e2e::{host::Run, prelude::*, tofu::Tofu};

use super::{Imported, import};

scenarios![
    an_aws_stack_is_observed_and_then_adopted,
    azure_resources_are_adopted,
    google_resources_are_adopted,
    openstack_resources_are_adopted,
];

/// Imports for this account, and applies the result as a person would. Returns once all of it has settled,
/// and unless it only observes, has been taken out of the cluster again.
async fn adopt<C: Cloud>(
    s: &Scenario,
    account: &Account<C>,
    state: &Value,
    flags: &[&str],
) -> Result<(Imported, Vec<Snapshot>)> {
    let name = C::PROVIDER.source.rsplit('/').next().unwrap_or_default();
    let (prefix, config) = (s.name("tf"), format!("{name}={}", account.config().name()));
    let imported =
        import(state, &[&["--name-prefix", &prefix, "--provider-config", &config], flags].concat()).await?;
    ensure!(imported.code == 0, "{}", imported.report);
    let mut objects = Vec::new();
    for manifest in &imported.objects {
        let text = |at| manifest.pointer(at).and_then(Value::as_str).unwrap_or_default();
        let address = text("/metadata/annotations/holdfast.dev~1terraform-address");
        let group = text("/apiVersion").split('.').next().unwrap_or_default();
        // An inline rule has its group's address.
        let written = address.split('.').find(|part| part.starts_with(&format!("{name}_")));
        let ty = Catalog::of(name)?.type_of(group, text("/kind")).or(written).context("no type")?;
        let [ty, group, kind] = [ty, group, text("/kind")].map(|it| &*it.to_owned().leak());
        objects.push(
            account
                .object(Kind::new(ty, group, kind), text("/metadata/name").trim_start_matches(&s.name("")))
                .await?,
        );
    }
    s.cluster().kubectl_apply(&(fs::read_to_string(&imported.secrets)? + &imported.yaml)).await?;
    let mut settled = Vec::new();
    for object in &objects {
        let is_settled = |it: &Snapshot| it.is_current() && it.is("Ready=True") && it.is("UpToDate=True");
        settled.push(object.wait_until("is Ready and up to date", is_settled).await?);
    }
    if !flags.contains(&"--observe-only") {
        futures::future::try_join_all(objects.iter().map(Object::erase)).await?;
    }
    Ok((imported, settled))
}

async fn an_aws_stack_is_observed_and_then_adopted(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let module = Run::current()?.folder("module")?;
    fs::write(module.join("main.tf"), include_str!("team.tf"))?;
    let tofu =
        Tofu::new(aws.cloud(), &include_str!("shop.tf").replace("./team", &module.to_string_lossy())).await?;
    let mut west = aws.in_region("eu-west-1").settings();
    (west["alias"], west["default_tags"]) = (json!("west"), json!({"tags": {"owner": "platform"}}));
    tofu.declare(&json!({"provider": {"aws": west}}))?;
    tofu.run(&["get"]).await?;
    tofu.apply().await?;
    tofu.run(&["taint", "aws_iam_group.broken"]).await?;
    let (state, made, writes) = (tofu.state(), aws.inventory().await?, aws.writes().len());
    let west = format!("--provider-config=aws.west={}", aws.config().name());

    let (observing, _) = adopt(&s, &aws, &state, &[&west, "--observe-only"]).await?;
    assert_eq!((observing.objects.len(), aws.writes().len()), (19, writes));

    let (imported, settled) = adopt(&s, &aws, &state, &[&west]).await?;
    let marks = aws.writes().split_off(writes);
    assert!(
        !marks.is_empty() && marks.iter().all(|it| it.contains("Tag") || it.contains("tags")),
        "{marks:?}"
    );
    assert_eq!(aws.inventory().await?, made);
    for (manifest, object) in imported.objects.iter().zip(&settled) {
        assert_eq!(
            object.at("/spec/forProvider"),
            &manifest["spec"]["forProvider"],
            "kubectl read it otherwise"
        );
        let given = &manifest["metadata"]["annotations"]["crossplane.io/external-name"];
        assert!(given == object.external_name() || manifest["kind"] == "SecurityGroupRule", "{manifest}");
    }
    let far = aws.in_region("eu-west-1").only(aws::VPC).await?.document.to_string();
    assert!(far.contains("platform") && far.contains("holdfast-owner"), "{far}");
    has_references_and_no_secret(&s, &imported, &state)
}

fn has_references_and_no_secret(s: &Scenario, imported: &Imported, state: &Value) -> Result<()> {
    for (address, field, target) in [
        ("aws_subnet.web[0]", "vpcIdRef", "tf-main"),
        ("aws_route_table_association.web", "subnetIdRef", "tf-web-1"),
        ("aws_security_group_rule.https", "securityGroupIdRef", "tf-web"),
        (r#"module.team["Red_Team"].aws_iam_role_policy_attachment.read"#, "roleRef", "tf-team-red-team-app"),
        (r#"module.team["red-team.eu"].aws_iam_role_policy_attachment.read"#, "policyArnRef", "tf-read"),
    ] {
        assert_eq!(imported.arguments(address)[field], json!({"name": s.name(target)}), "{address}");
    }
    assert_eq!(imported.arguments("aws_ssm_parameter.password")["valueSecretRef"]["key"], "value");
    let key =
        state["resources"].as_array().into_iter().flatten().find(|it| it["type"] == "aws_iam_access_key");
    let key = key.and_then(|it| it["instances"][0]["attributes"]["secret"].as_str()).context("no key")?;
    for secret in ["planted-password", key] {
        assert!(!imported.yaml.contains(secret) && !imported.report.contains(secret));
        assert!(fs::read_to_string(&imported.secrets)?.contains(secret));
    }
    assert_eq!(fs::metadata(&imported.secrets)?.mode() & 0o777, 0o600);
    assert_eq!(imported.at("aws_iam_group.broken")["spec"]["managementPolicies"], json!(["Observe"]));
    imported.reports(&["aws_iam_group.broken", "tainted"])?;
    imported.reports(&["aws_security_group.web", "egress became objects"])?;
    imported.reports(&["aws_subnet.web[1]", "availability_zone_id is not in the manifest"])?;
    imported.reports(&["data.aws_caller_identity.this", "skipped"])?;
    imported.reports(&["output.account", "skipped"])
}

async fn adopts_all<C: Cloud>(s: &Scenario, account: Account<C>, resources: &str) -> Result<()> {
    let tofu = Tofu::new(account.cloud(), resources).await?;
    tofu.apply().await?;
    let (made, deletes) = (account.inventory().await?, account.sent("DELETE *"));
    let (imported, _) = adopt(s, &account, &tofu.state(), &[]).await?;
    assert_eq!(imported.objects.len(), resources.matches("resource \"").count());
    assert_eq!((account.inventory().await?, account.sent("DELETE *")), (made, deletes));
    Ok(())
}

async fn azure_resources_are_adopted(s: Scenario) -> Result<()> {
    adopts_all(&s, s.account::<Azure>().await?, include_str!("../tofu/azure.tf")).await
}

async fn google_resources_are_adopted(s: Scenario) -> Result<()> {
    adopts_all(&s, s.gcp().await?, include_str!("../tofu/gcp.tf")).await
}

async fn openstack_resources_are_adopted(s: Scenario) -> Result<()> {
    adopts_all(&s, s.openstack().await?, include_str!("../tofu/openstack.tf")).await
}
