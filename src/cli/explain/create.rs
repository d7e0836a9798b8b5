//! What an object's create intent says of its create.

use serde::Serialize;

use crate::{
    api::annotations::CREATE_INTENT,
    cli::{cluster::Object, output::table},
    lifecycle::{Annotated, Completion, CreateIntent, Doubt, Location, OwnershipTag, Phase},
};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Create {
    phase: &'static str,
    summary: String,
    #[serde(flatten)]
    attempt: Option<Attempt>,
}

/// What is known only from a create intent that can be read.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Attempt {
    /// Creates and adoptions, this one included.
    attempts: u32,
    attempt: String,
    id: Option<String>,
    /// The id of the last resource that went.
    former_id: Option<String>,
    /// Whether the cloud may hold a resource that Holdfast does not know of.
    in_doubt: bool,
    failures: u32,
    location: Location,
    marker: OwnershipTag,
    cluster_id: String,
}

impl Create {
    pub fn of(object: &Object) -> Option<Self> {
        let unreadable = |summary| Some(Self { phase: "Unreadable", summary, attempt: None });
        match Annotated::decode(object.annotation(CREATE_INTENT)) {
            Annotated::Nothing => None,
            Annotated::Damaged => unreadable(format!("the {CREATE_INTENT} annotation is damaged")),
            Annotated::Newer(format) => {
                unreadable(format!("format {format} is from a later release; upgrade this CLI"))
            }
            Annotated::Intent(intent) => {
                let (phase, summary) = words(&intent.phase);
                Some(Self { phase, summary: summary.into(), attempt: Some(Attempt::from(*intent)) })
            }
        }
    }

    pub fn lines(&self) -> Vec<String> {
        let mut rows = vec![("Phase", Some(format!("{}: {}", self.phase, self.summary)))];
        if let Some(it) = &self.attempt {
            rows.extend([
                ("Attempt", Some(format!("number {}, with id {}", it.attempts, it.attempt))),
                ("Resource", it.id.clone()),
                ("Former resource", it.former_id.clone()),
                (
                    "In doubt",
                    it.in_doubt
                        .then(|| "a request may have made a resource that Holdfast does not know of".into()),
                ),
                ("Failed finishes", (it.failures > 0).then(|| it.failures.to_string())),
                ("Location", Some(it.location.to_string())),
                ("Ownership tag", Some(format!("owner {}, nonce {}", it.marker.owner, it.marker.nonce))),
                ("Cluster id", Some(it.cluster_id.clone())),
            ]);
        }
        table(rows.into_iter().filter_map(|(label, value)| Some([label.into(), value?])))
    }
}

impl From<CreateIntent> for Attempt {
    fn from(intent: CreateIntent) -> Self {
        Self {
            attempts: intent.round,
            id: intent.phase.held().map(|held| held.resource.id.clone()),
            attempt: intent.attempt,
            former_id: intent.former,
            in_doubt: intent.doubt != Doubt::None,
            failures: intent.failures,
            location: intent.location,
            marker: intent.tag,
            cluster_id: intent.cluster,
        }
    }
}

fn words(phase: &Phase) -> (&'static str, &'static str) {
    match phase {
        Phase::Pending => ("Pending", "started, and its outcome is not known yet"),
        Phase::Vacant => ("Vacant", "there is no resource: it was refused, shown to be absent, or is gone"),
        Phase::Partial(_) => ("Partial", "the resource exists, but its create did not finish"),
        Phase::Replacing(_) => ("Replacing", "a person approved destroying the resource to make it again"),
        Phase::Complete(_, ending) => (
            "Complete",
            match ending {
                Completion::Created => "the create succeeded",
                Completion::Adopted => "an existing resource was adopted",
                Completion::Resumed => "the create was interrupted, and a replay finished it",
                Completion::Repaired => "the create was interrupted, and finished in place",
                Completion::RepairedUnverified => {
                    "the create was interrupted, and finished as far as a plan shows"
                }
                Completion::Accepted => {
                    "the create was interrupted, and a person accepted the resource as it is"
                }
            },
        ),
    }
}
