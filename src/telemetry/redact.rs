//! Keeps secrets out of messages, since a provider's error may quote the value that it was given, in any encoding.

use std::{cmp::Reverse, collections::BTreeSet, sync::Arc};

use base64::{
    Engine,
    prelude::{BASE64_STANDARD_NO_PAD, BASE64_URL_SAFE_NO_PAD},
};

use crate::{
    api::Change,
    schema::{Layout, Value},
};

const MASK: &str = "(sensitive)";
/// A shorter secret is masked only where it stands alone, or it would blank out parts of ordinary words.
const MIN_ANYWHERE: usize = 6;
/// A shorter one is masked only between quotes.
const MIN_UNQUOTED: usize = 3;
/// A line of a longer secret, such as a PEM key, is a secret too from this length.
const MIN_LINE: usize = 16;
/// Longer values are cut in `status.plan`.
const MAX_SHOWN: usize = 200;

/// The secrets that are in play.
#[derive(Clone, Default)]
pub struct Redactor(BTreeSet<Arc<str>>);

impl Redactor {
    pub fn of(secret: &Value) -> Self {
        let mut redactor = Self::default();
        redactor.add(secret);
        redactor
    }

    /// Whether any of the secrets is in this text.
    pub fn is_in(&self, text: &str) -> bool {
        self.clean(text) != text
    }

    /// Adds every string in `value`.
    pub fn add(&mut self, value: &Value) {
        for text in value.strings() {
            let lines = text.lines().map(str::trim).filter(|line| line.len() >= MIN_LINE);
            self.0.extend(lines.chain([text.trim()]).filter(|it| !it.is_empty()).map(Arc::from));
        }
    }

    /// Adds the sensitive attributes of a resource.
    pub fn add_sensitive(&mut self, layout: &Layout, resource: &Value) {
        layout.secrets(resource).into_iter().for_each(|(_, secret)| self.add(secret));
    }

    pub fn merge(&mut self, other: &Self) {
        self.0.extend(other.0.iter().cloned());
    }

    /// A change in full, but for its secrets.
    pub fn mask_change(&self, change: &Change) -> Change {
        Change { from: self.clean(&change.from), to: self.clean(&change.to), ..change.clone() }
    }

    /// The same for a status, where a long value is cut to the place where the two begin to differ. The cut comes
    /// last, since half of a secret would not be recognised.
    pub fn clean_change(&self, change: &Change) -> Change {
        let masked = self.mask_change(change);
        let shared = masked.from.bytes().zip(masked.to.bytes()).take_while(|(a, b)| a == b).count();
        Change { from: excerpt(&masked.from, shared), to: excerpt(&masked.to, shared), ..masked }
    }

    /// Masks every secret in text that came from a provider or the cloud.
    pub fn clean(&self, message: &str) -> String {
        let short = self.0.iter().filter(|secret| secret.len() < MIN_ANYWHERE);
        short.fold(self.clean_long(message), |message, secret| {
            encodings(secret).iter().fold(message, |message, form| mask_word(&message, form))
        })
    }

    /// Masks all but the short secrets, which in Holdfast's own words would be a coincidence.
    pub fn clean_long(&self, message: &str) -> String {
        let fitting = self.0.iter().filter(|secret| (MIN_ANYWHERE..=message.len()).contains(&secret.len()));
        let mut forms: Vec<_> = fitting.flat_map(|secret| encodings(secret)).collect();
        // Longest first, so that a secret inside another leaves nothing of the longer one.
        forms.sort_by_key(|form| Reverse(form.len()));
        forms.iter().fold(message.to_owned(), |message, form| message.replace(form, MASK))
    }
}

/// At most [`MAX_SHOWN`] bytes of a text, with the one at `place` among them.
fn excerpt(text: &str, place: usize) -> String {
    let is_near = text.len() <= MAX_SHOWN || place < MAX_SHOWN / 2;
    let start = if is_near { 0 } else { text.floor_char_boundary(place - MAX_SHOWN / 4) };
    let end = text.floor_char_boundary(start + MAX_SHOWN);
    let mark = |is_cut| if is_cut { "…" } else { "" };
    format!("{}{}{}", mark(start > 0), &text[start..end], mark(end < text.len()))
}

