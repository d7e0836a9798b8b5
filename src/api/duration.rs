//! Durations as Kubernetes users write them.

use std::{borrow::Cow, fmt, str::FromStr, time::Duration};

use jiff::SignedDuration;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

/// Far more than anything needs, and far less than would overflow a clock.
const LONGEST: Duration = Duration::from_secs(8760 * 3600);

/// A positive duration of at most a year, in Go's notation, such as `90s` or `1h30m`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GoDuration(pub Duration);

impl FromStr for GoDuration {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.parse::<SignedDuration>() {
            Ok(duration) if duration.is_positive() && duration.unsigned_abs() <= LONGEST => {
                Ok(Self(duration.unsigned_abs()))
            }
            _ => Err(format!(
                "{text:?} is not a positive duration of at most {}; write one like 30s, 2m or 1h30m",
                Self(LONGEST)
            )),
        }
    }
}

impl fmt::Display for GoDuration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let duration = SignedDuration::try_from(self.0).unwrap_or(SignedDuration::MAX);
        f.write_str(&format!("{duration:#}").replace(' ', ""))
    }
}

impl TryFrom<String> for GoDuration {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<GoDuration> for String {
    fn from(duration: GoDuration) -> Self {
        duration.to_string()
    }
}

impl JsonSchema for GoDuration {
    fn schema_name() -> Cow<'static, str> {
        "Duration".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "string", "pattern": r"^([0-9]+(\.[0-9]+)?(h|m|s|ms))+$"})
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_and_writes_go_notation() {
        for (text, millis) in [("2m", 120_000), ("1h30m", 5_400_000), ("500ms", 500)] {
            let duration: GoDuration = text.parse().unwrap();
            assert_eq!((duration.0.as_millis(), duration.to_string().as_str()), (millis, text));
        }
    }

    #[test]
    fn refuses_what_is_not_positive_or_could_overflow_a_clock() {
        for text in ["0s", "-1m", "10", "soon", "", "8760h1s", "2562047788015215h"] {
            assert!(text.parse::<GoDuration>().is_err(), "{text}");
        }
    }
}
