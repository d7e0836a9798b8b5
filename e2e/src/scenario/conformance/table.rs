//! The conformance run's committed result, and the entries of the catalog that it is about.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{fmt, fs};

use anyhow::{Context, Result};
use holdfast::api::digest;
use serde_json::Value;

use crate::host::repository;

const HEADER: &str = "\
# Written by `make sweep`; docs/reference/evidence.md gives the method. A result is `passed` or `failed at STEP`.
# Search and replay are `tested` or `no`. Entry is a digest of the entry in provider.yaml that was tried.
# Update and delete each met a lost reply and a kill. They are `passed`, `failed with FAULT`, `not run`, or `none`: no
# free argument of the kind changes in place, or its delete sends nothing.
# type\tresult\tsearch\treplay\tcreating write\twrites\tentry\tupdate\tupdated field\tdelete
";

/// The keys of an entry that change how a create is recovered.
const TRIED: [&str; 9] = [
    "find",
    "marker",
    "markedAtCreate",
    "setting",
    "uuids",
    "creatingWrite",
    "replay",
    "repair",
    "unrepairable",
];

/// What a kind's entry in `provider.yaml` says of it.
#[derive(Clone, Debug, Default)]
pub struct CatalogEntry(Value);

impl CatalogEntry {
    /// Every entry of a provider, by type.
    pub fn of(provider: &str) -> Result<BTreeMap<String, Self>> {
        Self::parse(&fs::read_to_string(file(provider, "provider.yaml"))?)
    }

    /// Every entry in the text of a `provider.yaml`.
    pub fn parse(yaml: &str) -> Result<BTreeMap<String, Self>> {
        let manual: Value = serde_saphyr::from_str(yaml)?;
        let entries = manual["kinds"].as_object().into_iter().flatten();
        Ok(entries.map(|(ty, entry)| (ty.clone(), Self(entry.clone()))).collect())
    }

    /// Whether it gives a way to find the resource.
    pub fn search(&self) -> bool {
        self.0["find"].is_object()
    }

    /// Whether it sets a flag such as `replay`.
    pub fn has(&self, flag: &str) -> bool {
        self.0[flag] == true
    }

    /// The operation that it names as the creating one.
    pub fn creating_write(&self) -> Option<&str> {
        self.0["creatingWrite"].as_str()
    }

    /// Changes whenever the kind must be tested again.
    pub fn digest(&self) -> String {
        let parts = TRIED.map(|key| self.0[key].to_string());
        digest(8, &parts.each_ref().map(String::as_str))
    }
}

/// How one type fared.
#[derive(Clone, Debug, Default)]
pub struct Row {
    /// The step at which it failed.
    pub failed_at: Option<String>,
    /// Whether a search found it after a lost reply.
    pub search: bool,
    /// Whether a replay finished it after a kill.
    pub replay: bool,
    /// The operation that created it.
    pub creating_write: String,
    /// How many writes an undisturbed create sent.
    pub writes: usize,
    /// The [digest](CatalogEntry::digest) of its entry at the time.
    pub entry: String,
    /// How its update came through the faults.
    pub update: Outcome,
    /// The argument that the update changed, if any.
    pub updated_field: String,
    /// How its delete came through the faults.
    pub delete: Outcome,
}

impl Row {
    /// Whether any step failed.
    pub fn has_failed(&self) -> bool {
        self.failed_at.is_some() || self.update.is_failure() || self.delete.is_failure()
    }
}

/// How an update or a delete came through a lost reply and a kill.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    /// It has not been tried.
    #[default]
    NotRun,
    /// The kind has no such write.
    None,
    /// It came through both.
    Passed,
    /// It failed with this fault.
    Failed(String),
}

impl Outcome {
    /// Whether it failed.
    pub fn is_failure(&self) -> bool {
        matches!(self, Self::Failed(_))
    }

    fn parse(text: &str) -> Option<Self> {
        let failed = || Some(Self::Failed(text.strip_prefix("failed with ")?.into()));
        [Self::NotRun, Self::None, Self::Passed].into_iter().find(|it| it.to_string() == text).or_else(failed)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotRun => f.write_str("not run"),
            Self::None => f.write_str("none"),
            Self::Passed => f.write_str("passed"),
            Self::Failed(fault) => write!(f, "failed with {fault}"),
        }
    }
}

/// A provider's `sweep.tsv`.
pub struct Table {
    file: PathBuf,
    /// By type.
    pub rows: BTreeMap<String, Row>,
}

impl Table {
    /// Reads it.
    pub fn of(provider: &str) -> Result<Self> {
        let file = file(provider, "sweep.tsv");
        let row =
            |line: &str| parse(line).with_context(|| format!("{} has the row {line:?}", file.display()));
        let text = fs::read_to_string(&file)?;
        let rows = text.lines().filter(|line| !line.starts_with('#')).map(row).collect::<Result<_>>()?;
        Ok(Self { file, rows })
    }

    /// Writes it back.
    pub fn save(&self) -> Result<()> {
        let line = |(ty, row): (&String, &Row)| {
            let Row {
                failed_at,
                search,
                replay,
                creating_write,
                writes,
                entry,
                update,
                updated_field,
                delete,
            } = row;
            let result = failed_at.as_ref().map_or("passed".into(), |step| format!("failed at {step}"));
            let [search, replay] = [search, replay].map(|tested| if *tested { "tested" } else { "no" });
            let changes = format!("{update}\t{updated_field}\t{delete}");
            format!("{ty}\t{result}\t{search}\t{replay}\t{creating_write}\t{writes}\t{entry}\t{changes}\n")
        };
        Ok(fs::write(&self.file, HEADER.to_owned() + &self.rows.iter().map(line).collect::<String>())?)
    }
}

fn parse(line: &str) -> Option<(String, Row)> {
    let [ty, result, search, replay, creating_write, writes, entry, update, updated_field, delete] =
        line.split('\t').collect::<Vec<_>>().try_into().ok()?;
    let row = Row {
        failed_at: if result == "passed" { None } else { Some(result.strip_prefix("failed at ")?.into()) },
        search: search == "tested",
        replay: replay == "tested",
        creating_write: creating_write.into(),
        writes: writes.parse().ok()?,
        entry: entry.into(),
        update: Outcome::parse(update)?,
        updated_field: updated_field.into(),
        delete: Outcome::parse(delete)?,
    };
    Some((ty.into(), row))
}

pub(super) fn file(provider: &str, name: &str) -> PathBuf {
    repository().join("catalog").join(provider).join(name)
}
