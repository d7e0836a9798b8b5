# How Azure speaks HTTP. docs/reference/catalog.md describes the keys.
hosts: ["*.azure.com", "*.azure.net", "*.windows.net", "*.microsoftonline.com", graph.microsoft.com, "*.azconfig.io",
  "*.azuresynapse.net", "*.azure.cn", "*.chinacloudapi.cn", "*.usgovcloudapi.net", "*.microsoftonline.us", graph.microsoft.us]

service:
  afterSegment: providers
  addresses:
    keyvault: ["*.vault.*", "*.managedhsm.*"]
    resources: ["*/subscriptions/*"]
    storage: ["*.blob.*", "*.dfs.*", "*.file.*", "*.queue.*", "*.table.*"]

operation:
  alternatingFrom: [providers, subscriptions]
  words: [certificates, deletedkeys, deletedsecrets, keys, secrets]

# A change to a child is often a change to its parent, so the two count as one resource. The first three are not.
resourceIds:
  - '^[^|]*/providers/microsoft\.network/(private)?dnszones/[^/]+/(a|aaaa|caa|cname|mx|ns|ptr|srv|txt)/[^/|]+'
  - '^[^|]*/providers/microsoft\.storage/storageaccounts/[^/]+/[^/]+/default/(containers|queues|shares|tables)/[^/|]+'
  - '^[^|]*/providers/microsoft\.sql/servers/[^/]+/databases/[^/|]+'
  - '^[^|]*/providers/[^/|]+/[^/|]+/[^/|]+'
  - '^/subscriptions/[^/]+/resourcegroups/[^/|]+'

reads: ["*:POST *check*Availability", "*:POST */validate*", "*:POST */query*"]
deletes: ["*:DELETE*", "*:POST */purge"]

# These are reads that are posted, and their replies hold keys.
credentials: ["*:POST */list*", "*:POST */get*", "*:POST */*Keys", "!*:POST */regenerate*", "!*:POST */rotate*"]
credentialAddresses: ["*/oauth2/*", "*/metadata/endpoints", "graph.*"]

# Any PUT overwrites. DNS, Compute and AKS honour this header, and a service without ETags ignores it.
conditionalCreates:
  - operations: ["*:PUT *"]
    headers: {if-none-match: "*"}
    afterMiss: true

replies:
  errorCode: {headers: [x-ms-error-code], fields: [code]}
  requestId: {headers: [x-ms-correlation-request-id, x-ms-request-id]}
  refusals:
    - kind: Exists
      status: [412]
    - kind: Exists
      status: [400, 409]
      code: ["*AlreadyExists", "*AlreadyTaken", "*AlreadyInUse", RoleAssignmentExists]
    - kind: Throttled
      status: [429]
    - kind: Throttled # a resource takes one change at a time
      status: [400, 409]
      text: ["*AnotherOperationInProgress*", "*OperationInProgress*", "*RetryableError*", "*ServerIsBusy*"]
    - kind: Quota
      status: [400, 403, 409]
      text: ["*QuotaExceeded*", "*LimitReached*", "*LimitExceeded*", "*exceeding approved*"]
    - kind: Denied
      status: [401, 403, 407]
    - kind: Denied
      status: [409]
      code: [MissingSubscriptionRegistration, ScopeLocked, ReadOnlyDisabledSubscription]
    - kind: Missing
      status: [404]
    - kind: Invalid
      status: [400]
    - kind: Client
      status: [405, 409, 413, 415, 422]

longRunning:
  - operations: ["*"]
    polledAt: [azure-asyncoperation, location]
    when: {status: ["*"]}
    done: [{status: [Succeeded, Failed, Canceled, Cancelled]}]
    failed: [{status: [Failed, Canceled, Cancelled]}]

# Services have many words for the end of a create, so those that mean it is not over are listed.
provisioning:
  field: properties.provisioningState
  running: [Accepted, Activating, Creating, Deploying, InProgress, Pending, Provisioning, ResolvingDNS, Updating, Waiting]
  failed: [Failed, Canceled]

errors:
  - headers: {content-type: application/json}
    body: '{"error":{"code":"$code","message":"$message"}}'
