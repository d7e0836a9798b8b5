//! A provider's plan, as far as the lifecycle cares.

/// What the provider would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    /// Make the resource, which has this natural key, if any.
    Create(Option<String>),
    /// Nothing.
    NoChange,
    /// Nothing, though these fields were removed or emptied and still have their values.
    NotCleared(Diff),
    /// Change it in place.
    Update(Diff),
    /// Destroy it and make it again, because of these fields.
    Replace(Diff),
}

/// The fields that a plan changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diff {
    /// Their names, as the manifest spells them.
    pub fields: Vec<String>,
    /// A fingerprint of the values that they would get.
    pub digest: String,
}
