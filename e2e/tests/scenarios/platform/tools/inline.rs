//! `holdfast import` of rules and routes that were written inline.

use holdfast_e2e::{
    host::{Run, Toolset, cache_dir},
    operator::holdfast,
    prelude::*,
    tofu::Tofu,
};

scenarios![inline_rules_and_routes_become_objects_that_guard_them];

const KINDS: [Kind; 9] = [
    aws::VPC,
    aws::SECURITY_GROUP,
    Kind::new("aws_internet_gateway", "ec2", "InternetGateway"),
    Kind::new("aws_route_table", "ec2", "RouteTable"),
    Kind::new("aws_route", "ec2", "Route"),
    Kind::new("aws_security_group_rule", "ec2", "SecurityGroupRule"),
    Kind::new("aws_vpc_security_group_ingress_rule", "ec2", "SecurityGroupIngressRule"),
    Kind::new("aws_network_acl", "ec2", "NetworkACL"),
    Kind::new("aws_network_acl_rule", "ec2", "NetworkACLRule"),
];

async fn inline_rules_and_routes_become_objects_that_guard_them(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let tofu = Tofu::new(aws.cloud(), include_str!("inline.tf")).await?;
    tofu.apply().await?;
    tofu.run(&["apply", "-refresh-only", "-auto-approve"]).await?;
    let file = Run::current()?.folder("inline")?.join("terraform.tfstate");
    std::fs::write(&file, tofu.state().to_string())?;
    let mut command = holdfast()?;
    command.arg("import").arg(file).args(["--name-prefix", &s.name("tf")]);
    command.arg(format!("--provider-config=aws={}", aws.config().name()));
    command.arg("--provider-mirror").arg(Toolset::provider_mirror().await?);
    let output = command.arg("--cache-dir").arg(cache_dir()?.join("operator")).output().await?;
    let report = String::from_utf8(output.stderr)?;
    let lost: Vec<_> = report.lines().filter(|line| line.starts_with("left out: ")).collect();
    assert!(matches!(lost[..], [only] if only.contains("aws_s3_bucket_versioning")), "{report}");
    assert_eq!(output.status.code(), Some(2));

    let manifests: Vec<Value> = serde_saphyr::from_multiple(&String::from_utf8(output.stdout)?)?;
    let of = |kind: &'static str| manifests.iter().filter(|it| it["kind"] == kind).collect::<Vec<_>>();
    assert_eq!(["SecurityGroupRule", "Route", "NetworkACLRule"].map(|kind| of(kind).len()), [5, 1, 1]);
    let route = &of("Route")[0]["spec"]["forProvider"];
    assert_eq!(route["routeTableIdRef"]["name"], s.name("tf-public"));
    assert_eq!(route["gatewayIdRef"]["name"], s.name("tf-main"));

    let (writes, mut objects) = (aws.writes().len(), Vec::new());
    for kind in KINDS {
        aws.object(kind, "served").await?;
    }
    for manifest in KINDS.map(|kind| of(kind.kind)).concat() {
        objects.push(s.apply(manifest).await?);
    }
    for object in &objects {
        object.wait_until("is up to date", |seen| seen.is("Ready") && seen.is("UpToDate")).await?;
    }
    let sent = aws.writes().split_off(writes);
    assert!(sent.iter().all(|write| write.contains("Tag")), "{sent:?}");

    let table = objects.iter().find(|it| it.kind() == "RouteTable").context("no table")?.get().await?;
    let default = json!({"RouteTableId": table.external_name(), "DestinationCidrBlock": "0.0.0.0/0"});
    aws.call("ec2", "DeleteRoute", default).await?;
    eventually("the route is back", async || {
        let tables =
            aws.call("ec2", "DescribeRouteTables", json!({"RouteTableIds": [table.external_name()]})).await?;
        Ok(tables.to_string().contains("0.0.0.0/0").then_some(()))
    })
    .await
}
