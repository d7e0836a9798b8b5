//! The real Argo CD installs the operator from an empty cluster, and then keeps a folder of resources.

mod servers;

use holdfast_e2e::cluster::chart;
use holdfast_e2e::host::{command, output};
use holdfast_e2e::prelude::*;
use holdfast_e2e::scenario::Fixture;

use self::servers::{Application, ArgoCd};
use super::repository::{Repository, example, managed, provider};
use crate::by_hand::{network, tag};
use crate::install::{Bare, in_testenv};

scenarios![argo_cd_installs_syncs_heals_renames_prunes_and_rebuilds];

const FOLDER: &str = "network";

/// What a user has: a repository, a cloud account, and a cluster that follows the repository.
struct Shop<'a> {
    git: &'a Repository,
    aws: &'a Aws,
    bare: Bare,
    resources: Application,
    operator: Application,
    _argocd: ArgoCd,
}

fn vpc(name: &str, annotations: Value) -> Value {
    let mut vpc = managed(aws::VPC, name, network());
    vpc["spec"]["forProvider"]["tags"] = json!({"team": "ants"});
    vpc["metadata"]["annotations"] = annotations;
    vpc
}

fn subnet(vpc: &str) -> Value {
    managed(aws::SUBNET, "web", json!({"vpcIdRef": {"name": vpc}, "cidrBlock": "10.0.1.0/24"}))
}

fn group() -> Value {
    managed(aws::SECURITY_GROUP, "staff", json!({"name": "staff"}))
}

/// One story, since a cluster with Argo CD is costly to start.
async fn argo_cd_installs_syncs_heals_renames_prunes_and_rebuilds(bare: Bare) -> Result<()> {
    let (git, aws) = (Repository::open().await?, bare.context.tenant::<Aws>().await?);
    std::fs::create_dir(git.folder().join("charts"))?;
    output(command("cp")?.arg("-r").arg(chart()).arg(git.folder().join("charts"))).await?;
    for manifest in [provider(&aws, &[aws::VPC, aws::SUBNET]), vpc("shop", json!({})), subnet("shop")] {
        git.put(FOLDER, &manifest)?;
    }
    let (revision, create, context) = (git.commit().await?, aws.on("CreateVpc").hold(), bare.context.clone());
    let shop = Shop::open(bare, &git, &aws).await?;
    shop.bare
        .node
        .runs_pods_during(async {
            create.hit().await?;
            for name in ["shop", "web"] {
                shop.resources.calls(name, "Progressing").await?;
            }
            create.release();
            shop.is_healthy_at(&revision).await?;
            shop.nothing_is_out_of_sync_at_rest().await?;
            shop.one_commit_adds_a_type_whose_first_object_is_tainted().await?;
            shop.an_edit_by_hand_is_undone().await?;
            shop.a_rename_keeps_the_resource().await
        })
        .await?;

    let (revision, before) = (git.commit().await?, (aws.writes(), aws.inventory().await?));
    drop(shop);
    let shop = Shop::open(Bare::prepare(context).await?, &git, &aws).await?;
    shop.bare
        .node
        .runs_pods_during(async {
            shop.is_healthy_at(&revision).await?;
            assert_eq!(
                (aws.writes(), aws.inventory().await?),
                before,
                "the rebuilt cluster changed the cloud"
            );
            shop.a_protected_object_is_not_pruned().await?;
            shop.a_prune_deletes_in_order().await
        })
        .await
}

impl<'a> Shop<'a> {
    /// Applies the Applications of `examples/argocd`, both at once.
    async fn open(bare: Bare, git: &'a Repository, aws: &'a Aws) -> Result<Self> {
        bare.cluster.secret("aws", json!({"id": aws.access_key(), "secret": aws::SECRET_KEY})).await?;
        let argocd = ArgoCd::start(&bare.cluster).await?;
        let (mut operator, mut resources) =
            (example("argocd/holdfast.yaml")?.remove(0), example("argocd/resources.yaml")?.remove(0));
        for application in [&mut operator, &mut resources] {
            application["spec"]["source"]["repoURL"] = git.url().into();
            application["spec"]["source"]["targetRevision"] = "main".into();
        }
        let values = json!({"clusterId": "shop-prod", "replicas": 1, "poll": "5s"});
        operator["spec"]["source"]["helm"]["valuesObject"] = in_testenv(values).await?;
        resources["spec"]["syncPolicy"]["retry"]["backoff"] = json!({"duration": "3s", "factor": 1});
        resources["spec"]["syncPolicy"]["retry"]["limit"] = 100.into();
        let (resources, operator) = (argocd.apply(&resources).await?, argocd.apply(&operator).await?);
        Ok(Self { git, aws, bare, resources, operator, _argocd: argocd })
    }

