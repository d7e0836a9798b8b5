//! The alert rules and the dashboard use what exists, and the manual lists it.

use std::collections::BTreeSet;

use prometheus::IntGauge;
use serde_json::Value as Json;

use super::metrics::Metrics;

const ALERTS: &str = include_str!("../../charts/holdfast/files/alerts.yaml");
const DASHBOARD: &str = include_str!("../../charts/holdfast/files/dashboard.json");
const MANUAL: &str = include_str!("../../docs/guides/operate.md");
const RUNBOOK: &str = include_str!("../../docs/guides/runbook.md");

fn metrics_in(text: &str) -> BTreeSet<&str> {
    let words = text.split(|it: char| !it.is_ascii_alphanumeric() && it != '_');
    let names = words.filter(|word| word.starts_with("holdfast_") || word.starts_with("crossplane_"));
    names
        .map(|name| ["_bucket", "_sum", "_count"].iter().find_map(|it| name.strip_suffix(it)).unwrap_or(name))
        .collect()
}

/// A registry shows no metric that has no series yet, but it gives up only one that it has.
fn is_exported(name: &str) -> bool {
    Metrics::new().unwrap().registry.unregister(Box::new(IntGauge::new(name, "?").unwrap())).is_ok()
}

fn alerts() -> Vec<Json> {
    let file: Json = serde_saphyr::from_str(ALERTS).unwrap();
    file["groups"].as_array().unwrap().iter().flat_map(|it| it["rules"].as_array().unwrap().clone()).collect()
}

#[test]
fn rules_dashboard_and_manuals_name_only_metrics_that_are_exported() {
    assert!(!is_exported("holdfast_resources_stuck"));
    assert!([ALERTS, DASHBOARD, MANUAL].iter().all(|text| metrics_in(text).len() > 5));
    for name in [ALERTS, DASHBOARD, MANUAL, RUNBOOK].into_iter().flat_map(metrics_in) {
        assert!(is_exported(name), "the operator does not export {name}");
    }
}

#[test]
fn every_alert_links_to_its_own_heading_in_the_runbook() {
    assert!(!alerts().is_empty());
    for alert in alerts() {
        let (name, link) = (alert["alert"].as_str().unwrap(), &alert["annotations"]["runbook_url"]);
        let anchor = format!("docs/guides/runbook.md#{}", name.to_lowercase());
        assert!(link.as_str().is_some_and(|it| it.ends_with(&anchor)), "{name} links to {link}");
        assert!(RUNBOOK.contains(&format!("\n### {name}\n")), "the runbook has no heading {name}");
        assert!(
            MANUAL.contains(&format!("({})", &anchor["docs/guides/".len()..])),
            "the manual lacks {name}"
        );
    }
}
