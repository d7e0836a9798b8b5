//! Rules in CEL by which the API server refuses a manifest that lacks a required argument.
//!
//! A rule refuses only what the operator would stall on. Where it cannot tell, there is none, and the operator says it.

use serde_json::{Value as Json, json};

use crate::schema::{Extra, Form, Layout, Role, Slot};

/// The API server refuses a rule that walks a list of unknown length, as too costly.
const MAX_ITEMS: usize = 10_000;
/// Each rule takes the API server's memory, and room in the CRD.
const MAX_RULES: usize = 16;
/// How many levels of blocks are checked.
const MAX_DEPTH: usize = 2;

/// A field with one of these names is spelled `__name__` in a rule.
const RESERVED: [&str; 21] = [
    "as",
    "break",
    "const",
    "continue",
    "else",
    "false",
    "for",
    "function",
    "if",
    "import",
    "in",
    "let",
    "loop",
    "namespace",
    "null",
    "package",
    "return",
    "true",
    "var",
    "void",
    "while",
];

/// A required argument, and how to tell that it is there.
struct Check {
    /// Its path as a manifest spells it, without positions.
    field: String,
    /// True if the object that it starts from has it, or lacks the block that it is in.
    test: String,
    /// The fields that can give it.
    sources: Vec<String>,
}

impl Layout {
    /// Adds the rules to the schema of a managed resource's `spec`.
    pub(in crate::schema) fn require(&self, spec: &mut Json) {
        let (mut own, mut nested) = (Vec::new(), Vec::new());
        // Upjet's own CRDs check neither references nor the inside of blocks, and what they take must apply here too.
        let is_upjets = self.compat.is_upjets();
        for slot in
            self.slots.iter().filter(|slot| slot.role.is_input() && !(is_upjets && slot.link.is_some()))
        {
            let arguments = &mut spec["properties"]["forProvider"];
            let stand_ins = self.stand_ins(slot);
            if let Some(sources) = slot.sources(arguments, &stand_ins).filter(|_| slot.role == Role::Required)
            {
                own.push(rule_for_argument(slot, &sources));
            }
            if !is_upjets {
                let checks = slot.checks_inside(arguments, "self.forProvider", 1, false);
                nested.extend(
                    checks.iter().map(|check| (check.field.matches('.').count(), rule_inside(slot, check))),
                );
            }
        }
        nested.sort_by_key(|(depth, _)| *depth);
        own.extend(nested.into_iter().map(|(_, rule)| rule));
        own.truncate(MAX_RULES);
        if !own.is_empty() {
            bound(&mut spec["properties"]["managementPolicies"]);
            bound(&mut spec["properties"]["fieldsFrom"]);
            spec["x-kubernetes-validations"] = own.into();
        }
    }

    /// Upjet's older fields whose values may end up in this one.
    fn stand_ins(&self, slot: &Slot) -> Vec<String> {
        let fills = |extra: &Extra| match extra {
            Extra::Renamed(path) => path.split('.').next() == Some(&slot.spelled),
            extra => *extra == Extra::Unpacked,
        };
        let extras = self.compat.extras.iter().filter(|(path, extra)| !path.contains('.') && fills(extra));
        extras.map(|(name, _)| name.clone()).collect()
    }
}

impl Slot {
    /// The fields of `object` that can give this argument, unless a rule could not see one of them.
    fn sources(&self, object: &Json, stand_ins: &[String]) -> Option<Vec<String>> {
        let twins = self.link.iter().flat_map(|link| [link.reference.clone(), link.selector.clone()]);
        let names =
            [self.spelled.clone(), self.secret_ref()].into_iter().chain(twins).chain(stand_ins.to_vec());
        let names: Vec<_> = names.filter(|name| object["properties"].get(name).is_some()).collect();
        let is_seen = |name: &String| is_identifier(name) && is_typed(&object["properties"][name]);
        (!names.is_empty() && names.iter().all(is_seen)).then_some(names)
    }