    async fn is_healthy_at(&self, revision: &str) -> Result<()> {
        self.operator.is_healthy_at(revision).await?;
        self.resources.is_healthy_at(revision).await.map(drop)
    }

    async fn object(&self, kind: Kind, name: &str) -> Result<Object> {
        self.bare.cluster.object("ec2.aws.holdfast.dev/v1beta1", kind.kind, None, name).await
    }

    async fn nothing_is_out_of_sync_at_rest(&self) -> Result<()> {
        for application in [&self.operator, &self.resources] {
            let synced = application.0.get().await?.at("/status/operationState/startedAt").clone();
            self.aws.sees_more("DescribeVpcs", 1).await?;
            let seen = application.refresh().await?;
            assert_eq!(seen.at("/status/sync/status"), "Synced", "{seen}");
            assert_eq!(*seen.at("/status/operationState/startedAt"), synced, "it had to heal: {seen}");
        }
        Ok(())
    }

    async fn one_commit_adds_a_type_whose_first_object_is_tainted(&self) -> Result<()> {
        let denial = self.aws.on("RevokeSecurityGroupEgress").refuse(aws::unauthorized());
        self.git.put(FOLDER, &provider(self.aws, &[aws::VPC, aws::SUBNET, aws::SECURITY_GROUP]))?;
        self.git.put(FOLDER, &group())?;
        let revision = self.git.commit().await?;
        self.resources.refresh().await?;
        self.object(aws::SECURITY_GROUP, "staff").await?.wait("Tainted").await?;
        assert!(self.resources.calls("staff", "Degraded").await?.contains("UnauthorizedOperation"));
        denial.release();
        self.resources.is_healthy_at(&revision).await?;
        assert_eq!(self.aws.committed("CreateSecurityGroup"), 1);
        Ok(())
    }

    async fn an_edit_by_hand_is_undone(&self) -> Result<()> {
        let vpc = self.object(aws::VPC, "shop").await?;
        vpc.edit(json!({"tags": {"team": "bees"}})).await?;
        vpc.wait_until("is healed", |seen| seen.at("/spec/forProvider/tags/team") == "ants").await?;
        vpc.ready().await?;
        assert_eq!(tag(&self.aws.only(aws::VPC).await?.document, "team"), Some("ants"));
        Ok(())
    }

    /// Argo CD prunes the old object before it applies the new one. Nothing refers to the group to hold it up.
    async fn a_rename_keeps_the_resource(&self) -> Result<()> {
        let (before, mut renamed) = (self.aws.inventory().await?, group());
        renamed["metadata"] = json!({"name": "people", "annotations": {"holdfast.dev/moved-from": "staff"}});
        self.git.remove(FOLDER, &group())?;
        self.git.put(FOLDER, &renamed)?;
        self.resources.is_healthy_at(&self.git.commit().await?).await?;
        self.object(aws::SECURITY_GROUP, "staff").await?.gone().await?;
        assert_eq!((self.aws.sent("Delete*"), self.aws.inventory().await?), (0, before));
        Ok(())
    }

    async fn a_protected_object_is_not_pruned(&self) -> Result<()> {
        let protected = vpc("shop", json!({"holdfast.dev/protect": "true"}));
        self.git.put(FOLDER, &protected)?;
        self.resources.is_healthy_at(&self.git.commit().await?).await?;
        self.git.remove(FOLDER, &protected)?;
        self.git.commit().await?;
        self.resources.refresh().await?;
        self.resources.reports("this object is protected").await?;
        assert!(
            self.object(aws::VPC, "shop").await?.get().await?.at("/metadata/deletionTimestamp").is_null()
        );

        self.git.put(FOLDER, &vpc("shop", json!({})))?;
        self.resources.is_healthy_at(&self.git.commit().await?).await.map(drop)
    }

    async fn a_prune_deletes_in_order(&self) -> Result<()> {
        self.git.remove(FOLDER, &vpc("shop", json!({})))?;
        self.git.remove(FOLDER, &subnet("shop"))?;
        self.git.commit().await?;
        self.resources.refresh().await?;
        self.aws.has_committed("DeleteVpc").await?;
        let deletes: Vec<_> = self.aws.calls("Delete*").into_iter().map(|call| call.operation).collect();
        assert_eq!(deletes, ["DeleteSubnet", "DeleteVpc"]);
        Ok(())
    }
}
