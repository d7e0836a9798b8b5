//! Each cloud of the test environment serves its real provider. OpenTofu drives it here, so no fault of Holdfast's can
//! hide one of the test environment's.

use holdfast_e2e::prelude::*;
use holdfast_e2e::tofu::Tofu;

scenarios![
    rds_transitions_last_until_they_are_let_finish,
    a_zone_is_signed_with_a_key_signing_key,
    openstack_serves_both_kinds_of_group_within_a_quota,
    moto_serves_networks_identities_and_tables,
    a_paused_consul_secondary_hides_every_kind_of_write,
    google_serves_dns_once_its_api_is_enabled,
    an_idempotency_token_works_once,
];

async fn settles_and_is_destroyed(tofu: &Tofu, cloud: &impl Cloud, resources: usize) -> Result<()> {
    let made = cloud.inventory().await?;
    assert_eq!(made.len(), resources, "{made:#?}");
    tofu.plans_nothing().await?;
    tofu.destroy().await?;
    assert_eq!(cloud.inventory().await?, [""; 0]);
    Ok(())
}

async fn moto_serves_networks_identities_and_tables(s: TestContext) -> Result<()> {
    let aws = s.tenant::<Aws>().await?;
    let tofu = Tofu::new(&aws, include_str!("tofu/aws.tf")).await?;
    let empty = aws.on("DescribeScalableTargets").once().answer_empty();
    tofu.apply().await?;
    assert_eq!(empty.hits(), 1);
    settles_and_is_destroyed(&tofu, &aws, 15).await
}

async fn rds_transitions_last_until_they_are_let_finish(s: TestContext) -> Result<()> {
    let aws = s.tenant::<Aws>().await?;
    let tofu = Tofu::new(&aws, include_str!("tofu/rds.tf")).await?;
    let statuses = || async {
        let instances = aws.list(aws::RDS_CLUSTER_INSTANCE).await?;
        assert_ne!(instances[0].document["DbiResourceId"], instances[1].document["DbiResourceId"]);
        let role = aws.only(aws::RDS_ROLE_ASSOCIATION).await?;
        anyhow::Ok(json!([instances[0].document["DBInstanceStatus"], role.document["Status"]]))
    };
    for transition in [Transition::InstanceCreation, Transition::ActivityStream, Transition::RoleAssociation]
    {
        aws.stall(transition).await?;
    }
    let step_through = async {
        let begun = || aws.committed("CreateDBInstance|StartActivityStream|AddRoleToDBCluster") == 4;
        eventually("every transition has begun", || async { Ok(begun().then_some(())) }).await?;
        assert_eq!(statuses().await?, json!(["creating", "PENDING"]));
        aws.finish(Transition::InstanceCreation).await?;
        aws.finish(Transition::RoleAssociation).await?;
        assert_eq!(statuses().await?, json!(["configuring-activity-stream", "ACTIVE"]));
        aws.finish(Transition::ActivityStream).await
    };
    tokio::try_join!(tofu.apply(), step_through)?;
    settles_and_is_destroyed(&tofu, &aws, 7).await
}

async fn a_zone_is_signed_with_a_key_signing_key(s: TestContext) -> Result<()> {
    let aws = s.tenant::<Aws>().await?;
    let tofu = Tofu::new(&aws, include_str!("tofu/dnssec.tf")).await?;
    aws.stall(Transition::ZoneSigning).await?;
    let fail_at_first = async {
        aws.has_committed("POST */keysigningkey").await?;
        aws.has_committed("POST */enable-dnssec").await?;
        assert_eq!(aws.only(aws::ROUTE53_DNSSEC).await?.document["ServeSignature"], "INTERNAL_FAILURE");
        aws.finish(Transition::ZoneSigning).await
    };
    tokio::try_join!(tofu.apply(), fail_at_first)?;
    settles_and_is_destroyed(&tofu, &aws, 4).await
}

