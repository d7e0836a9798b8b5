//! Lists of wildcard patterns.

use serde::Deserialize;

/// Matches a text if some pattern does and no pattern that begins with `!` does. `*` stands for any text, and
/// ASCII case is ignored.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "Vec<String>")]
pub(in crate::gate) struct Patterns {
    include: Vec<String>,
    exclude: Vec<String>,
}

impl From<Vec<String>> for Patterns {
    fn from(list: Vec<String>) -> Self {
        let mut patterns = Self::default();
        for pattern in list {
            match pattern.strip_prefix('!') {
                Some(excluded) => patterns.exclude.push(excluded.to_ascii_lowercase()),
                None => patterns.include.push(pattern.to_ascii_lowercase()),
            }
        }
        patterns
    }
}

impl Patterns {
    pub fn of(list: &[&str]) -> Self {
        list.iter().map(|pattern| (*pattern).to_owned()).collect::<Vec<_>>().into()
    }

    pub fn matches(&self, text: &str) -> bool {
        let text = text.to_ascii_lowercase();
        let any = |patterns: &[String]| patterns.iter().any(|pattern| glob(pattern, &text));
        any(&self.include) && !any(&self.exclude)
    }

    /// As a condition in a rule, where an empty list asks for nothing.
    pub fn allows(&self, text: &str) -> bool {
        self.include.is_empty() || self.matches(text)
    }
}

fn glob(pattern: &str, text: &str) -> bool {
    let Some((first, rest)) = pattern.split_once('*') else { return pattern == text };
    let (middle, last) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = text.strip_prefix(first).and_then(|text| text.strip_suffix(last));
    between
        .and_then(|text| middle.split('*').try_fold(text, |text, part| Some(text.split_once(part)?.1)))
        .is_some()
}
