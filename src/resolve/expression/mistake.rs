//! What is wrong with an expression.

use std::fmt;

use cel::ExecutionError;
use serde_json::Value as Json;

/// How much of an expression a message quotes.
const QUOTED: usize = 160;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The expression spells out `path`, whose last step does not exist. `near` is a name that does.
    NoPath {
        path: Vec<String>,
        near: Option<String>,
    },
    Other(String),
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoPath { path, near: None } => write!(f, "{} does not exist", dotted(path)),
            Self::NoPath { path, near: Some(near) } => {
                write!(f, "{} does not exist; did you mean {near}?", dotted(path))
            }
            Self::Other(problem) => f.write_str(problem),
        }
    }
}

fn dotted(path: &[String]) -> String {
    let step = |step: &String| match step.parse::<i64>() {
        Ok(position) => format!("[{position}]"),
        Err(_) => format!(".{step:.100}"),
    };
    path.iter().map(step).collect::<String>().trim_start_matches('.').into()
}

/// The start of an expression, on one line.
pub fn quoted(source: &str) -> String {
    let line = source.split_whitespace().collect::<Vec<_>>().join(" ");
    format!("`{line:.QUOTED$}{}`", if line.chars().count() > QUOTED { "..." } else { "" })
}

impl Mistake {
    pub(super) fn bug() -> Self {
        Self::Other("the interpreter failed; this is a bug in Holdfast".into())
    }

    /// The interpreter's errors quote values, so where those may be secret only names and types are passed on.
    pub(super) fn new(
        error: &ExecutionError,
        paths: &[Vec<String>],
        variables: &Json,
        is_secret: bool,
    ) -> Self {
        let missing = |is_it: &dyn Fn(&str) -> bool| {
            paths
                .iter()
                .filter_map(|path| first_missing(path, variables))
                .find(|(step, _)| is_it(step))
                .map(|it| it.1)
        };
        let other = |problem: &str| Self::Other(problem.into());
        match error {
            ExecutionError::NoSuchKey(key) => {
                missing(&|step| step == **key).unwrap_or_else(|| match is_secret {
                    true => other("a map lacks the key that it asks for"),
                    false => Self::Other(format!("a map has no key {key:.100}")),
                })
            }
            ExecutionError::IndexOutOfBounds(_) => missing(&|step| step.parse::<i64>().is_ok())
                .unwrap_or_else(|| other("a list is too short for the position that it asks for")),
            ExecutionError::UndeclaredReference(name) => {
                let known: Vec<_> =
                    variables.as_object().into_iter().flatten().map(|(name, _)| &**name).collect();
                Self::Other(format!(
                    "there is no variable or function {name:.100}; the variables are {}",
                    known.join(", ")
                ))
            }
            ExecutionError::Interrupted => {
                other("it costs more than the limit; use fewer loops, or smaller and flatter values")
            }
            ExecutionError::NoSuchOverload(overload) => Self::Other(format!("{:.200}", overload.to_string())),
            ExecutionError::UnsupportedBinaryOperator(operator, left, right) => Self::Other(format!(
                "cannot {operator} {} and {}; convert one with string() or int()",
                left.type_of(),
                right.type_of()
            )),
            ExecutionError::FunctionError { function, .. } if is_secret => {
                Self::Other(format!("{function} failed, for a reason that might quote a secret"))
            }
            ExecutionError::FunctionError { function, message } => {
                Self::Other(format!("{function} failed: {message:.200}"))
            }
            ExecutionError::DivisionByZero(_) | ExecutionError::RemainderByZero(_) => {
                other("it divides by zero")
            }
            ExecutionError::Overflow(..) => other("a number overflows"),
            ExecutionError::DuplicateKey(_) => other("a map has the same key twice"),
            _ => other("a value has the wrong type for what is done with it"),
        }
    }
}

/// The first step of a path into the variables that leads nowhere.
fn first_missing<'p>(path: &'p [String], variables: &Json) -> Option<(&'p str, Mistake)> {
    let mut value = variables.get(path.first()?)?;
    for (depth, step) in path.iter().enumerate().skip(1) {
        let next = value.get(step).or_else(|| value.get(step.parse::<usize>().ok()?));
        let Some(next) = next else {
            let names = value.as_object().into_iter().flatten().map(|(name, _)| name);
            let step_lower = format!("{step:.100}").to_lowercase();
            let near = names
                .filter(|name| name.len() <= 100)
                .map(|name| (strsim::damerau_levenshtein(&name.to_lowercase(), &step_lower), name))
                .filter(|(distance, _)| *distance <= 1 + step.len() / 8)
                .min();
            return Some((
                step,
                Mistake::NoPath { path: path[..=depth].into(), near: near.map(|it| it.1.clone()) },
            ));
        };
        value = next;
    }
    None
}
