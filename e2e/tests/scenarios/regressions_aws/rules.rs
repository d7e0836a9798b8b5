//! Vanishing rules.

use holdfast_e2e::prelude::*;
use holdfast_e2e::regressions::{Deployed, rules};

use super::{none_left_after_deleting, one_each};

scenarios![vanishing_rules_are_each_found_on_their_own_group];

async fn vanishing_rules_are_each_found_on_their_own_group(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    // On a busy machine the stale reads can span more than the test environment's short window.
    aws.configure(json!({"settleWindow": "2m"})).await?;
    aws.config().ready().await?;
    let [lost, stale] = rules::inject(&aws);
    let deployed = rules::stack().deploy(&s, &aws, |_| json!({})).await?;

    one_each(&aws, &deployed).await?;
    assert_eq!(lost.hits(), 8);
    assert!(stale.hits() >= 8, "only {} reads were stale", stale.hits());
    assert_eq!(aws.sent(rules::AUTHORIZE), 24);
    aws.heal();
    let mut wanted = entries(&deployed, "").await?;
    assert_eq!(aws.ids(aws::SECURITY_GROUP_RULE).await?, wanted);

    // Five other groups have this very rule.
    let of_web = entries(&deployed, "web-https").await?;
    deployed.get(aws::SECURITY_GROUP_RULE, "web-https")?.delete().await?;
    wanted.retain(|entry| !of_web.contains(entry));
    assert_eq!(aws.ids(aws::SECURITY_GROUP_RULE).await?, wanted);

    let mut rest = deployed.objects();
    rest.retain(|object| object.name() != s.name("web-https"));
    none_left_after_deleting(&aws, &rest).await
}

/// How the cloud should list the rules whose names start with `prefix`. Checks that each object has its own id.
async fn entries(deployed: &Deployed, prefix: &str) -> Result<Vec<String>> {
    let (mut entries, mut ids) = (Vec::new(), Vec::new());
    for (part, object) in deployed.parts() {
        if part.kind != aws::SECURITY_GROUP_RULE || !part.name.starts_with(prefix) {
            continue;
        }
        let group = part.name.split('-').next().unwrap_or_default();
        let (group, rule) = (deployed.get(aws::SECURITY_GROUP, group)?.get().await?, object.get().await?);
        assert_eq!(rule.at_provider("securityGroupId"), group.external_name());
        let id = rule.external_name().to_owned();
        assert!(id.starts_with("sgrule-") && !ids.contains(&id), "{object} has the id {id:?}");
        ids.push(id);

        let (direction, port) =
            (part.arguments["type"].as_str().unwrap_or_default(), &part.arguments["to_port"]);
        for range in part.arguments["cidr_blocks"].as_array().into_iter().flatten().filter_map(Value::as_str)
        {
            entries.push(format!("{} {direction} tcp:{port}-{port} {range}", group.external_name()));
        }
    }
    entries.sort();
    Ok(entries)
}
