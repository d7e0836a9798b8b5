//! `holdfast gc`.

use clap::Args;

use super::{
    cluster::ClusterFlags,
    invocation::quoted,
    output::{CommandResult, counted, print, printable, table},
};
use crate::{
    k8s::describe,
    operator,
    state::{LeftOver, left_over},
};

#[derive(Args)]
#[command(
    after_help = "State stays when a CRD is deleted or a finalizer is removed by hand, so that the object can \
                        return. Deleting it changes nothing in the cloud, but loses any secret that only it holds."
)]
pub struct Gc {
    /// Cover only these objects, each as the list shows it, or as KIND/NAME or NAME.
    #[arg(value_name = "OBJECT")]
    objects: Vec<String>,
    /// Delete the state. Without this it is only listed.
    #[arg(long)]
    yes: bool,
    /// The operator's namespace.
    #[arg(long, default_value = operator::DEFAULT_NAMESPACE)]
    namespace: String,
    #[command(flatten)]
    cluster: ClusterFlags,
}

impl Gc {
    pub async fn run(self) -> CommandResult {
        let client = crate::k8s::Cluster::from(self.cluster.clone()).client().await?;
        let found = left_over(&client, &self.namespace).await;
        let mut found =
            found.map_err(|error| format!("cannot list the stored state: {}", describe(&error)))?;
        if let Some(unknown) = self.objects.iter().find(|typed| !found.iter().any(|it| is_named(it, typed))) {
            return Err(format!(
                "no state is left over for {unknown}; `{}` lists what is",
                self.command(&[])
            )
            .into());
        }
        found.retain(|it| self.objects.is_empty() || self.objects.iter().any(|typed| is_named(it, typed)));
        if found.is_empty() {
            return Ok(print(&format!("No state is left over in namespace {}.\n", self.namespace))?);
        }
        let rows = found.iter().map(|it| [it.object.to_string(), it.secret()]);
        let lines = table([["OBJECT".into(), "SECRET".into()]].into_iter().chain(rows));
        print(&printable(&(lines.join("\n") + "\n\n")))?;
        let objects = counted(found.len(), "object");
        if !self.yes {
            let command = self.command(&[&self.objects[..], &["--yes".into()]].concat());
            return Ok(print(&format!(
                "The state of {objects} is left over, and the resources may still exist. Apply an object again to \
                 take its state up, or delete the state:\n  {command}\n"
            ))?);
        }
        for state in &found {
            let failed = |error| format!("cannot delete the state of {}: {}", state.object, describe(&error));
            state.delete().await.map_err(failed)?;
        }
        Ok(print(&format!("Deleted the state of {objects}.\n"))?)
    }

    fn command(&self, arguments: &[String]) -> String {
        let arguments: String = arguments.iter().map(|it| format!(" {}", quoted(it))).collect();
        self.cluster.holdfast(&format!("gc --namespace {}{arguments}", quoted(&self.namespace)))
    }
}

fn is_named(state: &LeftOver, typed: &str) -> bool {
    let object = &state.object;
    let (kind, name) = typed.split_once('/').unwrap_or(("", typed));
    object.to_string() == typed || (object.name == name && object.resource.starts_with(&kind.to_lowercase()))
}
