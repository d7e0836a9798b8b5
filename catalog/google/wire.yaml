# How Google Cloud speaks HTTP. docs/reference/catalog.md describes the keys.
hosts: ["*.googleapis.com", accounts.google.com]
service:
  firstLabelOf: ["*"]

operation:
  alternating: true
  words: [global, aggregated]

reads:
  - "*:POST *:get*"
  - "*:POST *:list*"
  - "*:POST *:search*"
  - "*:POST *:lookup*"
  - "*:POST *:batchGet*"
  - "*:POST *:testIamPermissions"
  - "*:POST *:decrypt"
  - "*:POST */getIamPolicy"
  - "*:POST */testIamPermissions"
  - "compute:POST */list*"
  - "compute:POST */getHealth"
  - "*:POST *operations/wait"
  - "*:POST *operations:wait"

deletes: ["*:DELETE*", "*:POST *:disable", "*:POST *:destroy"]

credentials: ["oauth2:*", "sts:*", "iamcredentials:*", "accounts:*", "metadata:*"]
# openidconnect is the provider asking whose credentials it has.
credentialAddresses: ["*/oauth2/*", "openidconnect.*", "*/token", "*/v1/oauthtoken", "!*/projects/*", "!*/storage/*"]

collections:
  ids: [name, id]
  pageParameter: pageToken
  nextPage: nextPageToken
  incomplete: [unreachable, unreachables, unreachableLocations]

identity:
  tokenFields: [requestId]
  volatileFields: [access_token]
  checksumHeaders: [content-length, content-range, x-goog-hash]

replies:
  errorCode: {fields: [reason]}
  requestId: {headers: [x-guploader-uploadid, x-goog-request-id], fields: [requestId]}
  refusals:
    - kind: Exists
      status: [409]
      text: ["*alreadyExists*", "*ALREADY_EXISTS*", "*already exists*", "*already own*"]
    - kind: Throttled
      status: [403]
      text: ["*rateLimitExceeded*", "*RATE_LIMIT_EXCEEDED*"]
    - kind: Throttled
      status: [429]
    - kind: Throttled # the service takes one change at a time
      status: [409]
      text: ["*ABORTED*", "*operationInProgress*"]
    - kind: Quota
      status: [403]
      text: ["*quotaExceeded*", "*limitExceeded*"]
    - kind: Denied # accessNotConfigured, for an API that is not enabled yet, is a 403
      status: [401, 403, 407]
    - kind: Missing
      status: [404]
    - kind: Invalid
      status: [400, 412]
  statusInMessage: ["googleapi: Error ", "googleapi: got HTTP response code "]
  inconclusiveMessages: ["*waiting for*", "*waiting to*", "*when reading*", "*Error reading*"]

longRunning:
  - operations: ["*"] # Compute, Cloud SQL and others that are older than AIP-151
    id: name
    when: {kind: ["*#operation"]}
    done: &done [{status: [DONE]}, {done: ["true"]}]
    failed: &failed [{error.code: ["*", "!0"]}, {error.errors.code: ["*"]}]
  - operations: ["*"] # GKE
    id: name
    when: {operationType: ["*"]}
    done: *done
    failed: *failed
  - operations: ["*"]
    id: name
    when: {selfLink: ["*/operations/*"]}
    done: *done
    failed: *failed
  - operations: ["*"]
    id: name
    when: {name: ["operations/*", "*/operations/*"]}
    done: *done
    failed: *failed

errors:
  - headers: {content-type: application/json}
    body: '{"error":{"code":$status,"message":"$code: $message"}}'
