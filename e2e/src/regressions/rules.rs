//! Vanishing rules (hashicorp/terraform#2584): many rules at once, with lost replies and stale reads.

use serde_json::json;

use super::Stack;
use crate::cloud::aws::{self, Aws};
use crate::proxy::{Fault, Loss};

/// The writes that make a rule.
pub const AUTHORIZE: &str = "AuthorizeSecurityGroup*";

const GROUPS: [&str; 6] = ["edge", "web", "app", "db", "cache", "bastion"];

/// Six groups of four rules. Three of the four are the same in every group, and two have several ranges.
pub fn stack() -> Stack {
    let mut stack = Stack::default().with(aws::VPC, "main", json!({"cidr_block": "10.0.0.0/16"}));
    for (own_port, group) in (8000..).zip(GROUPS) {
        stack =
            stack.with(aws::SECURITY_GROUP, group, json!({"name": group, "vpc_id": "${aws_vpc.main.id}"}));
        for (name, direction, port, ranges) in [
            ("ssh", "ingress", 22, json!(["10.0.0.0/24"])),
            ("https", "ingress", 443, json!(["10.0.1.0/24", "10.0.2.0/24", "10.0.3.0/24"])),
            ("out", "egress", 443, json!(["10.0.1.0/24", "10.0.2.0/24"])),
            ("own", "ingress", own_port, json!(["10.0.0.0/16"])),
        ] {
            let rule = json!({
                "security_group_id": format!("${{aws_security_group.{group}.id}}"), "type": direction,
                "protocol": "tcp", "from_port": port, "to_port": port, "cidr_blocks": ranges,
            });
            stack = stack.with(aws::SECURITY_GROUP_RULE, &format!("{group}-{name}"), rule);
        }
    }
    stack
}

/// Loses the replies to eight of the rules, and shows a group without its rules in 24 reads.
pub fn inject(aws: &Aws) -> [Fault; 2] {
    let lost = aws.on(AUTHORIZE).fraction(0.5, 1).times(8).lose_reply(Loss::Reset);
    let reads = aws.on("DescribeSecurityGroups").after(AUTHORIZE).fraction(0.4, 2).times(24);
    // The SDK passes over an element that it does not know.
    [lost, reads.replace("ipPermissions", "notYetVisible")]
}
