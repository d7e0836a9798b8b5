//! Reads manifests from files, as kubectl would: YAML or JSON, several documents, and lists.

use std::{
    fmt, fs,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use serde_json::Value as Json;
use serde_saphyr::{Spanned, budget::BudgetBreach};

use crate::api::Provider;

/// The most that one file may hold.
const MAX_BYTES: u64 = 64 << 20;
/// The deepest that maps and lists may be nested.
pub const MAX_DEPTH: usize = 64;

/// One object, and where it was written.
#[derive(Debug)]
pub struct Manifest {
    pub origin: Origin,
    pub object: Json,
}

/// Displays as `file:line`.
#[derive(Clone, Debug)]
pub struct Origin {
    file: PathBuf,
    line: Option<u64>,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}

/// A file that cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("{origin}: {problem}")]
pub struct ReadError {
    origin: Origin,
    problem: String,
}

fn unreadable(file: &Path, line: Option<u64>, problem: impl ToString) -> ReadError {
    ReadError { origin: Origin { file: file.into(), line }, problem: problem.to_string() }
}

/// The objects in these files. A folder stands for its `.yaml`, `.yml` and `.json` files, and `-` for standard input.
pub fn read(paths: &[PathBuf]) -> Result<Vec<Manifest>, ReadError> {
    read_folders(paths, false)
}

/// The same, with the folders inside folders. Hidden ones, such as `.git`, are skipped.
pub fn read_recursively(paths: &[PathBuf]) -> Result<Vec<Manifest>, ReadError> {
    read_folders(paths, true)
}

fn read_folders(paths: &[PathBuf], recursive: bool) -> Result<Vec<Manifest>, ReadError> {
    let mut manifests = Vec::new();
    for path in paths {
        for file in files(path, recursive).map_err(|error| unreadable(path, None, error))? {
            let text = text(&file, MAX_BYTES).map_err(|error| unreadable(&file, None, error))?;
            manifests.extend(parse(&file, &text)?);
        }
    }
    Ok(manifests)
}

/// The Providers in these files, which must hold one.
pub fn providers(paths: &[PathBuf]) -> Result<Vec<(Origin, Provider)>, String> {
    let mut providers = Vec::new();
    for Manifest { origin, object } in read(paths).map_err(|error| error.to_string())? {
        if Provider::is_kind_of(&object) {
            let provider = serde_json::from_value(object).map_err(|error| format!("{origin}: {error}"))?;
            providers.push((origin, provider));
        }
    }
    if providers.is_empty() {
        return Err("these files hold no Provider; name the manifest that does".into());
    }
    Ok(providers)
}

/// Prints objects as a stream of YAML documents.
pub fn print(objects: &[Json]) -> io::Result<()> {
    write(io::BufWriter::new(io::stdout().lock()), objects)
}

/// Like [`print`], to anywhere.
pub fn write(mut out: impl Write, objects: &[Json]) -> io::Result<()> {
    for object in objects {
        write!(out, "---\n{}", serde_saphyr::to_string(object).map_err(io::Error::other)?)?;
    }
    out.flush()
}

fn files(path: &Path, recursive: bool) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut found = Vec::new();
    for entry in fs::read_dir(path)? {
        let (entry, known) = (entry?, ["yaml", "yml", "json"]);
        let file = entry.path();
        // A link to a folder is not followed, so there is no cycle.
        if !entry.file_type()?.is_dir() {
            found.extend(
                file.extension().is_some_and(|it| known.iter().any(|known| it == *known)).then_some(file),
            );
        } else if recursive && !entry.file_name().to_string_lossy().starts_with('.') {
            found.extend(files(&file, true)?);
        }
    }
    found.sort();
    Ok(found)
}

/// The text of a file of any kind, or of standard input for `-`. One that is too large is refused.
pub fn text(file: &Path, max_bytes: u64) -> io::Result<String> {
    let source: Box<dyn Read> =
        if file == Path::new("-") { Box::new(io::stdin()) } else { Box::new(fs::File::open(file)?) };
    let mut bytes = Vec::new();
    if source.take(max_bytes + 1).read_to_end(&mut bytes)? as u64 > max_bytes {
        return Err(io::Error::other(format!("it is larger than {} MiB; split it", max_bytes >> 20)));
    }
    decode(&bytes).ok_or_else(|| io::Error::other("it is not UTF-8 text; save it as UTF-8"))
}

