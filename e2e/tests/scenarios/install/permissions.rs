//! Holdfast without Helm, and with as few rights as it can do with.

use holdfast_e2e::host::{Toolset, command, output, repository};
use holdfast_e2e::operator::holdfast;
use holdfast_e2e::prelude::*;

use super::{Bare, in_testenv, printed};

scenarios![kustomize_installs_it_and_it_works_with_crds_and_roles_from_git];

const PETS: &str = "pets.random.random.holdfast.dev";
const SPEC_FIELDS: &str = "/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties";

/// One story, since a bare cluster is costly to start.
async fn kustomize_installs_it_and_it_works_with_crds_and_roles_from_git(s: Bare) -> Result<()> {
    kustomize_installs_it_and_it_upgrades_its_own_crd(&s).await?;

    let rbac = json!({"writeCRDs": false, "providers": null, "secretNamespaces": ["default"]});
    let values = in_testenv(json!({"replicas": 1, "clusterId": "strict", "rbac": rbac})).await?;
    s.node.helm(&["install", "--skip-crds"], &values).await?;
    let operator = format!("--as=system:serviceaccount:{NAMESPACE}:holdfast");
    for (namespace, allowed) in [("default", true), ("kube-system", false)] {
        let answer =
            s.cluster.kubectl(&["auth", "can-i", "get", "secrets", "-n", namespace, &operator]).await;
        assert_eq!(answer.is_ok(), allowed, "in {namespace}: {answer:?}");
    }
    let spec = json!({"source": "hashicorp/random", "version": "3.9.0", "resources": ["random_pet"]});
    let provider = s.cluster.object("holdfast.dev/v1alpha1", "Provider", None, "random").await?;
    let manifest = json!({"apiVersion": "holdfast.dev/v1alpha1", "kind": "Provider", "metadata": {"name": "random"}, "spec": spec});
    provider.apply(&manifest).await?;

    each_missing_permission_is_named_until_it_is_granted(&s, &provider, &spec).await?;
    let pet = declared_configs_follow_the_provider(&s, &provider).await?;
    outdated_crds_are_named_and_their_kinds_still_served(&s, &provider, &pet).await?;
    let crd_writes = s.cluster.api_proxy().calls_where(|call| call.write && call.path.ends_with(PETS));
    assert!(crd_writes.is_empty());

    a_provider_outlives_the_roles_of_a_kind_that_it_dropped(&s, &provider).await
}

async fn a_provider_outlives_the_roles_of_a_kind_that_it_dropped(s: &Bare, provider: &Object) -> Result<()> {
    provider
        .patch(json!({"spec": {"resources": ["random_integer"], "providerConfigs": {"spare": {}}}}))
        .await?;
    let spec = provider.get().await?.at("/spec").clone();
    for subcommand in ["rbac", "crds"] {
        s.cluster.kubectl_apply(&printed(subcommand, "random", &spec).await?).await?;
    }
    provider.says(&format!("may not list them to see whether objects exist: {PETS}")).await?;

    // Its declared configs go with it, and no others.
    s.cluster.object("random.holdfast.dev/v1beta1", "ProviderConfig", None, "spare").await?.ready().await?;
    provider.delete().await?;
    let left = s.cluster.list("random.holdfast.dev/v1beta1", "ProviderConfig", None).await?;
    assert_eq!(Vec::from_iter(left.iter().map(Snapshot::name)), ["theirs"]);
    Ok(())
}

async fn crd(s: &Bare, name: &str) -> Result<Object> {
    s.cluster.object("apiextensions.k8s.io/v1", "CustomResourceDefinition", None, name).await
}

async fn edit_own_crd(s: &Bare, operation: &str, field: &str) -> Result<()> {
    let patch =
        json!([{"op": operation, "path": format!("{SPEC_FIELDS}/{field}"), "value": {"type": "string"}}]);
    s.cluster
        .kubectl(&["patch", "crd", "providers.holdfast.dev", "--type=json", "-p", &patch.to_string()])
        .await?;
    Ok(())
}

async fn restore_own_crd(s: &Bare) -> Result<()> {
    let file = repository().join("deploy/crd.yaml");
    s.cluster
        .kubectl(&["apply", "--server-side", "--force-conflicts", "-f", &file.to_string_lossy()])
        .await?;
    Ok(())
}

