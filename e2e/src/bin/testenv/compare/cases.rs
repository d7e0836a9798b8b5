//! The cases. Each is one script for both tools: its faults end by what the cloud has seen, or by the clock.

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use holdfast_e2e::prelude::*;
use holdfast_e2e::proxy::{Fault, Tenant};
use holdfast_e2e::regressions::{Stack, absent, rules, tainted};
use tokio::time::sleep;

use super::score::Score;
use super::trial::{Entrant, until};

pub struct Case {
    pub name: &'static str,
    pub run: fn(Entrant) -> LocalBoxFuture<'static, Result<Score>>,
}

pub const CASES: [Case; 12] = [
    Case { name: "vanishing rules", run: |tool| vanishing_rules(tool).boxed_local() },
    Case { name: "gateway timeout, Nova", run: |tool| gateway_timeout(tool, nova_groups()).boxed_local() },
    Case {
        name: "gateway timeout, Neutron",
        run: |tool| gateway_timeout(tool, neutron_groups()).boxed_local(),
    },
    Case { name: "replication lag", run: |tool| replication_lag(tool).boxed_local() },
    Case { name: "present, now absent", run: |tool| present_now_absent(tool).boxed_local() },
    Case { name: "tainted", run: |tool| taint(tool).boxed_local() },
    Case { name: "API still enabling", run: |tool| api_still_enabling(tool).boxed_local() },
    Case { name: "needs to be imported", run: |tool| needs_to_be_imported(tool).boxed_local() },
    Case { name: "re-sent by the SDK", run: |tool| resent_by_the_sdk(tool).boxed_local() },
    Case { name: "denied egress revoke", run: |tool| denied_revoke(tool).boxed_local() },
    Case { name: "killed in mid-create", run: |tool| killed(tool.expecting_a_kill()).boxed_local() },
    Case { name: "access key's secret", run: |tool| access_key(tool.expecting_a_kill()).boxed_local() },
];

async fn vanishing_rules(tool: Entrant) -> Result<Score> {
    let aws: Aws = tool.tenant().await?;
    rules::inject(&aws);
    let trial = tool.begin(&aws, rules::stack()).await?;
    after_writes(&aws, &[(rules::AUTHORIZE, 24)], 5).await?;
    trial.finish().await
}

async fn gateway_timeout(tool: Entrant, stack: Stack) -> Result<Score> {
    let project: OpenStack = tool.tenant().await?;
    let groups = project.on("POST *security-groups").times(3).lose_reply(Loss::Reset);
    let rules = project.on("POST *security-group-rules").times(2).lose_reply(Loss::Reset);
    let trial = tool.begin(&project, stack).await?;
    tokio::try_join!(met(&groups, 3), met(&rules, 2))?;
    trial.finish().await
}

fn nova_groups() -> Stack {
    let rule = |port| json!({"ip_protocol": "tcp", "from_port": port, "to_port": port, "cidr": "10.0.0.0/8"});
    ["a", "b", "c", "d", "e"].into_iter().fold(Stack::default(), |stack, name| {
        let group = json!({"name": name, "description": "Web servers", "rule": [rule(80), rule(443)]});
        stack.with(openstack::COMPUTE_SECGROUP, name, group)
    })
}

fn neutron_groups() -> Stack {
    ["a", "b", "c", "d", "e"].into_iter().fold(Stack::default(), |stack, name| {
        let rule = json!({
            "security_group_id": format!("${{openstack_networking_secgroup_v2.{name}.id}}"),
            "direction": "ingress", "ethertype": "IPv4", "protocol": "tcp",
            "port_range_min": 443, "port_range_max": 443, "remote_ip_prefix": "10.0.0.0/8",
        });
        stack.with(openstack::SECGROUP, name, json!({"name": name})).with(
            openstack::SECGROUP_RULE,
            name,
            rule,
        )
    })
}

