//! Upjet's ways to sign in to Azure, and those of them that a tenant may use.

use axum::{Router, extract::RawQuery, routing::get};
use holdfast_e2e::{host::Run, prelude::*};

use super::address;

scenarios![a_config_signs_in_with_a_secret_a_workload_identity_or_a_managed_identity];

const CLIENT: &str = "99999999-0000-4000-8000-000000000000";
const SIGN_IN: &str = "POST */oauth2/v2.0/token";

async fn a_config_signs_in_with_a_secret_a_workload_identity_or_a_managed_identity(s: Private) -> Result<()> {
    let (azure, token_file) = (s.tenant::<Azure>().await?, Run::current()?.folder("identity")?.join("token"));
    std::fs::write(&token_file, "the-pods-token")?;
    s.operator()
        .env("AZURE_FEDERATED_TOKEN_FILE", &token_file.to_string_lossy())
        .env("AZURE_CLIENT_ID", CLIENT);
    s.operator().env("AZURE_TENANT_ID", azure::TENANT_ID).restart().await?;
    let provider = s.serve_only::<Azure>(&[azure::PUBLIC_IP.terraform_type]).await?;
    provider
        .patch(json!({"spec": {"scopes": ["Cluster", "Namespaced"], "tenantEndpoints": ["*.azure.test"]}}))
        .await?;
    provider.wait_until("serves both scopes", |it| it.is_current() && it.is("Ready")).await?;

    let principal = json!({"clientId": CLIENT, "clientSecret": "hunter2", "tenantId": azure::TENANT_ID, "subscriptionId": "other", "galleryEndpointUrl": "x"});
    s.cluster().secret("principal", json!({"json": principal.to_string()})).await?;
    let from_secret = json!({"source": "Secret", "secretRef": {"namespace": NAMESPACE, "name": "principal", "key": "json"}});
    let config = async |group: &str, name: &str, mut spec: Value| {
        (spec["subscriptionID"], spec["config"]["metadataHost"]) =
            (json!(azure.subscription_id()), json!(azure.host("arm")));
        let namespace = group.contains(".m.").then_some(NAMESPACE);
        let metadata = json!({"name": name, "namespace": namespace});
        s.apply(&json!({"apiVersion": format!("{group}/v1beta1"), "kind": "ProviderConfig", "metadata": metadata, "spec": spec})).await
    };
    let signed_in_with = |name: &str, value: &str| {
        azure.calls(SIGN_IN).iter().any(|it| it.parameter(name).as_deref() == Some(value))
    };

    let seen =
        config("azure.holdfast.dev", "secret", json!({"credentials": from_secret})).await?.ready().await?;
    assert_eq!(seen.at("/status/account"), &json!(azure.subscription_id()));
    assert!(signed_in_with("client_secret", "hunter2"));

    config("azure.holdfast.dev", "workload", json!({"credentials": {"source": "OIDCTokenFile"}}))
        .await?
        .ready()
        .await?;
    assert!(signed_in_with("client_assertion", "the-pods-token"));

    let (endpoint, mut asked) = identity_service(&azure).await?;
    let managed = json!({"credentials": {"source": "UserAssignedManagedIdentity"}, "clientID": CLIENT, "msiEndpoint": endpoint});
    config("azure.holdfast.dev", "managed", managed).await?.ready().await?;
    assert!(asked.recv().await.is_some_and(|query| query.contains(CLIENT)));

    for (name, spec, field) in [
        ("workload", json!({"credentials": {"source": "OIDCTokenFile"}}), "spec.credentials.source"),
        ("node", json!({"credentials": from_secret, "config": {"useMsi": true}}), "spec.config.useMsi"),
        ("file", json!({"credentials": from_secret, "oidcTokenFilePath": token_file}), "oidcTokenFilePath"),
        ("nothing", json!({}), "must bring its own credentials"),
    ] {
        assert!(!config("azure.m.holdfast.dev", name, spec).await?.says(field).await?.is("Ready"));
    }
    config("azure.m.holdfast.dev", "own", json!({"credentials": from_secret})).await?;
    let spec =
        json!({"providerConfigRef": {"kind": "ProviderConfig", "name": "own"}, "forProvider": address()});
    let metadata = json!({"name": "web", "namespace": NAMESPACE});
    let manifest = json!({"apiVersion": "network.azure.m.holdfast.dev/v1beta1", "kind": "PublicIP", "metadata": metadata, "spec": spec});
    s.apply(&manifest).await?.ready().await?;
    assert_eq!(azure.count(azure::PUBLIC_IP).await?, 1);
    Ok(())
}

/// A node's identity service, on loopback. Returns its address, and the query of each request to it.
async fn identity_service(azure: &Azure) -> Result<(String, tokio::sync::mpsc::UnboundedReceiver<String>)> {
    let issued = azure.calls(SIGN_IN).pop().and_then(|call| call.reply).context("nobody has signed in")?;
    let token = serde_json::from_slice::<Value>(&issued.body)?["access_token"].take();
    let (sender, asked) = tokio::sync::mpsc::unbounded_channel();
    let issue = move |RawQuery(query): RawQuery| async move {
        sender.send(query.unwrap_or_default()).ok();
        json!({"access_token": token, "token_type": "Bearer", "expires_in": "86400"}).to_string()
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
    let endpoint = format!("http://{}/token", listener.local_addr()?);
    tokio::spawn(async { axum::serve(listener, Router::new().route("/token", get(issue))).await });
    Ok((endpoint, asked))
}
