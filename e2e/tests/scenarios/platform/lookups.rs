//! Data sources, served as Lookups.

use holdfast_e2e::prelude::*;

use crate::{by_hand::reconcile_now, safety::namespace::Namespace};

scenarios![a_lookup_finds_what_exists_and_writes_nothing];

const VPC: Kind = Kind::new("aws_vpc", "ec2", "VPCLookup");
const PARAMETER: Kind = Kind::new("aws_ssm_parameter", "ssm", "ParameterLookup");
const CLUSTER_AUTH: Kind = Kind::new("aws_eks_cluster_auth", "eks", "ClusterAuthLookup");
const PASSWORD: &str = "correct-horse-battery";

struct Lookups {
    s: Private,
    aws: Account<Aws>,
}

/// One scenario, since each part needs a cluster whose Provider serves data sources.
async fn a_lookup_finds_what_exists_and_writes_nothing(s: Private) -> Result<()> {
    let aws = s.aws().await?;
    let provider = s.serve_only::<Aws>(&[aws::SUBNET.terraform_type]).await?;
    s.discard_cluster();
    provider.patch(json!({"spec": {"dataSources": ["aws_vcp"]}})).await?;
    provider.says("spec.dataSources: the provider has no data source like aws_vcp").await?;
    let sources = [VPC, PARAMETER, CLUSTER_AUTH].map(|kind| kind.terraform_type);
    provider.patch(json!({"spec": {"dataSources": sources, "scopes": ["Cluster", "Namespaced"]}})).await?;
    provider.ready().await?;

    let lookups = Lookups { s, aws };
    tokio::try_join!(lookups.by_tags(), lookups.pinned(), lookups.sensitive(), lookups.of_a_tenant())?;
    assert_eq!(lookups.aws.writes(), ["CreateSubnet", "DeleteSubnet"]);
    Ok(())
}

impl Lookups {
    async fn apply(&self, kind: Kind, name: &str, spec: Value) -> Result<Object> {
        self.s.apply(&self.aws.manifest(kind, name, json!({"spec": spec}))).await
    }

    async fn make_vpc(&self, cidr: &str) -> Result<String> {
        let tags = json!([{"ResourceType": "vpc", "Tags": [{"Key": "Name", "Value": "shared"}]}]);
        let made =
            self.aws.call("ec2", "CreateVpc", json!({"CidrBlock": cidr, "TagSpecifications": tags})).await?;
        Ok(made["Vpc"]["VpcId"].as_str().context("the VPC has no id")?.into())
    }

    async fn put_parameter(&self, name: &str, ty: &str, value: &str) -> Result<()> {
        let parameter = json!({"Name": name, "Type": ty, "Value": value, "Overwrite": true});
        self.aws.call("ssm", "PutParameter", parameter).await.map(drop)
    }

    async fn by_tags(&self) -> Result<()> {
        let lookup = self.apply(VPC, "shared", json!({"forProvider": {"tags": {"Name": "shared"}}})).await?;
        let in_it =
            json!({"vpcIdRef": {"kind": VPC.kind, "name": lookup.name()}, "cidrBlock": "10.1.0.0/24"});
        let subnet = self.aws.create(aws::SUBNET, "web", in_it).await?;
        lookup.wait("Ready=False/NoMatch").await?;

        let id = self.make_vpc("10.1.0.0/16").await?;
        assert_eq!(*lookup.ready().await?.at_provider("id"), id);
        assert_eq!(self.aws.holds_one(aws::SUBNET, &subnet).await?.document["VpcId"], id);
        let needs = super::explained(&self.s, "needs", &["subnet", subnet.name()]).await?;
        assert_eq!(needs, [format!("vpclookups.ec2.aws.holdfast.dev/{}: Ready", lookup.name())]);

        // A read that fails takes nothing away.
        let denied = self.aws.on("DescribeVpcs").refuse(CloudError::new(403, "UnauthorizedOperation", "no"));
        let seen = lookup.says("UnauthorizedOperation").await?;
        assert!(seen.is("Ready") && *seen.at_provider("id") == id, "{seen}");
        denied.discard();

        self.make_vpc("10.2.0.0/16").await?;
        let seen = lookup.wait("Ready=False/MultipleMatches").await?;
        assert!(seen.at_provider("id").is_null(), "{seen}");
        assert!(reconcile_now(&subnet).await?.is("Ready"));

        lookup.edit(json!({"cidrBlock": "10.1.0.0/16"})).await?;
        lookup.ready().await?;
        subnet.delete().await?;
        lookup.delete().await?;
        assert_eq!(self.aws.count(aws::VPC).await?, 2);
        Ok(())
    }

