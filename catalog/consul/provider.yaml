# docs/reference/catalog.md explains every key.

facts:
  datacenter: {attribute: datacenter}

location:
  region: datacenter
  endpoint: [address]

# Consul answers so, with a 403, for a policy or token that it does not have.
absent: [ACL not found]

# It says the same when our own token has been revoked. This read then fails too, and needs no permission.
confirmAbsence: consul_services

alreadyDeleted: ["(Unknown service"]

# The provider has no MutexKV.
locks: {}

transport:
  roots: [ca_file, ca_pem, ca_path]
  certificate: [cert_file, cert_pem]
  key: [key_file, key_pem]
  insecure: insecure_https

kinds:
  consul_acl_auth_method:
    find: {read: "auth-method-{name}"}
    marker: {field: description, text: true}
    markedAtCreate: true
    replay: true
    repair: {}

  consul_acl_binding_rule:
    find: never
    replay: true

  consul_acl_policy:
    find:
      unique: {source: consul_acl_policy, arguments: &name {name: "{name}", namespace: "{namespace?}", partition: "{partition?}"}, ids: id, none: not found}
    marker: &description {field: description, text: true}
    markedAtCreate: true
    noReplay: &single Its create is one write with no later step, and a lookup finds it.
    repair: {}

  consul_acl_role:
    find:
      unique: {source: consul_acl_role, arguments: *name, ids: id, none: could not find role}
    marker: *description
    markedAtCreate: true
    noReplay: *single
    repair: {}

  consul_acl_role_policy_attachment:
    find: {import: "{role_id}:{policy}"}
    replay: true
    repair: {}

  consul_acl_token:
    uuids: [accessor_id]
    find: {import: "{accessor_id}"}
    marker: *description
    markedAtCreate: true
    noReplay: *single
    repair: {}

  consul_acl_token_policy_attachment:
    find: {import: "{token_id}:{policy}"}
    replay: true
    repair: {}

  consul_acl_token_role_attachment:
    find: {import: "{token_id}:{role}"}
    replay: true
    repair: {}

  consul_agent_service:
    find: {read: "{name}"}
    setting: true
    replay: true
    repair: {}

  consul_autopilot_config:
    find: {read: "consul-autopilot-{@datacenter}"}
    setting: true
    replay: true
    repair: {}

  consul_catalog_entry:
    find: {read: "{node}-{address}"}
    replay: true
    repair: {}

  consul_certificate_authority:
    find: {import: "connect-ca"}
    setting: true
    replay: true
    repair: {}

  consul_config_entry:
    find: {import: "{kind}/{name}"}
    noReplay: *single
    repair: {}

  consul_config_entry_service_router:
    find: {import: "{name}"}
    replay: true
    repair: {}

  consul_intention:
    find: never
    replay: true

  consul_key_prefix:
    find: {import: "{path_prefix}"}
    setting: true
    noReplay: It writes its keys in another order each time.
    repair: {}

  consul_keys:
    find: {read: "consul"}
    setting: true
    replay: true
    repair: {}

  consul_node:
    find: {read: "{name}-{address}"}
    replay: true
    repair: {}

  consul_service:
    find: {read: "{service_id}"}
    replay: true
    repair: {}
