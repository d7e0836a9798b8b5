//! Everything that a decision may rest on.

use std::time::Duration;

use super::{
    Candidate, ChangeSummary, CreateIntent, CreateSummary, Doubt, FoundBy, Goal, Kind, Listing, Location,
    Lookup, Memory, Moment, Object, Operation, OwnershipTag, Phase, Plan, Provisioning, ReadResult,
    SearchResult, Settings, StateSummary, Succession, Tagging,
};
use crate::api::{RecreatePolicy, digest};

/// An observation, and when it was asked for. Only one asked for after the window can show absence.
#[derive(Clone, Debug)]
pub(super) struct Asked<T> {
    pub at: Moment,
    pub answer: T,
}

/// Everything known about one object during one reconcile.
#[derive(Debug)]
pub struct Facts<'m> {
    pub(super) settings: Settings,
    pub(super) object: Object,
    /// The owner that the object's identity calls for, while it goes on under the one in its intent.
    pub(super) next_owner: Option<String>,
    pub(super) succession: Succession,
    pub(super) stored: Option<StateSummary>,
    pub(super) memory: &'m mut Memory,
    pub(super) now: Moment,
    pub(super) location: Option<Location>,
    pub(super) searches: Vec<(Lookup, Asked<SearchResult>)>,
    pub(super) listing: Option<Asked<Option<Listing>>>,
    pub(super) read_result: Option<Asked<ReadResult>>,
    pub(super) plan: Option<(Goal, Plan)>,
    /// The operation that this reconcile has won the right to start.
    pub(super) permitted: Option<Operation>,
    /// Whether this is the first reconcile since an operation ended.
    pub(super) follows_operation: bool,
}

impl<'m> Facts<'m> {
    /// Begins a reconcile. `now` is taken after the object and the state were fetched.
    pub fn new(
        settings: Settings,
        object: Object,
        stored: Option<StateSummary>,
        memory: &'m mut Memory,
        now: Moment,
    ) -> Self {
        memory.begin(&object, now);
        memory.follow(object.annotated.intent(), stored.as_ref(), now);
        let mut facts = Self {
            follows_operation: std::mem::take(&mut memory.has_just_finished),
            settings,
            object,
            next_owner: None,
            succession: Succession::default(),
            stored,
            memory,
            now,
            location: None,
            searches: Vec::new(),
            listing: None,
            read_result: None,
            plan: None,
            permitted: None,
        };
        facts.keep_owner();
        facts
    }

    /// Adds what is known of the other objects that lay claim to the resource.
    pub fn among(self, succession: Succession) -> Self {
        Self { succession, ..self }
    }

    /// A change of identity waits until nothing is under way. Only the state can show that the intent's owner was this
    /// object's, since it is kept by the object's name and no tenant can write it.
    pub(super) fn keep_owner(&mut self) {
        let was_ours = |intent: &&CreateIntent| {
            intent.tag.owner != self.object.owner
                && intent.cluster == self.settings.cluster
                && self.stored.as_ref().is_some_and(|it| {
                    (&it.intent.tag.owner, &it.intent.cluster) == (&intent.tag.owner, &intent.cluster)
                })
        };
        let owner = self.intent().filter(was_ours).map(|intent| intent.tag.owner.clone());
        self.next_owner = owner.map(|owner| std::mem::replace(&mut self.object.owner, owner));
    }

    /// What the catalog knows of the object's kind.
    pub fn kind(&self) -> Kind {
        self.settings.kind
    }

    /// Whether an operation has ended, and its outcome is still to be saved.
    pub fn has_unsaved_outcome(&self) -> bool {
        self.memory.finished.is_some()
    }

    /// The object, as it was read or last written.
    pub fn object(&self) -> &Object {
        &self.object
    }

    /// The object's intent, if it has a whole one.
    pub fn intent(&self) -> Option<&CreateIntent> {
        self.object.annotated.intent()
    }

    /// Whether the provider has reported the held resource removed, and only a read's word is still wanted.
    pub fn awaits_absence(&self) -> bool {
        self.memory.removals.count > 0
    }

    /// The ownership tag that the resource has or would get. Plans and searches use it.
    pub fn tag(&self) -> OwnershipTag {
        let intended = self.intent().map(|intent| &intent.tag).filter(|ours| ours.owner == self.object.owner);
        intended.cloned().unwrap_or_else(|| self.fresh_tag())
    }

