//! The manifests in `examples/kinds/`, and what each refers to.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::{Context, Result, ensure};
use holdfast::api::Scope;
use holdfast::catalog::{Catalog, DeleteEffect};
use holdfast::plugin::Schemas;
use holdfast::schema::{KindName, Layout, Source};
use serde_json::Value;

use crate::host::repository;

/// One managed resource.
#[derive(Clone, Debug)]
pub struct Example {
    /// Such as `aws_vpc`.
    pub terraform_type: String,
    /// Its kind.
    pub kind: KindName,
    /// Its kind's fields.
    pub layout: Layout,
    /// Whether its kind is a setting on its parent.
    pub is_setting: bool,
    /// Whether the provider's delete leaves it in the cloud: it is a setting, or a key that is only disabled.
    pub outlives_delete: bool,
    /// Its manifest.
    pub manifest: Value,
    /// The places in the set of the examples that it refers to.
    pub needs: BTreeSet<usize>,
    /// The length of its longest chain of references.
    pub level: usize,
}

/// One provider's examples.
pub struct ExampleSet {
    /// The managed resources.
    pub examples: Vec<Example>,
    /// The Secrets that they read.
    pub secrets: Vec<Value>,
}

impl Example {
    /// Its object's name.
    pub fn name(&self) -> &str {
        self.manifest["metadata"]["name"].as_str().unwrap_or_default()
    }
}

impl ExampleSet {
    /// Reads a provider's examples. One that does not fit its kind, or refers to no other, is an error.
    pub fn load(catalog: &Catalog, schemas: &Schemas) -> Result<Self> {
        let name = |ty| catalog.kind_name(ty, "holdfast.dev", Scope::Cluster);
        let kinds: BTreeMap<_, _> =
            schemas.resource_types().map(|ty| (ty, name(ty))).map(|it| (written(&it.1), it)).collect();
        let (secrets, managed): (Vec<_>, _) =
            manifests(catalog.family())?.into_iter().partition(|it| it["apiVersion"] == "v1");
        let example = |manifest: Value| {
            let (ty, kind) =
                kinds.get(&kind_of(&manifest)).with_context(|| format!("no type is {manifest}"))?;
            let (terraform_type, kind) = ((*ty).to_owned(), kind.clone());
            let entry = catalog.entry(ty, &*schemas.resource(ty)?);
            let outlives_delete = match entry.effects.delete(&entry.layout, &manifest["spec"]["forProvider"])
            {
                _ if entry.notes.setting => true,
                DeleteEffect::Removes => false,
                DeleteEffect::Edits => entry.stateful,
                DeleteEffect::Nothing => true,
            };
            let (layout, is_setting) = (entry.layout, entry.notes.setting);
            Ok(Example {
                terraform_type,
                kind,
                layout,
                is_setting,
                outlives_delete,
                manifest,
                needs: BTreeSet::new(),
                level: 0,
            })
        };
        let mut example_set =
            Self { examples: managed.into_iter().map(example).collect::<Result<_>>()?, secrets };
        for at in 0..example_set.examples.len() {
            let example @ Example { terraform_type: ty, .. } = &example_set.examples[at];
            let needs = example_set.needs(example).with_context(|| format!("{ty} {}", example.name()))?;
            example_set.examples[at].needs = needs;
        }
        example_set.find_levels()?;
        Ok(example_set)
    }

    /// The places of the examples that pass a test, and of all that they need.
    pub fn with_needs(&self, test: impl Fn(&Example) -> bool) -> BTreeSet<usize> {
        let mut wanted: Vec<_> = (0..self.examples.len()).filter(|at| test(&self.examples[*at])).collect();
        let mut all = BTreeSet::new();
        while let Some(at) = wanted.pop() {
            if all.insert(at) {
                wanted.extend(&self.examples[at].needs);
            }
        }
        all
    }

    fn needs(&self, example: &Example) -> Result<BTreeSet<usize>> {
        let spec = &example.manifest["spec"];
        let place = |name: &str, is_of_kind: &dyn Fn(&Example) -> bool| {
            let found = self.examples.iter().position(|it| it.name() == name && is_of_kind(it));
            found.with_context(|| format!("it refers to {name}, and no example of that kind is called so"))
        };
        let mut needs = BTreeSet::new();
        for need in example.layout.read(&spec["forProvider"], "spec.forProvider")?.needs {
            let Source::References(link, references) = need.source else { continue };
            for reference in references {
                needs.insert(place(&reference.name, &|it| it.terraform_type == link.target)?);
            }
        }
        for source in spec["fieldsFrom"].as_array().into_iter().flatten() {
            let name = source["name"].as_str().unwrap_or_default();
            needs.insert(place(name, &|it| written(&it.kind) == kind_of(source))?);
        }
        Ok(needs)
    }

    fn find_levels(&mut self) -> Result<()> {
        let examples = &mut self.examples;
        let level = |all: &[Example], at: usize| all[at].needs.iter().map(|it| all[*it].level + 1).max();
        while let Some(at) = (0..examples.len()).find(|at| level(examples, *at) > Some(examples[*at].level)) {
            examples[at].level += 1;
            ensure!(
                examples[at].level < examples.len(),
                "the references of {} form a cycle",
                examples[at].name()
            );
        }
        Ok(())
    }
}

fn written(name: &KindName) -> String {
    format!("{} {}", name.group, name.kind)
}

fn kind_of(manifest: &Value) -> String {
    let text = |key: &str| manifest[key].as_str().unwrap_or_default();
    format!("{} {}", text("apiVersion").split('/').next().unwrap_or_default(), text("kind"))
}

fn manifests(family: &str) -> Result<Vec<Value>> {
    let folder = repository().join("examples/kinds").join(family);
    let mut files: Vec<_> = fs::read_dir(&folder)?.flatten().map(|entry| entry.path()).collect();
    files.sort();
    let mut all = Vec::new();
    for file in files {
        let documents = serde_saphyr::from_multiple::<Value>(&fs::read_to_string(&file)?);
        all.extend(documents.with_context(|| format!("reading {}", file.display()))?);
    }
    Ok(all)
}