async fn an_idempotency_token_works_once(s: TestContext) -> Result<()> {
    let aws = s.tenant::<Aws>().await?;
    let vpc = aws.call("ec2", "CreateVpc", json!({"CidrBlock": "10.0.0.0/16"})).await?;
    let create = async |token: &str, vpc: &Value| {
        let made = aws.call("ec2", "CreateRouteTable", json!({"VpcId": vpc, "ClientToken": token})).await;
        made.map(|made| made["RouteTable"]["RouteTableId"].clone()).map_err(|error| error.to_string())
    };
    let first = create("one", &vpc["Vpc"]["VpcId"]).await;
    assert!(first.is_ok());
    assert_eq!(create("one", &vpc["Vpc"]["VpcId"]).await, first);
    assert_ne!(create("two", &vpc["Vpc"]["VpcId"]).await, first);
    assert!(
        create("one", &json!("vpc-0"))
            .await
            .is_err_and(|error| error.contains("IdempotentParameterMismatch"))
    );
    Ok(())
}

async fn openstack_serves_both_kinds_of_group_within_a_quota(s: TestContext) -> Result<()> {
    let (openstack, neighbour) = (s.tenant::<OpenStack>().await?, s.tenant::<OpenStack>().await?);
    let tofu = Tofu::new(&openstack, include_str!("tofu/openstack.tf")).await?;
    openstack.limit_security_groups(Some(0)).await?;
    let refusal = tofu.apply().await.err().context("the quota stopped nothing")?;
    assert!(refusal.to_string().contains("Quota exceeded"), "{refusal}");
    assert_eq!(openstack.calls("POST */os-security-groups")[0].status, Some(403));

    openstack.limit_security_groups(None).await?;
    tofu.apply().await?;
    assert_eq!(neighbour.inventory().await?, [""; 0]);
    settles_and_is_destroyed(&tofu, &openstack, 4).await
}

async fn a_paused_consul_secondary_hides_every_kind_of_write(s: TestContext) -> Result<()> {
    let consul = s.tenant::<Consul>().await?;
    let primary = Tofu::new(&consul.through_primary(), include_str!("tofu/consul.tf")).await?;
    primary.apply().await?;
    settles_and_is_destroyed(&primary, &consul, 4).await?;

    consul.pause_replication().await?;
    let secondary = Tofu::new(&consul, include_str!("tofu/consul.tf")).await?;
    assert!(secondary.apply().await.is_err());
    let reads = consul.calls_where(|call| call.region == "dc2" && call.is("GET /v1/acl/*|GET /v1/config/*"));
    assert!(reads.len() >= 4 && !reads.iter().any(Call::committed));
    assert_eq!(consul.inventory().await?.len(), 4);
    consul.resume_replication().await
}

async fn google_serves_dns_once_its_api_is_enabled(s: TestContext) -> Result<()> {
    let gcp = s.tenant::<Gcp>().await?;
    let tofu = Tofu::new(&gcp, include_str!("tofu/gcp.tf")).await?;
    gcp.stall_operations().await?;
    let enable_slowly = async {
        gcp.has_committed("GET /v1/operations/*").await?;
        let refusal =
            gcp.dns("GET", "managedZones", Value::Null).await.err().context("DNS answered too soon")?;
        assert!(refusal.to_string().contains("accessNotConfigured"));
        gcp.finish_operations().await?;
        Ok(())
    };
    tokio::try_join!(tofu.apply(), enable_slowly)?;
    assert!(gcp.dns("DELETE", "managedZones/shop", Value::Null).await.is_err());

    tofu.configure(
        &include_str!("tofu/gcp.tf").replace("300", "60").replace(r#"team = "shop""#, r#"team = "web""#),
    )?;
    tofu.apply().await?;
    assert_eq!(gcp.only(gcp::RECORD_SET).await?.document["ttl"], 60);
    assert_eq!(gcp.only(gcp::MANAGED_ZONE).await?.document["labels"]["team"], "web");
    settles_and_is_destroyed(&tofu, &gcp, 3).await
}
