//! Kinds that do not make one resource which their delete removes.

mod deletes;
mod protection;
mod takeovers;

use holdfast_e2e::{prelude::*, scenario::Case};

const DEFAULT_VPC: Kind = Kind::new("aws_default_vpc", "ec2", "DefaultVPC");
const DEFAULT_SUBNET: Kind = Kind::new("aws_default_subnet", "ec2", "DefaultSubnet");
const DEFAULT_GROUP: Kind = Kind::new("aws_default_security_group", "ec2", "DefaultSecurityGroup");
const DEFAULT_ROUTES: Kind = Kind::new("aws_default_route_table", "ec2", "DefaultRouteTable");

pub fn cases() -> Vec<Case> {
    [deletes::cases, takeovers::cases, protection::cases].into_iter().flat_map(|cases| cases()).collect()
}

/// Every ownership tag in EC2, as `id=owner`.
async fn owners(aws: &Aws) -> Result<Vec<String>> {
    let filter = json!({"Filters": [{"Name": "key", "Values": ["holdfast-owner"]}]});
    let tags = aws.call("ec2", "DescribeTags", filter).await?;
    let line = |tag: &Value| Some(format!("{}={}", tag["ResourceId"].as_str()?, tag["Value"].as_str()?));
    let mut owners: Vec<_> = tags["Tags"].as_array().into_iter().flatten().filter_map(line).collect();
    owners.sort();
    Ok(owners)
}

/// One of each kind that takes over a default: two of the account's, and two of this VPC's.
async fn defaults(aws: &Account<Aws>, name: &str, vpc: &Object, tags: Value) -> Result<Vec<Object>> {
    let mut objects = Vec::new();
    for (kind, mut arguments) in [
        (DEFAULT_VPC, json!({})),
        (DEFAULT_SUBNET, json!({"availabilityZone": "us-east-1b"})),
        (DEFAULT_GROUP, json!({"vpcIdRef": vpc.reference()})),
        (DEFAULT_ROUTES, json!({"defaultRouteTableIdRef": vpc.reference()})),
    ] {
        arguments["tags"] = tags.clone();
        objects.push(aws.create(kind, name, arguments).await?);
    }
    Ok(objects)
}
