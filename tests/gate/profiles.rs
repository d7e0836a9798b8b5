//! The catalog's API profiles, on requests and replies as each cloud's documentation shows them.

use std::io::Write;

use holdfast::gate::rules::{Call, Effect, Effect::Delete, Effect::Read, Effect::Write as Change};
use holdfast::gate::{ApiProfile, Payload, Purpose, Reading, Refusal, Refusal::*};
use http::{Request, Response, Uri, request::Parts};

use crate::env::{AWS, profile};

const FORM: &str = "application/x-www-form-urlencoded";

pub fn head(line: &str, headers: &[(&str, &str)]) -> Parts {
    let (method, url) = line.split_once(' ').unwrap();
    let request = Request::builder().method(method).uri(format!("https://{url}").parse::<Uri>().unwrap());
    let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
    request.body(()).unwrap().into_parts().0
}

/// `None` is an exchange of credentials.
pub fn name(profile: &ApiProfile, head: &Parts, body: &str) -> (String, Option<Effect>) {
    let operation = profile.operation(head.uri.host().unwrap(), head, body.as_bytes());
    let effect = match operation.purpose {
        Purpose::Resources(effect) => Some(effect),
        Purpose::Credentials => None,
    };
    (format!("{}:{}", operation.service, operation.name), effect)
}

fn call(head: &Parts, body: Payload) -> Call {
    let (Payload::Whole(bytes) | Payload::Start(bytes)) = body;
    AWS.call(&AWS.operation("h.test", head, bytes), "h.test", head, body).unwrap()
}

pub fn aws_call(content_type: &str, body: &[u8]) -> Call {
    call(&head("POST h.test/", &[("content-type", content_type)]), Payload::Whole(body))
}

pub fn read(profile: &ApiProfile, status: u16, headers: &[(&str, &str)], body: &[u8]) -> Reading {
    let reply = headers.iter().fold(Response::builder().status(status), |reply, (k, v)| reply.header(*k, *v));
    profile.read(&reply.body(()).unwrap().into_parts().0, body)
}

#[test]
fn aws_requests_are_named_in_every_protocol() {
    let (form, none) = (("content-type", FORM), ("accept", "*/*"));
    let target = |name| ("x-amz-target", name);
    let cbor = ("smithy-protocol", "rpc-v2-cbor");
    let table = [
        ("POST h.test/", form, "Action=CreateVpc", "ec2:CreateVpc", Some(Change)),
        ("POST h.test/", form, "Action=DescribeVpcs", "ec2:DescribeVpcs", Some(Read)),
        ("GET h.test/?Action=CreateVpc", none, "", "ec2:CreateVpc", Some(Change)),
        (
            "POST h.test/",
            form,
            "Action=RevokeSecurityGroupEgress",
            "ec2:RevokeSecurityGroupEgress",
            Some(Change),
        ),
        ("POST h.test/", form, "Action=DeleteRole", "iam:DeleteRole", Some(Delete)),
        ("POST h.test/", form, "Action=AssumeRole", "sts:AssumeRole", None),
        ("POST h.test/", target("TrentService.CreateKey"), "{}", "kms:CreateKey", Some(Change)),
        ("POST h.test/service/G/operation/ListMetrics", cbor, "", "monitoring:ListMetrics", Some(Read)),
        (
            "POST h.test/2013-04-01/hostedzone/Z1/rrset",
            none,
            "",
            "route53:ChangeResourceRecordSets",
            Some(Change),
        ),
        ("POST h.test/v1/describejobqueues", none, "", "batch:DescribeJobQueues", Some(Read)),
        ("POST h.test/v1/createjobqueue", none, "", "batch:CreateJobQueue", Some(Change)),
        ("POST h.test/v1/unheardof", none, "", "batch:POST", Some(Change)),
        ("PUT h.test/logs", none, "", "s3:CreateBucket", Some(Change)),
        ("PUT logs.s3.r.test/?tagging=", none, "", "s3:PutBucketTagging", Some(Change)),
        ("PUT logs.s3.r.test/operation/GetX", form, "Action=GetX", "s3:PutObject", Some(Change)),
        ("HEAD logs.s3.r.test/", none, "", "s3:HeadBucket", Some(Read)),
    ];
    for (line, header, body, expected, effect) in table {
        let signature =
            format!("AWS4-HMAC-SHA256 Credential=K/1/r/{}/aws4_request", expected.split(':').next().unwrap());
        let head = head(line, &[header, ("authorization", &signature)]);
        assert_eq!(name(&AWS, &head, body), (expected.to_owned(), effect));
    }
    assert_eq!(name(&AWS, &head("POST h.test/", &[form]), "Action=AssumeRoleWithWebIdentity").1, None);
}

