//! Values that objects write to ConfigMaps and Secrets.

use holdfast_e2e::prelude::*;

use super::{has, unpolled};

scenarios![objects_share_a_config_map_and_secrets_go_only_to_secrets];

fn output(sort: &str, name: &str, key: &str, expression: &str) -> Value {
    json!({sort: {"namespace": NAMESPACE, "name": name, "key": key, "labels": {"app": "shop"}}, "expression": expression})
}

async fn objects_share_a_config_map_and_secrets_go_only_to_secrets(s: Scenario) -> Result<()> {
    let (aws, name, theirs) = (s.aws().await?, s.name("app"), s.name("theirs"));
    let metadata = json!({"namespace": NAMESPACE, "name": theirs});
    let foreign =
        json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": {"MODE": "fast"}});
    let (foreign, app) =
        (s.apply(&foreign).await?, s.cluster().object("v1", "ConfigMap", Some(NAMESPACE), &name).await?);
    let arn = |name: &str, key: &str| output("configMap", name, key, "self.status.atProvider.arn");
    let user = async |name, outputs: Value| {
        aws.create_with(aws::IAM_USER, name, unpolled(json!({"forProvider": {}, "outputs": outputs}))).await
    };
    let a = user("a", json!([arn(&name, "A"), arn(&name, "OLD"), arn(&theirs, "A")])).await?;
    let b = user("b", json!([arn(&name, "B")])).await?;
    let (a_arn, b_arn) =
        (a.ready().await?.at_provider("arn").clone(), b.ready().await?.at_provider("arn").clone());
    let seen = app.get().await?;
    assert_eq!(*seen.at("/data"), json!({"A": a_arn, "OLD": a_arn, "B": b_arn}));
    assert_eq!(*seen.at("/metadata/labels/app"), "shop");

    app.patch(json!({"data": {"B": "edited"}})).await?;
    has(&app, "/data/B", b_arn.clone()).await?;

    user("b", json!([arn(&theirs, "MODE"), arn(&name, "B")]))
        .await?
        .says("key MODE is somebody else's")
        .await?;
    let refused =
        user("b", json!([arn(&name, "OLD"), arn(&name, "B")])).await?.says("writes key OLD").await?;
    assert!(refused.says(a.name()) && refused.is("Stalled=True/InvalidSpec"), "{refused}");
    assert_eq!(*app.get().await?.at("/data/OLD"), a_arn);
    user("a", json!([arn(&name, "A"), arn(&theirs, "A")])).await?;
    has(&app, "/data/OLD", b_arn.clone()).await?;
    b.ready().await?;

    secrets_go_only_to_secrets(&s, &aws, &b, &app).await?;

    let empty = json!({"namespace": NAMESPACE, "name": s.name("empty")});
    b.patch(json!({"spec": {"writeConnectionSecretToRef": empty}})).await?;
    assert!(b.wait("ConnectionDetails=False/Empty").await?.says("spec.outputs"));
    b.event("EmptyConnectionSecret").await?;

    a.delete().await?;
    has(&app, "/data", json!({"OLD": b_arn, "B": b_arn})).await?;
    let left = has(&foreign, "/data", json!({"MODE": "fast"})).await?;
    assert!(left.at("/metadata/labels").is_null(), "{left}");
    b.patch(json!({"spec": {"outputs": null}})).await?;
    app.gone().await
}

async fn secrets_go_only_to_secrets(
    s: &Scenario,
    aws: &Account<Aws>,
    user: &Object,
    app: &Object,
) -> Result<()> {
    s.cluster().secret(&s.name("db"), json!({"password": "planted p@ss"})).await?;
    let secret = s.cluster().object("v1", "Secret", Some(NAMESPACE), app.name()).await?;
    let url =
        "'postgres://app:%s@db/%s'.format([urlEncode(inputs.db.data.password), self.status.atProvider.id])";
    let key = async |more: &[Value]| {
        let outputs = [
            output("secret", app.name(), "DATABASE_URL", url),
            output("secret", app.name(), "ATTRIBUTE", "self.status.atProvider.secret"),
            output("secret", app.name(), "DETAIL", "self.connection.password"),
        ];
        let outputs = [&outputs, more].concat();
        let db = json!({"apiVersion": "v1", "kind": "Secret", "namespace": NAMESPACE, "name": s.name("db")});
        let spec =
            json!({"forProvider": {"userRef": user.reference()}, "inputs": {"db": db}, "outputs": outputs});
        aws.create_with(aws::IAM_ACCESS_KEY, "key", unpolled(spec)).await
    };
    let object = key(&[]).await?;
    let (id, seen) = (object.ready().await?.external_name().to_owned(), secret.get().await?);
    let made = seen.secret_text("ATTRIBUTE");
    assert!(made.len() >= 20 && made == seen.secret_text("DETAIL"));
    assert_eq!(seen.secret_text("DATABASE_URL"), format!("postgres://app:planted%20p%40ss@db/{id}"));
    s.cluster().secret(&s.name("db"), json!({"password": "planted-anew"})).await?;
    secret
        .wait_until("has the new password", |it| it.secret_text("DATABASE_URL").contains("planted-anew"))
        .await?;

    let mut shown = String::new();
    for (sort, expression, complaint) in [
        (
            "configMap",
            "self.status.atProvider.secret",
            "atProvider.secret is secret, and can go only to a Secret",
        ),
        ("configMap", "self.connection.password", "self.connection is secret"),
        ("configMap", url, "inputs.db is secret"),
        ("secret", "self.spec[inputs.db.data.password]", "a map lacks the key"),
    ] {
        shown += &key(&[output(sort, app.name(), "LEAK", expression)])
            .await?
            .says(complaint)
            .await?
            .at("")
            .to_string();
    }
    key(&[output("configMap", app.name(), "ALL", "toJson([self, inputs])")]).await?.ready().await?;
    let all = app.get().await?;
    assert!(all.at("/data/ALL").to_string().contains(&id) && all.at("/data/LEAK").is_null(), "{all}");
    shown += &format!("{}{:?}{}", all.at(""), object.events().await?, s.operator_log()?);
    assert!(!shown.contains("planted-anew") && !shown.contains(&made));

    object.delete().await?;
    secret.gone().await
}
