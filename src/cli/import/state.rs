//! Version 4 of the state format, which Terraform has written since 0.12 and OpenTofu always.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value as Json;

use super::address::{ProviderRef, without_keys};
use crate::schema::{Path, Segment};

/// `serde_json`'s own limit.
const MAX_DEPTH: usize = 128;

/// A state file.
pub struct State {
    pub(super) instances: Vec<Instance>,
    pub(super) outputs: Vec<String>,
}

/// One object of one resource block.
pub(super) struct Instance {
    /// Such as `module.net["eu"].x_subnet.private[0]`.
    pub address: String,
    /// The same without its keys, as dependencies are written.
    pub block: String,
    /// The same without its type, to make a name from.
    pub label: String,
    pub ty: String,
    pub provider: Option<ProviderRef>,
    pub status: Status,
    pub schema_version: i64,
    /// Null where they are still in the flat form of Terraform 0.11.
    pub attributes: Json,
    /// The paths that the configuration marked as sensitive.
    pub sensitive: Vec<Path>,
    pub dependencies: BTreeSet<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    Current,
    Tainted,
    /// It was replaced, and is yet to be destroyed.
    Deposed,
    Data,
    /// It is an item in a field of another resource, and so has no id.
    Inline {
        observe_only: bool,
    },
}

impl Instance {
    pub(super) fn is_inline(&self) -> bool {
        matches!(self.status, Status::Inline { .. })
    }
}

/// Enough to tell what kind of file it is.
#[derive(Deserialize)]
struct Header {
    version: Option<Json>,
    encrypted_data: Option<IgnoredAny>,
    format_version: Option<IgnoredAny>,
    backend: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct File {
    outputs: Option<BTreeMap<String, IgnoredAny>>,
    resources: Vec<Resource>,
}

#[derive(Deserialize)]
struct Resource {
    module: Option<String>,
    mode: String,
    #[serde(rename = "type")]
    ty: String,
    name: String,
    provider: Option<String>,
    instances: Vec<Object>,
}

#[derive(Deserialize)]
struct Object {
    index_key: Option<Json>,
    status: Option<String>,
    deposed: Option<String>,
    /// OpenTofu writes it here where a provider has `for_each`.
    provider: Option<String>,
    #[serde(default)]
    schema_version: i64,
    #[serde(default)]
    attributes: Json,
    sensitive_attributes: Option<Vec<Vec<Step>>>,
    #[serde(alias = "depends_on")]
    dependencies: Option<BTreeSet<String>>,
}

#[derive(Deserialize)]
#[serde(tag = "type", content = "value", rename_all = "snake_case")]
enum Step {
    GetAttr(String),
    Index { value: Json },
}

impl State {
    /// Reads a state, or says what the text is instead and how to get one.
    pub fn parse(text: &str) -> Result<Self, String> {
        const PULL: &str = "give what `tofu state pull` or `terraform state pull` prints";
        if !text.trim_start().starts_with('{') {
            return Err(format!("this is not a state, which is a JSON object; {PULL}"));
        }
        match serde_json::from_str(text).map_err(unreadable)? {
            Header { encrypted_data: Some(_), .. } => Err(format!("this state is encrypted; {PULL}")),
            Header { format_version: Some(_), .. } => {
                Err(format!("this is what `show -json` prints; {PULL}"))
            }
            Header { backend: Some(_), .. } => Err(format!("this only says where the state is kept; {PULL}")),
            Header { version: None, .. } => {
                Err(format!("this is not a state, since it has no version; {PULL}"))
            }
            Header { version: Some(version), .. } if version != 4 => Err(format!(
                "this state has format {version}, and only 4 can be read; refresh it with Terraform 0.12 or later"
            )),
            Header { .. } => Self::of(serde_json::from_str(text).map_err(unreadable)?),
        }
    }

    fn of(file: File) -> Result<Self, String> {
        let mut instances = Vec::new();
        for mut resource in file.resources {
            if !["managed", "data", "ephemeral"].contains(&&*resource.mode) {
                let Resource { ty, name, mode, .. } = resource;
                return Err(format!("{ty}.{name} has the mode {mode:?}, which is neither managed nor data"));
            }
            let objects = std::mem::take(&mut resource.instances);
            instances.extend(objects.into_iter().map(|object| resource.instance(object)));
        }
        let mut seen = BTreeSet::new();
        if let Some(twice) = instances.iter().find(|it| !seen.insert(&it.address)) {
            return Err(format!("{} is in this state twice; remove one of them", twice.address));
        }
        Ok(Self { instances, outputs: file.outputs.unwrap_or_default().into_keys().collect() })
    }

    /// The sources of the providers that manage something, as `namespace/name`.
    pub fn sources(&self) -> BTreeSet<&str> {
        let managed = self.instances.iter().filter(|it| it.status != Status::Data);
        managed.filter_map(|it| Some(it.provider.as_ref()?.source.as_str())).collect()
    }

