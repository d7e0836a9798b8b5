//! The rows of docs/reference/kinds.md, and the counts in docs/reference/evidence.md.

use std::{collections::BTreeMap, fs};

use holdfast::{
    api::Scope,
    catalog::{Derived, Entry, Find},
};
use holdfast_e2e::host::repository;

use crate::{
    pinned::{PINNED, Pinned},
    published::assert_fresh,
};

/// Where a kind is counted.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    KeyedTested,
    MarkedTested,
    KeyedDerived,
    MarkedDerived,
    /// It is searched for, by a search that is not known to return it.
    InDoubt,
    Listed,
    Blind,
}

fn standing(entry: &Entry) -> Standing {
    let may_miss =
        |it: &Derived| it.source == "tags" && !it.checks.iter().any(|it| it.starts_with("covered"));
    match (&entry.find, entry.is_search_tested()) {
        (Find::Never, _) if entry.list.is_some() => Standing::Listed,
        (Find::Never, _) => Standing::Blind,
        (Find::Tagged(_), true) => Standing::MarkedTested,
        (Find::Tagged(_), false) if tried(entry).is_none_or(may_miss) => Standing::InDoubt,
        (Find::Tagged(_), false) => Standing::MarkedDerived,
        (_, true) => Standing::KeyedTested,
        (_, false) => Standing::KeyedDerived,
    }
}

/// What `make lookups` saw of the very lookup that the kind uses.
fn tried(entry: &Entry) -> Option<&Derived> {
    entry.derived.as_ref().filter(|it| it.find == entry.find)
}

fn class(entry: &Entry) -> &'static str {
    match standing(entry) {
        Standing::KeyedTested | Standing::KeyedDerived => "Keyed",
        Standing::MarkedTested if entry.is_search_trusted() => "Marked",
        Standing::MarkedTested | Standing::MarkedDerived | Standing::InDoubt => "Marked, untested",
        Standing::Listed => "Listed",
        Standing::Blind => "Blind",
    }
}

fn found_by(entry: &Entry) -> &str {
    match &entry.find {
        Find::Import(_) => "import",
        Find::Identity(_) => "identity",
        Find::Read(_) => "read",
        Find::Unique(query) | Find::Tagged(query) if query.listed => "list",
        Find::Unique(query) | Find::Tagged(query) if query.long_names => "tagging API",
        Find::Unique(_) | Find::Tagged(_) => "data source",
        Find::Conflict { .. } => "conflict",
        Find::Never => {
            entry.list.as_ref().map_or("", |it| if it.collection { "collection" } else { "data source" })
        }
    }
}

fn known(entry: &Entry) -> String {
    match tried(entry) {
        _ if standing(entry) == Standing::Blind => String::new(),
        _ if entry.is_search_tested() => "**tested**".into(),
        None => "schema".into(),
        Some(derived) => {
            let checks = derived.checks.iter().filter(|it| **it != "asks" && !it.starts_with("covered"));
            [derived.source].iter().chain(checks).copied().collect::<Vec<_>>().join(" +")
        }
    }
}

/// The names of the limits, which the page explains.
fn limits(entry: &Entry) -> String {
    let notes = &entry.notes;
    let home = tried(entry).and_then(|it| it.checks.iter().find_map(|it| it.strip_prefix("covered:")));
    let limits = [
        ("repeat", matches!(entry.find, Find::Conflict { .. })),
        ("look", entry.find.is_by_name() && !notes.setting && !notes.tagged_at_create),
        ("setting", notes.setting),
        ("doubt", standing(entry) == Standing::InDoubt),
        (home.unwrap_or_default(), home.is_some()),
    ];
    limits.iter().filter_map(|(name, applies)| applies.then_some(*name)).collect::<Vec<_>>().join(", ")
}

/// How a half-finished create of it is finished.
fn finish(entry: &Entry) -> &'static str {
    let notes = &entry.notes;
    match (notes.replay, notes.repair.is_some() && notes.unrepairable.is_empty()) {
        (true, true) => "replay, repair",
        (true, false) => "replay",
        (false, true) => "repair",
        (false, false) => "",
    }
}

