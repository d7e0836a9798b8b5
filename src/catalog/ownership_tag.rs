//! Where a resource carries its ownership tag: in two tags or labels, or at the end of a description.

use serde::Deserialize;

use crate::schema::{Declared, Value};

const OWNER_KEY: &str = "holdfast-owner";
const NONCE_KEY: &str = "holdfast-nonce";
const TEXT_START: &str = "[holdfast:";

/// The argument that carries a kind's ownership tag.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct TagField {
    /// The argument: a map of strings, or with `text` a string.
    pub field: String,
    /// Whether the argument is a text, which gets the ownership tag at its end.
    pub text: bool,
    /// The attribute that shows what the cloud really has, where the argument does not.
    pub shown_in: Option<String>,
    /// The attribute in which the provider remembers the entries that it has set, and so may remove.
    pub tracked_in: Option<String>,
    /// Entries that the provider sets by itself, and remembers there too.
    pub also_tracked: Vec<String>,
    /// The provider's setting whose entries it adds to every resource, as a dotted path.
    pub defaults_from: Option<String>,
    /// Whether every creating request that has the tag leaves it on the resource.
    pub at_create: bool,
    /// How many entries the cloud allows.
    pub limit: Option<usize>,
    /// Whether the search must know the whole text. The nonce is then left out, since Git alone lacks it.
    pub owner_only: bool,
}

/// An ownership tag as the cloud has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TagValue {
    /// Whose it is.
    pub owner: String,
    /// Which incarnation, where the field has room for that.
    pub nonce: Option<String>,
}

impl TagField {
    /// The ownership tag in a resource's state.
    pub fn read(&self, state: &Value) -> Option<TagValue> {
        let shown = self.shown_in.as_ref().map(|name| state.get(name)).filter(|shown| !shown.is_null());
        self.split(shown.unwrap_or(state.get(&self.field))).1
    }

    /// How many entries a resource's state or plan has, those that the provider adds included.
    fn count(&self, state: &Value) -> usize {
        let count = |name: &String| if let Value::Map(entries) = state.get(name) { entries.len() } else { 0 };
        self.shown_in.iter().chain([&self.field]).map(count).max().unwrap_or_default()
    }

    /// Whether the cloud would refuse one more entry.
    pub fn is_at_limit(&self, state: &Value) -> bool {
        self.limit.is_some_and(|limit| self.count(state) >= limit)
    }

    /// If `planned` has more entries than the cloud allows, takes the nonce out of `config`, or else the whole tag.
    pub fn make_room(&self, config: &mut Value, planned: &Value) {
        let excess = self.limit.map_or(0, |limit| self.count(planned).saturating_sub(limit));
        if let Some(tag) = self.read(config).filter(|_| excess > 0) {
            let is_enough = excess == 1 && tag.nonce.is_some();
            self.write(config, is_enough.then_some(&TagValue { nonce: None, ..tag }));
        }
    }

    /// Puts the ownership tag that the cloud shows into the argument. A provider may read back only the entries that it
    /// remembers setting, so in a state that was rebuilt by an import the ownership tag would seem to be missing.
    pub fn recall(&self, state: &mut Value) {
        let Some(tag) = self.read(state) else { return };
        if self.split(state.get(&self.field)).1.is_none() {
            self.write(state, Some(&tag));
        }
        if let Some(name) = &self.tracked_in {
            let mut tracked = state.get(name).clone();
            tracked.overlay(state.get(&self.field).clone());
            let shown = state.get(self.shown_in.as_ref().unwrap_or(&self.field));
            for key in self.also_tracked.iter().filter(|key| !shown.get(key).is_null()) {
                tracked.set(key, shown.get(key).clone());
            }
            state.set(name, tracked);
        }
    }

    /// The keys that a provider with these settings adds, in the form in which they are remembered.
    pub fn default_keys(&self, settings: &Value) -> Declared {
        let step = |value, name| Value::items(value).first().unwrap_or(value).get(name);
        match self.defaults_from.as_ref().map(|path| path.split('.').fold(settings, step)) {
            Some(Value::Map(defaults)) => defaults.keys().map(|key| self.remembered(key)).collect(),
            _ => Declared::new(),
        }
    }

    /// The argument in `state`, for an object that does not enforce it. A provider reads a default whose value has
    /// changed, or that is no longer one, as an entry of the resource's own. So `defaults` are left out, unless
    /// the object's `initial` arguments override them.
    pub fn without_defaults(&self, state: &Value, initial: &Value, defaults: [&Declared; 2]) -> Value {
        let mut field = state.get(&self.field).clone();
        if let Value::Map(entries) = &mut field {
            let is_default = |key: &str| defaults.iter().any(|it| it.contains(&self.remembered(key)));
            entries.retain(|key, _| !is_default(key) || !initial.get(&self.field).get(key).is_null());
        }
        field
    }

    fn remembered(&self, key: &str) -> String {
        format!("{}[{key}]", self.field)
    }

