//! The CLI with no cluster to talk to.

use std::fs;

use holdfast_e2e::{
    host::{Toolset, cache_dir, free_port},
    prelude::*,
};

use super::laptop::Laptop;

scenarios![
    a_cluster_out_of_reach_is_said_plainly_and_no_token_is_shown,
    kubectl_runs_it_under_its_own_name_and_shells_complete_it,
    progress_shows_on_a_terminal_and_nowhere_else,
];

const TOKEN: &str = "planted-token";

async fn a_cluster_out_of_reach_is_said_plainly_and_no_token_is_shown(_: TestContext) -> Result<()> {
    let (laptop, closed) = (Laptop::new(None, &[TOKEN]).await?, format!("http://127.0.0.1:{}", free_port()?));
    let plugin = json!({
        "apiVersion": "client.authentication.k8s.io/v1", "interactiveMode": "Never", "command": "/bin/sh",
        "args": ["-c", "echo $KEY; exit 3"], "env": [{"name": "KEY", "value": TOKEN}],
    });
    let context = |name| json!({"name": name, "context": {"cluster": "closed", "user": name}});
    let kubeconfig = json!({
        "current-context": "prod", "contexts": [context("prod"), context("sso")],
        "clusters": [{"name": "closed", "cluster": {"server": closed}}],
        "users": [{"name": "prod", "user": {"token": TOKEN}}, {"name": "sso", "user": {"exec": plugin}}],
    });
    fs::write(laptop.home.join("config"), kubeconfig.to_string())?;
    fs::write(laptop.home.join("broken"), format!("users:\n- name: a\n  user: {{token: {TOKEN}\n"))?;
    fs::write(laptop.home.join("a.yaml"), "{apiVersion: v1, kind: Secret, metadata: {name: a}}")?;

    for command in ["status", "kinds", "explain vpc/a", "resolve vpc/a create", "plan -f a.yaml"] {
        let line = format!("holdfast {command} --kubeconfig config");
        laptop.run(&line, 1, &["cannot reach the cluster", &closed, "Connection refused"]).await?;
    }
    for (line, said) in [
        ("holdfast status", "there is no kubeconfig at"),
        ("holdfast status --kubeconfig confg", "cannot read confg"),
        ("holdfast status --kubeconfig broken", "this is not a valid kubeconfig"),
        ("KUBECONFIG=none:config holdfast status --context prd", "give --context one of: prod, sso"),
        ("KUBECONFIG=config holdfast --context sso status", "its credential plugin failed (exit status: 3)"),
        ("holdfast stauts", "'status'"),
        ("holdfast status -o yaml", "possible values: text, json"),
        ("holdfast status -n a -A", "cannot be used with"),
        ("holdfast resolve vpc/a adpot", "a similar value exists: 'adopt'"),
    ] {
        laptop.run(line, 1, &[said]).await?;
    }
    Ok(())
}

async fn kubectl_runs_it_under_its_own_name_and_shells_complete_it(_: TestContext) -> Result<()> {
    let laptop = Laptop::new(None, &[]).await?;
    laptop.run("holdfast explain --help", 0, &["Usage: holdfast explain"]).await?;
    laptop.run("kubectl holdfast --help", 0, &["Usage: kubectl holdfast <COMMAND>"]).await?;
    laptop.run("kubectl holdfast explain", 1, &["Usage: kubectl holdfast explain"]).await?;
    laptop.run("kubectl __complete holdfast ex", 0, &["explain\n:4"]).await?;
    laptop.run("kubectl __complete holdfast status --all", 0, &["--all-namespaces\n:4"]).await?;
    laptop.run("kubectl __complete holdfast resolve vpc/a ad", 0, &["adopt\n:4"]).await?;

    let tab = "source <(holdfast completions bash); COMP_WORDS=(holdfast status --cont); COMP_CWORD=2; \
               _holdfast holdfast --cont status; echo \"[${COMPREPLY[*]}]\"";
    laptop.run(tab, 0, &["[--context]"]).await?;
    laptop.run("holdfast completions zsh | head -1", 0, &["#compdef holdfast"]).await?;
    laptop.run("holdfast completions fish", 0, &["complete -c holdfast"]).await.map(drop)
}

async fn progress_shows_on_a_terminal_and_nowhere_else(_: TestContext) -> Result<()> {
    let laptop = Laptop::new(None, &[]).await?;
    let provider = json!({
        "apiVersion": "holdfast.dev/v1alpha1", "kind": "Provider", "metadata": {"name": "random"},
        "spec": {"source": "hashicorp/random", "version": "3.9.0", "resources": ["random_*"]},
    });
    fs::write(laptop.home.join("provider.json"), provider.to_string())?;
    let (mirror, cache) = (Toolset::provider_mirror().await?, cache_dir()?.join("operator"));
    let line = format!(
        "holdfast crds -f provider.json --output-dir out --provider-mirror {mirror:?} --cache-dir {cache:?}"
    );

    assert_eq!(laptop.run(&line, 0, &[]).await?, "");
    let on_terminal = format!("python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' {line}");
    laptop.run(&on_terminal, 0, &["Loading hashicorp/random 3.9.0"]).await.map(drop)
}
