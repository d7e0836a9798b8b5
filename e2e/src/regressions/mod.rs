//! The resources and faults of the regression cases, which scenarios and `make compare` share.

pub mod absent;
pub mod rules;
mod stack;
pub mod tainted;

pub use self::stack::{Deployed, Part, Stack};

use serde_json::{Value, json};

/// The arguments of an IAM role that a service may assume.
fn role(name: &str, service: &str) -> Value {
    let statement = json!({"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": service}});
    json!({"name": name, "assume_role_policy": policy(&statement)})
}

/// An IAM policy document of one statement.
fn policy(statement: &Value) -> String {
    json!({"Version": "2012-10-17", "Statement": [statement]}).to_string()
}
