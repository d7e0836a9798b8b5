//! Picks a cluster as kubectl does. kube's own errors quote the kubeconfig and the output of its credential plugin,
//! tokens and all, so they are put in other words here.

use std::{env, path::PathBuf};

use kube::{
    Config,
    client::AuthError,
    config::{KubeConfigOptions, Kubeconfig, KubeconfigError},
};

use super::error::ConnectError;

/// Which cluster to use. The default is that of `KUBECONFIG`, of `~/.kube/config`, or of this pod.
#[derive(Clone, Debug, Default)]
pub struct Cluster {
    /// The one kubeconfig file to read.
    pub kubeconfig: Option<PathBuf>,
    /// The context to use instead of the current one.
    pub context: Option<String>,
}

impl Cluster {
    pub(super) async fn config(&self) -> Result<Config, ConnectError> {
        let (mut files, named) = (self.files(), self.kubeconfig.is_some());
        let places = files.iter().map(|it| it.display().to_string()).collect::<Vec<_>>().join(" or ");
        files.retain(|file| named || file.exists());
        if files.is_empty() {
            let own = self.context.is_none().then(Config::incluster).and_then(Result::ok);
            let problem = format!("there is no kubeconfig at {places}; set KUBECONFIG or give --kubeconfig");
            return own.ok_or(ConnectError::FindCluster(problem));
        }
        let merged = files.iter().try_fold(Kubeconfig::default(), |merged, file| {
            Kubeconfig::read_from(file).and_then(|next| merged.merge(next)).map_err(|error| match error {
                KubeconfigError::Parse(error) => {
                    let line = error.location().map(|at| format!(":{}", at.line())).unwrap_or_default();
                    format!("{}{line}: this is not a valid kubeconfig", file.display())
                }
                KubeconfigError::ReadConfig(error, _) => format!("cannot read {}: {error}", file.display()),
                error => format!("{}: {error}", file.display()),
            })
        });
        self.choose(merged.map_err(ConnectError::FindCluster)?).await.map_err(ConnectError::FindCluster)
    }

    fn files(&self) -> Vec<PathBuf> {
        match (&self.kubeconfig, env::var_os("KUBECONFIG").filter(|list| !list.is_empty())) {
            (Some(file), _) => vec![file.clone()],
            (None, Some(list)) => env::split_paths(&list).collect(),
            (None, None) => vec![env::home_dir().unwrap_or_default().join(".kube/config")],
        }
    }

    async fn choose(&self, kubeconfig: Kubeconfig) -> Result<Config, String> {
        let names: Vec<_> = kubeconfig.contexts.iter().map(|context| context.name.as_str()).collect();
        let remedy = match names.as_slice() {
            [] => "it has none".into(),
            names => format!("give --context one of: {}", names.join(", ")),
        };
        let options = KubeConfigOptions { context: self.context.clone(), ..KubeConfigOptions::default() };
        Config::from_custom_kubeconfig(kubeconfig, &options).await.map_err(|error| match error {
            KubeconfigError::CurrentContextNotSet => {
                format!("the kubeconfig has no current context; {remedy}")
            }
            KubeconfigError::LoadContext(name) => format!("the kubeconfig has no context {name:?}; {remedy}"),
            error => error.to_string(),
        })
    }
}

/// Why the kubeconfig's user got no credentials.
pub(super) fn describe_sign_in(error: &AuthError) -> String {
    match error {
        AuthError::AuthExecStart(error) => format!("its credential plugin cannot be run: {error}"),
        AuthError::AuthExecRun { out, .. } => format!("its credential plugin failed ({})", out.status),
        AuthError::AuthExecParse(_) => "its credential plugin printed no valid ExecCredential".into(),
        error => error.to_string(),
    }
}
