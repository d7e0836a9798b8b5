//! Present, now absent (hashicorp/terraform-provider-aws#10549): reads after a create return an empty 200.

use serde_json::{Value, json};

use super::{Stack, policy, role};
use crate::cloud::Kind;
use crate::cloud::aws::{self, Aws};
use crate::proxy::Fault;

/// The resources that stay hidden: one of each type, and none that waits for another of them.
pub const HIDDEN: [(Kind, &str); 4] = [
    (aws::DYNAMODB_TABLE, "audit"),
    (aws::SCALING_TARGET, "reads"),
    (aws::SCALING_POLICY, "writes"),
    (aws::IAM_ROLE_POLICY_ATTACHMENT, "read"),
];

/// A table that scales its reads and its writes, a second table, and a role with a policy.
pub fn stack() -> Stack {
    let may_read = policy(&json!({"Effect": "Allow", "Action": "dynamodb:GetItem", "Resource": "*"}));
    let attachment = json!({"role": "${aws_iam_role.app.name}", "policy_arn": "${aws_iam_policy.read.arn}"});
    Stack::default()
        .with(aws::DYNAMODB_TABLE, "orders", table("orders"))
        .with(aws::DYNAMODB_TABLE, "audit", table("audit"))
        .with(aws::SCALING_TARGET, "reads", target("Read"))
        .with(aws::SCALING_TARGET, "writes", target("Write"))
        .with(aws::SCALING_POLICY, "reads", tracking("reads", "Read"))
        .with(aws::SCALING_POLICY, "writes", tracking("writes", "Write"))
        .with(aws::IAM_ROLE, "app", role("app", "ec2.amazonaws.com"))
        .with(aws::IAM_POLICY, "read", json!({"name": "read", "policy": may_read}))
        .with(aws::IAM_ROLE_POLICY_ATTACHMENT, "read", attachment)
}

/// Hides each of [`HIDDEN`] from every read, until its fault is released.
pub fn inject(aws: &Aws) -> [Fault; 4] {
    [
        aws.on("DescribeTable").mentioning("audit").after("CreateTable"),
        aws.on("DescribeScalableTargets").mentioning("ReadCapacity").after("RegisterScalableTarget"),
        aws.on("DescribeScalingPolicies").mentioning("WriteCapacity").after("PutScalingPolicy"),
        aws.on("ListAttachedRolePolicies").after("AttachRolePolicy"),
    ]
    .map(|reads| reads.answer_empty())
}

fn table(name: &str) -> Value {
    json!({
        "name": name, "hash_key": "id", "attribute": [{"name": "id", "type": "S"}],
        "read_capacity": 5, "write_capacity": 5,
    })
}

fn target(verb: &str) -> Value {
    json!({
        "service_namespace": "dynamodb", "resource_id": "table/orders",
        "scalable_dimension": format!("dynamodb:table:{verb}CapacityUnits"),
        "min_capacity": 5, "max_capacity": 50, "depends_on": ["aws_dynamodb_table.orders"],
    })
}

fn tracking(name: &str, verb: &str) -> Value {
    json!({
        "name": name, "policy_type": "TargetTrackingScaling", "service_namespace": "dynamodb",
        "resource_id": format!("${{aws_appautoscaling_target.{name}.resource_id}}"),
        "scalable_dimension": format!("dynamodb:table:{verb}CapacityUnits"),
        "target_tracking_scaling_policy_configuration": {
            "target_value": 70,
            "predefined_metric_specification": {"predefined_metric_type": format!("DynamoDB{verb}CapacityUtilization")},
        },
    })
}
