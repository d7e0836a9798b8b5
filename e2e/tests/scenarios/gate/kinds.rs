//! The evidence for the `replay` and `find` entries in `catalog/aws/provider.yaml`, but for RDS and Route 53.

use std::collections::BTreeSet;

use holdfast_e2e::prelude::*;

use super::{delete_found, ends, holds, network, patient, state};

scenarios![each_kind_resumes_after_a_kill, each_kind_is_found_after_a_lost_reply];

/// One object, and the request that creates its resource.
struct Sample {
    kind: Kind,
    creating: String,
    spec: Value,
    /// The resources of this kind that were made at the console.
    others: Vec<String>,
}

impl Sample {
    async fn apply(&self, s: &Scenario, aws: &Account<Aws>) -> Result<Object> {
        let secret =
            json!({"namespace": NAMESPACE, "name": s.name(&self.kind.terraform_type.replace('_', "-"))});
        let spec = json!({"forProvider": self.spec, "writeConnectionSecretToRef": secret});
        aws.create_with(self.kind, "sample", json!({"spec": spec})).await
    }

    /// The resources of this kind that the operator has made.
    async fn made(&self, aws: &Aws) -> Result<BTreeSet<String>> {
        Ok(aws.ids(self.kind).await?.into_iter().filter(|id| !self.others.contains(id)).collect())
    }

    async fn was_made_once(&self, aws: &Aws) -> Result<()> {
        let (sent, made) = (aws.sent(&self.creating), self.made(aws).await?);
        ensure!(sent == 1 && made.len() == 1, "{} was sent {sent} times, and made {made:?}", self.creating);
        Ok(())
    }
}

fn policy_document() -> String {
    let statement = json!({"Effect": "Allow", "Action": "s3:GetObject", "Resource": "*"});
    json!({"Version": "2012-10-17", "Statement": [statement]}).to_string()
}

pub fn trust_document() -> String {
    let statement =
        json!({"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": "ec2.amazonaws.com"}});
    json!({"Version": "2012-10-17", "Statement": [statement]}).to_string()
}

/// What the samples hang on is made at the console, so that they can all be created at once.
async fn samples(s: &Scenario, aws: &Aws) -> Result<Vec<Sample>> {
    let vpc = network(aws).await?;
    let group = json!({"GroupName": "base", "Description": "base", "VpcId": vpc});
    let group = aws.call("ec2", "CreateSecurityGroup", group).await?["GroupId"].take();
    let policy = json!({"PolicyName": "base", "PolicyDocument": policy_document()});
    let policy = aws.call("iam", "CreatePolicy", policy).await?["Policy"]["Arn"].take();
    aws.call("iam", "CreateRole", json!({"RoleName": "base", "AssumeRolePolicyDocument": trust_document()}))
        .await?;
    aws.call("iam", "CreateUser", json!({"UserName": "base"})).await?;
    let dimension = "dynamodb:table:ReadCapacityUnits";
    let target = json!({
        "ServiceNamespace": "dynamodb", "ResourceId": "table/base", "ScalableDimension": dimension,
        "MinCapacity": 1, "MaxCapacity": 9,
    });
    aws.call("application-autoscaling", "RegisterScalableTarget", target).await?;

    let rule = json!({
        "securityGroupId": group, "type": "ingress", "protocol": "tcp", "fromPort": 443, "toPort": 443,
        "cidrBlocks": ["10.0.0.0/8"],
    });
    let table = json!({"billingMode": "PAY_PER_REQUEST", "hashKey": "id", "attribute": [{"name": "id", "type": "S"}]});
    let target = json!({
        "serviceNamespace": "dynamodb", "resourceId": "table/other", "scalableDimension": dimension,
        "minCapacity": 1, "maxCapacity": 9,
    });
    let metric = json!({"predefinedMetricType": "DynamoDBReadCapacityUtilization"});
    let scaling = json!({
        "serviceNamespace": "dynamodb", "resourceId": "table/base", "scalableDimension": dimension,
        "policyType": "TargetTrackingScaling",
        "targetTrackingScalingPolicyConfiguration": {"targetValue": 70, "predefinedMetricSpecification": metric},
    });
    let mut samples = Vec::new();
    for (kind, creating, spec) in [
        (aws::VPC, "CreateVpc", json!({"cidrBlock": "10.0.0.0/16", "enableDnsHostnames": true})),
        (aws::SUBNET, "CreateSubnet", json!({"vpcId": vpc, "cidrBlock": "10.9.1.0/24"})),
        (aws::SECURITY_GROUP, "CreateSecurityGroup", json!({"vpcId": vpc})),
        (aws::SECURITY_GROUP_RULE, "AuthorizeSecurityGroupIngress", rule),
        (aws::IAM_ROLE, "CreateRole", json!({"assumeRolePolicy": trust_document()})),
        (aws::IAM_POLICY, "CreatePolicy", json!({"policy": policy_document()})),
        (aws::IAM_ROLE_POLICY_ATTACHMENT, "AttachRolePolicy", json!({"role": "base", "policyArn": policy})),
        (aws::IAM_GROUP, "CreateGroup", json!({})),
        (aws::IAM_ACCESS_KEY, "CreateAccessKey", json!({"user": "base"})),
        (aws::DYNAMODB_TABLE, "CreateTable", table),
        (aws::SCALING_TARGET, "RegisterScalableTarget", target),
        (aws::SCALING_POLICY, "PutScalingPolicy", scaling),
        (aws::KMS_KEY, "CreateKey", json!({})),
        (aws::S3_BUCKET, &format!("PUT /{}", s.name("sample")), json!({})),
        (aws::SNS_TOPIC, "CreateTopic", json!({"displayName": "Sample"})),
    ] {
        samples.push(Sample { kind, creating: creating.to_owned(), spec, others: aws.ids(kind).await? });
    }
    Ok(samples)
}

