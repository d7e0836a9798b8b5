# docs/reference/catalog.md explains every key.

family: gcp

facts:
  project: {source: google_client_config, attribute: project}
  region: {source: google_client_config, attribute: region}
  zone: {source: google_client_config, attribute: zone}

location:
  account: project
  region: region
  arguments: [project, region]
  endpoint: [GROUP_custom_endpoint, universe_domain]

marker:
  field: labels
  shownIn: effective_labels
  trackedIn: terraform_labels
  alsoTracked: [goog-terraform-provisioned]
  limit: 64

# Compute answers 400, not 404, for a rule that a policy lacks.
absent: [does not contain a rule at priority]

# A deleted custom role can be read for a week, and cannot be deleted again.
alreadyDeleted: [already deleted]

attribution: {module_name: "{@token}"}

# A batch mixes the requests of several resources under one User-Agent.
gateSettings: {batching: [{enable_batching: false}]}

kinds:
  google_dns_managed_zone:
    find: {import: "{@project}/{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  google_dns_record_set:
    find: {import: "{@project}/{managed_zone}/{name}/{type}"}
    replay: true
    repair: {}

  # Enabling an API twice is harmless, and by default deleting this leaves it enabled.
  google_project_service:
    find: {import: "{@project}/{service}"}
    setting: true
    replay: true
    repair: {}

  # Its importer wants other parts than its id has.
  google_sql_user:
    find: {read: "{name}/{host?}/{instance}"}
