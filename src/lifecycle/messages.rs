//! What a person is told: what happened, to what, and what to do next.

use super::{
    Choice, Facts, FoundBy, Goal, Lookup, MoveRefusal, Plan, Provisioning, Removal, SearchResult, Stall,
    Tagging, UnknownReason, Wait,
};
use crate::api::{GoDuration, annotations};

/// How messages name objects.
#[derive(Default)]
pub struct Names {
    /// This object, as kubectl takes it.
    pub object: String,
    /// The object of this cluster whose resource is in its way.
    pub other_owner: Option<String>,
    /// The objects that refer to it or that it refers to, if one of them may be undoing its work.
    pub related: Vec<String>,
}

pub(super) fn wait_message(facts: &Facts, wait: &Wait, names: &Names) -> String {
    let window = GoDuration(facts.settings.window);
    match wait {
        Wait::Backoff => "the last operation failed and will be tried again".into(),
        Wait::Outcome => format!(
            "a create may have reached the cloud; looking for the resource for the settle window ({window}) \
             before anything else is done"
        ),
        Wait::FirstSight => {
            "the cloud accepted the create but does not show the resource yet; still looking".into()
        }
        Wait::Reappearance => {
            format!(
                "the cloud no longer shows the resource; it counts as gone if it stays missing for {window}"
            )
        }
        Wait::Effect => "the cloud accepted the last change but does not show it yet".into(),
        Wait::ChangeOutcome => format!(
            "an update or a delete may have reached the cloud; watching for its effect for the settle window ({window}) \
             before it is sent again"
        ),
        Wait::Provisioning => "the cloud is still making the resource".into(),
        Wait::Existence => "the resource does not exist, and this object may not create it".into(),
        Wait::Dependants(others) => {
            format!("waiting for the deletion of what refers to it: {}", list(others))
        }
        Wait::Grace if !facts.settings.kind.stateful => {
            "Argo CD prunes before it applies, so the resource is kept for a moment, in case a renamed object comes for it"
                .into()
        }
        Wait::Grace if facts.object.removal == Some(Removal::Orphan) => format!(
            "the resource holds data, so it is orphaned only after the settle window ({window}), in case a renamed \
             object comes for it"
        ),
        Wait::Grace => format!(
            "the resource holds data, so it is destroyed only after the settle window ({window}). To cancel: \
             {} {} {}=true",
            annotations::ANNOTATE,
            names.object,
            annotations::PROTECT
        ),
        Wait::Heir(heir) => format!(
            "the resource is kept for {heir}, which has not taken it yet. To delete it instead, remove {} from this \
             object, and {} from that one",
            annotations::MOVED_TO,
            annotations::MOVED_FROM
        ),
        Wait::Predecessor(from) => format!(
            "waiting for {from} to hand its resource over. If it has none, delete that object, or remove {} from this one",
            annotations::MOVED_FROM
        ),
        Wait::Deposed(id, users) if !users.is_empty() => {
            format!(
                "{id} has been replaced, and is destroyed once these have moved to the new resource: {}",
                list(users)
            )
        }
        Wait::Deposed(id, _) => match &facts.memory.deposed.error {
            Some(error) => {
                format!("{id} has been replaced, and destroying it failed and will be tried again: {error}")
            }
            None => format!("{id} has been replaced, and is destroyed after the settle window ({window})"),
        },
    }
}

fn why_refused(facts: &Facts, from: &str, refusal: MoveRefusal) -> String {
    let (moved_from, moved_to) = (annotations::MOVED_FROM, annotations::MOVED_TO);
    let fix = match refusal {
        MoveRefusal::NoConsent => {
            format!(
                "has not agreed to the move. It must exist, and name this object in {moved_to}, as NAMESPACE/NAME"
            )
        }
        MoveRefusal::Protected => {
            format!("is protected, and this object is not. Add {}=true", annotations::PROTECT)
        }
        MoveRefusal::GivenAway => "has handed its resource to another object. Name that one".into(),
        MoveRefusal::Unfinished => "is gone, and left a change unfinished. Apply it again".into(),
    };
    let instead = if facts.object.allowed.create { "create a new resource" } else { "go on without it" };
    format!("{from} {fix}. To {instead}, remove {moved_from}.")
}

