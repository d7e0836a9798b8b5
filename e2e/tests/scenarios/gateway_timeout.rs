//! OpenStack commits a security group or a rule, and the connection closes before the reply.

use futures::future::try_join_all;
use holdfast_e2e::cloud::openstack::{COMPUTE_SECGROUP, SECGROUP, SECGROUP_RULE};
use holdfast_e2e::prelude::*;
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::verdicts::{examples_go_ready, guarded_and_deleted_clean, one_each, taints_ended};

scenarios![
    five_nova_groups_end_as_one_each_with_all_their_rules,
    five_neutron_groups_and_their_rule_objects_end_as_one_each,
    without_the_gate_a_lookup_finds_groups_and_rules,
    a_rule_that_was_there_before_is_not_taken,
    a_quota_refusal_is_shown_and_clears_with_the_quota,
    max_concurrent_operations_spares_a_slow_api,
    a_create_that_failed_after_its_first_write_is_resumed,
    the_openstack_examples_go_ready_and_are_deleted_clean,
];

const NEW_NOVA_GROUP: &str = "POST */os-security-groups";
const NEW_NOVA_RULE: &str = "POST */os-security-group-rules";
const NEW_GROUP: &str = "POST */v2.0/security-groups";
const NEW_RULE: &str = "POST */v2.0/security-group-rules";

type Project = Account<OpenStack>;

/// The test environment's Neutron answers one request at a time, and slowly on a busy machine.
const PATIENCE: Duration = Duration::from_secs(300);

/// A new project, once few others are in use.
async fn take_permit(s: &Scenario) -> Result<(Project, SemaphorePermit<'static>)> {
    static PERMITS: Semaphore = Semaphore::const_new(3);
    let turn = PERMITS.acquire().await?;
    Ok((s.openstack().await?, turn))
}

/// An object that is seldom polled, to leave Neutron to the creates.
async fn create(project: &Project, kind: Kind, name: &str, arguments: Value) -> Result<Object> {
    let metadata = json!({"annotations": {"crossplane.io/poll-interval": "10m"}});
    let manifest = json!({"metadata": metadata, "spec": {"forProvider": arguments}});
    Ok(project.create_with(kind, name, manifest).await?.within(PATIENCE))
}

/// A group with rules for ports 80 and 443. All share one description, as groups from one template do.
async fn nova_group(project: &Project, name: &str) -> Result<Object> {
    let rule = |port| json!({"ipProtocol": "tcp", "fromPort": port, "toPort": port, "cidr": "10.0.0.0/8"});
    let arguments = json!({"name": name, "description": "Web servers", "rule": [rule(80), rule(443)]});
    create(project, COMPUTE_SECGROUP, name, arguments).await
}

async fn neutron_group(project: &Project, name: &str) -> Result<Object> {
    create(project, SECGROUP, name, json!({"name": name})).await
}

/// A rule for port 443, which differs from the others only in its group.
async fn https_rule(project: &Project, group: &Object) -> Result<Object> {
    let arguments = json!({
        "securityGroupIdRef": group.reference(), "direction": "ingress", "ethertype": "IPv4", "protocol": "tcp",
        "portRangeMin": 443, "portRangeMax": 443, "remoteIpPrefix": "10.0.0.0/8",
    });
    create(project, SECGROUP_RULE, &format!("https-{}", group.name()), arguments).await
}

async fn every_group_opens(project: &Project, ports: &[u64]) -> Result<()> {
    let rules = project.list(SECGROUP_RULE).await?;
    for group in project.ids(SECGROUP).await? {
        let own = rules.iter().filter(|rule| rule.document["security_group_id"] == group);
        let mut open: Vec<_> = own.filter_map(|rule| rule.document["port_range_min"].as_u64()).collect();
        open.sort_unstable();
        assert_eq!(open, ports, "in the group {group}");
    }
    Ok(())
}

const FIVE: [&str; 5] = ["a", "b", "c", "d", "e"];

