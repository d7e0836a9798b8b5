use serde_json::json;

use super::*;
use crate::schema::Type;

fn settings(provider: &str, spec: Json, text: &str) -> Result<Json, String> {
    let object =
        |names: &[&str]| json!(["object", names.iter().map(|name| (*name, "string")).collect::<Json>()]);
    let mut ty = object(&[
        "access_key",
        "secret_key",
        "token",
        "skip_metadata_api_check",
        "skip_credentials_validation",
        "skip_region_validation",
        "skip_requesting_account_id",
        "s3_use_path_style",
        "project",
        "credentials",
        "access_token",
        "auth_url",
        "client_id",
        "client_secret",
        "subscription_id",
        "region",
    ]);
    ty[1]["assume_role"] = json!(["list", object(&[])]);
    ty[1]["endpoints"] = json!(["set", object(&["ec2", "sts"])]);
    let credentials = Catalog::of(provider).unwrap().credentials(&spec)?;
    Ok(credentials.settings(text, &Type::from_json(&ty).unwrap())?.to_manifest())
}

fn from(source: &str) -> Json {
    json!({"credentials": {"source": source, "secretRef": {"namespace": "n", "name": "s", "key": "k"}}})
}

#[test]
fn only_the_default_profile_of_an_aws_credentials_file_counts() {
    let file = "\u{feff}[other]\r\naws_session_token=no\r\n[default]\r\n# ours\r\nAWS_ACCESS_KEY_ID = id\r\n\
                aws_secret_access_key=a=b\r\n[last]\r\naws_session_token = no\r\n";
    assert_eq!(settings("aws", from("Secret"), file), Ok(json!({"access_key": "id", "secret_key": "a=b"})));
    let error = settings("aws", from("Secret"), "[other]\naws_access_key_id=hunter2").unwrap_err();
    assert!(
        error.starts_with("spec.credentials.secretRef: it must hold a [default]")
            && !error.contains("hunter2")
    );
}

