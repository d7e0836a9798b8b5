//! The commands in docs/tutorial.md work as they are written.

use std::{fs, os::unix::fs::symlink};

use holdfast_e2e::{
    host::{Run, Toolset, command, output, repository},
    operator::holdfast,
    prelude::*,
    scenario::Examples,
};

scenarios![
    #[long]
    the_commands_of_the_tutorial_work
];

async fn the_commands_of_the_tutorial_work(s: Private) -> Result<()> {
    // As in `make dev`: the examples and the config `default`, with no prefix on their names.
    let (aws, mut examples) = (s.aws().await?, Examples::of::<Aws>()?);
    s.apply(&examples.provider).await?.ready().await?;
    examples.config["spec"] = aws.config().get().await?.at("/spec").clone();
    s.apply(&examples.config).await?;
    let mut objects = Vec::new();
    for manifest in &examples.resources {
        objects.push(s.apply(manifest).await?);
    }
    all_ready(&objects).await?;

    let bin = Run::current()?.folder("tutorial")?;
    symlink(holdfast()?.as_std().get_program(), bin.join("holdfast"))?;
    symlink(Toolset::Kubernetes.program("kubectl").await?, bin.join("kubectl"))?;
    let page = fs::read_to_string(repository().join("docs/tutorial.md"))?;
    let script: String = page.split("```sh\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    let mut shell = command("/bin/bash")?;
    shell.env("PATH", &bin).env("KUBECONFIG", s.cluster().kubeconfig());
    let printed = output(shell.args(["--norc", "-euxc", &script])).await?;

    ensure!(printed.contains("RequiresReplacement"), "{printed}");
    // The tutorial's subnet was created, replaced, adopted without a create, and deleted.
    assert_eq!(aws.committed("DeleteSubnet"), 2);
    assert_eq!(aws.inventory().await?.len(), objects.len());
    Ok(())
}