    pub(super) fn fresh_tag(&self) -> OwnershipTag {
        OwnershipTag {
            owner: self.object.owner.clone(),
            nonce: digest(12, &[&self.settings.entropy, "nonce"]),
        }
    }

    fn attempt_id(&self, round: u32) -> String {
        digest(12, &[&self.settings.entropy, &round.to_string()])
    }

    /// Whether this very reconcile made the intent up.
    pub(super) fn just_made(&self, intent: &CreateIntent) -> bool {
        intent.attempt == self.attempt_id(intent.round)
    }

    /// An intent for a new attempt at `location`.
    pub(super) fn new_attempt(&self, phase: Phase, location: &Location, key: Option<String>) -> CreateIntent {
        let old = self.intent();
        let round = old.map_or(1, |old| old.round + 1);
        CreateIntent {
            series: old.map_or_else(|| digest(8, &[&self.settings.entropy]), |old| old.series.clone()),
            round,
            revision: 0,
            attempt: self.attempt_id(round),
            phase,
            cluster: self.settings.cluster.clone(),
            tag: self.tag(),
            location: location.clone(),
            spec: self.object.spec.clone(),
            key,
            likeness: None,
            former: old.and_then(|old| old.former.clone()),
            doubt: self.doubt(),
            failures: 0,
            strikes: 0,
            rejections: 0,
            untagged: false,
            readopted: false,
            asks: false,
            heir: None,
            former_owner: None,
            replaced_for: old.and_then(|old| old.replaced_for.clone()),
            deposed: old.and_then(|old| old.deposed.clone()),
        }
    }

    /// Whether this has the id of the resource that was last found to be gone.
    pub(super) fn is_former(&self, candidate: &Candidate) -> bool {
        self.intent().is_some_and(|intent| intent.former.as_ref() == Some(&candidate.resource.id))
    }

    /// Whether a resource of ours may yet turn up beside, or instead of, the one in the intent.
    pub(super) fn owes_search(&self, intent: &CreateIntent) -> bool {
        !intent.doubt.is_none() && matches!(self.settings.kind.found_by, FoundBy::Tag { .. })
    }

    /// Whether the kind's own search would show the object's resource, once its create had finished.
    pub fn is_searchable(&self) -> bool {
        match self.settings.kind.found_by {
            FoundBy::Name => true,
            FoundBy::Tag { tested } => tested && self.intent().is_none_or(|intent| !intent.untagged),
            FoundBy::Nothing => false,
        }
    }

    /// Whether it would show what the creating write made, had nothing followed that.
    pub(super) fn is_searchable_at_once(&self) -> bool {
        let carried_tag = self.saved_create().and_then(|create| create.tagged);
        self.is_searchable()
            && (self.settings.kind.found_by == FoundBy::Name
                || carried_tag.unwrap_or(self.settings.kind.tagging == Tagging::AtCreate))
    }

    /// Whether a resource that this attempt made must have our tag. The catalog and the journal must both allow that.
    pub(super) fn is_tagged_at_create(&self, intent: &CreateIntent) -> bool {
        self.settings.kind.tagging == Tagging::AtCreate
            && !intent.untagged
            && self.saved_create().is_none_or(|create| create.tagged != Some(false))
    }

    /// How the last change of the resource went. An object that only observes has no read, but a search.
    pub(super) fn provisioning(&self) -> Provisioning {
        let searched = self.searches.iter().rev().filter(|_| !self.object.allowed.writes());
        match (self.read_result.as_ref().map(|it| &it.answer), searched.map(|it| &it.1.answer).next()) {
            (Some(ReadResult::Present { candidate, .. }), _) => candidate.provisioning,
            (None, Some(SearchResult::Found(found))) => {
                found.first().map(|it| it.provisioning).unwrap_or_default()
            }
            _ => Provisioning::Succeeded,
        }
    }

    /// When the resource was read, or now if it has not been.
    pub(super) fn read_at(&self) -> Moment {
        self.read_result.as_ref().map_or(self.now, |read| read.at)
    }

    /// What earlier attempts have left unaccounted for.
    pub(super) fn doubt(&self) -> Doubt {
        self.intent().map(|intent| intent.doubt).unwrap_or_default()
    }

    /// The state, which counts only if it belongs to the object's attempt.
    pub(super) fn stored(&self) -> Option<&StateSummary> {
        let attempt = &self.intent()?.attempt;
        self.stored.as_ref().filter(|stored| &stored.intent.attempt == attempt)
    }

