//! Metrics and alerts, under a real Prometheus.

mod prometheus;

use std::{
    fs,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::SeqCst},
    },
};

use axum::{Router, routing::get};
use holdfast_e2e::prelude::*;
use tokio::net::TcpListener;

use self::prometheus::{Prometheus, shipped};
use crate::by_hand::*;

scenarios![
    prometheus_fires_for_a_lost_create_and_fills_the_dashboard,
    every_alert_is_quiet_in_health_and_raised_by_its_cause
];

const GROUPS: &str = r#"gvk="iam.aws.holdfast.dev/v1beta1, Kind=Group""#;

async fn prometheus_fires_for_a_lost_create_and_fills_the_dashboard(s: Private) -> Result<()> {
    let prometheus = Prometheus::scraping(&s.operator().address()).await?;
    let aws = s.aws().await?;
    aws.on("CreateVpc|CreateAccessKey").times(2).lose_reply(Loss::Reset);
    let vpc =
        aws.create(aws::VPC, "main", json!({"cidrBlock": "10.0.0.0/16", "tags": {"team": "a"}})).await?;
    let key = access_key(&aws).await?;

    let [alert] = &prometheus.alerts(&["firing"], &["HoldfastPossibleLeak"]).await?[..] else {
        unreachable!()
    };
    let said =
        "1 of accesskeys.iam.aws.holdfast.dev Stalled as CreateOutcomeUnknown. Run `holdfast status -A`.";
    assert_eq!(alert["annotations"]["description"], said);
    set_tag(&aws, vpc.ready().await?.external_name(), "team", "drifted").await?;
    a_life_is_timed(&aws, &prometheus).await?;
    troubles_are_counted(&s, &aws, &prometheus).await?;
    for query in [
        r#"holdfast_operations_total{kind=~"vpcs.*", operation="create", outcome="unknown"} == 1"#,
        r#"holdfast_recoveries_total{kind=~"vpcs.*", result="found"} == 1"#,
        r#"sum(holdfast_recoveries_total{kind=~"vpcs.*", result=~"resumed|repaired"}) == 1"#,
        r#"holdfast_oldest_create_seconds{kind=~"accesskeys.*"} == 0"#,
        r#"crossplane_managed_resource_drift_seconds_count{gvk=~".*VPC"} == 1"#,
        "holdfast_leader == 1",
    ] {
        prometheus.finds(query).await?;
    }
    for query in dashboard_queries()? {
        prometheus.finds(&query).await?;
    }
    for label in prometheus::TARGET_LABELS {
        prometheus.finds(&format!(r#"absent({{exported_{label}=~".+"}})"#)).await?;
    }
    assert!(!s.metrics().await?.contains(&s.name("")), "a label holds a name");

    resolve(&s, &key, &["adopt", &aws.only(aws::IAM_ACCESS_KEY).await?.id]).await?;
    prometheus.alerts(&["firing"], &[]).await.map(drop)
}

async fn a_life_is_timed(aws: &Account<Aws>, prometheus: &Prometheus) -> Result<()> {
    let crossplane = async |name: &str, value: u8| {
        prometheus.finds(&format!("crossplane_managed_resource_{name}{{{GROUPS}}} == {value}")).await
    };
    let reply = aws.on("CreateGroup").hold_reply();
    let group = aws.create(aws::IAM_GROUP, "staff", json!({})).await?;
    prometheus.finds(r#"holdfast_oldest_create_seconds{kind=~"groups.*"} >= 2"#).await?;
    tokio::try_join!(crossplane("exists", 1), crossplane("ready", 0), crossplane("synced", 1))?;
    reply.release();
    group.ready().await?;
    crossplane("ready", 1).await?;
    prometheus.finds(r#"holdfast_oldest_create_seconds{kind=~"groups.*"} == 0"#).await?;

    group.delete().await?;
    for timing in ["deletion", "first_time_to_reconcile", "first_time_to_readiness"] {
        crossplane(&format!("{timing}_seconds_count"), 1).await?;
    }
    Ok(())
}

async fn troubles_are_counted(s: &Private, aws: &Account<Aws>, prometheus: &Prometheus) -> Result<()> {
    let arguments = json!({"region": "us-east-1", "cidrBlock": "10.0.1.0/24", "vpcIdRef": {"name": "none"}});
    let subnet = aws.create(aws::SUBNET, "orphan", arguments).await?;
    prometheus.finds(r#"holdfast_resources_failing{kind=~"subnets.*"} == 1"#).await?;
    subnet.annotate(PAUSED, "true").await?;
    prometheus.finds("sum(holdfast_resources_failing) + sum(holdfast_oldest_create_seconds) == 0").await?;

    let spec = json!({"source": "hashicorp/tls", "version": "4.3.0", "resources": ["tls_nothing"]});
    let metadata = json!({"name": s.name("tls")});
    let manifest = json!({"apiVersion": "holdfast.dev/v1alpha1", "kind": "Provider", "metadata": metadata, "spec": spec});
    let provider = s.apply(&manifest).await?;
    prometheus.finds("holdfast_providers_unready == 1").await?;
    provider.delete().await?;
    prometheus.finds("holdfast_providers_unready == 0").await
}

/// With the variables filled in as Grafana would.
fn dashboard_queries() -> Result<Vec<String>> {
    let dashboard: Value = serde_json::from_str(&fs::read_to_string(shipped("dashboard.json"))?)?;
    let panels = dashboard["panels"].as_array().context("the dashboard has no panels")?;
    let targets = panels.iter().flat_map(|panel| panel["targets"].as_array()).flatten();
    let fill = |query: &str| query.replace("$kind", ".+").replace("$__rate_interval", "5m");
    let queries: Vec<_> = targets.filter_map(|target| target["expr"].as_str()).map(fill).collect();
    assert!(queries.len() >= panels.len());
    Ok(queries)
}

/// An operator's metrics at its `n`th scrape, with nothing wrong or with everything.
fn made_up_metrics(n: u32, sick: bool) -> String {
    let (one, many) = (u32::from(sick), if sick { 100 * n } else { 0 });
    let (kind, calls) = (r#"kind="k""#, r#"holdfast_cloud_calls_total{provider="p",cloud_service="s""#);
    let lines = [
        format!("holdfast_leader {}", 1 - one),
        format!("holdfast_providers_unready {one}"),
        format!(r#"holdfast_resources_stalled{{{kind},reason="Duplicate"}} {one}"#),
        format!(r#"holdfast_resources_stalled{{{kind},reason="InvalidSpec"}} {one}"#),
        format!("holdfast_resources_failing{{{kind}}} {one}"),
        format!("holdfast_oldest_create_seconds{{{kind}}} {}", 3000 + 1000 * one),
        format!(r#"holdfast_poll_lag_seconds_bucket{{le="60"}} {}"#, 19 * n),
        format!(r#"holdfast_poll_lag_seconds_bucket{{le="600"}} {}"#, 20 * n + many),
        format!(r#"holdfast_poll_lag_seconds_bucket{{le="+Inf"}} {}"#, 20 * n + many),
        format!(r#"{calls},result="success"}} {}"#, 19 * n),
        format!(r#"{calls},result="throttled"}} {}"#, n + many),
        if sick { format!("holdfast_unguarded_creates_total{{{kind}}} 1") } else { String::new() },
    ];
    lines.join("\n") + "\n"
}

async fn every_alert_is_quiet_in_health_and_raised_by_its_cause(_: TestContext) -> Result<()> {
    let (scrapes, sick) = (Arc::new(AtomicU32::new(0)), Arc::new(AtomicBool::new(false)));
    let is_sick = Arc::clone(&sick);
    let metrics = async move || made_up_metrics(scrapes.fetch_add(1, SeqCst), is_sick.load(SeqCst));
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let target = listener.local_addr()?.to_string();
    let server =
        tokio::spawn(axum::serve(listener, Router::new().route("/metrics", get(metrics))).into_future());
    let prometheus = Prometheus::scraping(&target).await?;

    prometheus.finds("count_over_time(holdfast_leader[5m]) > 3").await?;
    prometheus.alerts(&["pending", "firing"], &[]).await?;

    sick.store(true, SeqCst);
    let rules = fs::read_to_string(shipped("alerts.yaml"))?;
    let mut names: Vec<_> = rules.lines().filter_map(|line| line.trim().strip_prefix("- alert: ")).collect();
    names.sort_unstable();
    for alert in prometheus.alerts(&["pending", "firing"], &names).await? {
        assert!(!alert["annotations"].to_string().contains(['<', '$']), "a template did not expand: {alert}");
        let is_throttling = alert["labels"]["alertname"] == "HoldfastCloudThrottling";
        assert!(!is_throttling || alert["annotations"].to_string().contains("p s throttles"), "{alert}");
    }
    server.abort();
    Ok(())
}
