//! `holdfast resolve-all`: one answer for every object that is Stalled for one reason.

use clap::Args;

use super::{
    cluster::{Cluster, ClusterFlags, ListScope, Object, Role, Unchecked},
    output::{CommandResult, counted, labelled, print, printable},
    question::Question,
    resolve::{Verb, answer, write_answer},
};

#[derive(Args)]
#[command(
    after_help = "Without -n or -A it covers cluster-scoped objects and the context's namespace. `adopt` fits \
                        only the questions that name an id."
)]
pub struct ResolveAll {
    /// The reason in the Stalled condition, such as CreateOutcomeUnknown.
    reason: String,
    /// What to do.
    #[arg(value_enum)]
    answer: Verb,
    /// Cover only the kinds whose plural and group start with this.
    #[arg(long, value_name = "TEXT")]
    kind: Option<String>,
    /// Cover only this namespace.
    #[arg(short, long, conflicts_with = "all_namespaces")]
    namespace: Option<String>,
    /// Cover every namespace too.
    #[arg(short = 'A', long)]
    all_namespaces: bool,
    /// Write the answers. Without this the objects are only listed.
    #[arg(long)]
    yes: bool,
    #[command(flatten)]
    cluster: ClusterFlags,
}

impl ResolveAll {
    pub async fn run(self) -> CommandResult {
        let cluster = Cluster::open(&self.cluster).await?;
        let namespace = self.namespace.as_deref().unwrap_or(cluster.client.default_namespace());
        let namespace = (!self.all_namespaces).then_some(namespace);
        let scope = ListScope { cluster_scoped: self.namespace.is_none(), namespace };
        let inventory = cluster.inventory(scope).await;
        let (mut text, mut answers, mut unfit) = (String::new(), Vec::new(), 0);
        for (key, object) in &inventory.objects {
            let Some(message) = self.question(object) else { continue };
            match answer(message, self.answer, None) {
                Ok(Some(answer)) => {
                    text += &format!("{key}\n{}", labelled("  ", &Question::parse(message).cause));
                    answers.push((key, answer));
                }
                _ => unfit += 1,
            }
        }
        text.extend(Unchecked::summary(&inventory.unchecked).map(|it| labelled("Warning: ", &it)));
        if unfit > 0 {
            text += &format!(
                "The answer does not fit {}; `holdfast resolve` takes one.\n",
                counted(unfit, "object")
            );
        }
        print(&printable(&text))?;
        if answers.is_empty() {
            return Err(format!("no object that is Stalled {} takes that answer", self.reason).into());
        }
        let objects = counted(answers.len(), "object");
        if !self.yes {
            return Ok(print(&format!(
                "\nNothing was changed. To answer {objects}, run this again with --yes.\n"
            ))?);
        }
        for (key, answer) in &answers {
            write_answer(&cluster, key, answer).await?;
        }
        Ok(print(&format!("\nAnswered {objects}.\n"))?)
    }

    /// The object's Stalled message, if it is one of those wanted.
    fn question<'o>(&self, object: &'o Object) -> Option<&'o str> {
        let stalled = object.status.conditions.get("Stalled")?;
        let is_of_kind =
            self.kind.as_ref().is_none_or(|it| object.key.resource.starts_with(&it.to_lowercase()));
        let is_wanted =
            object.role == Role::Managed && is_of_kind && stalled.reason.eq_ignore_ascii_case(&self.reason);
        is_wanted.then_some(&stalled.message)
    }
}