/// This follows a byte order mark, as Windows PowerShell's `>` writes one with its UTF-16.
fn decode(bytes: &[u8]) -> Option<String> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    (!is_malformed).then(|| text.into())
}

fn parse(file: &Path, text: &str) -> Result<Vec<Manifest>, ReadError> {
    let documents: Vec<Spanned<Json>> = serde_saphyr::from_multiple_with_options(text, options())
        .map_err(|error| unreadable(file, error.location().map(|at| at.line()), problem(&error)))?;
    let mut manifests = Vec::new();
    for Spanned { value, referenced, .. } in documents {
        let origin = Origin { file: file.into(), line: Some(referenced.line()) };
        for object in objects(value) {
            let lacks = |field: &&str| {
                !object.pointer(&format!("/{}", field.replace('.', "/"))).is_some_and(Json::is_string)
            };
            // A Kustomization is the one kind that may have no name.
            let fields = ["apiVersion", "kind", "metadata.name"].into_iter();
            if let Some(field) =
                fields.take(if object["kind"] == "Kustomization" { 2 } else { 3 }).find(lacks)
            {
                return Err(ReadError {
                    origin,
                    problem: format!("this is not a Kubernetes object: it has no {field}"),
                });
            }
            manifests.push(Manifest { origin: origin.clone(), object });
        }
    }
    Ok(manifests)
}

fn problem(error: &serde_saphyr::Error) -> String {
    match error.without_snippet() {
        serde_saphyr::Error::Budget { breach: BudgetBreach::Depth { .. }, .. } => {
            format!("it is nested more than {MAX_DEPTH} deep, which no manifest needs")
        }
        error => error.to_string(),
    }
}

/// The parser's default budget is for small files. The size limit bounds all that this raises.
fn options() -> serde_saphyr::Options {
    let most = MAX_BYTES as usize;
    serde_saphyr::options! {
        budget: serde_saphyr::budget! { max_documents: most, max_events: most, max_nodes: most, max_depth: MAX_DEPTH },
    }
}

fn objects(document: Json) -> Vec<Json> {
    match document {
        Json::Null => Vec::new(),
        Json::Array(items) => items.into_iter().flat_map(objects).collect(),
        mut list
            if list["kind"].as_str().is_some_and(|kind| kind.ends_with("List"))
                && list.get("items").is_some() =>
        {
            objects(list["items"].take())
        }
        object => vec![object],
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const CLEAN: &str = "apiVersion: v1\nkind: Thing\nmetadata:\n  name: a\n";

    fn objects_in(bytes: &[u8]) -> Result<Vec<Json>, String> {
        let manifests =
            parse(Path::new("f.yaml"), &decode(bytes).unwrap()).map_err(|error| error.to_string())?;
        Ok(manifests.into_iter().map(|manifest| manifest.object).collect())
    }

    #[test]
    fn every_way_of_saving_a_manifest_reads_as_the_clean_one() {
        let object = json!({"apiVersion": "v1", "kind": "Thing", "metadata": {"name": "a"}});
        for bytes in [
            CLEAN.into(),
            CLEAN.replace('\n', "\r\n").into_bytes(),
            format!("\u{feff}{CLEAN}").into_bytes(),
            format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            format!("---\n# nothing\n---\n{CLEAN}# the end\n---\n\n---\n").into_bytes(),
            format!("{object:#}").replace("  ", "\t").into_bytes(),
            json!({"apiVersion": "v1", "kind": "List", "items": [object]}).to_string().into_bytes(),
        ] {
            assert_eq!(objects_in(&bytes), Ok(vec![object.clone()]), "{}", String::from_utf8_lossy(&bytes));
        }
    }

    #[test]
    fn a_broken_file_gets_its_name_and_line() {
        let error = objects_in(format!("{CLEAN}---\nkind: Thing\nkind: Other\n").as_bytes()).unwrap_err();
        assert!(error.starts_with("f.yaml:7: "), "{error}");
        let error = objects_in(format!("{CLEAN}---\napiVersion: v1\nkind: Thing\n").as_bytes()).unwrap_err();
        assert_eq!(error, "f.yaml:6: this is not a Kubernetes object: it has no metadata.name");
    }
}
