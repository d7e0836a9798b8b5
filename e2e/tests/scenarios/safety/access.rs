//! Who may use a ClusterProviderConfig, and for which resources.

use holdfast::lifecycle::{Annotated, CreateIntent};
use holdfast_e2e::prelude::*;

use super::{namespace::Namespace, refused, says_unless};
use crate::by_hand::*;

scenarios![
    a_cluster_config_serves_only_the_namespaces_that_it_lists,
    a_tenant_only_observes_what_it_did_not_create,
    a_tenant_cannot_adopt_by_answering_a_stall,
    a_forged_create_annotation_adopts_nothing,
];

async fn a_cluster_config_serves_only_the_namespaces_that_it_lists(context: TestContext) -> Result<()> {
    let (aws, team) = (context.tenant::<Aws>().await?, Namespace::shared(context).await?);
    let config = team.cluster_config(&aws, |_| ()).await?;
    let allow = |namespaces: Value| config.patch(json!({"spec": {"allowedNamespaces": namespaces}}));
    let (kept, dropped) = (team.group(&config, "kept").await?, team.group(&config, "dropped").await?);
    assert!(refused(&kept, "InvalidSpec").await?.says("spec.allowedNamespaces"));
    assert_eq!(aws.sent("*Group"), 0);

    allow(json!([team.name()])).await?;
    all_ready(&[kept.clone(), dropped.clone()]).await?;

    // As after an upgrade from a release in which an unset list allowed all.
    allow(Value::Null).await?;
    dropped.stalled("InvalidSpec").await?;
    kept.stalled("InvalidSpec").await?;
    kept.edit(json!({"path": "/new/"})).await?;
    dropped.begin_delete().await?;
    for object in [&kept, &dropped] {
        assert!(reconcile_now(object).await?.says("spec.allowedNamespaces"));
    }
    assert_eq!(aws.writes(), ["CreateGroup"; 2]);

    allow(json!(["*"])).await?;
    dropped.gone().await?;
    kept.ready().await?;
    assert_eq!(aws.only(aws::IAM_GROUP).await?.document["Path"], "/new/");
    Ok(())
}

/// A tenant that may use an account, in which an administrator has made a VPC and a subnet by hand.
struct Landing {
    aws: Aws,
    team: Namespace,
    config: Object,
    vpc: String,
    subnet: String,
}

impl Landing {
    async fn new(context: TestContext) -> Result<Self> {
        let (aws, team) = (context.tenant::<Aws>().await?, Namespace::shared(context).await?);
        let config =
            team.cluster_config(&aws, |spec| spec["allowedNamespaces"] = json!([team.name()])).await?;
        let vpc = make_vpc(&aws).await?;
        aws.call("ec2", "CreateSubnet", json!({"VpcId": vpc, "CidrBlock": "10.0.0.0/24"})).await?;
        let subnet = aws.only(aws::SUBNET).await?.id;
        Ok(Self { aws, team, config, vpc, subnet })
    }

    /// An object that names the administrator's subnet.
    async fn naming_theirs(&self, name: &str, policies: &[&str]) -> Result<Object> {
        let manifest = json!({
            "metadata": {"annotations": {EXTERNAL_NAME: self.subnet}},
            "spec": {"managementPolicies": policies, "forProvider": {"vpcId": self.vpc}},
        });
        self.team.create(&self.config, aws::SUBNET, name, manifest).await
    }

    /// A subnet of the tenant's own, once it is Ready.
    async fn own_subnet(&self) -> Result<Object> {
        let spec = json!({"forProvider": {"vpcId": self.vpc, "cidrBlock": "10.0.1.0/24"}});
        let subnet = self.team.create(&self.config, aws::SUBNET, "own", json!({"spec": spec})).await?;
        subnet.ready().await.map(|_| subnet)
    }
}

