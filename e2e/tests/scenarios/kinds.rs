//! Recovery that is derived from schemas and replies.

use holdfast_e2e::{cluster::Event, prelude::*};

scenarios![
    a_kind_with_no_key_is_found_by_the_id_in_its_reply,
    a_reply_that_names_another_resource_adopts_nothing,
    a_list_finds_ours_among_its_siblings,
    a_setting_is_applied_though_it_reads_as_present,
];

const AUTHORIZER: Kind = Kind::new("aws_api_gateway_authorizer", "apigateway", "Authorizer");
const RESOURCE: Kind = Kind::new("aws_api_gateway_resource", "apigateway", "Resource");
const ATTACHMENT: Kind = Kind::new("aws_iam_policy_attachment", "iam", "PolicyAttachment");

const CHECKER: &str = "arn:aws:apigateway:us-east-1:lambda:path/2015-03-31/functions/checker/invocations";

/// A REST API that somebody else made.
struct RestApi<'a> {
    aws: &'a Account<Aws>,
    id: String,
    root: String,
}

impl<'a> RestApi<'a> {
    async fn new(aws: &'a Account<Aws>) -> Result<Self> {
        let api = aws.call("apigateway", "CreateRestApi", json!({"name": "shop"})).await?;
        Ok(Self { aws, id: text(&api["id"])?, root: text(&api["rootResourceId"])? })
    }

    async fn call(&self, operation: &str, mut input: Value) -> Result<Value> {
        input["restApiId"] = json!(self.id);
        self.aws.call("apigateway", operation, input).await
    }

    async fn ids(&self, listing: &str) -> Result<Vec<String>> {
        let items = self.call(listing, json!({})).await?["items"].take();
        items.as_array().into_iter().flatten().map(|it| text(&it["id"])).collect()
    }

    /// Kills the operator when the cloud has answered an authorizer's create, and the provider has not.
    async fn interrupted_authorizer(&self, s: &Private) -> Result<Object> {
        let read_back = self.aws.on("GET /restapis/*/authorizers/*").once().hold();
        let authorizer = self
            .aws
            .create(
                AUTHORIZER,
                "ours",
                json!({"restApiId": self.id, "name": "ours", "authorizerUri": CHECKER}),
            )
            .await?;
        read_back.hit().await?;
        s.operator().restart().await?;
        Ok(authorizer)
    }
}

fn text(value: &Value) -> Result<String> {
    value.as_str().map(Into::into).context("the cloud's answer lacks an id")
}

async fn a_kind_with_no_key_is_found_by_the_id_in_its_reply(s: Private) -> Result<()> {
    let aws = s.aws().await?;
    let api = RestApi::new(&aws).await?;
    let authorizer = api.interrupted_authorizer(&s).await?;

    let seen = authorizer.ready().await?;
    assert!(seen.is("Tainted=False/Resumed"), "{seen}");
    let is_found = |it: &Event| it.message == "a search found what the create made";
    eventually("it says how", async || Ok(authorizer.events().await?.iter().any(is_found).then_some(())))
        .await?;
    assert_eq!(api.ids("GetAuthorizers").await?, [seen.external_name()]);
    assert_eq!(aws.writes().len(), 1);
    Ok(())
}

async fn a_reply_that_names_another_resource_adopts_nothing(s: Private) -> Result<()> {
    let aws = s.aws().await?;
    aws.configure(json!({"settleWindow": "5s"})).await?;
    let api = RestApi::new(&aws).await?;
    let theirs = text(
        &api.call("CreateAuthorizer", json!({"name": "theirs", "type": "TOKEN", "authorizerUri": CHECKER}))
            .await?["id"],
    )?;
    let misleading = format!(r#""id": "lagging", "sourceId": "{theirs}", "hidden":"#);
    aws.on("POST /restapis/*/authorizers").once().replace(r#""id":"#, &misleading);
    let authorizer = api.interrupted_authorizer(&s).await?;

    let stalled = authorizer.stalled("CreateOutcomeUnknown").await?;
    assert!(aws.sent(&format!("GET /restapis/*/authorizers/{theirs}")) > 0);
    assert_eq!((stalled.external_name(), aws.writes().len()), ("lagging", 1));
    Ok(())
}

async fn a_list_finds_ours_among_its_siblings(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let api = RestApi::new(&aws).await?;
    api.call("CreateResource", json!({"parentId": api.root, "pathPart": "theirs"})).await?;
    let before = api.ids("GetResources").await?;
    let at = |path: &str| json!({"restApiId": api.id, "parentId": api.root, "pathPart": path});
    aws.on_writes().once().lose_reply(Loss::Reset);

    let ours = aws.create(RESOURCE, "ours", at("ours")).await?.ready().await?;
    aws.create(RESOURCE, "theirs", at("theirs")).await?.stalled("AlreadyExists").await?;

    let mut made = api.ids("GetResources").await?;
    made.retain(|id| !before.contains(id));
    assert_eq!(made, [ours.external_name()]);
    assert_eq!(aws.writes().len(), 1);
    Ok(())
}

/// A policy's list of holders can be read before the create and after the delete.
async fn a_setting_is_applied_though_it_reads_as_present(s: Scenario) -> Result<()> {
    let aws = s.aws().await?;
    let document = json!({"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "s3:*", "Resource": "*"}]});
    let policy = json!({"PolicyName": "storage", "PolicyDocument": document.to_string()});
    let arn = text(&aws.call("iam", "CreatePolicy", policy).await?["Policy"]["Arn"])?;
    aws.call("iam", "CreateGroup", json!({"GroupName": "team"})).await?;

    let attachment =
        aws.create(ATTACHMENT, "team", json!({"name": "team", "policyArn": arn, "groups": ["team"]})).await?;
    attachment.ready().await?;
    attachment.delete().await?;
    assert_eq!(aws.writes(), ["AttachGroupPolicy", "DetachGroupPolicy"]);
    Ok(())
}
