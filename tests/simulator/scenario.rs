//! What a seed fixes before the run begins, and the bounds of the fault model.

use fastrand::Rng;
use holdfast::api::{AdoptionPolicy, Allowed, PartialCreatePolicy, RecreatePolicy};
use holdfast::lifecycle::{Deletion, FoundBy, Kind, Listable, Replacement, Tagging};

/// Virtual time.
pub type Millis = u64;

pub const WINDOW: Millis = 20_000;
/// The longest time from journalling a write to sending it.
pub const FENCE: Millis = WINDOW / 4;
/// The longest that a write is under way.
pub const LATE: Millis = 5_000;
/// The oldest that a read of the cloud can be.
pub const LAG: Millis = 6_000;
/// How many percent a clock may run fast or slow.
pub const SKEW: u64 = 10;
pub const POLL: Millis = 4 * WINDOW;
/// When the faults stop.
pub const CALM: Millis = 8 * WINDOW;

// This is what the settle window means: even by the fastest clock, a write shows within it.
const _: () = assert!(FENCE * 100 / (100 - SKEW) + LATE + LAG < WINDOW * 100 / (100 + SKEW));

/// A safeguard that the simulator takes out, to show that the checker notices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sabotage {
    /// A reconcile is not shown pending intents.
    Intent,
    /// The lifecycle is given a settle window of zero.
    Window,
    /// Every resource seems to carry the tag of whoever reads it.
    TagCheck,
    /// A write is sent even if it could not be journalled.
    Fence,
}

impl Sabotage {
    /// Whether a run is worth trying. Only a frozen process needs the fence, and only for a kind that can be made twice.
    pub fn matters_in(self, scenario: &Scenario) -> bool {
        self != Self::Fence
            || (scenario.gate && scenario.fault_rate >= 8 && scenario.kind.found_by != FoundBy::Name)
    }
}

/// The habits of a provider and its cloud.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    /// A resource with a key cannot be looked up until an "already exists" error has named its id.
    NamedByConflict,
    /// The provider checks for existence before it creates.
    ChecksFirst,
    /// The provider puts the id in the state before it calls the cloud.
    EarlyId,
    /// The provider deletes the resource when a later step fails.
    RollsBack,
    /// A waiter that gives up returns neither state nor error.
    SilentWaiter,
    /// The creating request has an idempotency token.
    Token,
    /// The creating request differs in each Apply.
    Unrepeatable,
    /// The search errors on several matches rather than naming them.
    SingularSearch,
    /// Half of all reads are stale.
    Laggy,
    /// A create that is known to be acknowledged stays hidden for many windows.
    SlowReplica,
    /// The last step of a create is denied until a person mends that.
    Denied,
    /// Updates of the size succeed and change nothing.
    IgnoresUpdates,
    /// Deletes succeed and delete nothing.
    IgnoresDeletes,
    /// An update of the name gives the resource another id.
    Renames,
    /// An update of the size makes a new revision, and then deletes the old.
    Revisions,
    /// Somebody undoes every update.
    Contested,
    /// The provider's delete sends nothing.
    KeepsOnDelete,
    /// A read after a delete takes longer than the lifecycle waits.
    SlowToConfirm,
    /// The cloud refuses to delete a resource until an update has lifted its protection.
    Protected,
    /// The cloud finds fault with every create until a person mends that.
    Rejects,
    /// The cloud may carry a create out, and then blame the caller with an error that no list has.
    ActsAndBlames,
    /// A create is a long-running operation, which may fail. It leaves nothing, or where creates overwrite a failed resource.
    FailsLater,
    /// The creating request carries the tag, though the catalog does not say so.
    TagsEarly,
    /// The kind has tags, but the object's own leave no room for ours.
    AtTagLimit,
    /// The object refers to one that found its resource already there.
    ReadoptedParent,
    /// A replacement for the shape only makes a new revision.
    ReplacesAsRevision,
    /// Argo CD applies the object.
    PrunedFirst,
}

#[derive(Clone, Debug)]
pub struct Scenario {
    pub kind: Kind,
    pub gate: bool,
    pub tested_for_replay: bool,
    pub quirks: Vec<Quirk>,
    pub allowed: Allowed,
    pub adoption: AdoptionPolicy,
    pub partial: PartialCreatePolicy,
    pub recreate: Option<RecreatePolicy>,
    pub replacement: Replacement,
    /// Whether the object is a tenant's, whose config allows no adoption.
    pub restricted: bool,
    /// The chance that an effect goes wrong, in percent.
    pub fault_rate: u32,
}