async fn replication_lag(tool: Entrant) -> Result<Score> {
    let entry = json!({"kind": "service-defaults", "name": "web", "config_json": r#"{"Protocol":"http"}"#});
    let stack = Stack::default()
        .with(
            consul::ACL_POLICY,
            "web",
            json!({"name": "web", "rules": r#"node_prefix "" { policy = "read" }"#}),
        )
        .with(consul::ACL_ROLE, "web", json!({"name": "web"}))
        .with(consul::ACL_TOKEN, "web", json!({"description": "web"}))
        .with(consul::CONFIG_ENTRY, "web", entry);
    let consul: Consul = tool.tenant().await?;
    consul.pause_replication().await?;
    let trial = tool.begin(&consul, stack).await?;
    let writes = ["PUT /v1/acl/policy", "PUT /v1/acl/role", "PUT /v1/acl/token", "PUT /v1/config"];
    after_writes(&consul, &writes.map(|write| (write, 1)), 20).await?;
    consul.resume_replication().await?;
    trial.finish().await
}

async fn present_now_absent(tool: Entrant) -> Result<Score> {
    let aws: Aws = tool.tenant().await?;
    absent::inject(&aws);
    let trial = tool.begin(&aws, absent::stack()).await?;
    let writes =
        [("CreateTable", 2), ("RegisterScalableTarget", 2), ("PutScalingPolicy", 1), ("AttachRolePolicy", 1)];
    // The provider itself rides out about two minutes of this.
    after_writes(&aws, &writes, 180).await?;
    trial.finish().await
}

async fn taint(tool: Entrant) -> Result<Score> {
    let aws: Aws = tool.tenant().await?;
    tainted::inject(&aws).await?;
    let trial = tool.begin(&aws, tainted::stack().preventing_destroy()).await?;
    let writes = ["CreateDBInstance", "AddRoleToDBCluster", "POST */enable-dnssec"];
    after_writes(&aws, &writes.map(|write| (write, 1)), 100).await?;
    for transition in tainted::STALLS {
        aws.finish(transition).await?;
    }
    trial.finish().await
}

async fn api_still_enabling(tool: Entrant) -> Result<Score> {
    const ENABLE: &str = "POST *:enable|POST *:batchEnable";
    let gcp: Gcp = tool.tenant().await?;
    let mut stack = Stack::default().with(gcp::PROJECT_SERVICE, "dns", json!({"service": gcp::DNS_API}));
    for seed in 0..20 {
        let name = format!("run{seed:02}");
        gcp.on("* /dns/*")
            .mentioning(&name)
            .after(ENABLE)
            .fraction(0.2, seed)
            .refuse(gcp::access_not_configured());
        let zone = json!({"name": name, "dns_name": format!("{name}.example."), "depends_on": ["google_project_service.dns"]});
        let record = json!({
            "managed_zone": format!("${{google_dns_managed_zone.{name}.name}}"),
            "name": format!("www.{name}.example."), "type": "A", "ttl": 300, "rrdatas": ["203.0.113.10"],
        });
        stack = stack.with(gcp::MANAGED_ZONE, &name, zone).with(gcp::RECORD_SET, &name, record);
    }
    let trial = tool.begin(&gcp, stack.preventing_destroy()).await?;
    after_writes(&gcp, &[("POST */managedZones", 1)], 60).await?;
    trial.finish().await
}

/// At Azure, one create loses its reply, and another fails after the cloud has accepted it.
async fn needs_to_be_imported(tool: Entrant) -> Result<Score> {
    let azure: Azure = tool.tenant().await?;
    let lost = azure.on("PUT */dnsZones/*").once().lose_reply(Loss::Reset);
    let waiting = azure.on("PUT */virtualNetworks/*").once().hold();
    let zone = json!({"name": "shop.example", "resource_group_name": azure::GROUP});
    let network = json!({"name": "shop", "resource_group_name": azure::GROUP, "location": "westeurope", "address_space": ["10.0.0.0/16"]});
    let stack =
        Stack::default().with(azure::DNS_ZONE, "shop", zone).with(azure::VIRTUAL_NETWORK, "shop", network);
    let trial = tool.begin(&azure, stack).await?;
    tokio::try_join!(met(&lost, 1), met(&waiting, 1))?;
    after_writes(&azure, &[("PUT */dnsZones/*", 1)], 2).await?;
    azure.fail_operations(1, true).await?;
    waiting.release();
    after_writes(&azure, &[("PUT */virtualNetworks/*", 1)], 5).await?;
    trial.finish().await
}

fn vpc() -> Stack {
    Stack::default().with(aws::VPC, "main", json!({"cidr_block": "10.0.0.0/16"}))
}

async fn resent_by_the_sdk(tool: Entrant) -> Result<Score> {
    let aws: Aws = tool.tenant().await?;
    let lost = aws.on("CreateVpc").once().lose_reply(Loss::Reset);
    let trial = tool.begin(&aws, vpc()).await?;
    met(&lost, 1).await?;
    trial.finish().await
}

async fn denied_revoke(tool: Entrant) -> Result<Score> {
    let aws: Aws = tool.tenant().await?;
    let denied = aws.on("RevokeSecurityGroupEgress").once().refuse(aws::unauthorized());
    let stack =
        vpc().with(aws::SECURITY_GROUP, "web", json!({"name": "web", "vpc_id": "${aws_vpc.main.id}"}));
    let trial = tool.begin(&aws, stack).await?;
    met(&denied, 1).await?;
    let mut score = trial.finish().await?;
    score.needs_a_person += aws.count(aws::SECURITY_GROUP_RULE).await?;
    Ok(score)
}

async fn killed(tool: Entrant) -> Result<Score> {
    let aws: Aws = tool.tenant().await?;
    let reply = aws.on("CreateVpc").once().hold_reply();
    let trial = tool.begin(&aws, vpc()).await?;
    met(&reply, 1).await?;
    trial.kill().await?;
    reply.discard();
    trial.finish().await
}

/// An inactive key takes a second write, so there is a moment at which the secret has been delivered and the
/// create is not over.
async fn access_key(tool: Entrant) -> Result<Score> {
    let aws: Aws = tool.tenant().await?;
    aws.call("iam", "CreateUser", json!({"UserName": "deploy"})).await?;
    let second_write = aws.on("UpdateAccessKey").once().hold();
    let key = json!({"user": "deploy", "status": "Inactive"});
    let trial = tool.begin(&aws, Stack::default().with(aws::IAM_ACCESS_KEY, "deploy", key)).await?;
    met(&second_write, 1).await?;
    trial.kill().await?;
    second_write.discard();
    let mut score = trial.finish().await?;

    let held = trial.secrets().await?;
    let is_held = |call: &Call| {
        let reply = call.reply.as_ref().map(Reply::text).unwrap_or_default();
        let secret = reply.split("<SecretAccessKey>").nth(1).and_then(|rest| rest.split('<').next());
        secret.is_some_and(|secret| held.contains(secret))
    };
    if !aws.calls("CreateAccessKey").iter().any(is_held) {
        score.needs_a_person = 1;
    }
    Ok(score)
}

async fn met(fault: &Fault, calls: usize) -> Result<()> {
    until(&format!("a fault has met {calls} calls"), || fault.hits() >= calls).await
}

/// Lets the faults last until `seconds` after the cloud has carried out so many of each of these writes.
async fn after_writes(cloud: &Tenant, writes: &[(&str, usize)], seconds: u64) -> Result<()> {
    let all_done = || writes.iter().all(|(write, count)| cloud.committed(write) >= *count);
    until(&format!("the cloud has carried out {writes:?}"), all_done).await?;
    sleep(Duration::from_secs(seconds)).await;
    Ok(())
}
