//! Checks that hold on any cloud.

use holdfast_e2e::{host::repository, prelude::*};

/// Waits until the objects are Ready, then checks that the cloud holds their resources and no other of the kind.
pub async fn one_each(cloud: &impl Cloud, kind: Kind, objects: &[Object]) -> Result<()> {
    let seen = all_ready(objects).await?;
    let mut held: Vec<_> = seen.iter().filter_map(|it| it.at_provider("id").as_str()).collect();
    held.sort_unstable();
    assert_eq!(cloud.ids(kind).await?, held);
    assert_eq!(held.len(), objects.len());
    assert!(seen.iter().all(|it| !it.external_name().is_empty()));
    Ok(())
}

/// Waits until the objects are Ready, then checks that each was tainted and how that ended.
pub async fn taints_ended(objects: &[Object], reason: &str) -> Result<()> {
    for seen in all_ready(objects).await? {
        ensure!(seen.is(&format!("Tainted=False/{reason}")), "the taint did not end as {reason}:\n{seen}");
    }
    Ok(())
}

/// Checks that the gate saw every create of these objects, then deletes them and checks that nothing is left.
pub async fn guarded_and_deleted_clean(cloud: &impl Cloud, objects: &[Object]) -> Result<()> {
    delete_guarded(objects).await?;
    assert_eq!(cloud.inventory().await?, [""; 0]);
    Ok(())
}

/// Deletes the objects, and checks that the gate saw every create of theirs.
pub async fn delete_guarded(objects: &[Object]) -> Result<()> {
    delete_all(objects).await?;
    for object in objects {
        // Events are sent in the background, so a later one shows that those of the create are in.
        object.event("DeletedExternalResource").await?;
        let events = object.events().await?;
        ensure!(
            events.iter().all(|it| it.reason != "Unguarded"),
            "{object} went round the gate: {events:#?}"
        );
    }
    Ok(())
}

/// Applies a cloud's examples and waits until they are Ready. The API server only checks their Provider and
/// ProviderConfig, since the test environment has its own.
pub async fn examples_go_ready<C: Cloud>(s: &Scenario, account: &Account<C>) -> Result<Vec<Object>> {
    let objects = account.apply_examples().await?;
    let folder = repository().join("examples").join(C::PROVIDER.name);
    s.cluster().kubectl(&["apply", "--dry-run=server", "-f", &folder.to_string_lossy()]).await?;
    all_ready(&objects).await?;
    Ok(objects)
}