    /// The required arguments in this block of `object`, which a rule calls `at`.
    fn checks_inside(&self, object: &mut Json, at: &str, depth: usize, in_list: bool) -> Vec<Check> {
        let is_list = matches!(self.form, Form::List(_) | Form::Set(_));
        let is_reached = depth <= MAX_DEPTH && !(is_list && in_list) && !matches!(self.form, Form::Map(_));
        let schema = object.get_mut("properties").and_then(|it| it.get_mut(&self.spelled));
        let schema = schema.filter(|it| is_reached && is_identifier(&self.spelled) && is_typed(it));
        let (Some(layout), Some(schema)) = (self.form.layout(), schema) else { return Vec::new() };
        let block = select(at, &self.spelled);
        let (inner, mut checks) = (if is_list { "it" } else { &block }, Vec::new());
        let item = if is_list { &mut schema["items"] } else { &mut *schema };
        for slot in layout.slots.iter().filter(|slot| slot.role.is_input()) {
            if let Some(sources) = slot.sources(item, &[]).filter(|_| slot.role == Role::Required) {
                checks.push(Check { field: sources[0].clone(), test: has_any(inner, &sources), sources });
            }
            checks.extend(slot.checks_inside(item, inner, depth + 1, in_list || is_list));
        }
        if is_list && !checks.is_empty() {
            bound(schema);
        }
        let within = |Check { field, test, sources }| {
            let test = if is_list { format!("{block}.all(it, {test})") } else { test };
            let field = format!("{}{}.{field}", self.spelled, if is_list { "[]" } else { "" });
            Check { field, test: format!("!has({block}) || {test}"), sources }
        };
        checks.into_iter().map(within).collect()
    }
}

/// An object that was stored without the argument may go on without it, or it could not be edited or deleted.
fn rule_for_argument(slot: &Slot, sources: &[String]) -> Json {
    let (given, initial) = (has_any("self.forProvider", sources), has_any("self.initProvider", sources));
    let had = has_any("oldSelf.value().forProvider", sources);
    let old = format!("oldSelf.hasValue() && !({had}) && oldSelf.value().managementPolicies != ['Observe']");
    let test = format!("{given} || has(self.initProvider) && ({initial}) || {old}");
    rule(slot, &test, &sources[0], sources)
}

/// The API server cannot bound a walk through the old object's lists, so these rules are for new objects alone.
fn rule_inside(slot: &Slot, Check { field, test, sources }: &Check) -> Json {
    let initial = select("self.initProvider", &slot.spelled);
    rule(
        slot,
        &format!("oldSelf.hasValue() || {test} || has(self.initProvider) && has({initial})"),
        field,
        sources,
    )
}

fn rule(argument: &Slot, test: &str, field: &str, sources: &[String]) -> Json {
    let creates = "self.managementPolicies.exists(it, it in ['*', 'Create'])";
    let copied = format!(
        "has(self.fieldsFrom) && self.fieldsFrom.exists(it, it.field.startsWith('{}'))",
        argument.spelled
    );
    let or: String = sources.iter().skip(1).map(|it| format!(" or {it}")).collect();
    json!({
        "rule": format!("{test} || {copied} || !{creates}"),
        "message": format!("spec.forProvider.{field} is required; set it{or}"),
        "reason": "FieldValueRequired",
        "optionalOldSelf": true,
    })
}

fn has_any(object: &str, names: &[String]) -> String {
    names.iter().map(|name| format!("has({})", select(object, name))).collect::<Vec<_>>().join(" || ")
}

fn select(object: &str, name: &str) -> String {
    if RESERVED.contains(&name) { format!("{object}.__{name}__") } else { format!("{object}.{name}") }
}

fn is_identifier(name: &str) -> bool {
    name.starts_with(|it: char| it.is_ascii_alphabetic()) && name.chars().all(|it| it.is_ascii_alphanumeric())
}

/// A rule cannot name a field that has no type, or that holds values which have none.
fn is_typed(schema: &Json) -> bool {
    let mut inner = ["items", "additionalProperties"].into_iter().filter_map(|name| schema.get(name));
    schema.get("type").is_some() && inner.all(is_typed)
}

fn bound(list: &mut Json) {
    if list.get("maxItems").is_none() {
        list["maxItems"] = MAX_ITEMS.into();
    }
}
