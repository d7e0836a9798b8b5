//! The sample provider's answers. It is strict, so that a client that cuts a corner of the protocol is caught.

use std::{
    path::PathBuf,
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use anyhow::{Context, Result, ensure};
use holdfast::{
    plugin::wire::{self, attribute_path, diagnostic::Severity},
    schema::{Block, Type, Value},
};
use prost::Message;

use crate::{cloud::Cloud, schema};

/// The private bytes of every plan and state.
const PRIVATE: &[u8] = br#"{"sample":true}"#;

/// One provider process.
#[derive(Default)]
pub struct Provider {
    asked_for_schema: AtomicBool,
    cloud: OnceLock<Cloud>,
}

impl Provider {
    /// The encoded replies to a call; `None` for a method that this provider lacks.
    pub fn call(&self, method: &str, request: &[u8]) -> Result<Option<Vec<Vec<u8>>>> {
        let reply = match method {
            "GetProviderSchema" => {
                self.asked_for_schema.store(true, Relaxed);
                schema::response().encode_to_vec()
            }
            "GetResourceIdentitySchemas" => schema::identity_response().encode_to_vec(),
            "ValidateProviderConfig" | "ValidateDataResourceConfig" | "StopProvider" => Vec::new(),
            "ConfigureProvider" => self.configure(Message::decode(request)?)?.encode_to_vec(),
            "ValidateResourceConfig" => validate(Message::decode(request)?)?.encode_to_vec(),
            "UpgradeResourceState" => upgrade(Message::decode(request)?)?.encode_to_vec(),
            "PlanResourceChange" => plan(Message::decode(request)?)?.encode_to_vec(),
            "ApplyResourceChange" => self.apply(Message::decode(request)?)?.encode_to_vec(),
            "ReadResource" => self.read(Message::decode(request)?)?.encode_to_vec(),
            "ImportResourceState" => import(Message::decode(request)?)?.encode_to_vec(),
            "ReadDataSource" => self.read_data(Message::decode(request)?)?.encode_to_vec(),
            "ListResource" => return self.list(Message::decode(request)?).map(Some),
            _ => return Ok(None),
        };
        Ok(Some(vec![reply]))
    }

    fn cloud(&self) -> Result<&Cloud> {
        self.cloud.get().context("not configured")
    }

    fn configure(&self, request: wire::ConfigureRequest) -> Result<wire::Verdict> {
        ensure!(self.asked_for_schema.load(Relaxed), "this provider must first be asked for its schema");
        let config = decode(request.config, &schema::settings())?;
        let directory = match config.get("directory").as_str().unwrap_or_default() {
            "$TMPDIR" => std::env::temp_dir(),
            path => PathBuf::from(path),
        };
        if !directory.is_dir() {
            return Ok(wire::Verdict { diagnostics: vec![error("No such directory", Some("directory"))] });
        }
        ensure!(self.cloud.set(Cloud(directory)).is_ok(), "configured twice");
        Ok(wire::Verdict::default())
    }

    fn apply(&self, request: wire::ApplyRequest) -> Result<wire::ApplyResponse> {
        ensure!(request.private == PRIVATE, "the private bytes were lost");
        let block = schema::widget();
        let (prior, mut widget) = (decode(request.prior, &block)?, decode(request.planned, &block)?);
        if widget.is_null() {
            self.cloud()?.delete(&prior)?;
            return Ok(wire::ApplyResponse { state: encode(&widget, &block.ty())?, ..Default::default() });
        }
        if prior.is_null() {
            widget.set("id", format!("w-{:08x}", fastrand::u32(..)).into());
            widget.set("token", format!("token-{:016x}", fastrand::u64(..)).into());
        }
        let mut stored = widget.clone();
        stored.set("passphrase_wo", decode(request.config, &block)?.get("passphrase_wo").clone());
        self.cloud()?.put(&stored)?;
        let diagnostics = if prior.is_null() { suffer_fault(&mut widget) } else { Vec::new() };
        let (state, identity) = (encode(&widget, &block.ty())?, identity(&widget)?);
        Ok(wire::ApplyResponse { state, identity, diagnostics, private: PRIVATE.into() })
    }

    fn read(&self, request: wire::ReadRequest) -> Result<wire::ReadResponse> {
        let block = schema::widget();
        let mut widget = self.cloud()?.get(&decode(request.state, &block)?)?;
        if !widget.is_null() {
            widget.set("passphrase_wo", Value::Null);
        }
        let (state, identity) = (encode(&widget, &block.ty())?, identity(&widget)?);
        Ok(wire::ReadResponse { state, identity, private: PRIVATE.into(), diagnostics: Vec::new() })
    }

    fn read_data(&self, request: wire::ReadDataRequest) -> Result<wire::StateResponse> {
        let mut result = decode(request.config, &schema::widgets())?;
        let ids = self.cloud()?.search(&result)?.iter().map(|widget| widget.get("id").clone()).collect();
        result.set("ids", Value::List(ids));
        Ok(wire::StateResponse { state: encode(&result, &schema::widgets().ty())?, diagnostics: Vec::new() })
    }

    fn list(&self, request: wire::ListRequest) -> Result<Vec<Vec<u8>>> {
        let event = |widget| {
            Ok(wire::ListEvent { identity: identity(widget)?, ..Default::default() }.encode_to_vec())
        };
        self.cloud()?.search(&decode(request.config, &schema::filter())?)?.iter().map(event).collect()
    }
}

fn suffer_fault(widget: &mut Value) -> Vec<wire::Diagnostic> {
    match widget.get("fault").as_str() {
        Some("partial") => {
            widget.set("token", Value::Unknown);
            vec![error("The widget was created, but did not become ready", None)]
        }
        Some("crash") => crash(),
        _ => Vec::new(),
    }
}

fn crash() -> ! {
    // As Go's runtime would put it.
    eprintln!("panic: the widget asked for a crash\n\ngoroutine 1 [running]:");
    std::process::exit(2)
}

fn validate(request: wire::ValidateRequest) -> Result<wire::Verdict> {
    let (config, mut diagnostics) = (decode(request.config, &schema::widget())?, Vec::new());
    if config.get("name").is_null() {
        diagnostics.push(error("Missing required argument", Some("name")));
    }
    if matches!(config.get("size"), Value::Number(size) if size.to_string().starts_with('-')) {
        diagnostics.push(error("The size must not be negative", Some("size")));
    }
    let write_only_allowed = request.capabilities.is_some_and(|can| can.write_only_attributes_allowed);
    if !write_only_allowed && !config.get("passphrase_wo").is_null() {
        diagnostics.push(error("The client does not support write-only arguments", Some("passphrase_wo")));
    }
    Ok(wire::Verdict { diagnostics })
}

fn upgrade(request: wire::UpgradeRequest) -> Result<wire::StateResponse> {
    let ty = schema::widget().ty();
    let widget = Value::from_json(&serde_json::from_slice(&request.state.unwrap_or_default().json)?, &ty)?;
    Ok(wire::StateResponse { state: encode(&widget, &ty)?, diagnostics: Vec::new() })
}

fn plan(request: wire::PlanRequest) -> Result<wire::PlanResponse> {
    let block = schema::widget();
    let (prior, mut widget) = (decode(request.prior, &block)?, decode(request.proposed, &block)?);
    if widget.get("fault").as_str() == Some("poison") {
        crash();
    }
    widget.set("passphrase_wo", Value::Null);
    for computed in ["id", "token"] {
        widget.set(computed, if prior.is_null() { Value::Unknown } else { prior.get(computed).clone() });
    }
    Ok(wire::PlanResponse {
        state: encode(&widget, &block.ty())?,
        requires_replace: Vec::from_iter((prior.get("name") != widget.get("name")).then(|| path("name"))),
        private: PRIVATE.into(),
        diagnostics: Vec::new(),
        identity: request.identity,
    })
}

/// Like most real importers, this one does not look at the cloud.
fn import(request: wire::ImportRequest) -> Result<wire::ImportResponse> {
    let block = schema::widget();
    let widget = block.conform(match request.identity.and_then(|identity| identity.data) {
        Some(identity) => Value::from_msgpack(&identity.msgpack, &schema::identity())?,
        None => Value::from_iter([("id", request.id.into())]),
    });
    let (state, identity) = (encode(&widget, &block.ty())?, identity(&widget)?);
    let resource = wire::import_response::Resource {
        type_name: request.type_name,
        state,
        identity,
        private: PRIVATE.into(),
    };
    Ok(wire::ImportResponse { resources: vec![resource], diagnostics: Vec::new() })
}

fn identity(widget: &Value) -> Result<Option<wire::Identity>> {
    let data = encode(&Value::from_iter([("id", widget.get("id").clone())]), &schema::identity())?;
    Ok((!widget.is_null()).then_some(wire::Identity { data }))
}

fn encode(value: &Value, ty: &Type) -> Result<Option<wire::DynamicValue>> {
    Ok(Some(wire::DynamicValue { msgpack: value.to_msgpack(ty)?.into(), ..Default::default() }))
}

fn decode(value: Option<wire::DynamicValue>, block: &Block) -> Result<Value> {
    Ok(Value::from_msgpack(&value.context("a value is missing")?.msgpack, &block.ty())?)
}

fn path(name: &str) -> wire::AttributePath {
    let selector = Some(attribute_path::step::Selector::Name(name.to_owned()));
    wire::AttributePath { steps: vec![attribute_path::Step { selector }] }
}

fn error(summary: &str, attribute: Option<&str>) -> wire::Diagnostic {
    let (severity, summary) = (Severity::Error.into(), summary.to_owned());
    wire::Diagnostic { severity, summary, detail: String::new(), attribute: attribute.map(path) }
}
