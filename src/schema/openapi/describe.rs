//! What `kubectl explain` says of an argument.

use crate::schema::{Layout, Remark, Role, Slot};

impl Layout {
    /// The field at a path of Terraform names, without positions.
    pub fn slot_at(&mut self, path: &str) -> Option<&mut Slot> {
        let (name, rest) = path.split_once('.').map_or((path, None), |(name, rest)| (name, Some(rest)));
        let slot = self.slots.iter_mut().find(|slot| slot.name == name)?;
        match rest {
            Some(rest) => slot.form.layout_mut()?.slot_at(rest),
            None => Some(slot),
        }
    }

    /// `text`, and where to read more about the kind.
    pub fn with_docs(&self, text: &str) -> String {
        self.docs.as_ref().map_or_else(|| text.into(), |docs| format!("{text} The provider's docs: {docs}"))
    }
}

impl Slot {
    /// `docs` is the page that describes it, if that is known.
    pub(super) fn describe(&self, docs: Option<&str>) -> String {
        let mut sentences = vec![match (self.role, &self.link) {
            (Role::Required, Some(link)) => {
                format!("Required, unless {} or {} is set.", link.reference, link.selector)
            }
            (Role::Required, None) => "Required.".into(),
            _ => "Optional.".into(),
        }];
        sentences.extend(self.secret.then(|| "Sensitive.".into()));
        let has_default =
            self.remarks.iter().any(|it| matches!(it, Remark::Default(_) | Remark::NamedAfterObject));
        sentences.extend(self.remarks.iter().filter_map(|remark| {
            Some(match remark {
                Remark::Computed if has_default || self.role == Role::Required => return None,
                Remark::Computed => "If unset, the provider or the cloud chooses.".into(),
                Remark::Default(json) => format!("Default: {json}."),
                Remark::NamedAfterObject => "Default: the object's name.".into(),
                Remark::WriteOnly => "Write-only: no state holds it.".into(),
                Remark::Deprecated => "Deprecated.".into(),
                Remark::ForcesReplacement => "A change forces replacement.".into(),
                Remark::MayForceReplacement => "Some changes force replacement.".into(),
            })
        }));
        sentences.push(match (self.description.trim(), docs) {
            ("", Some(docs)) => format!("See `{}` in {docs}", self.name),
            ("", None) => format!("In the provider's docs it is `{}`.", self.name),
            (text, _) => text.into(),
        });
        sentences.join(" ")
    }
}