/// The ways in which a request, and so an error, may spell a secret.
fn encodings(secret: &str) -> BTreeSet<String> {
    let quoted = serde_json::Value::from(secret).to_string();
    let json = quoted[1..quoted.len() - 1].to_owned();
    let go_json = json.replace('&', r"\u0026").replace('<', r"\u003c").replace('>', r"\u003e");
    let xml = secret.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let query: String = form_urlencoded::byte_serialize(secret.as_bytes()).collect();
    let go_query = query.replace('*', "%2A").replace("%7E", "~");
    let hex: String = secret.bytes().map(|byte| format!("{byte:02x}")).collect();
    let mut forms = BTreeSet::from([
        xml.replace('"', "&quot;").replace('\'', "&apos;"),
        xml.replace('"', "&#34;").replace('\'', "&#39;"),
        go_query.replace('+', "%20"),
        hex.to_uppercase(),
        secret.to_owned(),
        json,
        go_json,
        xml,
        query,
        go_query,
        hex,
    ]);
    for engine in [BASE64_STANDARD_NO_PAD, BASE64_URL_SAFE_NO_PAD] {
        forms.insert(engine.encode(secret));
        // Inside a longer text, such as `user:password`, it may begin at any of three places in a group. The
        // characters at its ends then depend on its neighbours too.
        for offset in (0..3).filter(|_| secret.len() >= MIN_ANYWHERE) {
            let shifted = engine.encode([&[0; 2][..offset], secret.as_bytes()].concat());
            forms.insert(shifted[(offset * 4).div_ceil(3)..(offset + secret.len()) * 4 / 3].to_owned());
        }
    }
    forms
}

/// Masks `word` where it is not part of a longer word, name or address.
fn mask_word(message: &str, word: &str) -> String {
    fn continues(mut beside: impl Iterator<Item = char>) -> bool {
        let next = beside.next();
        let next = if next.is_some_and(|it| "._-/".contains(it)) { beside.next() } else { next };
        next.is_some_and(char::is_alphanumeric)
    }
    let (mut masked, mut done) = (String::new(), 0);
    for (at, _) in message.match_indices(word) {
        let (before, after) = (&message[..at], &message[at + word.len()..]);
        let is_quoted = ['"', '\'', '`'].into_iter().any(|it| before.ends_with(it) && after.starts_with(it));
        let is_alone = !continues(before.chars().rev()) && !continues(after.chars());
        if is_quoted || (is_alone && word.len() >= MIN_UNQUOTED) {
            masked += &message[done..at];
            masked += MASK;
            done = at + word.len();
        }
    }
    masked + &message[done..]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hiding(secrets: &[&str]) -> Redactor {
        let mut redactor = Redactor::default();
        secrets.iter().for_each(|secret| redactor.add(&(*secret).into()));
        redactor
    }

    #[test]
    fn a_secret_is_hidden_as_given_as_quoted_and_inside_a_longer_one() {
        assert_eq!(
            hiding(&["hunter2", "hunter2\"and more", "to"])
                .clean(r#"failed to use hunter2 or "hunter2\"and more""#),
            r#"failed to use (sensitive) or "(sensitive)""#
        );
    }

    #[test]
    fn an_encoded_secret_is_hidden() {
        let redactor = hiding(&["p@ss <w>rd?"]);
        for form in [
            "p%40ss+%3Cw%3Erd%3F",
            "p%40ss%20%3Cw%3Erd%3F",
            r"p@ss \u003cw\u003erd?",
            "p@ss &lt;w&gt;rd?",
            "70407373203c773e72643f",
            "cEBzcyA8dz5yZD8",
        ] {
            assert_eq!(redactor.clean(&format!("bad {form}!")), "bad (sensitive)!", "{form}");
        }
        for user in ["a:", "ab:", "abc:"] {
            let header = BASE64_STANDARD_NO_PAD.encode(format!("{user}p@ss <w>rd?\n"));
            let left = redactor.clean(&header).replace(MASK, "");
            assert!(left.len() <= header.len() - 13, "{header} left {left}");
        }
    }

    #[test]
    fn a_long_value_is_cut_to_where_it_changes_and_never_through_a_secret() {
        let cut = |from: String, to: String| {
            let change = Change { field: "f".into(), from, to, requires_replacement: false };
            hiding(&["planted-secret"]).clean_change(&change)
        };
        let long = "é".repeat(300);
        let change = cut(format!("{long}old{long}"), format!("{long}new{long}"));
        assert!(change.from.contains("éoldé") && change.to.contains("énewé"), "{change:?}");
        assert!(change.to.starts_with('…') && change.to.ends_with('…') && change.to.len() < 210);
        assert!(!cut(String::new(), "x".repeat(190) + "planted-secret").to.contains("planted"));
    }

    #[test]
    fn one_line_of_a_key_is_hidden() {
        let redactor = hiding(&["-----BEGIN KEY-----\r\nMIIEvQIBADANBgkqhkiG9w0B\r\n-----END KEY-----"]);
        assert_eq!(redactor.clean("at MIIEvQIBADANBgkqhkiG9w0B"), "at (sensitive)");
    }

    #[test]
    fn a_short_secret_is_hidden_where_it_stands_alone() {
        let redactor = hiding(&["test", "42"]);
        let message = r#"password test. latest at aws.test, 42 tries of "42", dGVzdA=="#;
        assert_eq!(
            redactor.clean(message),
            r#"password (sensitive). latest at aws.test, 42 tries of "(sensitive)", (sensitive)=="#
        );
        assert_eq!(redactor.clean_long(message), message);
    }
}
