use serde_json::{Value as Json, json};

use super::{Expression, Variables, evaluate};

const SECRET: &str = "hunter2-planted";

async fn run(source: &str, are_secret: bool) -> Result<Json, String> {
    let queue =
        json!({"arn": "arn:q", "delay": 5, "rules": [{"id": "r"}], "tags": {"b": "2", "c": "3", "a": "1"}});
    let inputs = json!({
        "my-queue": {"status": {"atProvider": queue}},
        "db": {"data": {"password": SECRET}},
        "big": {"text": "a".repeat(200_000), "commas": format!("[{}0]", "0,".repeat(400_000))},
    });
    let variables = Variables { values: json!({"inputs": inputs, "region": "eu", "q": queue}), are_secret };
    let expression = Expression::parse(source).map_err(|it| it.to_string())?;
    evaluate(variables, vec![expression]).await.remove(0).map_err(|it| it.to_string())
}

#[tokio::test]
async fn the_documented_functions_work() {
    for (source, expected) in [
        (
            r#"toJson({"b": inputs["my-queue"].status.atProvider.arn, "a": 5})"#,
            json!(r#"{"a":5,"b":"arn:q"}"#),
        ),
        (r#"fromJson('{"a": [1, 2.5]}').a[0] + q.delay"#, json!(6)),
        ("'%s:%d'.format([region.upperAscii(), q.delay])", json!("EU:5")),
        ("q.arn.replace('arn:', 'a/b/').split('/').slice(1, 3).join('-').substring(1).trim()", json!("-q")),
        ("q.tags.map(k, k + '=' + q.tags[k])", json!(["a=1", "b=2", "c=3"])),
        ("q.tags.filter(k, k != 'b').map(k, q.tags.exists_one(j, j == k))", json!([true, true])),
        ("q.tags.all(k, k.matches('^[a-c]$')) && !q.tags.exists(k, k.startsWith('z'))", json!(true)),
        ("[has(q.arn), has(q.url), q.?url.orValue('none')]", json!([true, false, "none"])),
        ("q.?url", Json::Null),
        ("{?'url': q.?url, ?'arn': q.?arn}", json!({"arn": "arn:q"})),
        ("cel.bind(x, q.arn, x + x)", json!("arn:qarn:q")),
        ("string(base64.decode(base64.encode(bytes(region))))", json!("eu")),
        ("urlEncode('p@ss w/rd+')", json!("p%40ss%20w%2Frd%2B")),
        (
            "[2, 1, 2].distinct().sort() + lists.range(1) + [[q.arn.indexOf('q')]].flatten()",
            json!([1, 2, 0, 4]),
        ),
        ("lists.range(2000).map(n, 'host-' + string(n)).size()", json!(2000)),
        ("'${literal}'", json!("${literal}")),
    ] {
        assert_eq!(run(source, false).await, Ok(expected), "{source}");
    }
}

#[tokio::test]
async fn a_mistake_names_the_path_that_is_missing() {
    for (source, expected) in [
        (
            "has(q.url) ? q.url : inputs['my-queue'].status.atProvider.arnn.size()",
            "inputs.my-queue.status.atProvider.arnn does not exist; did you mean arn?",
        ),
        ("q.rules[0].name", "q.rules[0].name does not exist"),
        ("q.rules[1].id", "q.rules[1] does not exist"),
        ("q.rules.map(r, r.name)", "a map has no key name"),
        ("account", "there is no variable or function account; the variables are inputs, q, region"),
        ("region + 1", "string"),
        ("region +", "it does not parse at line 1"),
        ("", "it does not parse"),
        ("b'x'", "base64.encode()"),
        ("{1: 2}", "must be strings"),
        ("1.0 / 0.0", "finite"),
        ("toJson()", "toJson failed: it takes 1"),
    ] {
        let message = run(source, false).await.unwrap_err();
        assert!(message.contains(expected), "{source}: {message}");
    }
}

#[tokio::test]
async fn no_mistake_quotes_a_secret() {
    let uses =
        ["q[@]", "int(@)", "@ + 1", "{@: 1, @: 2}", "[1][@]", "'a'.matches('(' + @)", "@ < 1", "@.x", "-@"];
    let more = [
        "('%' + @).format([1])",
        "'%d'.format([@])",
        "@ ? 1 : 2",
        "[@, 1].sort()",
        "@.map(x, x)",
        "double(@)",
    ];
    for source in uses.into_iter().chain(more).map(|it| it.replace('@', "inputs.db.data.password")) {
        let message = run(&source, true).await.unwrap_err();
        assert!(!message.contains("hunter2"), "{source}: {message}");
    }
}

#[tokio::test]
async fn an_expression_that_would_not_end_or_fit_is_refused() {
    let nested = |open: &str, close: &str, times| format!("{}1{}", open.repeat(times), close.repeat(times));
    let failing = vec!["q.none"; 500].join(" || ");
    for (source, expected) in [
        (format!("['ab']{}", ".map(s, s + s)".repeat(40)), "costs more"),
        (format!("[1]{}", ".map(s, [s, s])".repeat(40)), "costs more"),
        (format!("[1]{}", ".map(s, [[[[[[[[s]]]]]]]])".repeat(20)), "costs more"),
        ("cel.bind(l, lists.range(1000), l.all(a, l.all(b, l.all(c, true)))) || true".into(), "costs more"),
        (format!("lists.range(10000).exists(n, {failing})"), "costs more"),
        ("inputs.big.text.replace('a', inputs.big.text)".into(), "costs more"),
        ("lists.range(9000).map(n, '').join(inputs.big.text)".into(), "costs more"),
        ("inputs.big.text.indexOf(inputs.big.text.substring(100000) + 'b')".into(), "costs more"),
        (
            "cel.bind(base64, inputs.big.text, lists.range(9000).all(n, base64.size() > 0))".into(),
            "costs more",
        ),
        ("lists.range(10000).exists(n, inputs.big.commas.x)".into(), ""),
        (format!("q.?arn{}.x", ".optMap(a, a)".repeat(60)), ""),
        ("lists.range(10000).distinct()".into(), "costs more"),
        ("fromJson(inputs.big.commas)".into(), "costs more"),
        ("inputs.big.text.matches('(a*)*b')".into(), "costs more"),
        ("'a'.matches('((a{100}){100}){100}')".into(), "matches failed"),
        ("lists.range(1000000000)".into(), "failed"),
        ("inputs.big.text + inputs.big.text".into(), "larger than the limit of 256 KiB"),
        (format!("'{}'", "a".repeat(40_000)), "longer than 32 KiB"),
        (nested("(1+", ")", 5000), "it does not parse"),
        (nested("[", "]", 5000), "it does not parse"),
        (nested("{1:", "}", 5000), "it does not parse"),
        (nested("f(", ")", 5000), "it does not parse"),
        (nested("true?1:", "", 4000), "it "),
        (nested("1+", "", 16_000), "it "),
        (nested("1+", "", 1900), "it "),
        (format!("q{}", ".a".repeat(16_000)), "it "),
        (format!("q{}", ".a".repeat(3900)), "it "),
        (format!("q{}", "[0]".repeat(10_000)), "it "),
    ] {
        let message = run(&source, false).await.unwrap_err();
        assert!(message.contains(expected), "{source:.100}: {message}");
    }
}

#[tokio::test]
async fn the_deepest_expression_that_is_allowed_runs() {
    assert_eq!(run(&format!("region{}", ".replace('x', 'y')".repeat(99)), false).await, Ok(json!("eu")));
    assert_eq!(run(&format!("{}1{}", "size([".repeat(11), "])".repeat(11)), false).await, Ok(json!(1)));
}
