//! The regression cases on AWS. Their resources and faults are in `holdfast_e2e::regressions`.

mod absent;
mod rules;
mod tainted;

use holdfast_e2e::prelude::*;
use holdfast_e2e::regressions::Deployed;
use holdfast_e2e::scenario::Case;

/// The provider waits minutes for what it has made, and one resource waits for another.
const PROVIDER_PATIENCE: Duration = Duration::from_secs(6 * 60);

pub fn cases() -> Vec<Case> {
    [tainted::cases(), absent::cases(), rules::cases()].into_iter().flatten().collect()
}

fn patient(objects: &[Object]) -> Vec<Object> {
    objects.iter().map(|object| object.within(PROVIDER_PATIENCE)).collect()
}

/// Everything goes Ready, the cloud lists as many of each kind as were declared, and no delete was sent.
async fn one_each(aws: &Aws, deployed: &Deployed) -> Result<()> {
    all_ready(&patient(&deployed.objects())).await?;
    let inventory = aws.inventory().await?;
    let listed: Vec<_> = inventory.iter().filter_map(|entry| entry.split(' ').next()).collect();
    let declared = Aws::PROVIDER.kinds.iter().flat_map(|kind| {
        let parts = deployed.parts().iter().filter(|(part, _)| part.kind == *kind);
        parts.flat_map(|(part, _)| vec![kind.terraform_type; part.listed_as()])
    });
    assert_eq!(listed, declared.collect::<Vec<_>>(), "{inventory:#?}");
    let deletes: Vec<_> = aws.calls_where(aws::is_delete).into_iter().map(|call| call.operation).collect();
    assert_eq!(deletes, [""; 0]);
    Ok(())
}

async fn none_left_after_deleting(aws: &Aws, objects: &[Object]) -> Result<()> {
    delete_all(&patient(objects)).await?;
    assert_eq!(aws.inventory().await?, [""; 0]);
    Ok(())
}