async fn kustomize_installs_it_and_it_upgrades_its_own_crd(s: &Bare) -> Result<()> {
    let deploy = repository().join("deploy");
    let built =
        output(command(Toolset::GitOps.program("kustomize").await?)?.arg("build").arg(&deploy)).await?;
    let objects: Vec<Value> = serde_saphyr::from_multiple(&built)?;
    let is_kept =
        |it: &&Value| it["metadata"]["annotations"]["kustomize.toolkit.fluxcd.io/prune"] == "disabled";
    let kept: Vec<_> = objects.iter().filter(is_kept).map(|it| &it["metadata"]["name"]).collect();
    assert_eq!(kept, [NAMESPACE, "providers.holdfast.dev"]);
    s.cluster.kubectl(&["apply", "--server-side", "-k", &deploy.to_string_lossy()]).await?;
    let (own, restart) =
        (crd(s, "providers.holdfast.dev").await?, ["rollout", "restart", "-n", NAMESPACE, "deployment"]);

    // An earlier release's CRD, and then a later one's.
    edit_own_crd(s, "remove", "providerConfigs").await?;
    s.node.runs_pods_during(s.node.rolled_out()).await?;
    assert!(own.get().await?.at(SPEC_FIELDS)["providerConfigs"].is_object());
    edit_own_crd(s, "add", "future").await?;
    s.cluster.kubectl(&restart).await?;
    s.node.runs_pods_during(s.node.rolled_out()).await?;
    assert!(own.get().await?.at(SPEC_FIELDS)["future"].is_object());

    s.cluster.kubectl(&["delete", "-f", &deploy.join("operator.yaml").to_string_lossy()]).await?;
    s.node.emptied().await?;
    s.cluster.kubectl(&["delete", "leases", "--all", "-n", NAMESPACE]).await?;
    restore_own_crd(s).await
}

async fn each_missing_permission_is_named_until_it_is_granted(
    s: &Bare,
    provider: &Object,
    spec: &Value,
) -> Result<()> {
    let seen = provider.wait("Ready=False/MissingPermission").await?;
    assert!(seen.says(&format!("get, list, watch, patch on {PETS}\n")), "{seen}");
    assert!(seen.says(&format!("update on {PETS}/status")) && seen.says("holdfast rbac"), "{seen}");
    assert!(!seen.is("Stalled"), "{seen}");

    s.cluster.kubectl_apply(&printed("rbac", "random", spec).await?).await?;
    let seen = provider.wait_until("has its roles", |seen| !seen.says("holdfast rbac")).await?;
    assert!(
        seen.is("Ready=False/MissingPermission") && seen.says("holdfast crds") && seen.says(PETS),
        "{seen}"
    );

    s.cluster.kubectl_apply(&printed("crds", "random", spec).await?).await?;
    provider.ready().await.map(drop)
}

/// Returns an object that uses the config `default`.
async fn declared_configs_follow_the_provider(s: &Bare, provider: &Object) -> Result<Object> {
    let config =
        async |name| s.cluster.object("random.holdfast.dev/v1beta1", "ProviderConfig", None, name).await;
    let declare = async |configs: Value| provider.patch(json!({"spec": {"providerConfigs": configs}})).await;
    let (default, spare, theirs) =
        (config("default").await?, config("spare").await?, config("theirs").await?);
    let by_hand = json!({
        "apiVersion": "random.holdfast.dev/v1beta1", "kind": "ProviderConfig",
        "metadata": {"name": "theirs"}, "spec": {"rateLimit": 1},
    });
    theirs.apply(&by_hand).await?;

    declare(json!({"default": {}, "spare": {"setleWindow": "1s"}, "theirs": {"rateLimit": 2}})).await?;
    let seen = provider.stalled("InvalidSpec").await?;
    assert!(seen.says("spec.providerConfigs.spare") && seen.says("setleWindow"), "{seen}");
    assert!(seen.says("spec.providerConfigs.theirs: somebody else"), "{seen}");
    declare(json!({"spare": {"setleWindow": null, "settleWindow": "1s"}, "theirs": null})).await?;
    assert!(!provider.ready().await?.is("Stalled"));
    assert_eq!(spare.ready().await?.at("/spec/settleWindow"), "1s");

    let pet = json!({
        "apiVersion": "random.random.holdfast.dev/v1beta1", "kind": "Pet",
        "metadata": {"name": "rex"}, "spec": {"forProvider": {}},
    });
    let pet = s.cluster.apply(&pet).await?;
    pet.ready().await?;
    default.wait_until("has a user", |seen| seen.at("/status/users") == 1).await?;
    declare(Value::Null).await?;
    assert!(provider.ready().await?.says("providerconfigs.random.holdfast.dev/default"));
    spare.gone().await?;
    assert!(default.get().await?.at("/metadata/deletionTimestamp").is_null());
    assert_eq!(theirs.get().await?.at("/spec/rateLimit"), 1);
    Ok(pet)
}

async fn outdated_crds_are_named_and_their_kinds_still_served(
    s: &Bare,
    provider: &Object,
    pet: &Object,
) -> Result<()> {
    edit_own_crd(s, "remove", "clusterProviderConfigs").await?;
    crd(s, PETS).await?.annotate("holdfast.dev/definition", "of-another-release").await?;
    let seen = provider
        .says(&format!("out of date; apply what `holdfast crds -f` prints for this Provider: {PETS}"))
        .await?;
    assert!(seen.says("providers.holdfast.dev lacks spec.clusterProviderConfigs"), "{seen}");

    s.cluster.kubectl(&["rollout", "restart", "-n", NAMESPACE, "deployment"]).await?;
    s.node.runs_pods_during(s.node.rolled_out()).await?;
    pet.delete().await?;

    let spec = provider.get().await?.at("/spec").clone();
    s.cluster.kubectl_apply(&printed("crds", "random", &spec).await?).await?;
    s.cluster.kubectl_apply(&output(holdfast()?.arg("crds")).await?).await?;
    provider.ready().await.map(drop)
}
