//! `stateful.yaml`: the kinds that hold data, and those that are only a revision of something.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;
use wildmatch::WildMatch;

use crate::schema::Block;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rules {
    /// The last words of such types, in any provider.
    nouns: Vec<String>,
    /// Patterns on arguments that only such types have.
    arguments: Vec<String>,
    /// Patterns on the types that the two rules miss, by the provider's prefix.
    also: BTreeMap<String, Vec<String>>,
    /// Patterns on the types that they take wrongly, likewise.
    except: BTreeMap<String, Vec<String>>,
    /// The types that are one revision of something, each with the arguments that say of what.
    revisions: BTreeMap<String, Vec<String>>,
}

/// Absent if the file is broken, which a test rules out. Every kind then counts as holding data.
static RULES: LazyLock<Option<Rules>> =
    LazyLock::new(|| serde_saphyr::from_str(include_str!("../../catalog/stateful.yaml")).ok());

/// Whether a resource of this type holds what a new one with the same arguments would not.
pub(super) fn holds_data(terraform_type: &str, block: &Block) -> bool {
    let Some(rules) = RULES.as_ref() else { return true };
    let (prefix, name) = terraform_type.split_once('_').unwrap_or(("", terraform_type));
    let any = |patterns: &[String], text: &str| patterns.iter().any(|it| WildMatch::new(it).matches(text));
    let lists = |table: &BTreeMap<_, Vec<_>>| table.get(prefix).is_some_and(|patterns| any(patterns, name));
    let is_version = |word: &&str| word.strip_prefix('v').is_some_and(|it| it.parse::<u8>().is_ok());
    let words =
        format!("_{}", name.split('_').filter(|word| !is_version(word)).collect::<Vec<_>>().join("_"));
    let by_rule = rules.nouns.iter().any(|noun| words.ends_with(&format!("_{noun}")))
        || block.fields.keys().any(|field| any(&rules.arguments, field));
    lists(&rules.also) || (by_rule && !lists(&rules.except))
}

/// The arguments that say what a resource of this type is a revision of, if it is one.
pub(super) fn revision_of(terraform_type: &str) -> Option<Vec<String>> {
    RULES.as_ref()?.revisions.get(terraform_type).cloned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn kinds_that_hold_data_are_told_from_those_that_do_not() {
        let holds = |ty: &str| holds_data(ty, &Block::default());
        for ty in [
            "aws_dynamodb_table",
            "aws_ecr_repository",
            "aws_kms_key",
            "aws_route53_zone",
            "aws_sqs_queue",
            "google_spanner_instance",
            "openstack_blockstorage_volume_v3",
            "postgresql_database",
        ] {
            assert!(holds(ty), "{ty}");
        }
        for ty in ["aws_route_table", "aws_s3_bucket_policy", "aws_vpc", "consul_service", "postgresql_grant"]
        {
            assert!(!holds(ty), "{ty}");
        }
    }
}
