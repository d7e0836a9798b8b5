//! Runs expressions.

use serde_json::Value as Json;
use tokio::sync::oneshot;

use super::{
    cost::{add_budget, meter},
    functions::library,
    mistake::Mistake,
    syntax::{Expression, large_stack},
    values::{from_json, to_json},
};

const MAX_RESULT: usize = 256 << 10;

/// What expressions can read.
pub struct Variables {
    /// An object with an entry for each.
    pub values: Json,
    /// Whether any value is secret.
    pub are_secret: bool,
}

/// The value of each expression. They share one budget, and run on a thread of their own.
pub async fn evaluate(variables: Variables, expressions: Vec<Expression>) -> Vec<Result<Json, Mistake>> {
    let (count, (sender, receiver)) = (expressions.len(), oneshot::channel());
    if count == 0 {
        return Vec::new();
    }
    // Whatever goes wrong, the sender is dropped.
    large_stack()
        .spawn(move || run(&variables, expressions).map(|results| sender.send(results).is_ok()))
        .ok();
    receiver.await.unwrap_or_else(|_| vec![Err(Mistake::bug()); count])
}

fn run(variables: &Variables, expressions: Vec<Expression>) -> Option<Vec<Result<Json, Mistake>>> {
    let mut context = library().ok()?;
    add_budget(&mut context).ok()?;
    for (name, value) in variables.values.as_object()? {
        context.add_variable_as_val(name, from_json(value));
    }
    let value_of = |Expression { mut tree, paths }| {
        meter(&mut tree);
        let value = context.resolve(&tree);
        let value =
            value.map_err(|error| Mistake::new(&error, &paths, &variables.values, variables.are_secret))?;
        let json = to_json(&value).map_err(|problem| Mistake::Other(format!("in its result, {problem}")))?;
        if json.as_str().map_or_else(|| json.to_string().len(), str::len) > MAX_RESULT {
            return Err(Mistake::Other(format!(
                "its result is larger than the limit of {} KiB",
                MAX_RESULT >> 10
            )));
        }
        Ok(json)
    };
    Some(expressions.into_iter().map(value_of).collect())
}
