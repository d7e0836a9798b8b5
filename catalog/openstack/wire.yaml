# How OpenStack speaks HTTP. docs/reference/catalog.md describes the keys.
caVariables: [OS_CACERT]

# Each cloud has hosts and ports of its own, so the path tells the service. The first name that matches counts.
service:
  addresses:
    compute: ["*/v2.1/*"]
    identity: ["*/v3/*", "*/v2.0/tokens", "!*/v3/*/volumes*", "!*/v3/*/snapshots*", "!*/v3/*/types*"]
    image: ["*/v2/images*"]
    network: ["*/v2.0/*"]
    volume: ["*/volumes*", "*/snapshots*", "*/types*"]

operation:
  words: [action, add_router_interface, address-scopes, application_credentials, auth, containers, detail, domains,
    endpoints, file, flavors, floatingips, groups, healthmonitors, images, lbaas, listeners, loadbalancers, members,
    metadata, networks, os-extra_specs, os-interface, os-keypairs, os-security-group-rules, os-security-groups,
    os-server-groups, os-volume_attachments, policies, pools, ports, projects, qos, quotas, recordsets,
    remove_router_interface, roles, routers, secrets, security-group-rules, security-groups, servers, services,
    shares, snapshots, subnetpools, subnets, tags, tokens, trunks, types, users, volumes, zones]

# Removing a new group's default rules is a step of its create.
deletes: ["*:DELETE*", "!*:DELETE security-group-rules"]

credentials: ["*:* auth/tokens", "*:POST tokens"]
credentialAddresses: ["*/OS-FEDERATION/*/auth", "*/OS-OAUTH2/token"]

identity:
  argumentHeaders: ["x-container-*", "x-object-*", x-copy-from]
  checksumHeaders: [content-length, etag]

replies:
  errorCode: {fields: [type]}
  requestId: {headers: [x-openstack-request-id, x-compute-request-id]}
  refusals:
    - kind: Quota
      status: [400, 403, 409, 413]
      text: ["*OverQuota*", "*Quota exceeded*", "*overLimit*"]
    - kind: Exists
      status: [400, 409]
      text: ["*already exists*", "*RuleExists*", "*Duplicate entry*"]
    - kind: Denied
      status: [401, 403, 407]
    - kind: Throttled
      status: [429]
    - kind: Throttled # a load balancer takes one change at a time
      status: [409]
      text: ["*is immutable*"]
    - kind: Missing
      status: [404]
    - kind: Invalid
      status: [400, 405, 415, 422]
    - kind: Invalid
      status: [409]
      text: ["*InUse*", "*IpAddressAlreadyAllocated*", "*while it is in *_state*"]
  statusInMessage: ["but got ", '"code": ']
  inconclusiveMessages: ["*waiting for*", "*Error retrieving*"]

# Keystone does not page, and says when it has cut a list short.
collections: {ids: [id], pageParameter: marker, incomplete: [truncated]}
