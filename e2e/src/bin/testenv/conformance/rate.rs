//! How often an object came through a fault in its create with no help.

use std::fmt::Write;

use super::faults::Disruption;

/// The faults of which each type gets one trial.
pub const FAULTS: [Disruption; 4] =
    [Disruption::LostReply, Disruption::KillAfterFirst, Disruption::KillAfterLast, Disruption::LostRequest];

/// How a create under a fault ended. A type's trial is the worst of its examples'.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Recovery {
    /// It became Ready, with one resource.
    Alone,
    /// The same, but only after a person had answered its stall.
    Helped,
    /// It made a second resource, or did not become Ready.
    Failed,
}

pub struct Trial {
    pub terraform_type: String,
    pub fault: Disruption,
    pub recovery: Recovery,
}

/// A table in Markdown, and then each trial that needed help or failed.
pub fn report(trials: &[Trial]) -> String {
    let row = |name: &str, is_counted: &dyn Fn(&Trial) -> bool| {
        let count = |recovery| trials.iter().filter(|it| is_counted(it) && it.recovery == recovery).count();
        let [alone, helped, failed] = [Recovery::Alone, Recovery::Helped, Recovery::Failed].map(count);
        format!("| {name} | {} | {alone} | {helped} | {failed} |\n", alone + helped + failed)
    };
    let mut text = String::from(
        "| Fault | Trials | Recovered alone | Asked a person | Failed |\n|---|---|---|---|---|\n",
    );
    text.extend(FAULTS.map(|fault| row(fault.step(), &|it| it.fault == fault)));
    text += &row("**All**", &|_| true);
    for Trial { terraform_type, fault, recovery } in trials.iter().filter(|it| it.recovery != Recovery::Alone)
    {
        write!(text, "\n{recovery:?}: {terraform_type}, {}", fault.step()).ok();
    }
    text
}