async fn five_nova_groups_end_as_one_each_with_all_their_rules(s: Scenario) -> Result<()> {
    let (project, _permit) = take_permit(&s).await?;
    project.on(NEW_NOVA_GROUP).times(3).lose_reply(Loss::Reset);
    project.on(NEW_NOVA_GROUP).once().lose_reply(Loss::GatewayTimeout);
    let lost_rules = project.on(NEW_NOVA_RULE).times(3).lose_reply(Loss::Reset);
    let groups = try_join_all(FIVE.map(|name| nova_group(&project, name))).await?;

    one_each(project.cloud(), COMPUTE_SECGROUP, &groups).await?;
    every_group_opens(&project, &[80, 443]).await?;
    assert_eq!((project.sent(NEW_NOVA_GROUP), lost_rules.hits(), project.sent("DELETE *")), (5, 3, 0));
    guarded_and_deleted_clean(project.cloud(), &groups).await
}

async fn five_neutron_groups_and_their_rule_objects_end_as_one_each(s: Scenario) -> Result<()> {
    let (project, _permit) = take_permit(&s).await?;
    // With this setting the provider re-sends whatever got no reply.
    project.configure(json!({"config": {"maxRetries": 3}})).await?;
    project.on(NEW_GROUP).lose_reply(Loss::Reset);
    project.on(NEW_RULE).times(5).lose_reply(Loss::Reset);
    let groups = try_join_all(FIVE.map(|name| neutron_group(&project, name))).await?;
    let rules = try_join_all(groups.iter().map(|group| https_rule(&project, group))).await?;

    one_each(project.cloud(), SECGROUP, &groups).await?;
    one_each(project.cloud(), SECGROUP_RULE, &rules).await?;
    every_group_opens(&project, &[443]).await?;
    taints_ended(&groups, "Repaired").await?;
    assert_eq!((project.sent(NEW_GROUP), project.committed(NEW_RULE), project.sent("DELETE *")), (5, 5, 0));
    guarded_and_deleted_clean(project.cloud(), &[groups, rules].concat()).await
}

async fn without_the_gate_a_lookup_finds_groups_and_rules(s: Scenario) -> Result<()> {
    let (project, _permit) = take_permit(&s).await?;
    project.configure(json!({"gate": "Disabled"})).await?;
    project.on(NEW_GROUP).lose_reply(Loss::Reset);
    project.on(NEW_RULE).once().lose_reply(Loss::GatewayTimeout);
    let group = neutron_group(&project, "db").await?;
    let rule = https_rule(&project, &group).await?;

    project.holds_one(SECGROUP, &group).await?;
    project.holds_one(SECGROUP_RULE, &rule).await?;
    assert_eq!((project.sent(NEW_GROUP), project.committed(NEW_RULE)), (1, 1));
    project.deletes_clean(SECGROUP_RULE, &rule).await?;
    project.deletes_clean(SECGROUP, &group).await
}

/// A lost rule is found by the conflict that it causes, and so is somebody else's.
async fn a_rule_that_was_there_before_is_not_taken(s: Scenario) -> Result<()> {
    let (project, _permit) = take_permit(&s).await?;
    let group = neutron_group(&project, "db").await?;
    let theirs = json!({"security_group_rule": {
        "security_group_id": group.ready().await?.external_name(), "direction": "ingress", "protocol": "tcp",
        "port_range_min": 443, "port_range_max": 443, "remote_ip_prefix": "10.0.0.0/8",
    }});
    project.neutron("POST", "security-group-rules", theirs).await?;
    let rule = https_rule(&project, &group).await?;

    let seen = rule.stalled("AlreadyExists").await?;
    rule.delete().await?;
    assert!(seen.says(&project.only(SECGROUP_RULE).await?.id), "{seen}");
    guarded_and_deleted_clean(project.cloud(), &[group]).await
}

