//! What a managed kind says of itself, in its schema's description.
//!
//! An annotation on the CRD would be tidier, but few may read CRDs, and every user may read the schemas that the
//! API server publishes. `kubectl explain` shows it too.

use std::{fmt, str::FromStr};

use serde::Serialize;

const TYPE: &str = "A cloud resource of the Terraform type ";
const CLASS: &str = ". Its recovery class is ";

/// The description of a managed kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct About {
    /// The type behind the kind.
    pub terraform_type: String,
    /// How a lost resource of it is found.
    pub recovery: Recovery,
}

/// A kind's recovery class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Recovery {
    /// Its id follows from its arguments.
    Keyed,
    /// A tested search finds its ownership tag.
    Marked,
    /// A search may find its ownership tag, but shows that there is none only where it has been seen to work.
    MarkedUntested,
    /// It is told from the others in a list by being new, and by its arguments.
    Listed,
    /// No search finds it.
    Blind,
}

impl About {
    /// Makes this the description of each version of a CRD, with whatever `extend` adds at its end.
    pub fn write_into(&self, crd: &mut serde_json::Value, extend: impl Fn(&str) -> String) {
        for version in crd["spec"]["versions"].as_array_mut().into_iter().flatten() {
            version["schema"]["openAPIV3Schema"]["description"] = extend(&self.to_string()).into();
        }
    }
}

impl Recovery {
    /// All of them, the safest first.
    pub const ALL: [Self; 5] = [Self::Keyed, Self::Marked, Self::MarkedUntested, Self::Listed, Self::Blind];

    /// What becomes of a create whose outcome is unknown.
    pub fn consequence(self) -> &'static str {
        match self {
            Self::Keyed => "a lost create is found by its arguments or sent again, which cannot duplicate it",
            Self::Marked => {
                "a lost create is found by its ownership tag, or sent again after the settle window"
            }
            Self::MarkedUntested => {
                "a lost create may be found by its ownership tag, and is sent again only where that search has worked"
            }
            Self::Listed => {
                "a lost create may be found in a list by its arguments, and is sent again only where that list has worked"
            }
            Self::Blind => {
                "a lost create needs a person, unless it had an idempotency token or its reply was saved"
            }
        }
    }
}

impl fmt::Display for Recovery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Keyed => "Keyed",
            Self::Marked => "Marked",
            Self::MarkedUntested => "Marked, untested",
            Self::Listed => "Listed",
            Self::Blind => "Blind",
        })
    }
}

impl fmt::Display for About {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{TYPE}{}{CLASS}{}: {}.", self.terraform_type, self.recovery, self.recovery.consequence())
    }
}

impl FromStr for About {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (terraform_type, rest) = text.strip_prefix(TYPE).and_then(|it| it.split_once(CLASS)).ok_or(())?;
        let recovery = Recovery::ALL.into_iter().find(|it| rest.starts_with(&format!("{it}:"))).ok_or(())?;
        Ok(Self { terraform_type: terraform_type.into(), recovery })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_description_reads_back_and_another_controllers_does_not() {
        for recovery in Recovery::ALL {
            let about = About { terraform_type: "a_thing".into(), recovery };
            assert_eq!(about.to_string().parse(), Ok(about));
        }
        assert_eq!("Thing is the Schema for the Things API.".parse::<About>(), Err(()));
    }
}
