//! Which resource a path is about, at a cloud whose ids are the paths of its requests.

use regex_lite::Regex;
use serde::Deserialize;

/// Regular expressions on a path in lower case. What the first of them matches is the resource.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub(super) struct ResourceIds(Vec<Regex>);

impl TryFrom<Vec<String>> for ResourceIds {
    type Error = regex_lite::Error;

    fn try_from(patterns: Vec<String>) -> Result<Self, Self::Error> {
        patterns.iter().map(|it| Regex::new(it)).collect::<Result<_, _>>().map(Self)
    }
}

impl ResourceIds {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn find(&self, path: &str) -> Option<String> {
        let path = (!self.is_empty() && path.starts_with('/')).then(|| canonical(path))?;
        self.0.iter().find_map(|it| it.find(&path)).map(|it| it.as_str().into())
    }
}

/// A path or an id, in the one spelling that all of its forms have.
pub fn canonical(path: &str) -> String {
    let path = percent_encoding::percent_decode_str(path).decode_utf8_lossy().to_lowercase();
    path.split('/').filter(|it| !it.is_empty()).flat_map(|it| ["/", it]).collect()
}
