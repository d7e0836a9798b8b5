//! `make demo`: the examples go Ready, and two creates survive what would leak them.

use holdfast_e2e::prelude::*;
use holdfast_e2e::scenario::Examples;

pub async fn run(context: TestContext) -> Result<()> {
    let (s, aws, mut objects) = examples_ready(context).await?;
    heading("The same resources, as the cloud lists them");
    aws.inventory().await?.iter().for_each(|resource| println!("{resource}"));

    objects.push(lose_a_reply(&aws).await?);
    objects.push(kill_in_mid_create(&s, &aws).await?);

    heading("Deleting every object");
    delete_all(&objects).await?;
    let left = aws.inventory().await?;
    ensure!(left.is_empty(), "the cloud still holds {left:?}");
    println!("The cloud is empty again.");
    Ok(())
}

/// Starts the test environment and the operator, and brings `examples/aws` to Ready.
pub async fn examples_ready(context: TestContext) -> Result<(Private, Account<Aws>, Vec<Object>)> {
    heading("Starting etcd, kube-apiserver, moto (for AWS), the fault proxy and the operator");
    let (s, cloud) = tokio::try_join!(Private::start(context.clone()), context.tenant::<Aws>())?;

    heading("Applying examples/aws, with a ProviderConfig that leads to moto");
    let provider = Examples::of::<Aws>()?.provider;
    let resources: Vec<String> = serde_json::from_value(provider["spec"]["resources"].clone())?;
    s.serve_only::<Aws>(&resources.iter().map(String::as_str).collect::<Vec<_>>()).await?.ready().await?;
    let aws = s.connect(&cloud, "default").await?;
    let objects = aws.apply_examples().await?;
    all_ready(&objects).await?;
    println!("$ kubectl get managed\n{}", s.cluster().kubectl(&["get", "managed"]).await?);
    Ok((s, aws, objects))
}

async fn lose_a_reply(aws: &Account<Aws>) -> Result<Object> {
    heading("The cloud makes a VPC, and its reply is lost");
    let lost = aws.on("CreateVpc").once().lose_reply(Loss::Reset);
    let vpc = create_vpc(aws, "lost-reply", "10.1.0.0/16").await?;
    follow(aws, &vpc, "10.1.0.0/16").await?;
    lost.hit().await?;
    Ok(vpc)
}

async fn kill_in_mid_create(s: &Private, aws: &Account<Aws>) -> Result<Object> {
    heading("The cloud makes a VPC, and the operator is killed before it hears of it");
    let reply = aws.on("CreateVpc").once().hold_reply();
    let vpc = create_vpc(aws, "killed", "10.2.0.0/16").await?;
    reply.hit().await?;
    s.operator().kill().await?;
    reply.discard();
    println!("  kill -9, and a new operator starts");
    tokio::try_join!(s.operator().start(), follow(aws, &vpc, "10.2.0.0/16"))?;
    Ok(vpc)
}

async fn create_vpc(aws: &Account<Aws>, name: &str, cidr: &str) -> Result<Object> {
    aws.create(aws::VPC, name, json!({"region": "us-east-1", "cidrBlock": cidr})).await
}

/// Prints each change of the VPC's conditions until it is Ready, then counts it in the cloud.
async fn follow(aws: &Account<Aws>, vpc: &Object, cidr: &str) -> Result<()> {
    let (started, mut shown) = (std::time::Instant::now(), Vec::new());
    let show_changes = |seen: &Snapshot| {
        let conditions: Vec<_> = seen.conditions().iter().map(ToString::to_string).collect();
        let changed: Vec<_> =
            conditions.iter().filter(|it| !shown.contains(*it)).map(String::as_str).collect();
        if !changed.is_empty() {
            println!("  {:4.1} s  {}", started.elapsed().as_secs_f64(), changed.join("  "));
        }
        shown = conditions;
        seen.is("Ready")
    };
    let seen = vpc.wait_until("is Ready", show_changes).await?;
    let vpcs = aws.list(aws::VPC).await?;
    let ids: Vec<_> = vpcs.iter().filter(|it| it.document["CidrBlock"] == cidr).map(|it| &it.id).collect();
    ensure!(
        ids == [seen.external_name()],
        "the cloud holds {ids:?}, and {vpc} has {:?}",
        seen.external_name()
    );
    println!("The cloud holds one VPC with {cidr}, {}, and {vpc} has its id.", seen.external_name());
    Ok(())
}

fn heading(text: &str) {
    println!("\n==> {text}");
}
