//! Who is calling Azure, whether they ask for a change, and how Azure words an error.

use serde_json::json;

use crate::proxy::{Backend, Call, CloudError, Reply};

/// Reads that Azure takes as a POST.
const POSTED_READS: &str =
    "POST */list*|POST */get*|POST */sharedKeys|POST */checkNameAvailability|POST */token";

pub(super) struct Protocol {
    pub fake: String,
}

impl Backend for Protocol {
    /// Hosts end in `SERVICE.SUBSCRIPTION.azure.test`.
    fn describe(&self, call: &mut Call) {
        let mut labels = call.host.rsplit('.').skip(2).map(str::to_owned);
        (call.credential, call.service) =
            (labels.next().unwrap_or_default(), labels.next().unwrap_or_default());
        // A vault's client sends its first request with no token, to learn where to sign in.
        call.write &= !call.is(POSTED_READS) && !call.header("authorization").is_empty();
    }

    fn origin(&self, call: &Call) -> String {
        format!("{}/{}", self.fake, call.host)
    }

    fn error(&self, _: &Call, CloudError { status, code, message }: &CloudError) -> Reply {
        let mut reply = Reply::json(*status, &json!({"error": {"code": code, "message": message}}));
        reply.headers.insert("retry-after", 1.into());
        reply
    }
}