pub(super) fn stall_message(facts: &Facts, stall: &Stall, names: &Names) -> String {
    let (mut message, subject) = (cause(facts, stall, names), &names.object);
    if let Some((id, why)) = answered_in_vain(facts) {
        message += &format!("\nThe answer in {} names {id}, {why}.", annotations::RESOLVE);
    }
    for answer in stall.answers(facts) {
        let purpose = purpose(facts, stall, &answer.choice);
        let value = format!("{}={answer}", annotations::RESOLVE).replace('\'', r"'\''");
        message += &format!("\nTo {purpose}: {} {subject} '{value}'", annotations::ANNOTATE);
    }
    if *stall == (Stall::PartialCreate { held: true }) {
        message += &format!("\nTo finish it: kubectl annotate {subject} {}-", annotations::CREATE_FAILED);
    }
    message
}

/// The id that a person asked to adopt, if this reconcile looked for it and did not take it, and why not.
fn answered_in_vain<'f>(facts: &'f Facts) -> Option<(&'f str, &'static str)> {
    let Choice::Adopt(id) = &facts.object.answer.as_ref()?.choice else { return None };
    let SearchResult::Found(found) = &facts.search_result(&Lookup::Id(id.clone()))?.answer else {
        return None;
    };
    match found.first() {
        None => Some((id, "which was not found")),
        Some(candidate) if facts.object.may_adopt || facts.is_tagged(candidate) => None,
        Some(_) => Some((id, "which needs spec.allowAdoption on the ClusterProviderConfig")),
    }
}