#[test]
fn rest_requests_are_named_without_ids() {
    let google = [
        (
            "POST dns.test/dns/v1/projects/p/managedZones/z/changes",
            "dns:POST projects/managedZones/changes",
            Some(Change),
        ),
        (
            "POST su.test/v1/projects/p/services/dns.test:enable",
            "su:POST projects/services:enable",
            Some(Change),
        ),
        ("POST crm.test/v1/projects/p:getIamPolicy", "crm:POST projects:getIamPolicy", Some(Read)),
        (
            "DELETE c.test/compute/v1/projects/p/global/networks/n",
            "c:DELETE projects/global/networks",
            Some(Delete),
        ),
        ("POST oauth2.test/token", "oauth2:POST", None),
    ];
    let openstack = [
        ("POST os.test/v2.0/security-groups", "network:POST security-groups", Some(Change)),
        ("DELETE os.test/v2.0/security-group-rules/1", "network:DELETE security-group-rules", Some(Change)),
        ("DELETE os.test/v2.1/p1/os-security-groups/1", "compute:DELETE os-security-groups", Some(Delete)),
        ("POST os.test/identity/v3/auth/tokens", "identity:POST auth/tokens", None),
    ];
    let consul = [
        ("PUT c.test/v1/acl/token", "consul:PUT acl/token", Some(Change)),
        ("GET c.test/v1/acl/policy/1", "consul:GET acl/policy", Some(Read)),
        ("PUT c.test/v1/kv/acl/login", "consul:PutKey", Some(Change)),
        ("POST c.test/v1/acl/login", "consul:POST acl/login", None),
    ];
    let unknown = [
        ("GET x.test/things/1", "other:GET", Some(Read)),
        ("POST x.test/things", "other:POST", Some(Change)),
        ("DELETE x.test/things/1", "other:DELETE", Some(Delete)),
        ("POST x.test/oauth/token", "other:POST", None),
    ];
    let tables = [
        (profile("google"), &google[..]),
        (profile("openstack"), &openstack),
        (profile("consul"), &consul),
        (ApiProfile::default(), &unknown),
    ];
    for (profile, table) in tables {
        for (line, expected, effect) in table {
            assert_eq!(name(&profile, &head(line, &[]), ""), ((*expected).to_owned(), *effect));
        }
    }
}

#[test]
fn a_request_is_the_same_whatever_its_token_and_order() {
    let table: [(&str, [&[u8]; 3]); 4] = [
        (
            FORM,
            [
                b"Action=A&T.1.Key=a&T.1.Value=1&T.2.Key=b&T.2.Value=2&ClientToken=x",
                b"ClientToken=y&T.1.Key=b&T.1.Value=2&T.2.Key=a&T.2.Value=1&Action=A",
                b"Action=A&T.1.Key=a&T.1.Value=2&T.2.Key=b&T.2.Value=1&ClientToken=x",
            ],
        ),
        (
            "application/json",
            [
                br#"{"a":1,"t":["a","b"],"clientToken":"x"}"#,
                br#"{"clientToken":"y","t":["b","a"],"a":1}"#,
                br#"{"a":2,"t":["a","b"],"clientToken":"x"}"#,
            ],
        ),
        (
            "text/xml",
            [
                b"<R><T>a</T><T>b</T><CallerReference>x</CallerReference></R>",
                b"<R><CallerReference>y</CallerReference><T>b</T><T>a</T></R>",
                b"<R><T>a</T><T>c</T><CallerReference>x</CallerReference></R>",
            ],
        ),
        (
            "application/cbor",
            [b"\xa2aa\x01kClientTokenax", b"\xa2kClientTokenayaa\x01", b"\xa2aa\x02kClientTokenax"],
        ),
    ];
    for (kind, bodies) in table {
        let [first, again, other] = bodies.map(|body| aws_call(kind, body));
        assert_eq!(first.request, again.request, "{kind}");
        assert_ne!(first.request, other.request, "{kind}");
        assert!(first.token.is_some() && first.token != again.token && first.token == other.token, "{kind}");
    }
    assert_eq!(aws_call(FORM, b"Action=A&ClientToken=").token, None);
}

#[test]
fn headers_count_where_they_are_arguments_or_stand_for_the_body() {
    let hash = |header, body| call(&head("PUT h.test/b/k", &[header]), body).request;
    let (whole, start) = (Payload::Whole(b"x"), Payload::Start(b"x"));
    assert_eq!(hash(("x-amz-date", "1"), whole), hash(("x-amz-date", "2"), whole));
    assert_ne!(hash(("x-amz-acl", "1"), whole), hash(("x-amz-acl", "2"), whole));
    assert_ne!(hash(("x-amz-content-sha256", "1"), start), hash(("x-amz-content-sha256", "2"), start));
}

