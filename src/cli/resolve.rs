//! `holdfast resolve`: writes the annotation that a Stalled condition offers.

use clap::{Args, ValueEnum};
use kube::api::{Patch, PatchParams};
use serde::Serialize;
use serde_json::json;

use super::{
    cluster::{Cluster, ClusterFlags},
    finding::Finding,
    output::{CommandResult, Output},
    question::{PLACEHOLDER, Question},
};
use crate::{
    api::annotations::RESOLVE,
    k8s::{Key, describe},
    lifecycle::{Answer, Choice},
};

#[derive(Args)]
pub struct Resolve {
    /// The object. Add the start of the kind's group where two kinds share a name.
    #[arg(value_name = "KIND/NAME")]
    object: String,
    /// What to do. Without it, the question is shown.
    #[arg(value_enum)]
    answer: Option<Verb>,
    /// The id to adopt, where the question does not name one.
    id: Option<String>,
    /// The namespace of a namespaced object [default: the context's].
    #[arg(short, long)]
    namespace: Option<String>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    cluster: ClusterFlags,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Verb {
    /// Take the resource with this id.
    Adopt,
    /// Create again, since there is nothing in the cloud.
    Create,
    /// Accept things as they are.
    Accept,
    /// Destroy the resource and make it again.
    Replace,
}

#[derive(Serialize)]
struct Answered {
    object: String,
    annotation: &'static str,
    value: String,
}

impl Resolve {
    pub async fn run(self) -> CommandResult {
        let cluster = Cluster::open(&self.cluster).await?;
        let (_, object) = cluster.object_named(&self.object, self.namespace.as_deref()).await?;
        let (key, finding) = (&object.key, Finding::of(&object, &self.cluster));
        let explain = self.cluster.holdfast(&format!("explain {key}"));
        let stalled = object.status.conditions.get("Stalled");
        let stalled =
            stalled.ok_or_else(|| format!("{key} is not Stalled but {}; see `{explain}`", finding.state))?;
        let Some(verb) = self.answer else {
            return Ok(self
                .output
                .print(&finding, |_| format!("{}: {}\n", stalled.reason, stalled.message))?);
        };
        let Some(answer) = answer(&stalled.message, verb, self.id)? else {
            let advice = finding.advice("Why:  ", "Next: ");
            return Err(format!("that answer does not fit the question.\n{}", advice.trim_end()).into());
        };
        write_answer(&cluster, key, &answer).await?;
        let answered = Answered { object: key.to_string(), annotation: RESOLVE, value: answer.to_string() };
        let text = format!("{key} annotated with {RESOLVE}={answer}\nTo see what comes of it: {explain}\n");
        Ok(self.output.print(&answered, |_| text)?)
    }
}

pub async fn write_answer(cluster: &Cluster, key: &Key, answer: &Answer) -> Result<(), String> {
    let kind = cluster.kinds.iter().find(|kind| kind.resource() == *key.resource);
    let api = kind
        .ok_or_else(|| format!("{} is not served", key.resource))?
        .objects(&cluster.client, key.namespace.as_deref());
    let patch = Patch::Merge(json!({"metadata": {"annotations": {RESOLVE: answer.to_string()}}}));
    let params =
        PatchParams { field_manager: Some(crate::k8s::FIELD_MANAGER.into()), ..PatchParams::default() };
    let patched = api.patch(&key.name, &params, &patch).await;
    patched.map(drop).map_err(|error| format!("cannot write the answer to {key}: {}", describe(&error)))
}

/// The offer in a Stalled message that fits the verb.
pub fn answer(message: &str, verb: Verb, id: Option<String>) -> Result<Option<Answer>, String> {
    if let Some(id) = id.as_ref().filter(|_| verb != Verb::Adopt) {
        return Err(format!("only adopt takes an id; did you mean `adopt {id}`?"));
    }
    for (_, Answer { token, choice }) in Question::parse(message).offers {
        let choice = match (choice, verb) {
            (Choice::Adopt(offered), Verb::Adopt) => match id.unwrap_or(offered) {
                id if id.is_empty() || id == PLACEHOLDER => {
                    return Err("give the id of the resource to adopt, as the cloud shows it".into());
                }
                id => Choice::Adopt(id),
            },
            (it @ Choice::Create, Verb::Create)
            | (it @ Choice::Accept, Verb::Accept)
            | (it @ Choice::Replace, Verb::Replace) => it,
            _ => continue,
        };
        return Ok(Some(Answer { token, choice }));
    }
    Ok(None)
}