    /// How many objects it has, of any sort.
    pub fn size(&self) -> usize {
        self.instances.len()
    }
}

/// The parser's own words may quote a value, and so a secret.
fn unreadable(error: serde_json::Error) -> String {
    let (words, place) = (error.to_string(), format!("line {}, column {}", error.line(), error.column()));
    match words.split_once(", expected ") {
        _ if words.starts_with("recursion limit") => {
            format!("{place}: it nests more than {MAX_DEPTH} levels deep")
        }
        _ if error.is_eof() => format!("{place}: the file ends too soon; pull the state again"),
        Some((_, expected)) => format!("this is not a valid state: expected {expected}"),
        None => format!("this is not a valid state: {words}"),
    }
}

impl Resource {
    fn instance(&self, object: Object) -> Instance {
        let Self { ty, name, .. } = self;
        let module =
            self.module.iter().filter(|it| !it.is_empty()).map(|it| format!("{it}.")).collect::<String>();
        let key = object.index_key.map(|key| format!("[{key}]")).unwrap_or_default();
        let deposed = object.deposed.filter(|it| !it.is_empty());
        let (status, mode) = match self.mode.as_str() {
            "managed" if deposed.is_some() => (Status::Deposed, String::new()),
            "managed" if object.status.as_deref() == Some("tainted") => (Status::Tainted, String::new()),
            "managed" => (Status::Current, String::new()),
            mode => (Status::Data, format!("{mode}.")),
        };
        let deposed = deposed.map(|key| format!(" (deposed {key})")).unwrap_or_default();
        Instance {
            address: format!("{module}{mode}{ty}.{name}{key}{deposed}"),
            block: format!("{}{mode}{ty}.{name}", without_keys(&module)),
            label: format!("{}{name}{key}", format!(".{module}").replace(".module.", ".")),
            ty: ty.clone(),
            provider: object
                .provider
                .as_ref()
                .or(self.provider.as_ref())
                .and_then(|it| ProviderRef::parse(it)),
            status,
            schema_version: object.schema_version,
            attributes: object.attributes,
            sensitive: object.sensitive_attributes.into_iter().flatten().map(path).collect(),
            dependencies: object.dependencies.unwrap_or_default(),
        }
    }
}

/// A step into a set has no position, so the path ends there and stands for all of the set.
fn path(steps: Vec<Step>) -> Path {
    let segment = |step| match step {
        Step::GetAttr(name) => Some(Segment::Name(name)),
        Step::Index { value: Json::String(key) } => Some(Segment::Key(key)),
        Step::Index { value } => Some(Segment::Index(value.as_u64()?.try_into().ok()?)),
    };
    steps.into_iter().map_while(segment).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn with(instances: Json) -> String {
        let module = r#"module.net["eu.1"].module.inner"#;
        let resource =
            json!({"module": module, "mode": "managed", "type": "x_y", "name": "z", "instances": instances});
        json!({"version": 4, "resources": [resource]}).to_string()
    }

    #[test]
    fn addresses_are_written_as_terraform_writes_them() {
        let state =
            State::parse(&with(json!([{"index_key": 0}, {"index_key": 0, "deposed": "ab"}]))).unwrap();
        let [current, deposed] = &state.instances[..] else { panic!() };
        assert_eq!(current.address, r#"module.net["eu.1"].module.inner.x_y.z[0]"#);
        assert_eq!(current.block, "module.net.module.inner.x_y.z");
        assert!(deposed.status == Status::Deposed && deposed.address.ends_with("z[0] (deposed ab)"));
    }

    #[test]
    fn what_is_not_a_state_says_what_it_is_and_quotes_nothing() {
        let deep = with(json!([{"attributes": "DEEP"}]))
            .replace("\"DEEP\"", &("[".repeat(100_000) + &"]".repeat(100_000)));
        for (text, complaint) in [
            ("", "not a state"),
            ("[]", "not a state"),
            ("{}", "has no version"),
            (r#"{"version": 4}"#, "missing field `resources`"),
            (r#"{"version": 4, "resources": ["#, "ends too soon"),
            (r#"{"version": 3, "modules": []}"#, "has format 3"),
            (r#"{"version": 3, "backend": {}}"#, "where the state is kept"),
            (r#"{"format_version": "1.0"}"#, "show -json"),
            (r#"{"encrypted_data": "", "encryption_version": "v0"}"#, "is encrypted"),
            (&with(json!("s3cret")), "expected a sequence"),
            (&with(json!([{}, {}])), "in this state twice"),
            (&with(json!([])).replace("managed", "Managed"), "neither managed nor data"),
            (&deep, "more than 128 levels"),
        ] {
            let error = State::parse(text).err().unwrap();
            assert!(error.contains(complaint) && !error.contains("s3cret"), "{error}");
        }
    }
}
