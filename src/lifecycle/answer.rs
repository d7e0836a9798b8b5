//! What a person may say to a Stalled object.

use std::{fmt, str::FromStr};

/// What a person may say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Take the resource with this id.
    Adopt(String),
    /// There is nothing in the cloud: create again.
    Create,
    /// Things are fine as they are.
    Accept,
    /// Destroy the resource and make it again.
    Replace,
}

/// The value of `holdfast.dev/resolve`: `TOKEN:adopt:ID`, `TOKEN:create`, `TOKEN:accept` or `TOKEN:replace`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// Binds the answer to one object, one attempt and one question.
    pub token: String,
    /// What was said.
    pub choice: Choice,
}

impl FromStr for Answer {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (token, choice) = text.trim().split_once(':').ok_or(())?;
        let choice = match choice {
            "create" => Choice::Create,
            "accept" => Choice::Accept,
            "replace" => Choice::Replace,
            _ => Choice::Adopt(choice.strip_prefix("adopt:").filter(|id| !id.is_empty()).ok_or(())?.into()),
        };
        Ok(Self { token: token.into(), choice })
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.choice {
            Choice::Adopt(id) => write!(f, "{}:adopt:{id}", self.token),
            Choice::Create => write!(f, "{}:create", self.token),
            Choice::Accept => write!(f, "{}:accept", self.token),
            Choice::Replace => write!(f, "{}:replace", self.token),
        }
    }
}
