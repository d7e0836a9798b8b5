//! The chart's data says what the code and the catalog say today, and `deploy/` says what the chart says.

use std::{collections::BTreeSet, fs, path::Path};

use holdfast::api::{DOMAIN, Scope};
use holdfast_e2e::{
    cluster::{chart, helm},
    host::{output, repository},
    operator::holdfast,
};

use crate::pinned::{PINNED, Pinned, block_on};

const GENERATED: &str = "# Written by `make catalog-docs`. Do not edit.\n";

/// Checks a generated file, after writing it if `make catalog-docs` is running.
fn holds(path: &Path, fresh: &str) {
    let fresh = format!("{GENERATED}{}\n", fresh.trim_start_matches("---\n").trim_end());
    if std::env::var_os("REWRITE_DOCS").is_some() {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, &fresh).unwrap();
    }
    let is_fresh = fs::read_to_string(path).is_ok_and(|committed| committed == fresh);
    assert!(is_fresh, "{} is stale: run `make catalog-docs`", path.display());
}

fn groups_of(Pinned { name, catalog, schemas, .. }: &Pinned) -> String {
    let family = catalog.family();
    let resources = schemas.resource_types().map(|ty| catalog.kind_name(ty, DOMAIN, Scope::Cluster));
    let lookups = schemas.data_sources().map(|ty| catalog.lookup_name(ty, DOMAIN, Scope::Cluster));
    let (shared, own): (Vec<_>, Vec<_>) =
        resources.chain(lookups).partition(|it| it.group == catalog.root_group(DOMAIN, Scope::Cluster));
    let list = |key: &str, items: BTreeSet<&str>| match items.is_empty() {
        true => String::new(),
        false => items.iter().fold(format!("  {key}:\n"), |text, item| format!("{text}    - {item}\n")),
    };
    let groups = list("groups", own.iter().filter_map(|it| it.group.split('.').next()).collect());
    let shared = list("sharedKinds", shared.iter().map(|it| it.plural.as_str()).collect());
    format!("{name}:\n  family: {family}\n{groups}{shared}")
}

/// One test, since each file is made from the one before.
#[test]
fn the_chart_is_true_to_the_catalog_and_deploy_to_the_chart() {
    holds(&chart().join("files/groups.yaml"), &PINNED.iter().map(groups_of).collect::<String>());

    let crd = block_on(output(holdfast().unwrap().arg("crds"))).unwrap();
    holds(&chart().join("crds/providers.holdfast.dev.yaml"), &crd);
    holds(&repository().join("deploy/crd.yaml"), &crd);

    let template = async { output(helm(&["template", "holdfast"]).await?.arg(chart())).await };
    holds(&repository().join("deploy/operator.yaml"), &block_on(template).unwrap());
}