#[test]
fn an_aws_credentials_file_reads_the_same_however_it_was_saved() {
    let clean = "[default]\naws_access_key_id = id\naws_secret_access_key = a/b+c=\n";
    for file in [
        clean.to_owned(),
        clean.trim_end().to_owned(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace('\n', " \n\t# a = b\n  ; c\n\n  "),
        clean.replace('\n', " # ours\n"),
        clean.replace('\n', "\nstray text\n"),
        clean.replace("default", "DEFAULT").replace("= id", "= \"id\""),
        format!("[other]\nprocess = \"C:\\x\n{clean}aws_session_token =\n"),
    ] {
        let expected = json!({"access_key": "id", "secret_key": "a/b+c="});
        assert_eq!(settings("aws", from("Secret"), &file), Ok(expected), "{file:?}");
    }
}

#[test]
fn the_keys_in_a_file_are_masked_with_or_without_a_byte_order_mark() {
    for (provider, file) in [
        ("aws", "[default]\naws_access_key_id=id\naws_secret_access_key=hunter2"),
        ("openstack", r#"{"auth_url": "u", "password": "hunter2"}"#),
    ] {
        let credentials = Catalog::of(provider).unwrap().credentials(&from("Secret")).unwrap();
        for tag in ["", "\u{feff}"] {
            let secrets = credentials.secrets(&format!("{tag}{file}"));
            assert!(secrets.items().contains(&"hunter2".into()), "{provider} {tag:?}");
        }
    }
}

#[test]
fn an_aws_endpoint_takes_sts_with_it_and_names_a_service_that_does_not_exist() {
    let with =
        |services| json!({"endpoint": {"url": {"type": "Static", "static": "u"}, "services": services}});
    assert_eq!(
        settings("aws", with(json!(["ec2"])), ""),
        Ok(json!({"endpoints": [{"ec2": "u", "sts": "u"}]}))
    );
    assert!(settings("aws", with(json!(["ec3"])), "").unwrap_err().ends_with("named ec3"));
    assert!(settings("aws", with(json!([])), "").unwrap_err().starts_with("spec.endpoint.services"));
}

#[test]
fn what_only_upjet_can_do_is_refused_by_name() {
    let url = json!({"type": "Dynamic", "dynamic": {"protocol": "https", "host": "cloud.test"}});
    for (provider, spec, field) in [
        ("aws", from("Upbound"), "spec.credentials.source: Upbound"),
        ("google", from("Upbound"), "spec.credentials.source: Upbound"),
        ("aws", json!({"endpoint": {"url": url}}), "spec.endpoint.url.type: Dynamic"),
    ] {
        assert!(settings(provider, spec, "").unwrap_err().starts_with(field));
    }
}

#[test]
fn google_takes_a_key_or_a_token_but_never_a_path() {
    let mut spec = from("Secret");
    spec["projectID"] = json!("p");
    assert_eq!(settings("google", spec.clone(), "{}"), Ok(json!({"project": "p", "credentials": "{}"})));
    assert!(settings("google", spec, "/etc/passwd").is_err());
    assert_eq!(settings("google", from("AccessToken"), "t\n"), Ok(json!({"access_token": "t"})));
}

#[test]
fn azure_takes_a_service_principal_whose_ids_the_spec_overrides() {
    let mut spec = from("Secret");
    spec["subscriptionID"] = json!("ours");
    let principal =
        r#"{"clientId": "c", "clientSecret": "s", "subscriptionId": "other", "galleryEndpointUrl": "u"}"#;
    for text in [principal.to_owned(), format!("\u{feff}[{principal}, {{}}]\r\n")] {
        let expected = json!({"client_id": "c", "client_secret": "s", "subscription_id": "ours"});
        assert_eq!(settings("azurerm", spec.clone(), &text), Ok(expected));
    }
    let error = settings("azurerm", spec, r#"{"appId": "c", "password": "hunter2"}"#).unwrap_err();
    assert!(error.contains("must hold a JSON object with subscriptionId") && !error.contains("hunter2"));
    assert!(
        settings("azurerm", from("UserAssignedManagedIdentity"), "")
            .unwrap_err()
            .starts_with("spec.clientID")
    );
}

#[test]
fn openstack_takes_the_providers_own_settings() {
    assert_eq!(
        settings("openstack", from("Secret"), r#"{"auth_url": "u", "region": ""}"#),
        Ok(json!({"auth_url": "u"}))
    );
    assert!(
        settings("openstack", from("Secret"), r#"{"auth_uri": "u"}"#)
            .unwrap_err()
            .ends_with("named auth_uri")
    );
}

#[test]
fn whatever_is_the_operators_own_is_marked_ambient() {
    let token =
        |config| json!({"source": "WebIdentity", "webIdentity": {"roleARN": "r", "tokenConfig": config}});
    for (provider, credentials, ambient) in [
        ("aws", json!({"source": "IRSA"}), true),
        ("aws", json!({"source": "PodIdentity"}), true),
        ("aws", token(Json::Null), true),
        ("aws", token(json!({"source": "Filesystem", "fs": {"path": "/t"}})), true),
        ("aws", token(json!({"source": "Secret", "secretRef": {"name": "s", "key": "k"}})), false),
        ("google", json!({"source": "InjectedIdentity"}), true),
        (
            "google",
            json!({"source": "ImpersonateServiceAccount", "impersonateServiceAccount": {"name": "a"}}),
            true,
        ),
        ("google", json!({"source": "Environment", "env": {"name": "V"}}), true),
        ("openstack", json!({"source": "Filesystem", "fs": {"path": "/f"}}), true),
    ] {
        let read = Catalog::of(provider).unwrap().credentials(&json!({"credentials": credentials})).unwrap();
        assert_eq!(read.ambient.is_some(), ambient, "{credentials}");
    }
}