impl Scenario {
    pub fn draw(rng: &mut Rng) -> Self {
        let kind = kind(rng);
        let keyed = kind.found_by == FoundBy::Name && !kind.setting;
        let is_tag_found_at_once =
            (kind.found_by, kind.tagging) == (FoundBy::Tag { tested: true }, Tagging::AtCreate);
        let odds = [
            (Quirk::NamedByConflict, if keyed && !kind.named { 30 } else { 0 }),
            (
                Quirk::ChecksFirst,
                if kind.overwrites {
                    100
                } else if keyed {
                    20
                } else {
                    0
                },
            ),
            (Quirk::EarlyId, if keyed && kind.reusable_id { 25 } else { 0 }),
            (Quirk::RollsBack, if kind.setting { 0 } else { 20 }),
            (Quirk::SilentWaiter, 20),
            (Quirk::Token, if kind.overwrites { 0 } else { 30 }),
            (Quirk::Unrepeatable, 10),
            (Quirk::SingularSearch, 30),
            (Quirk::Laggy, 50),
            (Quirk::SlowReplica, if kind.setting { 0 } else { 6 }),
            (Quirk::Denied, 3),
            (
                Quirk::Rejects,
                if keyed || kind.setting || kind.found_by == (FoundBy::Tag { tested: true }) {
                    0
                } else {
                    10
                },
            ),
            (Quirk::ActsAndBlames, if keyed || is_tag_found_at_once { 10 } else { 0 }),
            (
                Quirk::FailsLater,
                if kind.overwrites {
                    100
                } else if kind.setting {
                    0
                } else {
                    15
                },
            ),
            (Quirk::TagsEarly, if kind.tagging == Tagging::Later && !kind.setting { 40 } else { 0 }),
            (Quirk::AtTagLimit, if kind.tagging == Tagging::Never && !kind.setting { 25 } else { 0 }),
            (Quirk::ReadoptedParent, 15),
            (Quirk::ReplacesAsRevision, 10),
            (Quirk::IgnoresUpdates, 4),
            (Quirk::Renames, if keyed && kind.named && kind.reusable_id { 60 } else { 0 }),
            (Quirk::Revisions, if matches!(kind.found_by, FoundBy::Tag { .. }) { 45 } else { 0 }),
            (Quirk::Contested, if kind.setting { 0 } else { 3 }),
            (
                Quirk::IgnoresDeletes,
                if kind.setting {
                    0
                } else if kind.deletion == Deletion::Edits {
                    50
                } else {
                    3
                },
            ),
            (Quirk::KeepsOnDelete, if kind.deletion == Deletion::Nothing { 90 } else { 5 }),
            (Quirk::SlowToConfirm, 10),
            (Quirk::Protected, if kind.setting { 0 } else { 15 }),
            (Quirk::PrunedFirst, 15),
        ];
        let allowed = match rng.u8(..20) {
            0 => Allowed::OBSERVE,
            1 => Allowed { update: false, ..Allowed::ALL },
            2 => Allowed { delete: false, ..Allowed::ALL },
            3 => Allowed { create: rng.bool(), update: rng.bool(), delete: rng.bool(), observe: true },
            _ => Allowed::ALL,
        };
        Self {
            kind,
            gate: rng.u8(..3) > 0,
            tested_for_replay: rng.bool(),
            quirks: odds.into_iter().filter(|(_, odds)| rng.u8(..100) < *odds).map(|it| it.0).collect(),
            allowed,
            adoption: if rng.u8(..6) == 0 { AdoptionPolicy::IfUnowned } else { AdoptionPolicy::IfOwned },
            partial: if rng.u8(..6) == 0 { PartialCreatePolicy::Hold } else { PartialCreatePolicy::Resume },
            recreate: [RecreatePolicy::Always, RecreatePolicy::Never].get(rng.usize(..10)).copied(),
            replacement: Replacement {
                approved: [true, true, false].get(rng.usize(..10)).copied(),
                create_first: [true, true, true, true, false].get(rng.usize(..10)).copied(),
            },
            restricted: rng.u8(..7) == 0,
            fault_rate: [0, 3, 8, 15, 25][rng.usize(..5)],
        }
    }

    /// The kind as the lifecycle is told of it.
    pub fn catalog_kind(&self) -> Kind {
        let Kind { found_by, .. } = self.kind;
        let found_by = if found_by == FoundBy::Nothing { FoundBy::Tag { tested: true } } else { found_by };
        let taggable = Kind { found_by, list: None, tagging: Tagging::AtCreate, ..self.kind };
        if self.has(Quirk::AtTagLimit) { taggable } else { self.kind }
    }

    pub fn tags_at_create(&self) -> bool {
        self.kind.tagging == Tagging::AtCreate || self.has(Quirk::TagsEarly)
    }

    pub fn has(&self, quirk: Quirk) -> bool {
        self.quirks.contains(&quirk)
    }
}

fn kind(rng: &mut Rng) -> Kind {
    let any = [Tagging::AtCreate, Tagging::Later, Tagging::Never][rng.usize(..3)];
    let (found_by, tagging, setting) = match rng.u8(..20) {
        0 => (FoundBy::Name, if rng.bool() { Tagging::Never } else { Tagging::Later }, true),
        1..9 => (FoundBy::Name, any, false),
        9 => (FoundBy::Tag { tested: true }, Tagging::Later, false),
        10..15 => (FoundBy::Tag { tested: true }, Tagging::AtCreate, false),
        15 => (FoundBy::Tag { tested: false }, Tagging::AtCreate, false),
        16 => (FoundBy::Tag { tested: false }, Tagging::Later, false),
        _ => (FoundBy::Nothing, any, false),
    };
    let keyed = found_by == FoundBy::Name;
    let reusable_id = setting || (keyed && rng.u8(..3) > 0);
    Kind {
        found_by,
        list: (found_by == FoundBy::Nothing && rng.bool())
            .then(|| Listable { identifies: rng.u8(..4) > 0, shows_absence: rng.bool() }),
        tagging,
        named: keyed && rng.bool(),
        reusable_id,
        overwrites: reusable_id && !setting && rng.u8(..3) == 0,
        setting,
        editable_key: rng.u8(..10) == 0,
        deletion: *[Deletion::Nothing, Deletion::Edits].get(rng.usize(..20)).unwrap_or(&Deletion::Removes),
        repairable: rng.bool(),
        stateful: !setting && rng.u8(..3) == 0,
        secret_in_reply: rng.u8(..5) == 0,
    }
}
