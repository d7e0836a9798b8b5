//! The catalog calls a kind tested only if the conformance run's committed result does.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use holdfast_e2e::{
    host::repository,
    scenario::{CatalogEntry, ExampleSet, Outcome, Row, Table, drawn_types},
};

use crate::pinned::PINNED;

/// Each type whose entry and row disagree, and how.
fn disagreements(entries: &BTreeMap<String, CatalogEntry>, rows: &BTreeMap<String, Row>) -> Vec<String> {
    let disagreement = |ty: &String| {
        let entry = entries.get(ty).cloned().unwrap_or_default();
        let passed = rows.get(ty).filter(|row| row.failed_at.is_none());
        let declared = (entry.search(), entry.has("replay"));
        let problem = match passed {
            None if declared != (false, false) => "it has `find` or `replay`, and has not passed",
            Some(row) if row.entry != entry.digest() => "its entry has changed since it passed",
            Some(row) if (row.search, row.replay) != declared => "its row does not say what its entry does",
            _ => return None,
        };
        Some(format!("{ty}: {problem}"))
    };
    entries.keys().chain(rows.keys()).collect::<BTreeSet<_>>().into_iter().filter_map(disagreement).collect()
}

#[test]
fn a_kind_has_find_or_replay_only_if_it_passed_the_conformance_run_with_that_very_entry() {
    for provider in PINNED.iter().map(|it| it.name) {
        let found = disagreements(&CatalogEntry::of(provider).unwrap(), &Table::of(provider).unwrap().rows);
        assert!(found.is_empty(), "run `make sweep ONLY=TYPE` for these:\n{}", found.join("\n"));
    }
}

#[test]
fn an_entry_that_the_results_do_not_support_is_found() {
    let yaml = fs::read_to_string(repository().join("catalog/aws/provider.yaml")).unwrap();
    let check = |yaml: &str, edit: fn(&mut Row)| {
        let mut rows = Table::of("aws").unwrap().rows;
        edit(rows.get_mut("aws_vpc").unwrap());
        disagreements(&CatalogEntry::parse(yaml).unwrap(), &rows).join("; ")
    };
    let untested = format!("{yaml}\n  aws_new:\n    replay: true\n");
    assert_eq!(check(&untested, |_| ()), "aws_new: it has `find` or `replay`, and has not passed");
    let edited = yaml.replace("source: aws_vpcs", "source: aws_vpc");
    assert_eq!(check(&edited, |_| ()), "aws_vpc: its entry has changed since it passed");
    assert!(check(&yaml, |row| row.failed_at = Some("delete".into())).ends_with("has not passed"));
    assert!(check(&yaml, |row| row.replay = false).ends_with("does not say what its entry does"));
}

#[test]
fn the_result_has_a_row_for_each_type_that_has_an_example_and_was_not_drawn() {
    for provider in &*PINNED {
        let example_set = ExampleSet::load(&provider.catalog, &provider.schemas).unwrap();
        let examples: BTreeSet<_> = example_set.examples.into_iter().map(|it| it.terraform_type).collect();
        let examples = &examples - &drawn_types(provider.name).unwrap();
        let rows: BTreeSet<_> = Table::of(provider.name).unwrap().rows.into_keys().collect();
        let odd: Vec<_> = examples.symmetric_difference(&rows).collect();
        assert!(odd.is_empty(), "run `make sweep ONLY=TYPE` for these: {odd:?}");
    }
}

#[test]
fn the_page_on_the_conformance_run_gives_its_result() {
    let page = fs::read_to_string(repository().join("docs/reference/evidence.md")).unwrap();
    for provider in PINNED.iter().map(|it| it.name) {
        let rows = Table::of(provider).unwrap().rows;
        let count = |test: fn(&Row) -> bool| rows.values().filter(|row| test(row)).count();
        let [passed, search, replay] =
            [count(|it| it.failed_at.is_none()), count(|it| it.search), count(|it| it.replay)];
        let line = format!("| {provider} | {} | {passed} | {search} | {replay} |", rows.len());
        let changes = [
            count(|it| it.delete != Outcome::NotRun),
            count(|it| it.update == Outcome::Passed),
            count(|it| it.update == Outcome::None),
            count(|it| it.delete == Outcome::Passed),
            count(|it| it.delete == Outcome::None),
            count(|it| it.update.is_failure() || it.delete.is_failure()),
        ];
        let changes = format!("| {provider} | {} |", changes.map(|count| count.to_string()).join(" | "));
        for line in [line, changes] {
            assert!(page.contains(&line), "docs/reference/evidence.md should have the row {line}");
        }
    }
}