fn cause(facts: &Facts, stall: &Stall, names: &Names) -> String {
    let location = facts.intent().map(|intent| &intent.location).or(facts.location.as_ref());
    let place = location.map_or("the cloud".into(), ToString::to_string);
    match stall {
        Stall::LeftOver { holds, named } => format!(
            "an earlier object of this name left state for {holds}, but {} says {named}. Change it to {holds}, \
             or remove that state with `holdfast gc`.",
            annotations::EXTERNAL_NAME
        ),
        Stall::AdoptionNotAllowed(id) => format!(
            "{id} exists in {place}, and nothing shows that this object created it. Its ClusterProviderConfig does \
             not set spec.allowAdoption, so it is left alone. To only read it, set spec.managementPolicies: [Observe]."
        ),
        Stall::ResourceLost(id) => format!(
            "{} is gone from {place}, and Holdfast did not delete it. A new one would not have its data.",
            id.as_deref().unwrap_or("the resource")
        ),
        Stall::NoSuchResource(id) => format!(
            "there is no resource with id {id} in {place}. Correct the id, or remove the {} annotation to \
             create a new resource.",
            annotations::EXTERNAL_NAME
        ),
        Stall::ExternalNameChanged { from, to } => format!(
            "{} was changed to {to}, but this object holds {from}. Change it back.",
            annotations::EXTERNAL_NAME
        ),
        Stall::NewerFormat(format) => {
            format!("{} has format {format}, from a later release. Upgrade Holdfast.", annotations::CREATE_INTENT)
        }
        Stall::AlreadyExists(id) => format!(
            "{id} already exists in {place}, and this object did not make it. Pick another name, or set \
             spec.adoptionPolicy: IfUnowned."
        ),
        Stall::TagLost(id) => format!(
            "{id} no longer carries this object's ownership tag, so it may be somebody else's resource under the same \
             name. It is left alone."
        ),
        Stall::OwnedElsewhere { id, owner } => match &names.other_owner {
            Some(other) => format!("{id} in {place} belongs to {other}, and is left alone. Give this object another name or id."),
            None => format!(
                "{id} in {place} is tagged as belonging to {owner}, which is no object of this cluster. It is left alone. Give this object another name or id."
            ),
        },
        Stall::ForeignIntent { cluster } if *cluster == facts.settings.cluster => format!(
            "this object is a copy of another, whose resource is left alone. To make a new resource, apply it \
             without the {} and crossplane.io/external-* annotations. To take that resource over, also add {}.",
            annotations::CREATE_INTENT,
            annotations::MOVED_FROM
        ),
        Stall::ForeignIntent { cluster } => format!(
            "this object's resource belongs to cluster {cluster}, and is left alone. If that cluster is gone \
             for good, run Holdfast with --cluster-id {cluster}."
        ),
        Stall::LocationChanged { from, to } => {
            format!("the resource was made in {from}, but the spec now points at {to}. Point it at the old place again.")
        }
        Stall::OutcomeUnknown(reason) => format!("{} {}", why_unknown(facts, *reason), look_for(facts, &place)),
        Stall::Duplicate(ids) if ids.is_empty() => format!(
            "several resources in {place} carry this object's ownership tag ({}). Delete the spare ones in the cloud.",
            facts.object.owner
        ),
        Stall::Duplicate(ids) => {
            format!("{} all carry this object's ownership tag. Delete all but {} in the cloud.", list(ids), ids[0])
        }
        Stall::CreateRejected(count) => format!(
            "the cloud rejected this create {count} times. Some services act before they reject, and no search of \
             {place} would show that for this kind, so it is not sent again. Correct the spec, which tries again."
        ),
        Stall::PartialCreate { held: true } => {
            "the resource exists but its create did not finish, and spec.partialCreatePolicy is Hold.".into()
        }
        Stall::PartialCreate { held: false } => {
            "the resource exists but finishing its create keeps failing. Correct the cause; Holdfast goes on trying.".into()
        }
        Stall::RequiresReplacement(diff) => format!(
            "the spec and the cloud differ in {}, which only destroying the resource and making it again can change. \
             Nothing was changed. To keep the resource, write the value that status.atProvider shows{}.",
            list(&diff.fields),
            match (facts.object.protected, facts.intent().and_then(|intent| intent.replaced_for.as_ref())) {
                (true, _) => format!("; {} forbids a replacement", annotations::PROTECT),
                _ if stall.answers(facts).is_empty() => "; the policies do not allow a replacement".into(),
                (_, Some(last)) if *last == diff.digest => "; it was replaced for this very change before".into(),
                _ => String::new(),
            }
        ),
        Stall::UpdateLoop(_) if facts.provisioning() == Provisioning::Failed => format!(
            "the resource is still in a failed state after several updates, so they were stopped. Find the cause in \
             the activity log of {place} and mend the resource there, or edit the spec, which tries again."
        ),
        Stall::UpdateLoop(diff) => format!(
            "{} still differs after several successful updates, so they were stopped. Write the value as \
             status.atProvider shows it, or move it to spec.initProvider.",
            list(&diff.fields)
        ),
        Stall::UpdateOutcomeUnknown(Some(id)) => format!(
            "an update was interrupted, and {id} is in {place} beside or instead of the resource that this object holds. \
             Delete the one that you do not want in the cloud, or say which to keep."
        ),
        Stall::UpdateOutcomeUnknown(None) => format!(
            "an update that can give the resource a new id was interrupted, and no search can show what it did. Look in \
             {place} for a resource that matches spec.forProvider."
        ),
        Stall::RepeatedDrift(fields) => format!(
            "something keeps {} after each repair, so repairs are paused for an hour or more.{} Make the two agree, or \
             leave this to one of them.",
            if fields.is_empty() { "deleting the resource".into() } else { format!("changing {}", list(fields)) },
            if names.related.is_empty() { String::new() } else { format!(" It may be {}.", list(&names.related)) },
        ),
        Stall::InvalidAnnotation(problem) => problem.clone(),
        Stall::SameIdentity(other) => format!(
            "{other} has the same {}. Give each its own, or name that object in {} to take its resource over.",
            annotations::IDENTITY,
            annotations::MOVED_FROM
        ),
        Stall::Protected => format!(
            "the object is being deleted, but {0} keeps its resource from being destroyed.\nTo destroy it: kubectl \
             annotate {1} {0}-",
            annotations::PROTECT,
            names.object
        ),
        Stall::Moved(heir) => {
            format!("the resource has been handed to {heir}. Delete this object, which leaves the cloud as it is.")
        }
        Stall::MoveRefused(from, refusal) => why_refused(facts, from, *refusal),
        Stall::CannotCreateFirst(id) => format!(
            "the new resource cannot exist beside {id}, which is left as it is. Give it another name or a name prefix, \
             remove any {} that was set by hand, or set {}=false.",
            annotations::EXTERNAL_NAME,
            annotations::CREATE_BEFORE_DESTROY
        ),
        Stall::DeposedKept(id) => match &facts.memory.deposed.error {
            Some(error) if !facts.object.protected && facts.object.allowed.delete => {
                format!("{id} has been replaced, and destroying it keeps failing: {error}")
            }
            _ => format!(
                "{id} has been replaced, but this object may not destroy it. See {}, spec.deletionPolicy, \
                 spec.managementPolicies, and spec.allowAdoption of the config.",
                annotations::PROTECT
            ),
        },
        Stall::Undeletable => {
            "the provider reports each delete as a success, but the resource is still there. Delete it in the \
             cloud.".into()
        }
    }
}

