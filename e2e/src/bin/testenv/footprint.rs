//! `make footprint`: what the operator costs while the examples are Ready.

use holdfast_e2e::prelude::*;

use crate::demo::examples_ready;

const POLLS: usize = 5;

pub async fn run(context: TestContext) -> Result<()> {
    let (s, aws, objects) = examples_ready(context).await?;
    // Only the one VPC reads this, once in each poll.
    let polls = |count: usize| aws.sees_more("DescribeNetworkAcls", count);
    polls(2).await?;
    let writes = || s.api_server().calls_where(|call| call.write && !call.path.contains("/leases/")).len();
    let before = writes();
    polls(POLLS).await?;
    println!("Managed resources:                  {}", objects.len());
    println!("The operator's own resident memory: {:.0} MB", s.operator().rss()? as f64 / 1e6);
    println!("API-server writes in {POLLS} polls:       {} (but for the lease)", writes() - before);
    Ok(())
}
