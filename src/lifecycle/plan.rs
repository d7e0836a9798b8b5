//! A provider's plan, as far as the lifecycle cares.

/// What the provider would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    /// Make the resource.
    Create(Creation),
    /// Nothing.
    NoChange,
    /// Nothing, though these fields were removed or emptied and still have their values.
    NotCleared(Diff),
    /// Change it in place.
    Update(Diff),
    /// Destroy it and make it again, because of these fields.
    Replace(Diff),
    /// The same, where that only makes a new revision of one thing.
    Revise(Diff),
}

impl Plan {
    /// An update with nothing to change still makes most providers write the resource, and the cloud try again.
    pub(super) fn for_failed_resource(self) -> Self {
        match self {
            Self::NoChange | Self::NotCleared(_) => Self::Update(Diff {
                fields: vec!["provisioningState".into()],
                digest: "failed".into(),
                keeps_id: false,
            }),
            plan => plan,
        }
    }
}

/// What is known of a resource before it is made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Creation {
    /// Its natural key, if it has one.
    pub key: Option<String>,
    /// A digest of the arguments by which a list tells it, if its kind is listed.
    pub likeness: Option<String>,
    /// Whether its own tags leave no room for the ownership tag.
    pub untagged: bool,
    /// An object that it refers to, that was applied with it, and whose resource was there already.
    pub readopted_parent: Option<String>,
}

/// The fields that a plan changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diff {
    /// Their names, as the manifest spells them.
    pub fields: Vec<String>,
    /// A fingerprint of the values that they would get.
    pub digest: String,
    /// Whether the resource's id is one of its arguments, so that a replacement would get the same id.
    pub keeps_id: bool,
}