fn why_unknown(facts: &Facts, reason: UnknownReason) -> String {
    match reason {
        UnknownReason::Unsearchable if facts.intent().is_some_and(|intent| intent.untagged) => {
            "a create may have reached the cloud, and its own tags left no room for the tag to search by.".into()
        }
        UnknownReason::Unsearchable if facts.is_searchable() => {
            "a create may have reached the cloud. The search by tag finds nothing, but this kind gets its tags only in \
             a later request.".into()
        }
        UnknownReason::Unsearchable if matches!(facts.settings.kind.found_by, FoundBy::Tag { .. }) => {
            "a create may have reached the cloud. The search by tag finds nothing so far, but it is not known to be \
             complete for this kind in this account.".into()
        }
        UnknownReason::Unsearchable if facts.listing.as_ref().is_some_and(|it| it.answer.is_some()) => {
            "a create may have reached the cloud, and the list of this kind does not settle that.".into()
        }
        UnknownReason::Alike => {
            "a resource with this name and these arguments exists already, and no object holds it. It may be this \
             object's from an earlier cluster, so nothing was created.".into()
        }
        UnknownReason::Unsearchable => {
            "a create may have reached the cloud, and this kind cannot be looked up.".into()
        }
        UnknownReason::NeverShown => "the cloud accepted the create but has never shown the resource.".into(),
        UnknownReason::ArgumentsLost => {
            "a create may have reached the cloud; since then the spec was edited and the stored state lost.".into()
        }
        UnknownReason::StateLost => "the stored state is lost, and the resource cannot be read by its id alone.".into(),
        UnknownReason::DamagedIntent => {
            format!(
                "the {} annotation is damaged or gone, and there is no state of the last attempt to restore it from.",
                annotations::CREATE_INTENT
            )
        }
        UnknownReason::Inherited => {
            "the external-create annotations tell of a create, but not of what it made.".into()
        }
        UnknownReason::Rebuilt => {
            let parent = match facts.planned(Goal::Create) {
                Some(Plan::Create(new)) => new.readopted_parent.as_deref(),
                _ => None,
            };
            format!(
                "{} found its resource already there, as after a rebuild of the cluster. This object's may be there \
                 too, and no search can show that, so nothing was created.",
                parent.unwrap_or("what it refers to")
            )
        }
    }
}

fn look_for(facts: &Facts, place: &str) -> String {
    let listed: Vec<_> = facts.candidates().iter().map(|it| it.resource.id.clone()).collect();
    let began = facts.object.pending_stamp.as_ref();
    if !listed.is_empty() {
        let condition =
            began.map(|at| format!(", if that was made at or soon after {at}")).unwrap_or_default();
        return format!("In {place}, it may be {}{condition}.", list(&listed));
    }
    let when = began.map(|at| format!(", made at or soon after {at}"));
    let tagged = (facts.settings.kind.tagging != Tagging::Never)
        .then(|| format!(", perhaps tagged {}", facts.object.owner));
    let (when, tagged) = (when.unwrap_or_default(), tagged.unwrap_or_default());
    format!("Look in {place} for a resource that matches spec.forProvider{when}{tagged}.")
}

fn purpose(facts: &Facts, stall: &Stall, choice: &Choice) -> &'static str {
    match (choice, stall) {
        (Choice::Adopt(_), Stall::OutcomeUnknown(_)) if facts.candidates().len() == 1 => "take that one",
        (Choice::Adopt(_), Stall::OutcomeUnknown(_) | Stall::Duplicate(_)) => {
            "take the one you found (put in its ID)"
        }
        (Choice::Adopt(_), Stall::UpdateOutcomeUnknown(Some(_))) => "keep that one",
        (Choice::Adopt(_), Stall::UpdateOutcomeUnknown(None)) => "take the one you found (put in its ID)",
        (Choice::Adopt(_), Stall::ResourceLost(_)) => "take one that you restored (put in its ID)",
        (Choice::Adopt(_), Stall::Moved(_)) => "take it back, if that object will not come",
        (Choice::Adopt(_), _) => "take it over all the same",
        (Choice::Create, Stall::ResourceLost(_)) => "create an empty one",
        (Choice::Create, _) => "create again, if there is none",
        (Choice::Replace, _) => "approve the replacement",
        (Choice::Accept, Stall::LocationChanged { .. }) => "confirm that this is the same place",
        (Choice::Accept, Stall::Protected) => {
            "keep it, with its state and Secrets, for the object that you apply next"
        }
        (Choice::Accept, Stall::DeposedKept(_)) => "leave it in the cloud and forget it",
        (Choice::Accept, _) if facts.object.removal.is_some() => {
            "let the object go and leave the cloud as it is"
        }
        (Choice::Accept, Stall::UpdateOutcomeUnknown(_)) => "go on with the resource that it holds",
        (Choice::Accept, _) => "accept things as they are",
    }
}

/// The first few names.
pub(super) fn list(names: &[String]) -> String {
    const SHOWN: usize = 8;
    match names.split_at_checked(SHOWN) {
        Some((shown, end)) if !end.is_empty() => format!("{} and {} more", shown.join(", "), end.len()),
        _ => names.join(", "),
    }
}
