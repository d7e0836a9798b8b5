//! How the facts grow during a reconcile.

use super::{
    Candidate, Contents, CreateIntent, Event, Facts, FoundBy, Goal, Lookup, Moment, Object, Operation,
    OwnershipTag, Phase, Provisioning, ReadResult, SearchResult, StateSummary, facts::Asked, memory::MISSING,
};

impl Facts<'_> {
    /// Takes in what came of a step, which ended at `now`.
    pub fn learn(&mut self, event: Event, now: Moment) {
        let at = std::mem::replace(&mut self.now, now);
        match event {
            Event::Located(location) => self.location = Some(location),
            Event::Searched(lookup, answer) => self.searched(lookup, answer, at),
            Event::Listed(mut answer) => {
                for candidates in answer.iter_mut().flat_map(|it| [&mut it.alike, &mut it.unlike]) {
                    self.drop_earlier(candidates);
                }
                self.listing = Some(Asked { at, answer });
            }
            Event::Read(answer) => {
                self.memory.read(&answer, now);
                self.read_result = Some(Asked { at, answer });
            }
            Event::Planned(goal, mut plan) => {
                if matches!(goal, Goal::Converge | Goal::Repair)
                    && self.provisioning() == Provisioning::Failed
                {
                    plan = plan.for_failed_resource();
                }
                // That plan leaves most arguments out, so it says nothing of drift or of the last failure.
                if goal != Goal::BeforeDelete {
                    self.memory.planned(&plan, now, self.settings.window);
                }
                self.plan = Some((goal, plan));
            }
            Event::Annotated(object) => self.annotated(*object),
            Event::Saved(stored, contents) => self.saved(*stored, &contents),
            Event::SavedPredecessor(succession) => self.succession = *succession,
            Event::Started(operation) => {
                self.permitted = None;
                self.memory.started(operation, self.plan.as_ref(), now);
            }
            Event::Discarded => self.memory.filed(),
            Event::Released => self.object.finalizer = false,
        }
        self.memory.follow(self.object.annotated.intent(), self.stored.as_ref(), now);
    }

    /// Call this before sending a [`Step::Annotate`](super::Step::Annotate). If the write lands but its reply
    /// is lost, the next reconcile then knows that the intent is its own and that the cloud was not called.
    pub fn announce(&mut self, intent: &CreateIntent) {
        if self.just_made(intent) && intent.revision == 0 {
            self.memory.unsent = Some(intent.attempt.clone());
        }
    }

    /// While a resource is deposed, the object's owner is also in the tags of earlier incarnations.
    fn drop_earlier(&self, candidates: &mut Vec<Candidate>) {
        let Some((intent, deposed)) = self.intent().and_then(|it| Some((it, it.deposed.as_ref()?))) else {
            return;
        };
        let is_earlier = |tag: &OwnershipTag| {
            tag.owner == intent.tag.owner && tag.incarnation() != intent.tag.incarnation()
        };
        candidates.retain(|it| it.resource.id != deposed.held.resource.id && !it.tag.iter().any(is_earlier));
    }

    fn searched(&mut self, lookup: Lookup, mut answer: SearchResult, at: Moment) {
        let is_deposed = self.intent().is_some_and(|intent| intent.deposed.is_some());
        match (&lookup, &mut answer) {
            (Lookup::Deposed, answer) => {
                self.memory.deposed.read(*answer == SearchResult::Found(Vec::new()), self.now);
            }
            (Lookup::Own, _) if self.settings.kind.found_by == FoundBy::Name => {}
            (Lookup::Own | Lookup::Updated, SearchResult::Found(found)) => self.drop_earlier(found),
            // One of them is the deposed resource.
            (Lookup::Own, SearchResult::Several) if is_deposed => answer = SearchResult::Impossible,
            _ => {}
        }
        self.searches.push((lookup, Asked { at, answer }));
    }

    fn annotated(&mut self, object: Object) {
        let held = |object: &Object| Some(object.annotated.intent()?.phase.held()?.resource.id.clone());
        let is_deposed = self.intent().is_some_and(|intent| intent.deposed.is_some());
        if (held(&self.object).is_some() || is_deposed) && held(&self.object) != held(&object) {
            // What was seen of one resource says nothing of the next.
            (self.read_result, self.plan, self.listing) = (None, None, None);
            self.searches.clear();
        }
        let phases = self.intent().zip(object.annotated.intent()).map(|(old, new)| (&old.phase, &new.phase));
        if matches!(phases, Some((Phase::Complete(..), Phase::Vacant))) {
            self.memory.note_repair(MISSING.into(), self.now, self.settings.window);
        }
        let pending =
            |object: &Object| object.annotated.intent().is_some_and(|it| it.phase == Phase::Pending);
        if pending(&self.object) && !pending(&object) {
            // That search used the saved arguments, so it is no first look for the next attempt.
            self.searches.clear();
            self.listing = None;
        }
        let owner = |object: &Object| object.annotated.intent().map(|intent| intent.tag.owner.clone());
        if owner(&self.object).is_some_and(|old| Some(old) != owner(&object)) {
            // Those were made with the other tag.
            self.plan = None;
            self.searches.clear();
        }
        self.object = object;
        self.keep_owner();
    }

    fn saved(&mut self, stored: StateSummary, contents: &Contents) {
        self.stored = Some(stored);
        match contents {
            Contents::CreatePlan => self.permitted = Some(Operation::Create),
            Contents::Replay | Contents::CreateAgain => self.permitted = Some(Operation::Replay),
            Contents::Change(operation) => self.permitted = Some(*operation),
            Contents::ReplayUpdate(_) => self.permitted = Some(Operation::Update),
            Contents::Outcome => self.memory.filed(),
            Contents::OutcomeAsRead => {
                self.memory.filed();
                self.stored_read();
            }
            Contents::Read => self.stored_read(),
            // A read that had no state to go by says nothing now.
            Contents::Found(_) | Contents::Inherited | Contents::Restored => self.read_result = None,
            Contents::Same | Contents::ChangeSettled | Contents::Deposed => {}
        }
    }

    fn stored_read(&mut self) {
        if let Some(Asked { answer: ReadResult::Present { is_stored, .. }, .. }) = &mut self.read_result {
            *is_stored = true;
        }
    }
}
