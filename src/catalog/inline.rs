//! `inline.yaml`: the fields whose items can each be a resource of another type, as a group's rules can.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

use serde::Deserialize;
use wildmatch::WildMatch;

use super::{Facts, Scope, Template, gather};
use crate::schema::Value;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rules {
    /// Patterns on `TYPE.FIELD`, for the fields that only repeat what something else says.
    echoes: Vec<String>,
    fields: BTreeMap<String, BTreeMap<String, Inline>>,
    types: BTreeMap<String, Identity>,
}

/// Empty if the file is broken, which a test rules out. Every such field then counts as left out.
static RULES: LazyLock<Rules> =
    LazyLock::new(|| serde_saphyr::from_str(include_str!("../../catalog/inline.yaml")).unwrap_or_default());

/// How the items of one field become resources.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Inline {
    /// Their type.
    #[serde(rename = "type")]
    pub ty: String,
    /// Whether that type is laid out so differently that a person must write it.
    #[serde(default)]
    pub by_hand: bool,
    /// The arguments that come from the parent.
    set: BTreeMap<String, Template>,
    /// The item's fields that have another name there. A plain item is a field with the name of its list.
    #[serde(default)]
    renamed: BTreeMap<String, String>,
    /// The values of an item that the cloud makes by itself.
    #[serde(default)]
    except: BTreeMap<String, String>,
}

/// What tells one such resource from the others of its parent.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Identity {
    key: Vec<String>,
    /// Each value of these arguments is a resource of its own. `true` stands for the parent.
    one_of: Vec<String>,
    /// For an argument, the values that mean the same as another.
    synonyms: BTreeMap<String, BTreeMap<String, String>>,
    ignored: Ignored,
    /// The other types that make the same thing.
    alike: BTreeMap<String, Alike>,
}

/// The parts of the key that mean nothing while others have these values.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Ignored {
    when: BTreeMap<String, String>,
    fields: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Alike {
    set: BTreeMap<String, String>,
    renamed: BTreeMap<String, String>,
}

impl Inline {
    /// The rule for a field of a type.
    pub fn of(terraform_type: &str, field: &str) -> Option<&'static Self> {
        RULES.fields.get(terraform_type)?.get(field)
    }

    /// Every rule, with its type and field.
    pub fn all() -> impl Iterator<Item = (&'static str, &'static str, &'static Self)> {
        RULES.fields.iter().flat_map(|(ty, fields)| fields.iter().map(move |(name, it)| (&**ty, &**name, it)))
    }

    /// Whether a field only repeats what the cloud or another argument says.
    pub fn is_echo(terraform_type: &str, field: &str) -> bool {
        RULES.echoes.iter().any(|it| WildMatch::new(it).matches(&format!("{terraform_type}.{field}")))
    }

    /// The arguments that it gives the other type by name.
    pub fn arguments(&self) -> impl Iterator<Item = &String> {
        let identity = self.identity();
        self.set.keys().chain(self.renamed.values()).chain(&identity.key).chain(&identity.one_of)
    }

    /// The arguments of each resource that this field of a state stands for.
    pub fn resources(&self, parent: &Value, field: &str) -> Vec<Value> {
        let (scope, value) = (Scope { value: parent, facts: &Facts::new() }, parent.get(field));
        let items = if let Value::List(items) = value { items } else { std::slice::from_ref(value) };
        let mut resources = Vec::new();
        for item in items {
            let fields = match item {
                Value::Map(fields) => fields.clone(),
                plain => [(field.into(), plain.clone())].into(),
            };
            let (whole, mut arguments) = (Value::Map(fields.clone()), Value::Null);
            let is_usual = |(path, usual): (&String, &String)| gather(&whole, path).join(",") == *usual;
            if fields.values().all(Value::is_empty)
                || (!self.except.is_empty() && self.except.iter().all(is_usual))
            {
                continue;
            }
            for (name, value) in fields.into_iter().filter(|(_, value)| !value.is_empty()) {
                arguments.set(self.renamed.get(&name).unwrap_or(&name), value);
            }
            for (name, template) in &self.set {
                arguments.set(name, template.render(scope).unwrap_or_default().into());
            }
            resources.extend(self.identity().split(arguments));
        }
        resources
    }

    /// What identifies each thing that a resource of this type makes, where that is of this rule's kind. The last
    /// parts are those that tell it from its siblings.
    pub fn keys(&self, terraform_type: &str, state: &Value) -> BTreeSet<Vec<String>> {
        let (identity, same) = (self.identity(), Alike::default());
        let Some(alike) = identity.alike.get(terraform_type).or((terraform_type == self.ty).then_some(&same))
        else {
            return BTreeSet::new();
        };
        let texts = |name: &String| -> Vec<String> {
            let source = alike.renamed.iter().find(|(_, to)| *to == name).map_or(name, |(from, _)| from);
            let texts = alike.set.get(name).map_or_else(|| gather(state, source), |it| vec![it.clone()]);
            // A state has 0 and false for much that was never set.
            let texts = texts.into_iter().filter(|it| it != "0" && it != "false");
            let synonyms = identity.synonyms.get(name);
            texts
                .map(|it| synonyms.and_then(|all| all.get(&it.to_lowercase())).cloned().unwrap_or(it))
                .collect()
        };
        let Ignored { when, fields } = &identity.ignored;
        let is_ignoring = when.iter().all(|(name, value)| texts(name).contains(value));
        // A parent may be named by its whole path.
        let parents = self.set.keys().map(|name| texts(name).iter().map(|it| last_part(it)).collect());
        let own = identity.key.iter().filter(|name| !(is_ignoring && fields.contains(name))).map(texts);
        let choices = identity.one_of.iter().flat_map(texts);
        let parent: Vec<_> = self.set.keys().flat_map(texts).collect();
        let choices =
            choices.map(|it| if parent.contains(&it) || it == "true" { "self".into() } else { it }).collect();
        product(parents.chain(own).chain([choices]))
    }

    /// How many parts at the start of a key say whose it is.
    pub fn parent_parts(&self) -> usize {
        self.set.len()
    }

    fn identity(&self) -> &'static Identity {
        static NONE: LazyLock<Identity> = LazyLock::new(Identity::default);
        RULES.types.get(&self.ty).unwrap_or(&NONE)
    }
}

