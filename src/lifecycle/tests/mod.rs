//! What the simulator cannot show: stored formats, and the exact outcome or words for a given input.

mod answers;
mod attempts;
mod conditions;
mod format;
mod outcomes;
mod rebuilds;
mod rejections;

use std::time::Duration;

use super::*;
use crate::api::Allowed;

fn resource() -> Resource {
    Resource { id: "vpc-1".into(), name: "vpc-1".into() }
}

fn held() -> Held {
    Held { resource: resource(), seen: true, tag_status: TagStatus::Shown }
}

fn complete() -> Phase {
    Phase::Complete(held(), Completion::Created)
}

fn diff() -> Diff {
    Diff { fields: vec!["cidrBlock".into()], digest: "plan".into(), keeps_id: false }
}

fn intent(phase: Phase) -> CreateIntent {
    CreateIntent {
        series: "series".into(),
        round: 1,
        revision: 2,
        attempt: "attempt".into(),
        phase,
        cluster: "cluster".into(),
        tag: OwnershipTag { owner: "owner".into(), nonce: "nonce".into() },
        location: Location { account: "123".into(), region: "eu-west-1".into(), endpoint: String::new() },
        spec: "spec".into(),
        key: None,
        likeness: None,
        former: None,
        doubt: Doubt::None,
        failures: 0,
        strikes: 0,
        rejections: 0,
        untagged: false,
        readopted: false,
        asks: false,
        heir: None,
        former_owner: None,
        replaced_for: None,
        deposed: None,
    }
}

fn object(phase: Phase) -> Object {
    Object {
        uid: "uid".into(),
        owner: "owner".into(),
        spec: "spec".into(),
        external_name: phase.held().map(|held| held.resource.name.clone()),
        annotated: Annotated::Intent(Box::new(intent(phase))),
        crossplane_history: CrossplaneHistory::None,
        pending_stamp: None,
        failed_stamp: false,
        finalizer: true,
        paused: false,
        removal: None,
        answer: None,
        allowed: Allowed::ALL,
        adoption: Default::default(),
        may_adopt: true,
        recreate: None,
        partial: Default::default(),
        dependants: Vec::new(),
        protected: false,
        pruned_first: false,
        replacement: Default::default(),
        invalid: None,
    }
}

fn settings() -> Settings {
    let (found_by, tagging) = (FoundBy::Tag { tested: true }, Tagging::AtCreate);
    let kind = Kind {
        secret_in_reply: false,
        found_by,
        list: None,
        tagging,
        named: false,
        reusable_id: false,
        overwrites: false,
        setting: false,
        editable_key: false,
        deletion: Deletion::Removes,
        repairable: false,
        stateful: false,
    };
    let window = Duration::from_secs(120);
    Settings { kind, cluster: "cluster".into(), window, entropy: "entropy".into() }
}

/// A reconcile that has located the object's resource and, if it holds one, read it.
fn facts(object: Object, memory: &mut Memory) -> Facts<'_> {
    let intent = object.annotated.intent().unwrap().clone();
    let mut facts = Facts::new(settings(), object, None, memory, Moment::default());
    facts.learn(Event::Located(intent.location), Moment::default());
    if intent.phase.held().is_some() {
        let candidate = Candidate {
            resource: resource(),
            tag: Some(intent.tag),
            key: None,
            at_tag_limit: false,
            provisioning: Default::default(),
        };
        facts.learn(Event::Read(ReadResult::Present { candidate, is_stored: true }), Moment::default());
    }
    facts
}
