//! How AWS's protocols name an operation and word an error.

use serde_json::json;

use crate::proxy::{Backend, Call, CloudError, Reply};

/// How the name of an action that changes nothing starts.
const READS: [&str; 9] =
    ["Validate", "Describe", "Get", "List", "BatchGet", "Query", "Scan", "Search", "Lookup"];

pub(super) struct Protocol {
    pub moto: String,
}

impl Backend for Protocol {
    fn describe(&self, call: &mut Call) {
        let authorization = call.header("authorization").to_owned();
        let scope = authorization.split("Credential=").nth(1).unwrap_or_default();
        if let [key, _date, region, service, ..] = scope.split('/').collect::<Vec<_>>()[..] {
            (call.credential, call.region, call.service) = (key.into(), region.into(), service.into());
        }
        if let Some(role) = call.parameter("RoleArn").filter(|_| authorization.is_empty()) {
            call.credential = super::session_key(role.split(':').nth(4).unwrap_or_default());
        }
        let target = call.header("x-amz-target").rsplit_once('.').map(|(_, action)| action.to_owned());
        let in_path = call.path.split_once("/operation/").map(|(_, action)| action.to_owned());
        if let Some(action) = target.or(in_path).or_else(|| call.parameter("Action")) {
            call.write = !READS.iter().any(|verb| action.trim_start_matches("Admin").starts_with(verb));
            call.operation = action;
        } else if call.method == "POST" && call.service != "s3" && names_a_read(&call.path) {
            call.write = false;
        } else if call.service == "s3" {
            // S3 tells its operations on one bucket apart by a key of the query, such as `?tagging`.
            let mut keys = form_urlencoded::parse(call.query.as_bytes()).map(|(key, _)| key);
            if let Some(key) = keys.find(|key| key != "x-id") {
                call.operation = format!("{}?{key}", call.operation);
            }
        }
    }

    fn origin(&self, _: &Call) -> String {
        self.moto.clone()
    }

    fn error(&self, call: &Call, CloudError { status, code, message }: &CloudError) -> Reply {
        let escaped = message.replace('&', "&amp;").replace('<', "&lt;");
        let error = format!("<Error><Code>{code}</Code><Message>{escaped}</Message></Error>");
        let id = format!("{:032x}", fastrand::u128(..));
        let xml = |body: String| Reply::new(*status, "text/xml", body);
        let mut reply = match call.service.as_str() {
            "ec2" => xml(format!("<Response><Errors>{error}</Errors><RequestID>{id}</RequestID></Response>")),
            "s3" => xml(error),
            _ if speaks_xml(call) => {
                xml(format!("<ErrorResponse>{error}<RequestId>{id}</RequestId></ErrorResponse>"))
            }
            _ => Reply::json(*status, &json!({"__type": code, "message": message})),
        };
        reply
            .headers
            .extend(id.parse().ok().map(|id| (http::HeaderName::from_static("x-amzn-requestid"), id)));
        reply
    }

    fn empty(&self, call: &Call) -> Reply {
        if !speaks_xml(call) {
            return Reply::json(200, &json!({}));
        }
        let action = call.parameter("Action").unwrap_or_default();
        Reply::new(200, "text/xml", format!("<{action}Response><{action}Result/></{action}Response>"))
    }

    /// Each service has its own way to say it, so moto answers from an account that is always empty.
    fn not_found(&self, _: &Call) -> Option<Reply> {
        None
    }
}

/// Some REST APIs send their reads as POST, to paths such as `/get-group`, `/v1/describejobs` and `/filters/list`.
fn names_a_read(path: &str) -> bool {
    let last = path.rsplit('/').next().unwrap_or_default().to_lowercase();
    ["get", "list", "describe"].iter().any(|verb| last.starts_with(verb))
        || path.starts_with("/attached-policies/")
}

fn speaks_xml(call: &Call) -> bool {
    call.parameter("Action").is_some() || ["s3", "route53", "cloudfront"].contains(&call.service.as_str())
}