#[test]
fn only_listed_replies_are_refusals() {
    let xml = |code| format!("<Response><Errors><Error><Code>{code}</Code></Error></Errors></Response>");
    let table: [(&str, u16, String, Option<Refusal>); 19] = [
        ("aws", 503, xml("RequestLimitExceeded"), Some(Throttled)),
        ("aws", 503, xml("Unavailable"), None),
        ("aws", 400, xml("VpcLimitExceeded"), Some(Quota)),
        ("aws", 400, xml("InvalidParameterValue"), Some(Invalid)),
        ("aws", 400, xml("MalformedPolicyDocument"), Some(Invalid)),
        ("aws", 400, xml("InvalidVpcID.NotFound"), Some(Missing)),
        ("aws", 400, xml("InvalidGroup.Duplicate"), Some(Exists)),
        ("aws", 400, xml("RequestTimeout"), None),
        ("aws", 409, xml("ConflictException"), Some(Invalid)),
        ("aws", 400, r#"{"__type":"com.a#ThrottlingException"}"#.into(), Some(Throttled)),
        ("aws", 502, "<html>Bad gateway".into(), None),
        ("google", 403, r#"{"error":{"errors":[{"reason":"accessNotConfigured"}]}}"#.into(), Some(Denied)),
        ("google", 409, r#"{"error":{"errors":[{"reason":"alreadyExists"}]}}"#.into(), Some(Exists)),
        ("google", 503, r#"{"error":{"status":"UNAVAILABLE"}}"#.into(), None),
        ("openstack", 409, r#"{"NeutronError":{"type":"OverQuota"}}"#.into(), Some(Quota)),
        ("openstack", 409, r#"{"NeutronError":{"type":"SecurityGroupRuleExists"}}"#.into(), Some(Exists)),
        ("consul", 500, r#"Invalid Policy: A Policy with Name "a" already exists"#.into(), Some(Exists)),
        ("consul", 403, "ACL not found".into(), Some(Denied)),
        ("consul", 500, "leadership lost while committing log".into(), None),
    ];
    for (provider, status, body, expected) in table {
        let profile = if provider == "aws" { AWS.clone() } else { profile(provider).into() };
        let reading = read(&profile, status, &[], body.as_bytes());
        assert_eq!((reading.success, reading.refusal), (false, expected), "{body}");
    }
    assert!(
        !read(&AWS, 200, &[], b"<?xml version=\"1.0\"?>\n<Error><Code>InternalError</Code></Error>").success
    );
}

#[test]
fn a_compressed_error_is_read() {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    gzip.write_all(b"<Response><Code>Throttling</Code><RequestID>r-1</RequestID></Response>").unwrap();
    let reading = read(&AWS, 400, &[("content-encoding", "gzip")], &gzip.finish().unwrap());
    assert_eq!((reading.refusal, reading.request_id.as_deref()), (Some(Throttled), Some("r-1")));
}

#[test]
fn error_messages_are_sorted_without_the_gate() {
    let aws = |rest| format!("creating X: operation error EC2: CreateVpc, {rest}");
    let table = [
        (aws("https response error StatusCode: 400, RequestID: 1, api error VpcLimitExceeded: no"), true),
        (
            aws("https response error StatusCode: 403, RequestID: 1, api error UnauthorizedOperation: no"),
            true,
        ),
        (aws("https response error StatusCode: 400, RequestID: 1, api error Odd: Invalid thing"), false),
        (aws("https response error StatusCode: 409, RequestID: 1, EntityAlreadyExists: yes"), false),
        (aws("https response error StatusCode: 400, RequestID: , api error HoldfastGate: Invalid: x"), false),
        (aws("exceeded maximum number of attempts, 25, StatusCode: 400, api error Throttling: x"), false),
        (aws("https response error StatusCode: 0, RequestID: , request send failed: EOF"), false),
        (String::new(), false),
    ];
    for (message, expected) in table {
        assert_eq!(AWS.is_refusal_text(&message), expected, "{message}");
    }
    assert!(
        profile("google").is_refusal_text("Error creating Zone: googleapi: Error 403: accessNotConfigured")
    );
    assert!(
        profile("consul")
            .is_refusal_text("error creating: Unexpected response code: 403 (Permission denied)")
    );
    assert!(profile("openstack").is_refusal_text("when accessing [POST u], but got 409 instead: OverQuota"));
}

#[test]
fn a_mistyped_profile_is_rejected() {
    for yaml in ["read: []", "replies: {refusal: []}", "operation: {routes: {a: [GET]}}"] {
        assert!(serde_saphyr::from_str::<ApiProfile>(yaml).is_err(), "{yaml}");
    }
}

#[test]
fn a_deeply_nested_body_is_hashed_without_exhausting_the_stack() {
    let levels: [(&str, &[u8], &[u8]); 4] = [
        ("text/xml", b"<a>", b"</a>"),
        ("application/json", b"[", b"]"),
        ("application/cbor", b"\x9f", b"\xff"),
        (FORM, b"a.", b""),
    ];
    for (kind, open, close) in levels {
        let hash = |depth| aws_call(kind, &[open.repeat(depth), close.repeat(depth)].concat()).request;
        for depth in [90, 250, 100_000] {
            assert_ne!(hash(depth), hash(depth + 1), "{kind}");
        }
    }
}
