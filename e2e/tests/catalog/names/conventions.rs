//! `guessed.tsv`: references by naming convention, for the types that Upjet lacks.
//!
//! A reference that leads to the wrong kind is worse than none, so a name must leave no choice.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use holdfast::{
    catalog::Find,
    schema::{Field, Form, Layout, Role, Slot, Type},
};
use holdfast_e2e::host::repository;

use crate::{
    pinned::{PINNED, Pinned, entry},
    published::assert_fresh,
};

const HEADER: &str = "# Written by `make catalog-docs`, from conventions.tsv and the names of sibling types.\n\
    # type\targument\treference field\tselector field\ttarget type\tvalue taken\n";

/// The rows of one of a provider's tables, up to those that are our own.
fn table(provider: &Pinned, file: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(repository().join("catalog").join(provider.name).join(file)).unwrap();
    let lines = text.lines().take_while(|it| !it.starts_with("# Our own")).filter(|it| !it.starts_with('#'));
    lines.map(|line| line.split('\t').map(Into::into).collect()).collect()
}

struct Guess {
    path: String,
    slot: Slot,
    target: String,
    attribute: String,
}

struct Guesser {
    provider: &'static Pinned,
    conventions: Vec<Vec<String>>,
}

impl Guesser {
    fn new(provider: &'static Pinned) -> Self {
        Self { provider, conventions: table(provider, "conventions.tsv") }
    }

    fn guesses(&self, ty: &str) -> Vec<Guess> {
        let entry = &self.provider.entries[ty];
        let guess = |(path, slot): (String, &Slot)| {
            // Deeper down, a short name such as `rule_id` is more often a label than a sibling's id.
            let near =
                || (path == slot.name).then(|| self.parent(ty, slot).or_else(|| self.sibling(ty, &path)))?;
            let (target, attribute) = near().or_else(|| self.well_known(&slot.name))?;
            let is_own_name = entry.naming_argument.as_ref() == Some(&path);
            let is_excepted = self.conventions.iter().any(|row| row[0] == format!("{ty}.{path}"));
            (target != ty && !is_own_name && !is_excepted).then(|| Guess {
                path,
                slot: slot.clone(),
                target,
                attribute,
            })
        };
        texts(&entry.layout, "").into_iter().filter_map(guess).collect()
    }

    fn well_known(&self, name: &str) -> Option<(String, String)> {
        let fits =
            |pattern: &str| pattern.strip_prefix('*').map_or(pattern == name, |end| name.ends_with(end));
        self.conventions.iter().find(|row| fits(&row[0])).map(|row| (row[1].clone(), row[2].clone()))
    }

    /// `X_iam_member` and its kin name the `X` that they are about by its last word, or by `name`.
    fn parent(&self, ty: &str, slot: &Slot) -> Option<(String, String)> {
        let mut endings = ["_iam_member", "_iam_binding", "_iam_policy"].into_iter();
        let target = endings.find_map(|it| ty.strip_suffix(it)).filter(|it| self.has(it, "name"))?;
        let names_it = slot.name == "name" || target.ends_with(&format!("_{}", slot.name));
        (names_it && slot.role == Role::Required).then(|| (target.into(), "name".into()))
    }

    /// `pool_id` on `cloud_service_thing` is the id of a `cloud_service_pool`.
    fn sibling(&self, ty: &str, name: &str) -> Option<(String, String)> {
        let name = name.strip_suffix('s').unwrap_or(name);
        let (noun, ending) = name.rsplit_once('_').filter(|it| ["id", "arn", "name"].contains(&it.1))?;
        let (stem, version) =
            ty.rsplit_once("_v").filter(|it| it.1.parse::<u8>().is_ok()).unwrap_or((ty, ""));
        let version = if version.is_empty() { String::new() } else { format!("_v{version}") };
        // The first word is the provider's, and is no family.
        let families = stem.match_indices('_').skip(1).map(|(at, _)| &stem[..at]).chain([stem]);
        let named = families.map(|family| match family.ends_with(&format!("_{noun}")) {
            true => format!("{family}{version}"),
            false => format!("{family}_{noun}{version}"),
        });
        let targets: BTreeSet<_> = named.filter(|it| self.provider.entries.contains_key(it)).collect();
        let [target] = Vec::from_iter(targets).try_into().ok()?;
        let attribute = [name, ending].into_iter().find(|it| self.gives(&target, it))?;
        Some((target, attribute.into()))
    }

    /// Whether the attribute is surely the plain id, ARN or name of the target.
    fn gives(&self, target: &str, attribute: &str) -> bool {
        let (entry, schema) = (entry(target), self.provider.schemas.resource(target).unwrap());
        let Some(field) = schema.block.fields.get(attribute).filter(|_| self.has(target, attribute)) else {
            return false;
        };
        let is_identified_by_arn = schema.identity.iter().any(|it| it.attributes.contains_key("arn"));
        match (self.provider.name, attribute) {
            // What Google computes is a whole path, or a number that no argument takes.
            ("google", _) => field.required && attribute != "name",
            // Many of AWS's ids are several ids joined, or ARNs.
            ("aws", "id") => {
                let is_child = |(name, it): (&String, &Field)| it.required && name.ends_with("_id");
                matches!(&entry.find, Find::Tagged(query) if query.id.is_none())
                    && !is_identified_by_arn
                    && !schema.block.fields.iter().any(is_child)
            }
            _ => true,
        }
    }

