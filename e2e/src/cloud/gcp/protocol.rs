//! Who is calling Google, whether they ask for a change, and how Google words an error.

use serde_json::json;

use crate::proxy::{Backend, Call, CloudError, Reply};

/// Reads that Google takes as a POST.
const POSTED_READS: &str =
    "*:getIamPolicy|*:testIamPermissions|*/testIamPermissions|*:search|*/list*Instances|*/operations/*wait";

pub(super) struct Protocol {
    pub fake: String,
}

impl Backend for Protocol {
    /// Hosts are `SERVICE.gcp.test`, and a regional one may have `REGION-` before that.
    fn describe(&self, call: &mut Call) {
        let label = call.host.split('.').next().unwrap_or_default();
        call.service = label.rsplit('-').next().unwrap_or_default().to_owned();
        call.credential = call.header("authorization").trim_start_matches("Bearer ").to_owned();
        call.write &= !call.is(POSTED_READS);
    }

    fn origin(&self, call: &Call) -> String {
        format!("{}/{}", self.fake, call.host)
    }

    fn error(&self, _: &Call, CloudError { status, code, message }: &CloudError) -> Reply {
        let domain = if code == "accessNotConfigured" { "usageLimits" } else { "global" };
        let errors = json!([{"message": message, "domain": domain, "reason": code}]);
        Reply::json(*status, &json!({"error": {"code": status, "message": message, "errors": errors}}))
    }

    fn not_found(&self, call: &Call) -> Option<Reply> {
        let message = format!("The resource '{}' was not found", call.path);
        Some(self.error(call, &CloudError::new(404, "notFound", &message)))
    }
}
