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

use self::{creates::Work, report::Report};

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
    /// An earlier build of holdfast, whose own CPU for each create to compare with.
    #[arg(long)]
    baseline: Option<String>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    Groups,
    Vpcs,
    Thousand,
    TenThousand,
    Clutter,
    Configs,
    Clock,
    Family,
    Shards,
}

impl Bench {
    pub async fn run(self) -> Result<()> {
        let (mut report, wants) =
            (Report::default(), |part| self.only.is_empty() || self.only.contains(&part));
        let (near, far) = (Duration::ZERO, Duration::from_millis(100));
        for (part, kind, count, delay) in [
            (Part::Groups, aws::IAM_GROUP, 200, near),
            (Part::Vpcs, aws::VPC, 200, near),
            (Part::Clock, aws::IAM_GROUP, 1000, near),
            (Part::Clock, aws::IAM_GROUP, 1000, far),
            (Part::Clock, aws::VPC, 200, far),
        ] {
            if wants(part) {
                let baseline = self.baseline.as_deref().filter(|_| delay == near && kind == aws::IAM_GROUP);
                creates::compare(&mut report, Work { kind, count, delay }, self.repeats, baseline).await?;
            }
        }
        if wants(Part::Groups) {
            creates::cold_start(&mut report).await?;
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
