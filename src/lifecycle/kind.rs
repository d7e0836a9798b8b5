//! What the catalog knows of a kind.

/// What the catalog knows about a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// How a lost resource is found.
    pub found_by: FoundBy,
    /// What its list can show, if it has one and no better way to be found.
    pub list: Option<Listable>,
    /// When it gets its tag.
    pub tagging: Tagging,
    /// Whether the external name is a name that the user picks, rather than an id.
    pub named: bool,
    /// Whether somebody else can make a resource with the same id after ours is gone.
    pub reusable_id: bool,
    /// Whether its create, sent again over the resource that it left as failed, finishes that resource.
    pub overwrites: bool,
    /// Whether it is there before its create, as a setting on its parent or a default that the cloud provides. Only
    /// a tag can then say whose it is.
    pub setting: bool,
    /// Whether its key holds arguments that an update can change while its id stays the same.
    pub editable_key: bool,
    /// What its delete sends.
    pub deletion: Deletion,
    /// Whether a plan, with the catalog's repairs, shows everything that its create does.
    pub repairable: bool,
    /// Whether it holds data, which a new resource would not have.
    pub stateful: bool,
    /// Whether the reply to its create may hold a secret that no read shows.
    pub secret_in_reply: bool,
}

impl Kind {
    /// Whether a search and an update give back all that the reply to its create would.
    pub fn needs_no_reply(self) -> bool {
        self.found_by == FoundBy::Name && self.repairable && !self.setting && !self.secret_in_reply
    }
}

/// How a lost resource is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FoundBy {
    /// Its id follows from its arguments, so repeating the create cannot make a second one.
    Name,
    /// By its tag. Only a tested search can show absence.
    Tag {
        /// Whether the search is known to show this kind in time: from the catalog, or from creates in this account.
        tested: bool,
    },
    /// It cannot be looked up.
    Nothing,
}

/// What a kind's list can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listable {
    /// Whether the only new resource with the object's arguments may be taken for its own. It may not if there are
    /// no arguments to go by, or if the create's reply may have held a secret.
    pub identifies: bool,
    /// Whether it is known to show a new resource in time, from creates in this account.
    pub shows_absence: bool,
}

/// When a resource gets its tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tagging {
    /// The creating request carries it, so an untagged resource is not ours.
    AtCreate,
    /// Perhaps only in a later request.
    Later,
    /// It has no field for one.
    Never,
}

/// What a kind's delete sends, as far as the catalog knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deletion {
    /// A request to remove the resource, or nobody knows.
    Removes,
    /// Only edits, after which the resource may still be there.
    Edits,
    /// No request.
    Nothing,
}
