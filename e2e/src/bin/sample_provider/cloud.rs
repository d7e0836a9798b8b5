//! The sample provider's cloud: one JSON file per widget, which a test may read, edit or delete.

use std::{fs, io, path::PathBuf};

use anyhow::{Context, Result, ensure};
use holdfast::schema::Value;

use crate::schema;

/// A folder of widgets.
pub struct Cloud(pub PathBuf);

impl Cloud {
    /// Stores a widget under its id.
    pub fn put(&self, widget: &Value) -> Result<()> {
        let mut widget = widget.clone();
        if let Some(restless) = widget.get("restless").as_str() {
            widget.set("restless", format!("{restless}~").into());
        }
        let path = self.path(&widget)?;
        if let Some(source) = widget.get("source").as_str() {
            let text = fs::read(source).with_context(|| format!("cannot read {source}"))?;
            fs::write(path.with_extension("upload"), text)?;
        }
        let draft = path.with_extension("draft");
        fs::write(&draft, format!("{:#}\n", widget.to_json(&schema::widget().ty())))?;
        Ok(fs::rename(draft, path)?)
    }

    /// The stored widget with the id of this one; null if there is none.
    pub fn get(&self, widget: &Value) -> Result<Value> {
        match fs::read(self.path(widget)?) {
            Ok(text) => Ok(Value::from_json(&serde_json::from_slice(&text)?, &schema::widget().ty())?),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Value::Null),
            Err(error) => Err(error.into()),
        }
    }

    /// Deletes a widget, if it exists.
    pub fn delete(&self, widget: &Value) -> Result<()> {
        if !self.get(widget)?.is_null() {
            fs::remove_file(self.path(widget)?)?;
        }
        Ok(())
    }

    /// The widgets that match a filter.
    pub fn search(&self, filter: &Value) -> Result<Vec<Value>> {
        let (wanted, mut found) = (filter.get("name"), Vec::new());
        for entry in fs::read_dir(&self.0)? {
            let file = entry?.file_name().to_string_lossy().into_owned();
            let Some(id) = file.strip_suffix(".json") else { continue };
            found.push(self.get(&Value::from_iter([("id", id.into())]))?);
        }
        found.retain(|widget| !widget.is_null() && (wanted.is_null() || wanted == widget.get("name")));
        Ok(found)
    }

    fn path(&self, widget: &Value) -> Result<PathBuf> {
        let id = widget.get("id").as_str().context("the widget has no id")?;
        ensure!(!id.contains('/'), "{id:?} is not a widget's id");
        Ok(self.0.join(format!("{id}.json")))
    }
}
