//! The functions that expressions can call.

use std::sync::Arc;

use cel::{
    Context, DeclarationError, Env, ExecutionError, FunctionContext, Value,
    common::{
        types::{CelBool, CelString},
        value::{CowVal, Val},
    },
    extensions::{self, Lists},
};

use super::values::{from_json, to_json};

/// The size of a compiled pattern, which bounds the work for each byte of the text.
const MAX_PATTERN: usize = 32 << 10;
const MAX_RANGE: usize = 10_000;

type Function = Box<
    dyn for<'c, 'v> Fn(&mut FunctionContext<'c, 'v>) -> Result<CowVal<'c, 'v>, ExecutionError> + Send + Sync,
>;

/// CEL's standard library and extensions, and our own functions. None has a clock or a source of chance.
pub fn library() -> Result<Context<'static, 'static>, DeclarationError> {
    let mut env = Env::stdlib();
    env.add_library(Lists::default().with_max_range_size(MAX_RANGE))?;
    for extension in [extensions::strings, extensions::encoders] {
        extension(&mut env)?;
    }
    let mut context = Context::with_env(Arc::new(env));
    context.add_function("toJson", function(|[value]| json_text(value.as_ref()).map(string)))?;
    context.add_function("fromJson", function(|[json]| parse_json(json.as_ref()).map(CowVal::Owned)))?;
    context.add_function("urlEncode", function(|[text]| url_encode(text.as_ref()).map(string)))?;
    let matches = function(|[text, pattern]| {
        matches(text.as_ref(), pattern.as_ref()).map(|found| CowVal::owned(CelBool::from(found)))
    });
    context.add_function("matches", matches)?;
    Ok(context)
}

/// A function of `N` values, of which the first may be written as its target.
pub fn function<const N: usize>(
    body: impl for<'c, 'v> Fn([CowVal<'c, 'v>; N]) -> Result<CowVal<'c, 'v>, ExecutionError>
    + Send
    + Sync
    + 'static,
) -> Function {
    Box::new(move |call| {
        let values: Vec<_> = call.this.take().into_iter().chain(call.args.drain(..)).collect();
        let wrong = |_| ExecutionError::function_error(call.name, format!("it takes {N} argument(s)"));
        body(values.try_into().map_err(wrong)?)
    })
}

pub fn text<'a>(value: &'a (dyn Val + '_)) -> Option<&'a str> {
    value.downcast_ref::<CelString>().map(CelString::inner)
}

fn required_text<'a>(function: &str, value: &'a (dyn Val + '_)) -> Result<&'a str, ExecutionError> {
    text(value)
        .ok_or_else(|| ExecutionError::no_such_overload(function, vec![value.get_type().name().into()]))
}

fn string<'c, 'v>(text: String) -> CowVal<'c, 'v> {
    CowVal::owned(CelString::from(text))
}

fn json_text(value: &dyn Val) -> Result<String, ExecutionError> {
    let json = to_json(&Value::try_from(value)?);
    json.map(|json| json.to_string()).map_err(|problem| ExecutionError::function_error("toJson", problem))
}

fn parse_json(json: &dyn Val) -> Result<Box<dyn Val>, ExecutionError> {
    let json = serde_json::from_str(required_text("fromJson", json)?);
    Ok(from_json(&json.map_err(|error| ExecutionError::function_error("fromJson", error))?))
}

/// For any part of a URL, such as a password. Only a query reads `+` as a space.
fn url_encode(text: &dyn Val) -> Result<String, ExecutionError> {
    let encoded: String =
        form_urlencoded::byte_serialize(required_text("urlEncode", text)?.as_bytes()).collect();
    Ok(encoded.replace('+', "%20"))
}

/// The interpreter's own has no limit on a pattern that would be of use here.
fn matches(text: &dyn Val, pattern: &dyn Val) -> Result<bool, ExecutionError> {
    let pattern =
        regex_lite::RegexBuilder::new(required_text("matches", pattern)?).size_limit(MAX_PATTERN).build();
    let pattern = pattern.map_err(|error| ExecutionError::function_error("matches", error))?;
    Ok(pattern.is_match(required_text("matches", text)?))
}