    fn has(&self, target: &str, attribute: &str) -> bool {
        let slot = self.provider.entries.get(target).and_then(|it| it.layout.slot(attribute));
        slot.is_some_and(|it| !it.secret && it.form == Form::Plain(Type::String))
    }
}

/// The arguments that take a text or a list of texts, with their paths.
fn texts<'a>(layout: &'a Layout, parent: &str) -> Vec<(String, &'a Slot)> {
    let is_text = |ty: &Type| match ty {
        Type::List(item) | Type::Set(item) => **item == Type::String,
        _ => *ty == Type::String,
    };
    let of_slot = |slot: &'a Slot| match &slot.form {
        Form::Plain(ty) => Vec::from_iter(is_text(ty).then(|| (format!("{parent}{}", slot.name), slot))),
        form => texts(form.layout().unwrap(), &format!("{parent}{}.", slot.name)),
    };
    layout.slots.iter().filter(|slot| slot.role.is_input() && !slot.secret).flat_map(of_slot).collect()
}

#[test]
fn the_types_that_upjet_lacks_have_the_references_that_their_names_suggest() {
    for provider in &*PINNED {
        let (guesser, written) = (Guesser::new(provider), table(provider, "references.tsv"));
        let upjets: BTreeSet<_> =
            table(provider, "names.tsv").into_iter().map(|row| row[0].clone()).collect();
        // A field that has been released stays, whatever the rules would say today.
        let released = table(provider, "guessed.tsv").into_iter();
        let mut rows: BTreeMap<_, _> =
            released.map(|row| ((row[0].clone(), row[1].clone()), row[2..].join("\t"))).collect();
        for ty in provider.entries.keys().filter(|ty| !upjets.contains(*ty)) {
            for Guess { path, slot, target, attribute } in guesser.guesses(ty) {
                let (name, many) = (&slot.spelled, if slot.is_list() { "s" } else { "" });
                if !written.iter().any(|row| row[0] == *ty && row[1] == path) {
                    let rest = format!("{name}Ref{many}\t{name}Selector\t{target}\t{attribute}");
                    rows.entry((ty.clone(), path)).or_insert(rest);
                }
            }
        }
        let rows: String = rows.iter().map(|((ty, path), rest)| format!("{ty}\t{path}\t{rest}\n")).collect();
        assert_fresh(&format!("catalog/{}/guessed.tsv", provider.name), &format!("{HEADER}{rows}"));
    }
}

/// Upjet's references were written by people, so its types show how often the rules go wrong.
#[test]
fn where_upjet_has_a_reference_the_rules_pick_the_same_kind() {
    let (mut same, mut others) = (0, Vec::new());
    for provider in &*PINNED {
        let guesser = Guesser::new(provider);
        for row in
            table(provider, "references.tsv").iter().filter(|row| provider.entries.contains_key(&row[0]))
        {
            match guesser.guesses(&row[0]).into_iter().find(|guess| guess.path == row[1]) {
                Some(guess) if guess.target == row[4] => same += 1,
                Some(guess) => {
                    others.push(format!("{}.{}: {}, not {}", row[0], row[1], guess.target, row[4]))
                }
                None => {}
            }
        }
    }
    assert!(same > 500 && others.len() * 50 < same, "{same} are the same, and these are not: {others:#?}");
}

#[test]
fn a_guessed_reference_is_in_the_layout_and_a_doubtful_name_has_none() {
    for (ty, argument, expected) in [
        ("aws_vpc_route_server_endpoint", "subnet_id", Some("subnetIdRef aws_subnet id")),
        (
            "aws_vpc_route_server_endpoint",
            "route_server_id",
            Some("routeServerIdRef aws_vpc_route_server route_server_id"),
        ),
        ("aws_s3files_file_system", "role_arn", Some("roleArnRef aws_iam_role arn")),
        ("consul_acl_token_policy_attachment", "token_id", Some("tokenIdRef consul_acl_token id")),
        // It is a table bucket's, and no S3 bucket's.
        (
            "aws_s3tables_namespace",
            "table_bucket_arn",
            Some("tableBucketArnRef aws_s3tables_table_bucket arn"),
        ),
        ("aws_resourcegroups_resource", "resource_arn", None),
        ("aws_appsync_type", "api_id", None),
        ("google_pubsub_topic_iam_binding", "topic", Some("topicRef google_pubsub_topic name")),
        ("openstack_lb_member_v1", "pool_id", Some("poolIdRef openstack_lb_pool_v1 id")),
    ] {
        let link = entry(ty).layout.slot(argument).unwrap().link.as_ref();
        let link =
            link.map(|it| format!("{} {} {}", it.reference, it.target, it.attribute.as_ref().unwrap()));
        assert_eq!(link.as_deref(), expected, "{ty}.{argument}");
    }
}
