//! `make bench`: OpenTofu and Holdfast on the same work, and Holdfast at scale. docs/reference/evidence.md has the method.

mod clutter;
mod configs;
mod creates;
mod family;
mod meter;
mod report;
mod settled;
mod shards;

use holdfast_e2e::prelude::*;
use holdfast_e2e::tofu::Tofu;

use self::report::Report;

#[derive(clap::Args)]
pub struct Bench {
    /// Run only these parts.
    #[arg(value_enum)]
    only: Vec<Part>,
    /// How often each comparison is run.
    #[arg(long, default_value_t = 3)]
    repeats: usize,
    /// How many objects the parts `family` and `shards` have.
    #[arg(long, default_value_t = 5000)]
    objects: usize,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    Groups,
    Vpcs,
    Thousand,
    TenThousand,
    Clutter,
    Configs,
    Latency,
    Family,
    Shards,
}

impl Bench {
    pub async fn run(self) -> Result<()> {
        let (mut report, wants) =
            (Report::default(), |part| self.only.is_empty() || self.only.contains(&part));
        if wants(Part::Groups) {
            creates::compare(&mut report, aws::IAM_GROUP, "200 IAM groups", Duration::ZERO, self.repeats)
                .await?;
            creates::cold_start(&mut report).await?;
        }
        if wants(Part::Vpcs) {
            creates::compare(&mut report, aws::VPC, "200 VPCs", Duration::ZERO, self.repeats).await?;
        }
        if wants(Part::Latency) {
            for (kind, noun) in [(aws::IAM_GROUP, "200 IAM groups"), (aws::VPC, "200 VPCs")] {
                let noun = format!("{noun}, 100 ms away");
                creates::compare(&mut report, kind, &noun, Duration::from_millis(100), self.repeats).await?;
            }
        }
        if wants(Part::Family) {
            family::run(&mut report, self.objects).await?;
        }
        if wants(Part::Shards) {
            shards::run(&mut report, self.objects).await?;
        }
        if wants(Part::Clutter) {
            clutter::run(&mut report).await?;
        }
        if wants(Part::Configs) {
            configs::run(&mut report).await?;
        }
        if wants(Part::Thousand) || wants(Part::TenThousand) {
            let fleet = settled::Fleet::of_a_thousand(&mut report, self.repeats).await?;
            if wants(Part::Thousand) {
                fleet.compare(&mut report, self.repeats).await?;
                fleet.under_a_rate_limit(&mut report).await?;
            }
            if wants(Part::TenThousand) {
                fleet.grow(&mut report, self.repeats).await?;
            }
        }
        println!("{}", report.tables());
        Ok(())
    }
}

/// Configures OpenTofu with the resources that [`crate::fleet::arguments`] describes. The first has the path `first`.
fn declare(tofu: &Tofu, kind: Kind, count: usize, first: &str) -> Result<()> {
    let arguments = match kind {
        aws::VPC => r#"cidr_block = "10.${floor(count.index / 256)}.${count.index % 256}.0/24""#.into(),
        _ => format!("name = \"group-${{count.index}}\"\npath = count.index == 0 ? {first:?} : \"/\""),
    };
    tofu.configure(&format!(
        "resource {:?} \"all\" {{\ncount = {count}\n{arguments}\n}}\n",
        kind.terraform_type
    ))
}