    /// Gives the argument in `value` exactly this ownership tag, or none.
    pub fn write(&self, value: &mut Value, tag: Option<&TagValue>) {
        let mut field = self.split(value.get(&self.field)).0;
        match tag.map(|tag| (&tag.owner, tag.nonce.as_ref().filter(|_| !self.owner_only))) {
            None => {}
            Some((owner, nonce)) if self.text => {
                let nonce = nonce.map(|nonce| format!(":{nonce}")).unwrap_or_default();
                let gap = if field.is_empty() { "" } else { " " };
                field = format!("{}{gap}{TEXT_START}{owner}{nonce}]", field.to_text()).into();
            }
            Some((owner, nonce)) => {
                field.set(OWNER_KEY, owner.as_str().into());
                nonce.into_iter().for_each(|nonce| field.set(NONCE_KEY, nonce.as_str().into()));
            }
        }
        value.set(&self.field, field);
    }

    /// What the user wrote, and the ownership tag.
    fn split(&self, field: &Value) -> (Value, Option<TagValue>) {
        let mut rest = field.clone();
        let tag = match &mut rest {
            Value::Map(entries) => {
                let nonce = entries.remove(NONCE_KEY).map(|nonce| nonce.to_text());
                entries.remove(OWNER_KEY).map(|owner| TagValue { owner: owner.to_text(), nonce })
            }
            Value::String(text) => cut(text),
            _ => None,
        };
        (rest, tag)
    }
}

/// Takes the ownership tag out of a text, in which somebody may have written after it.
fn cut(text: &mut String) -> Option<TagValue> {
    let (before, rest) = text.rsplit_once(TEXT_START)?;
    let (tag, after) = rest.split_once(']')?;
    let (owner, nonce) =
        tag.split_once(':').map_or((tag, None), |(owner, nonce)| (owner, Some(nonce.into())));
    let tag = TagValue { owner: owner.into(), nonce };
    *text = format!("{}{after}", before.strip_suffix(' ').unwrap_or(before));
    Some(tag)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::schema::Type;

    #[test]
    fn a_tag_goes_on_once_and_comes_off_clean() {
        let tag = TagValue { owner: "o".into(), nonce: Some("n".into()) };
        for (text, plain, tagged) in [
            (true, json!("web tier"), json!("web tier [holdfast:o:n]")),
            (true, json!(""), json!("[holdfast:o:n]")),
            (false, json!({"a": "b"}), json!({"a": "b", "holdfast-owner": "o", "holdfast-nonce": "n"})),
        ] {
            let field = TagField { field: "f".into(), text, ..TagField::default() };
            let mut value = Value::from_manifest(&json!({"f": plain}), &Type::Dynamic).unwrap();
            field.write(&mut value, Some(&TagValue { owner: "other".into(), nonce: None }));
            field.write(&mut value, Some(&tag));
            assert_eq!((value.get("f").to_manifest(), field.read(&value)), (tagged, Some(tag.clone())));
            field.write(&mut value, None);
            assert_eq!((value.get("f").to_manifest(), field.read(&value)), (plain, None));
        }
    }

    #[test]
    fn the_tag_takes_only_the_room_that_other_entries_leave() {
        let tag = TagValue { owner: "o".into(), nonce: Some("n".into()) };
        let owner_only = TagValue { nonce: None, ..tag.clone() };
        for (limit, left) in [(4, Some(tag.clone())), (3, Some(owner_only)), (2, None), (1, None)] {
            let (shown_in, limit) = (Some("all".into()), Some(limit));
            let field = TagField { field: "f".into(), shown_in, limit, ..TagField::default() };
            let all = json!({"own": "a", "default": "b", "holdfast-owner": "o", "holdfast-nonce": "n"});
            let [mut config, planned] = [json!({"f": {"own": "a"}}), json!({"all": all})]
                .map(|json| Value::from_manifest(&json, &Type::Dynamic).unwrap());
            field.write(&mut config, Some(&tag));
            field.make_room(&mut config, &planned);
            assert_eq!((field.read(&config), config.get("f").get("own")), (left, &"a".into()));
        }
    }

    #[test]
    fn a_tag_that_only_the_cloud_shows_is_recalled_with_the_labels_beside_it() {
        let (shown_in, tracked_in) = (Some("all".into()), Some("set".into()));
        let field = TagField { field: "f".into(), shown_in, tracked_in, ..TagField::default() };
        let all = json!({"a": "b", "theirs": "c", "holdfast-owner": "o", "holdfast-nonce": "n"});
        let state = json!({"f": {"a": "b"}, "set": {}, "all": all});
        let mut state = Value::from_manifest(&state, &Type::Dynamic).unwrap();
        field.recall(&mut state);
        let ours = json!({"a": "b", "holdfast-owner": "o", "holdfast-nonce": "n"});
        assert_eq!(state.to_manifest(), json!({"f": ours, "set": ours, "all": all}));
    }
}
