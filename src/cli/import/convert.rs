//! Each instance becomes an [`Adoptee`] on its own. Then all are named, and written with references to each other.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde_json::Value as Json;
use wildmatch::WildMatch;

use super::{
    address::{NameRequest, names},
    adoptee::Adoptee,
    findings::{Findings, Severity},
    inline,
    links::Links,
    manifest::{Names, Writer},
    options::Options,
    provider::Providers,
    state::{Instance, State, Status},
};

/// What a state turned into.
#[derive(Default)]
pub struct Conversion {
    /// The managed resources, which hold no secret.
    pub objects: Vec<Json>,
    /// The Secrets that they refer to.
    pub secrets: Vec<Json>,
    /// All that is in neither.
    pub findings: Findings,
}

/// Converts a state. `progress` is called once for each of its objects.
pub async fn convert(
    state: &State,
    providers: &mut Providers,
    options: &Options,
    progress: impl Fn(),
) -> Result<Conversion, String> {
    options.check_configs(state)?;
    let mut conversion = Conversion::default();
    let findings = &mut conversion.findings;
    let own = adopt(&state.instances, providers, options, findings, progress).await;
    let items = inline::instances(&own, providers, options.scope(), findings);
    let mut adoptees = own;
    adoptees.extend(adopt(&items, providers, options, findings, || ()).await);
    let (names, mut links) = (name_all(options, &adoptees), Links::new(&adoptees));
    for (position, adoptee) in adoptees.iter().enumerate() {
        let writer = Writer { options, links: &mut links, names: &names, position, secrets: BTreeMap::new() };
        let (object, secrets) = writer.write(adoptee);
        conversion.objects.push(object);
        conversion.secrets.extend(secrets);
        for (severity, remark) in &adoptee.remarks.0 {
            conversion.findings.add(*severity, remark, &adoptee.instance.address);
        }
    }
    for output in &state.outputs {
        conversion.findings.add(
            Severity::Detail,
            "outputs are skipped; status.atProvider has such values",
            format!("output.{output}"),
        );
    }
    note_needs(&adoptees, providers, options, &mut conversion.findings);
    Ok(conversion)
}

async fn adopt<'a>(
    instances: &'a [Instance],
    providers: &mut Providers,
    options: &Options,
    findings: &mut Findings,
    progress: impl Fn(),
) -> Vec<Adoptee<'a>> {
    let managed = instances.iter().filter(|it| it.status != Status::Data);
    let depended_on: HashSet<_> = managed.flat_map(|it| &it.dependencies).collect();
    let mut adoptees = Vec::new();
    for instance in instances {
        progress();
        let provider = instance.provider.as_ref().and_then(|it| providers.get_mut(&it.source));
        let outcome = match (instance.status, provider) {
            (Status::Data, _) => {
                findings.add(
                    Severity::Detail,
                    "data sources are skipped; the values taken from them are in the manifests",
                    &instance.address,
                );
                continue;
            }
            (Status::Deposed, _) => {
                Err("it was replaced but not destroyed; apply once more, or delete it by hand".into())
            }
            (_, None) => Err("the state does not say which provider it has".into()),
            (_, Some(Err(reason))) => Err(reason.clone()),
            (_, Some(Ok(provider))) => {
                Adoptee::of(instance, provider, options.scope(), depended_on.contains(&instance.block)).await
            }
        };
        match outcome {
            Ok(adoptee) => adoptees.push(adoptee),
            Err(reason) => findings.add(Severity::Loss, reason, &instance.address),
        }
    }
    adoptees
}

/// Notes the types that the Providers must serve, and the configs that must exist.
fn note_needs(adoptees: &[Adoptee], providers: &Providers, options: &Options, findings: &mut Findings) {
    let (mut types, mut configs) = (BTreeSet::new(), BTreeMap::new());
    for Instance { ty, provider, .. } in adoptees.iter().map(|it| it.instance) {
        let Some(provider) = provider else { continue };
        types.insert((&provider.source, ty));
        configs.insert(&provider.display, provider);
    }
    for (source, ty) in types {
        if let Some(Ok(provider)) = providers.get(source)
            && !provider.spec.resources.iter().any(|pattern| WildMatch::new(pattern).matches(ty))
        {
            findings.add(
                Severity::Need,
                format!("these must be in spec.resources of the Provider of {}", provider.title()),
                ty,
            );
        }
    }
    let kind = match options.namespace {
        Some(_) => "ClusterProviderConfig with this namespace in allowedNamespaces and with allowAdoption,",
        None => "ProviderConfig",
    };
    for (display, provider) in configs {
        let remark = format!("each must be a {kind} that leads where that provider block did");
        findings.add(Severity::Need, remark, format!("{} (for {display})", options.config(provider)));
    }
}

fn name_all(options: &Options, adoptees: &[Adoptee]) -> Vec<Names> {
    let (instances, prefix) = (adoptees.iter().map(|it| it.instance), &options.name_prefix);
    let requests = instances.clone().map(|Instance { ty, label, address, .. }| {
        let object = NameRequest { scope: ty, label: format!("{prefix}-{label}"), address };
        (object, NameRequest { scope: "", label: format!("{prefix}-{ty}-{label}"), address })
    });
    let (objects, secrets): (Vec<_>, Vec<_>) = requests.unzip();
    let configs = instances.map(|it| it.provider.as_ref().map(|it| options.config(it)).unwrap_or_default());
    let all = names(&objects).into_iter().zip(names(&secrets)).zip(configs);
    all.map(|((object, secret), config)| Names { object, secret, config }).collect()
}