async fn a_tenant_only_observes_what_it_did_not_create(context: TestContext) -> Result<()> {
    let landing = Landing::new(context).await?;
    let Landing { aws, team, config, subnet, .. } = &landing;
    let by_id = landing.naming_theirs("by-id", &["*"]).await?;
    let seen = refused(&by_id, "AdoptionNotAllowed").await?;
    assert!(seen.says(subnet) && seen.says("spec.allowAdoption"), "{seen}");

    aws.call("iam", "CreateGroup", json!({"GroupName": "admins"})).await?;
    let spec = json!({"adoptionPolicy": "IfUnowned", "forProvider": {"name": "admins"}});
    let by_name = team.create(config, aws::IAM_GROUP, "by-name", json!({"spec": spec})).await?;
    refused(&by_name, "AdoptionNotAllowed").await?;

    // Having observed it gives no right to it either.
    let observer = landing.naming_theirs("observer", &["Observe"]).await?;
    assert_eq!(observer.ready().await?.at_provider("cidrBlock"), "10.0.0.0/24");
    observer.patch(json!({"spec": {"managementPolicies": ["*"]}})).await?;
    refused(&observer, "AdoptionNotAllowed").await?;

    delete_all(&[by_id, by_name, observer]).await?;
    assert_eq!(aws.writes(), [""; 0]);

    let allowed = landing.naming_theirs("allowed", &["*"]).await?;
    config.patch(json!({"spec": {"allowAdoption": true}})).await?;
    assert_eq!(allowed.ready().await?.external_name(), subnet);
    allowed.delete().await?;
    assert_eq!(aws.ids(aws::SUBNET).await?, [""; 0]);
    Ok(())
}

async fn a_tenant_cannot_adopt_by_answering_a_stall(context: TestContext) -> Result<()> {
    let landing = Landing::new(context).await?;
    let Landing { aws, team, subnet: theirs, .. } = &landing;
    let subnet = landing.own_subnet().await?;
    let own = subnet.get().await?.external_name().to_owned();
    let is_touched = || !aws.calls_where(|call| call.write && call.mentions(theirs)).is_empty();

    subnet.edit(json!({"cidrBlock": null})).await?;
    subnet.annotate(EXTERNAL_NAME, theirs).await?;
    paste(&team.s, &offer(&subnet.stalled("InvalidSpec").await?, "adopt")?).await?;
    says_unless(&subnet, "spec.allowAdoption", is_touched).await?;
    assert!(!is_touched(), "{}", aws.tail(10));

    subnet.annotate(EXTERNAL_NAME, &own).await?;
    subnet.delete().await?;
    assert_eq!(aws.ids(aws::SUBNET).await?, [theirs.as_str()]);
    Ok(())
}

/// The annotation's checksum is no secret, so a tenant can write one that names any resource.
async fn a_forged_create_annotation_adopts_nothing(context: TestContext) -> Result<()> {
    let landing = Landing::new(context).await?;
    let Landing { aws, team, config, subnet: theirs, .. } = &landing;
    let group = team.group(config, "staff").await?;
    let subnet = landing.own_subnet().await?;
    let (of_subnet, of_group) = (subnet.get().await?, group.ready().await?);
    delete_all(&[subnet.clone(), group.clone()]).await?;
    // A group has no ownership tag, so the annotation of an earlier one fits the administrator's as it is.
    aws.call("iam", "CreateGroup", json!({"GroupName": group.name()})).await?;
    let writes = aws.writes();

    let text = of_subnet.annotation(CREATE_INTENT).context("the subnet has no create annotation")?;
    let forged: CreateIntent = serde_json::from_str(&text.replace(of_subnet.external_name(), theirs))?;
    assert_eq!(Annotated::decode(Some(&forged.encode())).intent(), Some(&forged));
    let mut manifest = of_subnet.backup();
    manifest["metadata"]["annotations"][CREATE_INTENT] = json!(forged.encode());
    manifest["metadata"]["annotations"][EXTERNAL_NAME] = json!(theirs);
    manifest["spec"]["forProvider"]["cidrBlock"] = json!("10.0.0.0/24");

    for manifest in [manifest, of_group.backup()] {
        let object = team.s.apply(&manifest).await?;
        refused(&object, "AdoptionNotAllowed").await?;
        assert!(reconcile_now(&object).await?.is("Stalled=True/AdoptionNotAllowed"));
        object.begin_delete().await?;
        let is_held = |seen: &Snapshot| seen.is("Stalled") && seen.is("Ready=False/Deleting");
        object.gone_unless(is_held).await?;
    }
    assert_eq!(aws.writes(), writes);
    assert_eq!((aws.count(aws::SUBNET).await?, aws.count(aws::IAM_GROUP).await?), (1, 1));
    Ok(())
}
