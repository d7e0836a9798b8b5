//! Keeps namespaced objects from naming the few files that their provider's sandbox must let it open.

use std::path::Path;

use crate::{
    lifecycle::ReconcileError,
    plugin::Sandbox,
    resolve::Arguments,
    schema::{self, Form, Layout},
};

/// Any argument may be one that the provider opens, so none may name such a file.
pub fn refuse_local_files(
    sandbox: &Sandbox,
    layout: &Layout,
    arguments: &Arguments,
) -> Result<(), ReconcileError> {
    let is_exposed = |text: &str| sandbox.exposes(Path::new(text.trim_start_matches("file://")));
    let mut field = None;
    for (root, values) in
        [("spec.forProvider", &arguments.enforced), ("spec.initProvider", &arguments.initial)]
    {
        layout.walk(values, &schema::Path::default(), &mut |slot, path, value| {
            if matches!(slot.form, Form::Plain(_)) && value.strings().into_iter().any(is_exposed) {
                field = Some(format!("{root}.{}", layout.spell(path)));
            }
        });
    }
    let problem = "a namespaced object may not name a file on the operator's host; give the content itself";
    field.map_or(Ok(()), |field| Err(ReconcileError::Invalid(format!("{field}: {problem}"))))
}
