//! Between JSON and CEL's values.

use std::collections::HashMap;

use cel::{
    Value,
    common::{
        types::{CelBool, CelDouble, CelInt, CelList, CelMap, CelMapKey, CelNull, CelString},
        value::Val,
    },
    objects::{Key, OptionalValue},
};
use serde_json::Value as Json;

/// A whole number is an `int`, as in Kubernetes, so that it can be added to a literal.
pub fn from_json(json: &Json) -> Box<dyn Val> {
    match json {
        Json::Null => Box::new(CelNull),
        Json::Bool(flag) => Box::new(CelBool::from(*flag)),
        Json::Number(number) => match number.as_i64() {
            Some(whole) => Box::new(CelInt::from(whole)),
            None => Box::new(CelDouble::from(number.as_f64().unwrap_or(f64::NAN))),
        },
        Json::String(text) => Box::new(CelString::from(text.clone())),
        Json::Array(items) => Box::new(CelList::from(items.iter().map(from_json).collect::<Vec<_>>())),
        Json::Object(entries) => {
            let entries = entries.iter().map(|(key, value)| (CelMapKey::from(key.clone()), from_json(value)));
            Box::new(CelMap::from(entries.collect::<HashMap<_, _>>()))
        }
    }
}

/// Keys come out sorted, and an optional without a value is null.
pub fn to_json(value: &Value) -> Result<Json, &'static str> {
    const FOREIGN: &str = "JSON has no such value";
    Ok(match value {
        Value::Null => Json::Null,
        Value::Bool(flag) => (*flag).into(),
        Value::Int(number) => (*number).into(),
        Value::UInt(number) => (*number).into(),
        Value::Float(number) => {
            serde_json::Number::from_f64(*number).ok_or("a number must be finite")?.into()
        }
        Value::String(text) => text.as_str().into(),
        Value::Bytes(_) => return Err("bytes need string() or base64.encode()"),
        Value::List(items) => items.iter().map(to_json).collect::<Result<_, _>>()?,
        Value::Map(map) => {
            let mut entries: Vec<_> = map.map.iter().collect();
            entries.sort_by_key(|(key, _)| *key);
            let entry = |(key, value): (&Key, _)| match key {
                Key::String(key) => Ok((key.to_string(), to_json(value)?)),
                _ => Err("the keys of a map must be strings"),
            };
            Json::Object(entries.into_iter().map(entry).collect::<Result<_, _>>()?)
        }
        Value::Opaque(opaque) => {
            opaque.downcast_ref::<OptionalValue>().ok_or(FOREIGN)?.value().map_or(Ok(Json::Null), to_json)?
        }
        _ => return Err(FOREIGN),
    })
}
