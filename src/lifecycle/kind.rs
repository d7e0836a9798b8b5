//! What the catalog knows of a kind.

/// What the catalog knows about a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// How a lost resource is found.
    pub class: Class,
    /// When it gets its marker.
    pub marking: Marking,
    /// Whether the external name is a name that the user picks, rather than an id.
    pub named: bool,
    /// Whether somebody else can make a resource with the same id after ours is gone.
    pub reusable_id: bool,
    /// Whether it is only a setting on its parent, so that reading it says nothing of who made it.
    pub setting: bool,
    /// Whether a plan, with the catalog's repairs, shows everything that its create does.
    pub repairable: bool,
    /// Whether it holds data, which a new resource would not have.
    pub stateful: bool,
}

/// How a lost resource is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// Its id follows from its arguments, so repeating the create cannot make a second one.
    Keyed,
    /// By its marker. Only a tested search can show absence.
    Marked {
        /// Whether the search has been tested for this kind.
        tested: bool,
    },
    /// It cannot be.
    Blind,
}

/// When a resource gets its marker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    /// The creating request carries it, so an unmarked resource is not ours.
    AtCreate,
    /// Perhaps only in a later request.
    Later,
    /// It has no field for one.
    Never,
}
