//! The intent as it is stored on objects.

use super::*;

/// Objects in clusters carry this text. If a test here fails, add a format; do not edit the fixtures.
const FULL: &str = concat!(
    r#"{"format":1,"series":"series","round":1,"revision":2,"attempt":"attempt","#,
    r#""phase":{"Complete":[{"id":"vpc-1","name":"vpc-1","seen":true,"mark":"Shown"},"Created"]},"#,
    r#""cluster":"cluster","marker":{"owner":"owner","nonce":"nonce"},"#,
    r#""location":{"account":"123","region":"eu-west-1"},"spec":"spec","#,
    r#""key":"key","former":"vpc-0","doubt":"Possible","failures":3,"strikes":4,"sum":"90666194"}"#,
);
const BARE: &str = concat!(
    r#"{"format":1,"series":"series","round":1,"revision":2,"attempt":"attempt","phase":"Pending","#,
    r#""cluster":"cluster","marker":{"owner":"owner","nonce":"nonce"},"#,
    r#""location":{"account":"123","region":"eu-west-1"},"spec":"spec","sum":"5daa7a35"}"#,
);

#[test]
fn the_format_is_pinned() {
    let (key, former) = (Some("key".into()), Some("vpc-0".into()));
    let full =
        CreateIntent { key, former, doubt: Doubt::Possible, failures: 3, strikes: 4, ..intent(complete()) };
    for (intent, text) in [(full, FULL), (intent(Phase::Pending), BARE)] {
        assert_eq!(intent.encode(), text);
        assert_eq!(Annotated::decode(Some(text)).intent(), Some(&intent));
    }
}

#[test]
fn an_edit_or_a_cut_is_damage() {
    let edits = [("vpc-1", "vpc-2"), ("Created", "Adopted"), (r#""key":"key","#, ""), (r#"t":1"#, r#"t":0"#)];
    let edited = edits.map(|(from, to)| FULL.replace(from, to));
    let cut = (0..FULL.len()).map(|length| FULL[..length].to_owned());
    for text in cut.chain(edited) {
        assert_eq!(Annotated::decode(Some(&text)), Annotated::Damaged, "{text}");
    }
    assert_eq!(Annotated::decode(None), Annotated::Nothing);
}

#[test]
fn reformatting_is_not_damage() {
    let pretty = format!("{:#}", FULL.parse::<serde_json::Value>().unwrap());
    assert_eq!(Annotated::decode(Some(&pretty)), Annotated::decode(Some(FULL)));
}

#[test]
fn a_newer_format_is_not_damage_whatever_it_holds() {
    assert_eq!(Annotated::decode(Some(r#"{"format":2,"phase":7}"#)), Annotated::Newer(2));
    assert_eq!(Annotated::decode(Some(&FULL.replace(r#"t":1"#, r#"t":3"#))), Annotated::Newer(3));
}