/// The operator dies when every journal has the creating write's reply, and no provider has got any further.
async fn each_kind_resumes_after_a_kill(s: Private) -> Result<()> {
    let aws = patient(&s).await?;
    let samples = samples(&s, &aws).await?;
    aws.configure(json!({"maxConcurrentOperations": samples.len()})).await?;
    let replies = aws.on_writes().hold_reply();
    let saves = s.api_server().on_writes().when(state::saves_the_creating_reply).hold_reply();
    let mut objects = Vec::new();
    for sample in &samples {
        objects.push(sample.apply(&s, &aws).await?);
    }
    holds(&replies, samples.len()).await?;
    // Some kinds are given the reply before it is saved.
    let later = aws.on("*").hold();
    replies.release();
    saves.hit_times(samples.len()).await?;
    s.operator().kill().await?;
    later.discard();
    saves.discard();
    // With no polls, the read behind Ready and the plan behind UpToDate are the ones that follow the resume.
    s.operator().flag("--poll", "1h").start().await?;

    for (sample, object) in samples.iter().zip(&objects) {
        assert!(ends(object, Some("Resumed")).await?.is("UpToDate"), "{object}");
        sample.was_made_once(&aws).await?;
    }
    assert_eq!(aws.sent("Delete*|DELETE *|Deregister*|Detach*|ScheduleKeyDeletion"), 0);
    // The provider looks for the bucket first, and would have stopped if the replay had shown it.
    assert!(aws.calls(&format!("HEAD /{}", s.name("sample"))).iter().any(super::is_of_a_create));
    the_access_keys_secret_is_published(&s, &aws).await
}

/// AWS gives the secret only in the reply to the creating write.
async fn the_access_keys_secret_is_published(s: &Private, aws: &Aws) -> Result<()> {
    let secret = s.cluster().object("v1", "Secret", Some(NAMESPACE), &s.name("aws-iam-access-key")).await?;
    let secret = secret.wait_until("has a password", |seen| seen.at("/data/password").is_string()).await?;
    let password: k8s_openapi::ByteString = serde_json::from_value(secret.at("/data/password").clone())?;
    let password = String::from_utf8(password.0)?;
    let reply = aws.calls("CreateAccessKey").remove(0).reply.context("no reply")?;
    assert!(reply.text().contains(&format!("<SecretAccessKey>{password}</SecretAccessKey>")));
    assert!(!s.operator_log()?.contains(&password));
    Ok(())
}

async fn each_kind_is_found_after_a_lost_reply(s: Scenario) -> Result<()> {
    let aws = patient(&s).await?;
    let samples = samples(&s, &aws).await?;
    let mut objects = Vec::new();
    for sample in &samples {
        aws.on(&sample.creating).once().lose_reply(Loss::Reset);
        objects.push(sample.apply(&s, &aws).await?);
    }
    let mut found = Vec::new();
    for (sample, object) in samples.iter().zip(objects) {
        match sample.kind {
            aws::IAM_ACCESS_KEY => object.stalled("CreateOutcomeUnknown").await?,
            aws::DYNAMODB_TABLE => ends(&object, Some("RepairedUnverified")).await?,
            _ => ends(&object, Some("Repaired")).await?,
        };
        sample.was_made_once(&aws).await?;
        found.extend((sample.kind != aws::IAM_ACCESS_KEY).then_some(object));
    }
    // A delete shows that what each object found is what it made.
    delete_found(&aws, &found).await?;
    for sample in samples.iter().filter(|sample| sample.kind != aws::IAM_ACCESS_KEY) {
        assert_eq!(aws.ids(sample.kind).await?, sample.others, "{}", sample.kind.terraform_type);
    }
    Ok(())
}
