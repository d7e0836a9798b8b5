//! Exact decimal numbers. Terraform's have 512 bits, so neither `i64` nor `f64` can hold them all.

use std::{
    fmt,
    hash::{Hash, Hasher},
    str::FromStr,
};

use bigdecimal::BigDecimal;

/// Beyond this many padding zeros a number is written with an exponent.
const MAX_PADDING: i64 = 64;

/// An exact decimal number, kept without trailing zeros. The box keeps every `Value` small.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Number(Box<BigDecimal>);

/// The text is not a finite decimal number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a finite decimal number")]
pub struct ParseNumberError;

impl Number {
    /// The number, if it is an integer that fits.
    pub fn as_i64(&self) -> Option<i64> {
        self.to_string().parse().ok()
    }

    /// A float's value: exact for an integer, otherwise the shortest decimal that reads back as that float.
    pub fn from_f64(float: f64) -> Option<Self> {
        let text = if float.fract() == 0.0 { format!("{float:.0}") } else { format!("{float:e}") };
        text.parse().ok()
    }

    /// The nearest JSON number, which has 64 bits. `None` beyond the range of a float.
    pub fn to_json_lossy(&self) -> Option<serde_json::Number> {
        self.to_string().parse().ok()
    }

    /// The same number in JSON, if it survives being written and read again.
    pub fn to_json(&self) -> Option<serde_json::Number> {
        let json = self.to_json_lossy()?;
        let reread: serde_json::Number = json.to_string().parse().ok()?;
        (reread == json && Self::from(&json) == *self).then_some(json)
    }
}

impl FromStr for Number {
    type Err = ParseNumberError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // `BigDecimal` alone would read `1_0` and `.-1`, which Terraform refuses.
        let is_valid = text.parse::<f64>().is_ok();
        let in_range = |it: &BigDecimal| i32::try_from(it.fractional_digit_count().saturating_neg()).is_ok();
        let number =
            text.parse::<BigDecimal>().ok().filter(|it| is_valid && in_range(it)).ok_or(ParseNumberError)?;
        Some(number.normalized()).filter(in_range).map(|it| Self(it.into())).ok_or(ParseNumberError)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (digits, scale) = self.0.as_bigint_and_scale();
        if (-MAX_PADDING..=MAX_PADDING + self.0.digits() as i64).contains(&scale) {
            self.0.write_plain_string(f)
        } else {
            write!(f, "{digits}e{}", -scale)
        }
    }
}

/// `BigDecimal`'s own hash writes out every zero of `1e2000000000`.
impl Hash for Number {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.as_bigint_and_scale().hash(state);
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<&serde_json::Number> for Number {
    fn from(json: &serde_json::Number) -> Self {
        // A JSON number is always a finite decimal, so the default is never taken.
        json.to_string().parse().unwrap_or_default()
    }
}

impl From<serde_json::Number> for Number {
    fn from(json: serde_json::Number) -> Self {
        Self::from(&json)
    }
}

impl From<i64> for Number {
    fn from(integer: i64) -> Self {
        Self(BigDecimal::from(integer).normalized().into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_has_one_canonical_form() {
        for (text, canonical) in [
            ("-0.0", "0"),
            ("+001.500", "1.5"),
            ("15E2", "1500"),
            ("-15e-4", "-0.0015"),
            (".5", "0.5"),
            ("1e64", &format!("1{}", "0".repeat(64))),
            ("10e64", "1e65"),
            ("12e-66", &format!("0.{}12", "0".repeat(64))),
            ("-1.2e-66", "-12e-67"),
            ("1e2000000000", "1e2000000000"),
            ("340282366920938463463374607431768211457", "340282366920938463463374607431768211457"),
        ] {
            assert_eq!(text.parse::<Number>().unwrap().to_string(), canonical);
            assert_eq!(text.parse::<Number>(), canonical.parse());
        }
    }

    #[test]
    fn what_is_not_a_finite_decimal_is_refused() {
        let malformed = ["", ".", "-", "--1", "1e", "1.2.3", "0x10", "inf", "NaN", " 1", "1_0", ".-1"];
        for text in malformed.into_iter().chain(["10e2147483647", "10e9223372036854775808"]) {
            assert_eq!(text.parse::<Number>(), Err(ParseNumberError), "{text}");
        }
    }

    #[test]
    fn json_is_offered_only_when_exact() {
        let json = |text: &str| text.parse::<Number>().unwrap().to_json().map(|json| json.to_string());
        assert_eq!(json("0.1").as_deref(), Some("0.1"));
        assert_eq!(json("18446744073709551615").as_deref(), Some("18446744073709551615"));
        assert_eq!(json("18446744073709551617"), None);
    }
}