    /// The state, of any attempt, if it was written for this very object.
    pub(super) fn own_state(&self) -> Option<&StateSummary> {
        self.stored.as_ref().filter(|stored| stored.uid == self.object.uid)
    }

    /// The state of an earlier object of this name, if it may still have a resource and this one may manage that.
    pub(super) fn left_over(&self) -> Option<&StateSummary> {
        let is_heir = self.object.allowed.writes() && self.object.removal.is_none();
        self.stored.as_ref().filter(|stored| stored.uid != self.object.uid && stored.is_open() && is_heir)
    }

    /// Whether the intent can be believed. A tenant can write any annotation, but no state.
    pub(super) fn is_trusted(&self, intent: &CreateIntent) -> bool {
        let id = |intent: &CreateIntent| intent.phase.held().map(|held| held.resource.id.clone());
        let agrees = |stored: &StateSummary| {
            !stored.by_own_config
                && stored.intent.location == intent.location
                && id(&stored.intent) == id(intent)
        };
        self.object.may_adopt || self.stored().is_some_and(agrees)
    }

    /// Whether the resource carries this object's ownership tag.
    pub(super) fn is_tagged(&self, candidate: &Candidate) -> bool {
        candidate.tag.as_ref().is_some_and(|tag| tag.owner == self.object.owner)
    }

    /// Whether a resource that was deleted outside Holdfast may be created again without asking.
    pub(super) fn recreates(&self) -> bool {
        self.object.recreate.map_or(!self.settings.kind.stateful, |policy| policy == RecreatePolicy::Always)
    }

    /// Whether the replacement that the plan calls for is only a new revision.
    pub(super) fn is_revision(&self) -> bool {
        matches!(self.planned(Goal::Converge), Some(Plan::Revise(_)))
    }

    /// The tag to search with for [`Lookup::Former`]. Another namespace's tag is not this object's to look for.
    pub fn former_tag(&self) -> OwnershipTag {
        let from = self.succession.predecessor.as_ref().filter(|from| from.is_local && !from.exists);
        OwnershipTag { owner: from.map_or(&self.object.owner, |from| &from.owner).clone(), ..self.tag() }
    }

    pub(super) fn saved_change(&self) -> Option<&ChangeSummary> {
        self.stored()?.saved_change.as_ref()
    }

    /// Whether the saved update or destroy may have an effect that the last read was too early to show.
    pub(super) fn awaits_change(&self) -> bool {
        self.saved_change().is_some_and(|change| change.unanswered || change.may_change_id)
            && !self.outlasted(self.memory.change_since, self.read_at())
    }

    pub(super) fn saved_create(&self) -> Option<&CreateSummary> {
        self.stored()?.saved_create.as_ref()
    }

    /// Whether the cloud has said that this attempt's resource exists. One whose create overwrites keeps the resource
    /// of a create that fails after that.
    pub(super) fn is_acknowledged(&self) -> bool {
        let is_kept = |it: &CreateSummary| it.failed && it.described && self.settings.kind.overwrites;
        self.saved_create().is_some_and(|it| it.acknowledged || is_kept(it))
    }

    /// The saved plan, if this very object made it. After a restore the resource may have been in use for
    /// months, so nothing may be replayed on it or removed from it.
    pub(super) fn own_create(&self) -> Option<&CreateSummary> {
        self.saved_create().filter(|saved_create| saved_create.uid == self.object.uid)
    }

    pub(super) fn search_result(&self, lookup: &Lookup) -> Option<&Asked<SearchResult>> {
        self.searches.iter().find(|(asked, _)| asked == lookup).map(|(_, search_result)| search_result)
    }

    pub(super) fn planned(&self, goal: Goal) -> Option<&Plan> {
        self.plan.as_ref().filter(|(planned, _)| *planned == goal).map(|(_, plan)| plan)
    }

    /// Whether a whole window lies between `since` and `at`.
    pub(super) fn outlasted(&self, since: Moment, at: Moment) -> bool {
        at.since(since) >= self.settings.window
    }

    /// How long to wait between looks, while waiting out a window that began at `since`.
    pub(super) fn pace(&self, since: Moment) -> Duration {
        let waited = self.now.since(since);
        let pace = (waited / 2).clamp(Duration::from_secs(1), Duration::from_secs(30));
        self.settings.window.checked_sub(waited).map_or(pace, |left| pace.min(left))
    }

    /// Whether a resource that should appear has had long enough for a person to be told.
    pub(super) fn out_of_patience(&self) -> bool {
        self.now.since(self.memory.quiet_since) >= self.settings.window * 10
    }
}
