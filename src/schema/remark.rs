//! What is known of an argument, for `kubectl explain`.

use super::Field;

/// Something that is known of an argument, besides its type and who sets it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// The provider or the cloud gives it a value if the manifest does not.
    Computed,
    /// The provider gives it this JSON if the manifest does not.
    Default(String),
    /// It names the resource, and comes from the object if the manifest does not set it.
    NamedAfterObject,
    /// No state holds it.
    WriteOnly,
    /// The provider means to remove it.
    Deprecated,
    /// It cannot be changed in place.
    ForcesReplacement,
    /// Only some changes to it can be made in place.
    MayForceReplacement,
}

impl Remark {
    /// Those that follow from the provider's schema.
    pub(super) fn of(field: &Field) -> Vec<Self> {
        let flags = [
            (field.computed, Self::Computed),
            (field.write_only, Self::WriteOnly),
            (field.deprecated, Self::Deprecated),
        ];
        flags.into_iter().filter_map(|(is_set, remark)| is_set.then_some(remark)).collect()
    }
}
