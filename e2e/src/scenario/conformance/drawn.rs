//! The types that are kept out of the conformance run, so that a rate can be measured on kinds that nobody tuned for.

use std::{collections::BTreeSet, fs, io};

use anyhow::{Result, ensure};
use holdfast::api::digest;

use super::{CatalogEntry, ExampleSet, Table, table::file};

/// How many types are drawn for a provider.
const DRAWN: usize = 25;

/// The types in a provider's `drawn.txt`, if it has one.
pub fn drawn_types(provider: &str) -> Result<BTreeSet<String>> {
    let text = match fs::read_to_string(file(provider, "drawn.txt")) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
        text => text?,
    };
    Ok(text.lines().filter(|line| !line.starts_with('#')).map(Into::into).collect())
}

/// Writes `drawn.txt`. A type can be drawn if it has an example that no other type's needs, has never met a fault,
/// and has no entry in `provider.yaml`.
pub fn draw_types(provider: &str, set: &ExampleSet, seed: u64) -> Result<()> {
    let (table, entries) = (Table::of(provider)?, CatalogEntry::of(provider)?);
    let is_needed = |ty: &String| {
        let others = set.examples.iter().filter(|it| it.terraform_type != *ty);
        others.flat_map(|it| &it.needs).any(|at| set.examples[*at].terraform_type == *ty)
    };
    let types: BTreeSet<_> = set.examples.iter().map(|it| &it.terraform_type).collect();
    let is_new = |ty: &&String| !table.rows.contains_key(*ty) && !entries.contains_key(*ty) && !is_needed(ty);
    let mut pool: Vec<_> = types.into_iter().filter(is_new).collect();
    let size = pool.len();
    ensure!(size >= DRAWN, "only {size} types can be drawn; add examples of new ones to examples/kinds");
    pool.sort_by_cached_key(|ty| digest(16, &[&seed.to_string(), ty]));
    pool[..DRAWN].sort();
    let lines: String = pool[..DRAWN].iter().map(|ty| format!("{ty}\n")).collect();
    let header = format!(
        "# Drawn from {size} types by `testenv draw {provider} {seed}`. Only `make rate` runs them.\n"
    );
    Ok(fs::write(file(provider, "drawn.txt"), header + &lines)?)
}
