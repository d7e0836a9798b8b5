//! The resources whose last read showed a change that had failed, or had not ended.

use std::{collections::HashMap, sync::Mutex};

use super::{journal::Progress, profile::canonical};
use crate::sync::lock;

/// By path.
#[derive(Default)]
pub(super) struct Unfinished(Mutex<HashMap<String, Progress>>);

impl Unfinished {
    pub fn note(&self, path: &str, progress: Progress) {
        match progress {
            Progress::Succeeded => lock(&self.0).remove(&canonical(path)),
            _ => lock(&self.0).insert(canonical(path), progress),
        };
    }

    pub fn get(&self, id: &str) -> Progress {
        let all = lock(&self.0);
        (!all.is_empty()).then(|| all.get(&canonical(id)).copied()).flatten().unwrap_or(Progress::Succeeded)
    }
}