impl Identity {
    /// One resource for each value of the arguments that exclude each other.
    fn split(&self, mut arguments: Value) -> Vec<Value> {
        let mut choices = Vec::new();
        for name in &self.one_of {
            match arguments.get(name).clone() {
                Value::List(items) => choices.extend(items.into_iter().map(|it| (name, it))),
                Value::Null | Value::Bool(false) => {}
                value => choices.push((name, value)),
            }
            arguments.set(name, Value::Null);
        }
        let with = |(name, value): (&String, Value)| {
            let mut one = arguments.clone();
            one.set(name, value);
            one
        };
        if self.one_of.is_empty() { vec![arguments] } else { choices.into_iter().map(with).collect() }
    }
}

fn last_part(name: &str) -> String {
    name.rsplit_once('/').filter(|_| !name.contains(':')).map_or(name, |(_, last)| last).into()
}

/// Every way to take one text from each list. An empty list gives an empty text.
fn product(lists: impl Iterator<Item = Vec<String>>) -> BTreeSet<Vec<String>> {
    lists.fold([Vec::new()].into(), |keys, mut list| {
        list.resize(list.len().max(1), String::new());
        keys.iter()
            .flat_map(|key| list.iter().map(move |it| [key, std::slice::from_ref(it)].concat()))
            .collect()
    })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value as Json, json};

    use super::*;
    use crate::schema::Type;

    fn value(json: Json) -> Value {
        Value::from_manifest(&json, &Type::Dynamic).unwrap()
    }

    #[test]
    fn each_source_of_a_rule_is_a_resource_that_any_kind_of_rule_may_stand_for() {
        let rule =
            json!({"protocol": "-1", "from_port": 0, "to_port": 0, "cidr_blocks": ["a", "b"], "self": true});
        let inline = Inline::of("aws_security_group", "ingress").unwrap();
        let rules = inline.resources(&value(json!({"id": "sg-1", "ingress": [rule]})), "ingress");
        let keys: Vec<_> = rules.iter().map(|it| inline.keys(&inline.ty, it)).collect();
        let stands_for = |ty, mut state: Json| {
            state["security_group_id"] = json!("sg-1");
            let theirs = inline.keys(ty, &value(state));
            keys.iter().map(|key| key.is_subset(&theirs)).collect::<Vec<_>>()
        };
        let older =
            json!({"type": "ingress", "protocol": "all", "to_port": 65535, "cidr_blocks": ["b", "a"]});
        assert_eq!(stands_for("aws_security_group_rule", older), [true, true, false]);
        let newer = json!({"ip_protocol": "-1", "referenced_security_group_id": "sg-1"});
        assert_eq!(stands_for("aws_vpc_security_group_ingress_rule", newer.clone()), [false, false, true]);
        assert_eq!(stands_for("aws_vpc_security_group_egress_rule", newer), [false; 3]);
        let narrower = json!({"ip_protocol": "tcp", "from_port": 1, "to_port": 1, "cidr_ipv4": "a"});
        assert_eq!(stands_for("aws_vpc_security_group_ingress_rule", narrower), [false; 3]);
    }

    #[test]
    fn an_item_that_the_cloud_made_is_no_resource() {
        let route = |cidr, gateway| json!({"cidr_block": cidr, "gateway_id": gateway, "nat_gateway_id": ""});
        let table = value(
            json!({"id": "rtb-1", "route": [route("10.0.0.0/16", "local"), route("0.0.0.0/0", "igw-1")]}),
        );
        let routes = Inline::of("aws_route_table", "route").unwrap().resources(&table, "route");
        assert_eq!(
            routes.iter().map(Value::to_manifest).collect::<Vec<_>>(),
            [
                json!({"destination_cidr_block": "0.0.0.0/0", "gateway_id": "igw-1", "route_table_id": "rtb-1"})
            ]
        );
    }
}