/// A service's name is given once for a run of its actions.
fn permissions(entry: &Entry) -> String {
    let Some(derived) = tried(entry) else {
        return if standing(entry) == Standing::Blind { String::new() } else { "not recorded".into() };
    };
    let mut service = "";
    let names = derived.permissions.iter().map(|name| match name.split_once(':') {
        Some((prefix, action)) if std::mem::replace(&mut service, prefix) == prefix => action,
        _ => name,
    });
    names.collect::<Vec<_>>().join(", ")
}

/// The result of `make sweep` for each type that it took.
fn conformance(provider: &Pinned) -> BTreeMap<String, String> {
    let table =
        fs::read_to_string(repository().join("catalog").join(provider.name).join("sweep.tsv")).unwrap();
    let rows = table.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t'));
    rows.map(|mut cells| (cells.next().unwrap().into(), cells.next().unwrap().into())).collect()
}

fn kind_rows(provider: &Pinned) -> String {
    let conformance = conformance(provider);
    let row = |(ty, entry): (&String, &Entry)| {
        let kind = provider.catalog.kind_name(ty, "", Scope::Cluster).kind;
        let result = conformance.get(ty).map_or("", String::as_str);
        let (class, by, known) = (class(entry), found_by(entry), known(entry));
        let (finish, limits, permissions) = (finish(entry), limits(entry), permissions(entry));
        format!(
            "|`{ty}`|{kind}.{}|{class}|{by}|{known}|{result}|{finish}|{limits}|{permissions}|\n",
            entry.group
        )
    };
    provider.entries.iter().map(row).collect()
}

fn count(provider: &Pinned, wanted: Standing) -> usize {
    provider.entries.values().filter(|it| standing(it) == wanted).count()
}

/// The share of a provider's types that are Keyed or Marked, in whole percent, rounded down.
fn share(provider: &Pinned) -> usize {
    let all = provider.entries.len();
    let others = [Standing::InDoubt, Standing::Listed, Standing::Blind].map(|it| count(provider, it));
    100 * (all - others.iter().sum::<usize>()) / all
}

fn count_row(provider: &Pinned) -> String {
    use Standing::*;
    let counts = [KeyedTested, MarkedTested, KeyedDerived, MarkedDerived, InDoubt, Listed, Blind];
    let counts = counts.map(|it| count(provider, it).to_string()).join(" | ");
    let (Pinned { name, version, .. }, all) = (provider, provider.entries.len());
    format!("| {name} {version} | {all} | {counts} | {}% |\n", share(provider))
}

/// The page, with these rows in the first table after `heading`.
fn with_rows(page: &str, heading: &str, rows: &str) -> String {
    let table = page.find(heading).unwrap();
    let start = table + page[table..].find("-|\n").unwrap() + 3;
    let end = page[start - 1..].find("\n\n").map_or(page.len(), |at| start + at);
    format!("{}{rows}{}", &page[..start], &page[end..])
}

#[test]
fn the_page_of_kinds_is_true_to_the_catalog() {
    let mut page = fs::read_to_string(repository().join("docs/reference/kinds.md")).unwrap();
    for provider in &*PINNED {
        page = with_rows(&page, &format!("\n## {}\n", provider.name), &kind_rows(provider));
    }
    assert_fresh("docs/reference/kinds.md", &page);
}

#[test]
fn the_counts_in_the_docs_are_true_to_the_catalog() {
    let page = fs::read_to_string(repository().join("docs/reference/evidence.md")).unwrap();
    let rows: String = PINNED.iter().map(count_row).collect();
    assert_fresh("docs/reference/evidence.md", &with_rows(&page, "| Provider | Types |", &rows));
}

#[test]
fn four_in_five_types_of_aws_and_of_google_are_keyed_or_marked() {
    for provider in PINNED.iter().filter(|it| ["aws", "google"].contains(&it.name)) {
        assert!(share(provider) >= 80, "{}", count_row(provider));
    }
}