async fn a_quota_refusal_is_shown_and_clears_with_the_quota(s: Scenario) -> Result<()> {
    let (project, _permit) = take_permit(&s).await?;
    // A refusal that was taken for an unknown outcome would outwait the scenario.
    project.configure(json!({"settleWindow": "1h"})).await?;
    project.limit_security_groups(Some(0)).await?;
    let groups = [nova_group(&project, "web").await?, neutron_group(&project, "db").await?];
    for group in &groups {
        let seen = group.wait("LastAsyncOperation=False/ApplyFailure").await?;
        assert!(seen.message("LastAsyncOperation").contains("Quota exceeded"), "{seen}");
        assert!(seen.is("Ready=False") && !seen.is("Tainted"), "{seen}");
    }
    assert_eq!(project.calls(NEW_NOVA_GROUP)[0].status, Some(403));
    assert_eq!(project.calls(NEW_GROUP)[0].status, Some(409));

    project.limit_security_groups(None).await?;
    one_each(project.cloud(), SECGROUP, &groups).await?;
    for seen in all_ready(&groups).await? {
        assert!(seen.is("LastAsyncOperation=True/Success") && !seen.says("Quota"), "{seen}");
    }
    guarded_and_deleted_clean(project.cloud(), &groups).await
}

async fn max_concurrent_operations_spares_a_slow_api(s: Scenario) -> Result<()> {
    let (project, _permit) = take_permit(&s).await?;
    project.configure(json!({"maxConcurrentOperations": 2})).await?;
    let is_observed =
        |seen: &Snapshot| seen.at("/status/observedGeneration") == seen.at("/metadata/generation");
    project.config().wait_until("has its limit observed", is_observed).await?;
    let slow = project.on(NEW_GROUP).hold();
    let first = [neutron_group(&project, "a").await?, neutron_group(&project, "b").await?];
    slow.hit_times(2).await?;
    let queued = try_join_all(["c", "d", "e"].map(|name| neutron_group(&project, name))).await?;
    try_join_all(queued.iter().map(|group| group.says("waiting its turn"))).await?;
    assert_eq!(project.sent(NEW_GROUP), 2);

    slow.release();
    let groups = [&first[..], &queued].concat();
    one_each(project.cloud(), SECGROUP, &groups).await?;
    guarded_and_deleted_clean(project.cloud(), &groups).await
}

async fn a_create_that_failed_after_its_first_write_is_resumed(s: Scenario) -> Result<()> {
    let (project, _permit) = take_permit(&s).await?;
    // The gate gives up on a journal that takes a quarter of the window to save.
    project.configure(json!({"settleWindow": "2m"})).await?;
    let forbidden = || CloudError::new(403, "PolicyNotAuthorized", "Policy does not allow this");
    project.on(NEW_NOVA_RULE).skip(1).once().refuse(forbidden());
    project.on("DELETE */security-group-rules/*").skip(1).once().refuse(forbidden());
    project.on("GET */v2.0/security-group-rules/*").after(NEW_RULE).once().refuse(forbidden());
    let web = nova_group(&project, "web").await?;
    let closed =
        create(&project, SECGROUP, "closed", json!({"name": "closed", "deleteDefaultRules": true})).await?;
    let objects = [https_rule(&project, &closed).await?, web, closed.clone()];

    taints_ended(&objects, "Resumed").await?;
    let path = format!("security-groups/{}", closed.get().await?.external_name());
    let group = project.neutron("GET", &path, Value::Null).await?;
    let rules = group["security_group"]["security_group_rules"].as_array().context("no rules")?;
    assert_eq!(rules.iter().map(|rule| &rule["direction"]).collect::<Vec<_>>(), ["ingress"]);
    assert_eq!([NEW_NOVA_GROUP, NEW_GROUP, NEW_RULE].map(|write| project.sent(write)), [1; 3]);
    assert_eq!(project.count(SECGROUP_RULE).await?, 3);
    guarded_and_deleted_clean(project.cloud(), &objects).await
}

async fn the_openstack_examples_go_ready_and_are_deleted_clean(s: Scenario) -> Result<()> {
    let (project, _permit) = take_permit(&s).await?;
    let objects = examples_go_ready(&s, &project).await?;
    assert_eq!((project.count(SECGROUP).await?, project.count(SECGROUP_RULE).await?), (2, 3));
    assert_eq!(project.sent("PUT *|DELETE *"), 0);
    guarded_and_deleted_clean(project.cloud(), &objects).await
}
