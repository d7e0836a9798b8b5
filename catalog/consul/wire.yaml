# How Consul speaks HTTP. docs/reference/catalog.md describes the keys.
caVariables: [CONSUL_CACERT]

service:
  addresses:
    consul: ["*"]

operation:
  routes:
    consul: # a key may look like anything
      - GET /v1/kv/** GetKey
      - PUT /v1/kv/** PutKey
      - DELETE /v1/kv/** DeleteKey
  words: [acl, agent, area, auth-method, autopilot, binding-rule, binding-rules, ca, catalog, check, config,
    configuration, connect, create, datacenters, deregister, destroy, establish, health, intentions, license, login,
    logout, name, namespace, node, nodes, operator, partition, peering, policies, policy, query, register, role,
    roles, self, service, services, session, token, tokens, txn]

deletes: ["*:DELETE*", "*:PUT */deregister*", "*:PUT */destroy*"]

# A secondary datacenter reads entries from its replica, and forwards this write to the primary.
conditionalCreates:
  - {operations: ["*:PUT config"], query: cas=0, exists: "false"}

# Making an ACL token is a resource's write. Logging in is not.
credentials: ["*:POST acl/login", "*:POST acl/logout", "*:GET acl/token/self"]
credentialAddresses: []

identity:
  volatileFields: [token]
  argumentHeaders: [x-consul-namespace, x-consul-partition]

replies:
  requestId: {}
  # Consul answers 500 for most errors that a server passes back to an agent, so the text must tell.
  refusals:
    - kind: Exists
      status: [400, 409, 500]
      text: ["*already exists*", "*already in use*", "*duplicate intention*"]
    - kind: Denied
      status: [401, 403, 407]
    - kind: Denied
      status: [500]
      text: ["*Permission denied*", "*ACL not found*", "*ACL support disabled*"]
    - kind: Throttled
      status: [429]
    - kind: Throttled
      status: [503]
      text: ["*rate limit exceeded*"]
    - kind: Missing
      status: [404]
    - kind: Missing
      status: [500]
      text: ["*No such ACL *", "*cannot find *", "*No path to datacenter*"]
    - kind: Invalid
      status: [400, 405, 413]
    - kind: Invalid
      status: [500]
      text: ["*Invalid Policy*", "*Invalid Role*", "*Invalid Token*", "*Invalid * policy: *",
        "*Failed to parse ACL rules*", "*does not permit advanced routing*"]
  statusInMessage: ["Unexpected response code: "]
  inconclusiveMessages: ["*failed to read*", "*error reading*"]
