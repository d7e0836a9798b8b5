//! Imports under `src/` run one way: down the layers, and never both ways between two files.
//!
//! A name counts as imported from the file that defines it, however many re-exports lie between. A re-export is
//! an import too, so a `mod.rs` cannot define something for a child whose names it passes on. Test code is exempt.

#![allow(clippy::expect_used, clippy::panic)]

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Spacing, TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, ImplItem, Item, UseTree};

/// The top-level modules. Each may use only those after it.
const LAYERS: [&str; 21] = [
    "cli",
    "operator",
    "controllers",
    "reconcile",
    "external",
    "state",
    "pool",
    "resolve",
    "resource",
    "queue",
    "telemetry",
    "k8s",
    "download",
    "catalog",
    "plugin",
    "gate",
    "lifecycle",
    "schema",
    "api",
    "random",
    "sync",
];

#[test]
fn imports_run_one_way() {
    let src = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let faults = Crate::read(&|file| std::fs::read_to_string(src.join(file)).ok()).faults(&LAYERS);
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn the_checker_finds_each_kind_of_fault() {
    let files = BTreeMap::from([
        ("lib.rs", "mod top; mod low; mod stray; #[cfg(test)] mod tests;"),
        ("stray.rs", ""),
        ("top/mod.rs", "mod a; mod b; mod c; pub use self::{a::A, b::B as Bee, c::c}; struct Shared;"),
        ("top/a.rs", "use super::Bee; pub struct A(crate::low::Low);"),
        ("top/b.rs", "pub struct B; fn f() { println!(\"{}\", super::A::NAME); }"),
        ("top/c.rs", "pub(super) fn c(_: super::Shared, _: super::A) {}"),
        ("low/mod.rs", "mod glob; mod quiet; pub use glob::*;"),
        ("low/glob.rs", "pub struct Low; mod inner { fn f() { crate::top::c() } }"),
        (
            "low/quiet.rs",
            "use super::Low; #[cfg(test)] mod tests { use crate::top::A; }
             impl Low { #[cfg(test)] fn f(_: crate::top::A) {} }",
        ),
    ]);
    let faults = Crate::read(&|file| files.get(file).map(|text| text.to_string())).faults(&["top", "low"]);
    let expected = [
        "stray is not in the list of layers",
        "low/glob.rs imports upward from top/c.rs (c)",
        "top/a.rs (Bee) and top/b.rs (NAME) import from each other",
        "top/c.rs (Shared) and top/mod.rs (c) import from each other",
    ];
    assert_eq!(faults, expected);
}

/// The segments of a path, such as `["crate", "gate", "Gate"]`.
type Path = Vec<String>;

/// Gives the text of a file under `src/`, if there is one.
type Files<'a> = &'a dyn Fn(&str) -> Option<String>;

/// The modules by their paths from the root.
#[derive(Default)]
struct Crate(BTreeMap<Path, Module>);

#[derive(Default)]
struct Module {
    file: String,
    defined: BTreeSet<String>,
    /// The names that `use` brings in, and what each stands for.
    imported: BTreeMap<String, Path>,
    globs: Vec<Path>,
    /// Every path that the code mentions.
    paths: BTreeSet<Path>,
}

impl Crate {
    fn read(files: Files) -> Self {
        let mut this = Self::default();
        this.read_file(files, Path::new(), &["lib.rs".into()]);
        this
    }

    fn read_file(&mut self, files: Files, path: Path, candidates: &[String]) {
        let found = candidates.iter().find_map(|file| Some((file, files(file)?)));
        let (file, text) = found.unwrap_or_else(|| panic!("none of {candidates:?} exists"));
        let parsed = syn::parse_file(&text).unwrap_or_else(|error| panic!("cannot parse {file}: {error}"));
        self.read_items(files, path, file, &parsed.items);
    }

    fn read_items(&mut self, files: Files, path: Path, file: &str, items: &[Item]) {
        let mut module = Module { file: file.into(), ..Module::default() };
        for item in items.iter().filter(|item| !is_test(describe(item).0)) {
            let Item::Mod(child) = item else {
                module.defined.extend(describe(item).1.map(ToString::to_string));
                module.visit_item(item);
                continue;
            };
            let path = [&path[..], &[child.ident.to_string()]].concat();
            let stem = path.join("/");
            match &child.content {
                Some((_, items)) => self.read_items(files, path, file, items),
                None => self.read_file(files, path, &[format!("{stem}.rs"), format!("{stem}/mod.rs")]),
            }
        }
        self.0.insert(path, module);
    }

    /// The module that defines what `path` names in the module `at`. There is none for another crate's names.
    fn resolve(&self, at: &[String], path: &[String]) -> Option<Path> {
        let Some((first, rest)) = path.split_first() else { return Some(at.to_vec()) };
        let (module, child) = (&self.0[at], [at, &path[..1]].concat());
        // A function may share its name with a module, as in `pub use decide::decide`.
        let is_child = self.0.contains_key(&child);
        let import =
            module.imported.get(first).filter(|full| full[0] != *first || is_child && full.len() > 1);
        match (first.as_str(), import) {
            ("crate", _) => self.enter(&[], rest),
            ("self", _) => self.enter(at, rest),
            ("super", _) => self.enter(at.split_last()?.1, rest),
            _ if is_child && !rest.is_empty() => self.enter(&child, rest),
            _ if module.defined.contains(first) => Some(at.to_vec()),
            (_, Some(full)) => self.resolve(at, &[full, rest].concat()),
            _ => is_child.then_some(child),
        }
    }

    /// As `resolve`, for the rest of a path that has led into the module `at`.
    fn enter(&self, at: &[String], path: &[String]) -> Option<Path> {
        let module = &self.0[at];
        let through = |glob| self.resolve(&self.resolve(at, glob)?, path);
        let named = self.resolve(at, path).or_else(|| module.globs.iter().find_map(|glob| through(glob)));
        // What is neither declared nor imported here was made by a macro.
        named.or_else(|| (!module.imported.contains_key(&path[0])).then(|| at.to_vec()))
    }

    /// The names that each file takes from each other file.
    fn imports(&self) -> BTreeMap<(&str, &str), BTreeSet<&str>> {
        let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
        for (at, module) in &self.0 {
            for path in &module.paths {
                let source = self.resolve(at, path).map(|source| self.0[&source].file.as_str());
                if let Some(source) = source.filter(|source| *source != module.file) {
                    let names = imports.entry((module.file.as_str(), source)).or_default();
                    names.extend(path.last().map(String::as_str));
                }
            }
        }
        imports
    }

    fn faults(&self, layers: &[&str]) -> Vec<String> {
        let unlisted = self.0.keys().filter(|path| path.len() == 1 && !layers.contains(&path[0].as_str()));
        let mut faults: Vec<_> =
            unlisted.map(|path| format!("{} is not in the list of layers", path[0])).collect();
        let depth = |file: &str| layers.iter().position(|layer| file.split(['/', '.']).next() == Some(layer));
        let list = |names: &BTreeSet<&str>| Vec::from_iter(names.iter().copied()).join(", ");
        let imports = self.imports();
        for (&(file, source), names) in &imports {
            if depth(file).zip(depth(source)).is_some_and(|(file, source)| source < file) {
                faults.push(format!("{file} imports upward from {source} ({})", list(names)));
            }
            if let Some(back) = imports.get(&(source, file)).filter(|_| file < source) {
                let (names, back) = (list(names), list(back));
                faults.push(format!("{file} ({names}) and {source} ({back}) import from each other"));
            }
        }
        faults
    }
}

impl Module {
    fn add_use(&mut self, mut path: Path, tree: &UseTree) {
        let (last, alias) = match tree {
            UseTree::Path(step) => {
                return self.add_use([path, vec![step.ident.to_string()]].concat(), &step.tree);
            }
            UseTree::Group(group) => return group.items.iter().for_each(|it| self.add_use(path.clone(), it)),
            UseTree::Glob(_) => {
                self.globs.push(path.clone());
                self.paths.insert(path);
                return;
            }
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        path.extend((last != "self").then(|| last.to_string()));
        self.imported.insert(alias.or(path.last().cloned()).expect("a use names something"), path.clone());
        self.paths.insert(path);
    }

    fn add_path(&mut self, path: Path) {
        // A lone name is local, or is counted at its `use`.
        self.paths.extend((path.len() > 1).then_some(path));
    }
}

impl<'ast> Visit<'ast> for Module {
    fn visit_item_use(&mut self, item: &'ast syn::ItemUse) {
        self.add_use(Path::new(), &item.tree);
    }

    fn visit_impl_item(&mut self, item: &'ast ImplItem) {
        if !matches!(item, ImplItem::Fn(function) if is_test(&function.attrs)) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_path(&mut self, path: &'ast syn::Path) {
        self.add_path(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// `pub(in crate::gate)` imports nothing.
    fn visit_visibility(&mut self, _: &'ast syn::Visibility) {}

    /// The arguments of macros and attributes are not parsed, so this looks for `name::name` in them.
    fn visit_token_stream(&mut self, tokens: &'ast TokenStream) {
        let (mut path, mut colons) = (Path::new(), 0);
        for token in tokens.clone() {
            match &token {
                TokenTree::Punct(it)
                    if it.as_char() == ':' && (colons == 1 || it.spacing() == Spacing::Joint) =>
                {
                    colons += 1;
                    continue;
                }
                TokenTree::Ident(_) if colons == 2 => {}
                _ => self.add_path(std::mem::take(&mut path)),
            }
            match token {
                TokenTree::Ident(name) => path.push(name.to_string()),
                TokenTree::Group(group) => self.visit_token_stream(&group.stream()),
                _ => {}
            }
            colons = 0;
        }
        self.add_path(path);
    }
}

/// An item's attributes, and the name that it defines.
fn describe(item: &Item) -> (&[Attribute], Option<&syn::Ident>) {
    match item {
        Item::Const(it) => (&it.attrs, Some(&it.ident)),
        Item::Enum(it) => (&it.attrs, Some(&it.ident)),
        Item::Fn(it) => (&it.attrs, Some(&it.sig.ident)),
        Item::Impl(it) => (&it.attrs, None),
        Item::Macro(it) => (&it.attrs, it.ident.as_ref()),
        Item::Mod(it) => (&it.attrs, None),
        Item::Static(it) => (&it.attrs, Some(&it.ident)),
        Item::Struct(it) => (&it.attrs, Some(&it.ident)),
        Item::Trait(it) => (&it.attrs, Some(&it.ident)),
        Item::Type(it) => (&it.attrs, Some(&it.ident)),
        Item::Use(it) => (&it.attrs, None),
        _ => (&[], None),
    }
}

fn is_test(attributes: &[Attribute]) -> bool {
    let mut lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}
