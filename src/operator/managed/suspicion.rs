//! Keeps an object that crashes its provider away from the process that its config's other objects share.
//!
//! A Go panic ends the whole process, with every create that runs in it. Nothing says whose call caused it, so each
//! object whose call was cut short is marked. The innocent then settle, and the guilty one is marked again.

/// One death may have had any cause.
const DEATHS_BEFORE_ISOLATION: u8 = 2;

/// How many provider processes have died under an object since it was last settled.
#[derive(Default)]
pub struct Suspicion(u8);

impl Suspicion {
    pub fn note_death(&mut self) {
        self.0 = self.0.saturating_add(1);
    }

    /// Whether each of the object's passes is to start a process of its own.
    pub fn isolates(&self) -> bool {
        self.0 >= DEATHS_BEFORE_ISOLATION
    }
}
