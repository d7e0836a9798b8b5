//! What must be true of one example's writes and of what they made.

use std::collections::BTreeSet;

use holdfast_e2e::prelude::*;
use holdfast_e2e::scenario::CatalogEntry;

use super::faults::Disruption;

/// What the cloud has seen of one object.
pub struct Evidence {
    /// Its writes, oldest first.
    pub writes: Vec<Call>,
    /// What those made, and still exists.
    pub things: Vec<String>,
}

/// What an undisturbed create did, to which the same create is held under each fault.
#[derive(Clone, Debug, Default)]
pub struct Baseline {
    pub writes: usize,
    /// The place of the creating write among them.
    pub creating: usize,
    pub creating_write: String,
    /// How often the cloud carried out that operation.
    commits: usize,
    things: usize,
    pub id: String,
    /// The words of the creating write and of its reply.
    words: Vec<String>,
}

impl Baseline {
    pub fn of(evidence: &Evidence, entry: &CatalogEntry, is_setting: bool, id: &str) -> Result<Self> {
        let Evidence { writes, things } = evidence;
        let creating = writes.iter().position(|call| entry.creating_write().is_none_or(|it| call.is(it)));
        let creating = creating.context("the cloud saw no creating write")?;
        let call = &writes[creating];
        ensure!(!things.is_empty() || is_setting, "the count finds nothing that it made");
        let sent = format!("{} {} {:?}", call.query, call.text(), call.headers);
        let is_marked = sent.contains("holdfast-owner") || sent.contains("[holdfast:");
        ensure!(is_marked || !entry.has("markedAtCreate"), "{} carries no ownership tag", call.operation);
        Ok(Self {
            writes: writes.len(),
            creating,
            creating_write: without_ids(&call.operation),
            commits: commits(writes, creating),
            things: things.len(),
            id: id.to_owned(),
            words: words(call),
        })
    }

    /// The cloud must hold what an undisturbed create made, and no more. Only a setting may be applied twice,
    /// or by an update in place of its create.
    pub fn holds_one(&self, Evidence { writes, things }: &Evidence, is_setting: bool) -> Result<()> {
        let commits = commits(writes, self.creating);
        let is_repeatable = is_setting && (commits > self.commits || self.things > 0);
        ensure!(
            commits == self.commits || is_repeatable,
            "the cloud carried out {} {commits} times",
            self.creating_write
        );
        ensure!(things.len() <= self.things, "the cloud holds more than {} things: {things:?}", self.things);
        ensure!(things.is_empty() == (self.things == 0), "the cloud holds nothing that it made");
        Ok(())
    }

    /// The id of what a create made, as a person would read it off the cloud's log: each of its words stands
    /// where it did for the undisturbed create.
    pub fn id_in(&self, evidence: &Evidence) -> Option<String> {
        let theirs = words(evidence.writes.get(self.creating)?);
        let translate = |piece: &str| {
            let word = piece.trim_end_matches(parts_words);
            let place = self.words.iter().position(|it| it == word);
            piece.replacen(word, place.and_then(|at| theirs.get(at)).map_or(word, String::as_str), 1)
        };
        Some(self.id.split_inclusive(parts_words).map(translate).collect())
    }
}

fn words(call: &Call) -> Vec<String> {
    let text = format!("{} {} {}", call.path, reply(call), call.text());
    text.split(parts_words).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Whether a text has this word, and not only as a part of a longer one.
pub fn has_word(text: &str, word: &str) -> bool {
    text.split(parts_words).any(|it| it == word)
}

fn parts_words(letter: char) -> bool {
    !letter.is_alphanumeric() && letter != '-'
}

/// Nothing of a deleted object may be left. A setting stays on its parent, and some clouds never remove a key.
pub fn holds_none(Evidence { things, .. }: &Evidence, outlives_delete: bool) -> Result<()> {
    ensure!(things.is_empty() || outlives_delete, "the cloud still holds {things:?}");
    Ok(())
}

/// A Ready object must have come through its fault in the way that its entry promises.
pub fn ended_well(seen: &Snapshot, disruption: Disruption, entry: &CatalogEntry) -> Result<()> {
    let taint = seen.condition("Tainted").map(|it| it.reason).unwrap_or_default();
    match disruption {
        Disruption::KillAfterFirst if entry.has("replay") => {
            ensure!(taint == "Resumed", "it was not resumed, but {taint:?}")
        }
        Disruption::None | Disruption::Doubled => {
            ensure!(taint.is_empty(), "it was tainted, and then {taint}")
        }
        Disruption::LostRequest => {}
        _ => ensure!(!taint.is_empty(), "it shows no sign of the fault"),
    }
    Ok(())
}

/// What an SDK's re-sends of one call have in common.
pub fn invocation(call: &Call) -> Option<String> {
    Some(call.header("amz-sdk-invocation-id").to_owned()).filter(|id| !id.is_empty())
}

/// How often the cloud carried out the operation of the write at this place. A re-send that got the first reply
/// again, by its idempotency token, is not another time.
fn commits(writes: &[Call], place: usize) -> usize {
    let operation = writes.get(place).map(|call| &call.operation);
    let done = writes.iter().enumerate().filter(|(_, it)| it.committed() && Some(&it.operation) == operation);
    let which = |(at, call): (usize, &Call)| (invocation(call).unwrap_or(at.to_string()), reply(call));
    done.map(which).collect::<BTreeSet<_>>().len()
}

fn reply(call: &Call) -> String {
    call.reply.as_ref().map(|reply| reply.text().into_owned()).unwrap_or_default()
}

/// An operation as it would be in any run.
fn without_ids(operation: &str) -> String {
    let is_id = |(at, part): (usize, &str)| {
        part.contains(Disruption::None.prefix())
            || (at > 1 && part.len() > 10 && part.contains(char::is_numeric))
    };
    let parts = operation.split('/').enumerate().map(|part| match part.1.split_once('?') {
        _ if !is_id(part) => part.1.to_owned(),
        Some((_, query)) => format!("*?{query}"),
        None => "*".to_owned(),
    });
    parts.collect::<Vec<_>>().join("/")
}