    async fn pinned(&self) -> Result<()> {
        let image = |seen: Snapshot| seen.at_provider("insecureValue").clone();
        self.put_parameter("image", "String", "first").await?;
        let newest = self.apply(PARAMETER, "newest", json!({"forProvider": {"name": "image"}})).await?;
        let spec = json!({"forProvider": {"name": "image"}, "resolve": "IfNotPresent"});
        let pinned = self.apply(PARAMETER, "pinned", spec).await?;
        assert_eq!(image(pinned.ready().await?), "first");

        self.put_parameter("image", "String", "second").await?;
        newest.wait_until("follows", |seen| seen.at_provider("insecureValue") == "second").await?;
        let backup = reconcile_now(&pinned).await?;
        pinned.delete().await?;
        let pinned = self.s.apply(&backup.backup()).await?;
        assert_eq!(image(pinned.ready().await?), "first");

        pinned.remove_annotation("holdfast.dev/pinned").await?;
        pinned.wait_until("moves", |seen| seen.at_provider("insecureValue") == "second").await.map(drop)
    }

    async fn sensitive(&self) -> Result<()> {
        self.put_parameter("password", "SecureString", PASSWORD).await?;
        let target = json!({"namespace": NAMESPACE, "name": self.s.name("password")});
        let spec = json!({"forProvider": {"name": "password"}, "writeConnectionSecretToRef": target});
        let lookup = self.apply(PARAMETER, "password", spec).await?;
        assert!(!lookup.ready().await?.backup().to_string().contains(PASSWORD));
        assert!(lookup.get().await?.at_provider("value").is_null());
        let secret =
            self.s.cluster().object("v1", "Secret", Some(NAMESPACE), &self.s.name("password")).await?;
        assert_eq!(secret.get().await?.secret_text("attribute.value"), PASSWORD);

        lookup.patch(json!({"spec": {"resolve": "IfNotPresent"}})).await?;
        assert!(lookup.stalled("InvalidSpec").await?.says("spec.writeConnectionSecretToRef"));
        lookup.patch(json!({"spec": {"writeConnectionSecretToRef": null}})).await?;
        let pinned = lookup.ready().await?;
        assert!(
            pinned.annotation("holdfast.dev/pinned").is_some_and(|it| !it.contains(PASSWORD)),
            "{pinned}"
        );
        Ok(())
    }

    async fn of_a_tenant(&self) -> Result<()> {
        let team = Namespace::new(&self.s).await?;
        let config = team
            .cluster_config(self.aws.cloud(), |spec| spec["endpoint"]["services"] = json!(["ssm"]))
            .await?;
        self.put_parameter("team", "String", "blue").await?;
        let named = |name: &str| json!({"spec": {"forProvider": {"name": name}}});
        let parameter = team.create(&config, PARAMETER, "team", named("team")).await?;
        assert!(parameter.stalled("InvalidSpec").await?.says("spec.allowedNamespaces"));

        config.patch(json!({"spec": {"allowedNamespaces": [team.name()]}})).await?;
        assert_eq!(parameter.ready().await?.at_provider("insecureValue"), "blue");
        let token = team.create(&config, CLUSTER_AUTH, "token", named("shop")).await?;
        let seen = token.wait_until("is decided", |seen| seen.is("Ready") || seen.is("Stalled")).await?;
        assert!(seen.is("Stalled=True/InvalidSpec") && seen.says("the identity of"), "{seen}");
        Ok(())
    }
}
