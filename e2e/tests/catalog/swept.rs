//! The catalog calls a kind tested only if the sweep's committed result does.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use holdfast_e2e::{
    host::repository,
    scenario::{Claims, Row, Shelf, Table},
};

use crate::pinned::PINNED;

/// Each type whose entry and row disagree, and how.
fn disagreements(entries: &BTreeMap<String, Claims>, rows: &BTreeMap<String, Row>) -> Vec<String> {
    let disagreement = |ty: &String| {
        let entry = entries.get(ty).cloned().unwrap_or_default();
        let passed = rows.get(ty).filter(|row| row.failed_at.is_none());
        let claimed = (entry.search(), entry.has("replay"));
        let problem = match passed {
            None if claimed != (false, false) => "it has `find` or `replay`, and has not passed",
            Some(row) if row.entry != entry.digest() => "its entry has changed since it passed",
            Some(row) if (row.search, row.replay) != claimed => "its row does not say what its entry does",
            _ => return None,
        };
        Some(format!("{ty}: {problem}"))
    };
    entries.keys().chain(rows.keys()).collect::<BTreeSet<_>>().into_iter().filter_map(disagreement).collect()
}

#[test]
fn a_kind_has_find_or_replay_only_if_it_passed_the_sweep_with_that_very_entry() {
    for provider in PINNED.iter().map(|it| it.name) {
        let found = disagreements(&Claims::of(provider).unwrap(), &Table::of(provider).unwrap().rows);
        assert!(found.is_empty(), "run `make sweep ONLY=TYPE` for these:\n{}", found.join("\n"));
    }
}

#[test]
fn a_claim_that_the_sweep_does_not_bear_out_is_found() {
    let yaml = fs::read_to_string(repository().join("catalog/aws/provider.yaml")).unwrap();
    let check = |yaml: &str, edit: fn(&mut Row)| {
        let mut rows = Table::of("aws").unwrap().rows;
        edit(rows.get_mut("aws_vpc").unwrap());
        disagreements(&Claims::parse(yaml).unwrap(), &rows).join("; ")
    };
    let unswept = format!("{yaml}\n  aws_new:\n    replay: true\n");
    assert_eq!(check(&unswept, |_| ()), "aws_new: it has `find` or `replay`, and has not passed");
    let edited = yaml.replace("source: aws_vpcs", "source: aws_vpc");
    assert_eq!(check(&edited, |_| ()), "aws_vpc: its entry has changed since it passed");
    assert!(check(&yaml, |row| row.failed_at = Some("delete".into())).ends_with("has not passed"));
    assert!(check(&yaml, |row| row.replay = false).ends_with("does not say what its entry does"));
}

#[test]
fn the_result_has_a_row_for_each_type_that_has_an_example_and_no_other() {
    for provider in &*PINNED {
        let shelf = Shelf::load(&provider.catalog, &provider.schemas).unwrap();
        let examples: BTreeSet<_> = shelf.examples.into_iter().map(|it| it.terraform_type).collect();
        let rows: BTreeSet<_> = Table::of(provider.name).unwrap().rows.into_keys().collect();
        let odd: Vec<_> = examples.symmetric_difference(&rows).collect();
        assert!(odd.is_empty(), "run `make sweep ONLY=TYPE` for these: {odd:?}");
    }
}

#[test]
fn the_page_on_the_sweep_gives_its_result() {
    let page = fs::read_to_string(repository().join("docs/reference/evidence.md")).unwrap();
    for provider in PINNED.iter().map(|it| it.name) {
        let rows = Table::of(provider).unwrap().rows;
        let count = |test: fn(&Row) -> bool| rows.values().filter(|row| test(row)).count();
        let [passed, search, replay] =
            [count(|it| it.failed_at.is_none()), count(|it| it.search), count(|it| it.replay)];
        let line = format!("| {provider} | {} | {passed} | {search} | {replay} |", rows.len());
        assert!(page.contains(&line), "docs/reference/evidence.md should have the row {line}");
    }
}
