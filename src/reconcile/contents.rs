//! What each [`Contents`] puts into the state.

use crate::{
    external::{ApplyOutput, ExternalClient},
    gate::Journal,
    lifecycle::{Contents, ReconcileError},
    random,
    state::{SavedChange, SavedCreate, Sender, StoredState},
};

/// `earlier` is the state that an inherited or restored resource comes from.
pub fn fill_state<C: ExternalClient>(
    state: &mut StoredState<C::Resource, C::Plan>,
    contents: &Contents,
    client: &C,
    earlier: Option<&StoredState<C::Resource, C::Plan>>,
    output: Option<&ApplyOutput<C::Resource>>,
) -> Result<(), ReconcileError> {
    let random = || random::bytes().map_err(|error| ReconcileError::Failed(error.to_string()));
    let new_id = || random().map(|bytes| format!("{:x}", u128::from_ne_bytes(bytes)));
    let uid = state.uid.clone();
    match contents {
        Contents::Same | Contents::Replay => {}
        Contents::CreateAgain => state.create.iter_mut().for_each(|create| create.journal.note_failed()),
        Contents::Inherited => {
            let old = earlier.ok_or(ReconcileError::Stale)?;
            let mut connection_secrets = std::mem::take(&mut state.connection_secrets);
            connection_secrets.extend(old.connection_secrets.iter().cloned());
            let (intent, stamp) = (state.intent.clone(), state.stamp.take());
            *state = StoredState { uid, intent, stamp, connection_secrets, ..old.clone() };
        }
        Contents::Deposed => state.depose(),
        Contents::Restored => {
            state.restore(earlier.and_then(|old| old.deposed.clone()).ok_or(ReconcileError::Stale)?)
        }
        Contents::Read => state.resource = client.last_read(),
        Contents::Found(id) => state.resource = client.found(id),
        Contents::CreatePlan => {
            let (plan, declared) = client.create_plan()?;
            let (listed, journal) = (client.listed(), Journal::new(random()?));
            state.create = Some(SavedCreate { uid, plan, listed, journal, saves: 0 });
            state.declared = declared;
        }
        Contents::Change(operation) => {
            let (id, planned, journal) =
                (new_id()?, client.change_plan(*operation)?, Journal::new(random()?));
            if let Some(create) = state.create.as_mut().filter(|_| planned.may_change_id) {
                // A replay of the create would go back to the old id.
                create.journal = Journal::default();
            }
            state.change =
                Some(SavedChange { id, uid, planned, failed: false, replays: 0, journal, saves: 0 });
        }
        Contents::ReplayUpdate(revision) => {
            let change = state.change.as_mut().ok_or(ReconcileError::Stale)?;
            (change.id, change.failed, change.replays) = (new_id()?, false, change.replays + 1);
            if let Some((operation, reply)) = revision.as_ref().and_then(|id| client.reply_naming(id)) {
                change.journal.supply_reply(&operation, &reply);
            }
        }
        Contents::ChangeSettled => state.change = None,
        Contents::Outcome => output.into_iter().for_each(|output| merge_output(state, output)),
        Contents::OutcomeAsRead => state.resource = client.last_read(),
    }
    state.trim();
    Ok(())
}

fn merge_output<R: Clone, P>(state: &mut StoredState<R, P>, output: &ApplyOutput<R>) {
    let held = state.intent.phase.held().map(|held| &held.resource.id);
    if let Some((_, resource)) = output.resource.as_ref().filter(|(id, _)| Some(id) == held) {
        state.resource = Some(resource.clone());
    }
    let Sender::Change(id) = &output.sender else {
        return state
            .create
            .iter_mut()
            .zip(&output.journal)
            .for_each(|(create, it)| create.journal = it.clone());
    };
    let Some(mut change) = state.change.take_if(|change| change.id == *id) else { return };
    if !output.failed {
        state.declared = change.planned.declared;
        return;
    }
    state.declared.extend(change.planned.declared.iter().cloned());
    // An update that the cloud refused outright has left nothing to look for.
    if output.journal.as_ref().is_none_or(Journal::has_changed) {
        (change.failed, change.journal) = (true, output.journal.clone().unwrap_or(change.journal));
        state.change = Some(change);
    }
}
