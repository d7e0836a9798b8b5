# How AWS speaks HTTP. docs/reference/catalog.md describes the keys.
caVariables: [AWS_CA_BUNDLE]

# The exceptions name customers' own servers, which may resolve to addresses inside the operator's network.
hosts:
  - "*.amazonaws.com"
  - "*.amazonaws.com.cn"
  - "*.api.aws"
  - "*.api.amazonwebservices.com.cn"
  - "*.amazonaws.eu"
  - "!*.*.compute.amazonaws.*"
  - "!*.compute-1.amazonaws.*"
  - "!*.elb.*"
  - "!*.*.*.rds.amazonaws.*"
  - "!*.*.*.eks.amazonaws.*"
  - "!*.*.eks-cluster.*"
  - "!*.*.es.amazonaws.*"
  - "!*.cache.amazonaws.*"
  - "!*.execute-api.*"
  - "!*.mq.*"
  - "!*.*.airflow.amazonaws.*"
  - "!*.vpce.*"

service:
  signatureScope: true
  addresses: # calls that are not signed
    sts: ["sts.*", "sts-fips.*"]
    sso: ["portal.sso.*", "oidc.*"]

reads:
  - "*:Get*"
  - "*:List*"
  - "*:Describe*"
  - "*:Search*"
  - "*:Head*"
  - "*:Lookup*"
  - "*:Query*"
  - "*:Scan"
  - "*:Select*"
  - "*:Simulate*"
  - "*:Estimate*"
  - "*:Preview*"
  - "*:Validate*"
  - "*:BatchGet*"
  - "*:BatchDescribe*"
  - "*:BatchList*"
  - "*:AdminGet*"
  - "*:AdminList*"
  - "kms:Decrypt"
  - "wafv2:CheckCapacity"
  - "route53domains:CheckDomain*"
  - "elasticbeanstalk:CheckDNSAvailability"

# Revoke* and Detach* are ordinary steps of a create, such as removing a new group's default egress.
deletes: ["*:Delete*", "*:BatchDelete*", "*:Terminate*", "*:Deregister*", "*:Release*", "kms:ScheduleKeyDeletion"]

credentials:
  - "sts:*"
  - "sso:POST"
  - "sso:GET"
  - "signin:*"
  - "eks-auth:*"
  - "s3express:CreateSession"
  - "*:AssumeRole*"
  - "*:GetAuthorizationToken"
  - "*:GetCredentialsForIdentity"
credentialAddresses:
  - "[fd00:ec2:*" # instance metadata and EKS Pod Identity over IPv6
  - "rolesanywhere.*/sessions"

identity:
  tokenFields:
    - ClientToken
    - client-token
    - ClientRequestToken
    - ClientTokenId
    - IdempotencyToken
    - CreatorRequestId
    - UpdaterRequestId
    - CallerReference
    - CreationToken
    - ExecuteToken
    - ProvisionToken
    - TerminateToken
    - UpdateToken
  tokenHeaders: [x-amz-client-token, x-amzn-client-token, x-client-token, client-token]
  tokenLifetime: 5m # the shortest that a signature or a token is documented to last
  # requestId and OperationId are tokens in some APIs and plain ids in others.
  volatileFields: [X-Amz-Date, X-Amz-Signature, X-Amz-Credential, X-Amz-Security-Token, requestId, OperationId]
  argumentHeaders:
    - "x-amz-*"
    - "!x-amz-date"
    - "!x-amz-security-token"
    - "!x-amz-s3session-token"
    - "!x-amz-user-agent"
    - "!x-amz-content-sha256"
    - "!x-amz-checksum-*"
  checksumHeaders: [content-length, content-md5, x-amz-content-sha256, "x-amz-checksum-*"]
  invocationHeader: amz-sdk-invocation-id

replies:
  errorCode: {headers: [x-amzn-errortype], fields: [__type, Code]}
  requestId: {headers: [x-amzn-requestid, x-amz-request-id], fields: [RequestId]}
  # S3 reports some failures after it has sent its status line.
  hiddenFailures: ["<?xml*?>*<Error><Code>*</Error>"]
  refusals:
    - kind: Exists
      status: [400, 409]
      code: ["*AlreadyExist*", "*AlreadyOwned*", "*Duplicate*", "*ExistsException", "*Exists", "!*NotExist*"]
    - kind: Exists
      status: [400, 409]
      text: ["*already exist*"]
    - kind: Throttled
      status: [400, 403, 429, 503] # EC2 and S3 throttle with 503
      code: ["*Throttl*", RequestLimitExceeded, "TooManyRequests*", SlowDown, PriorRequestNotComplete]
    - kind: Throttled
      status: [429]
    - kind: Throttled # the service takes one change at a time
      status: [400, 409]
      code: ["ConcurrentModification*", OperationAborted, WAFStaleDataException, WAFOptimisticLockException]
    - kind: Quota
      status: [400, 402, 403, 409]
      code: ["*LimitExceeded*", "*LimitsExceeded*", "*Quota*Exceeded*", "TooMany*"]
    - kind: Quota
      status: [400, 500]
      code: ["Insufficient*Capacity*", InsufficientFreeAddressesInSubnet]
    - kind: Denied
      status: [401, 403, 407]
    - kind: Denied
      status: [400]
      code:
        - "*AccessDenied*"
        - "*Unauthorized*"
        - "NotAuthorized*"
        - "ExpiredToken*"
        - "UnrecognizedClient*"
        - "IncompleteSignature*"
        - "MissingAuthenticationToken*"
        - AuthFailure
        - OptInRequired
        - RequestExpired
    - kind: Missing
      status: [404]
    - kind: Missing # providers retry these while a new role or subnet spreads
      status: [400]
      code: ["*NotFound*", "NoSuch*", "*NonExistent*", "*DoesNotExist*", WAFUnavailableEntityException]
    - kind: Invalid
      status: [400, 405, 409, 411, 412, 413, 422]
      code:
        - "*Invalid*"
        - "*Validation*"
        - "*Malformed*"
        - "Missing*"
        - "Unsupported*"
        - "Illegal*"
        - "Incorrect*State*"
        - "Insufficient*"
        - "BadRequest*"
        - "Serialization*"
        - "OperationNotPermitted*"
        - "*Conflict*"
        - "*InUse*"
        - "*NotReady*"
        - "PreconditionFailed*"
        - ClientException
        - DependencyViolation
        - UnknownParameter
    # Smithy's models blame the caller for every other 4xx. The exceptions are the codes in those models that blame
    # the service, or that say that some of the work was done. "!" leaves out a reply with no code, which may be a proxy's.
    - kind: Client
      status: [400, 402, 405, 406, 409, 410, 411, 412, 413, 415, 420, 422, 423, 428, 431, 434]
      code:
        - "*"
        - "!"
        - "!Internal*"
        - "!*Timeout*"
        - "!*TimedOut*"
        - "!*ServerException"
        - "!*ServiceException"
        - "!Service*Unavailable*"
        - "!EndpointTemporarilyUnavailableException"
        - "!Idempoten*"
        - "!*RequestFailedException"
        - "!*RequestAlreadyInProgressException"
        - "!RequestInProgressException"
        - "!OperationFailureException"
        - "!PolicyApplyFailedException"
        - "!ResourceCreationFailedException"
        - "!ResourceRegistrationFailureException"
        - "!TaggingFailedException"
        - "!Unexpected*"
        - "!Unknown"
        - "!UnknownError"
    - kind: Moved
      status: [301, 307]
  statusInMessage: ["StatusCode: "]
  inconclusiveMessages: ["*exceeded maximum number of attempts*", "*retry quota exceeded*", "*waiting for*", "reading *", "*: reading *"]

longRunning: # EC2 accepts a launch, and terminates the instance if it cannot have its volumes or its capacity
  - operations: ["ec2:RunInstances"]
    id: instancesSet.item.instanceId
    done: []
    failed: []
  - operations: ["ec2:DescribeInstances"]
    id: reservationSet.item.instancesSet.item.instanceId
    done: [{reservationSet.item.instancesSet.item.instanceState.name: ["*", "!pending"]}]
    failed: [{reservationSet.item.instancesSet.item.instanceState.name: [shutting-down, terminated]}]

errors:
  - requestTypes: ["application/cbor"]
    headers: {content-type: application/cbor, smithy-protocol: rpc-v2-cbor}
    body: '{"__type":"$code","message":"$message"}'
  - services: [ec2]
    headers: {content-type: text/xml}
    body: <Response><Errors><Error><Code>$code</Code><Message>$message</Message></Error></Errors></Response>
  - services: [s3, s3express]
    headers: {content-type: application/xml}
    body: <Error><Code>$code</Code><Message>$message</Message></Error>
  - services: [route53, cloudfront]
    headers: {content-type: text/xml}
    body: &query <ErrorResponse><Error><Code>$code</Code><Message>$message</Message></Error></ErrorResponse>
  - requestTypes: ["application/x-www-form-urlencoded*"]
    headers: {content-type: text/xml}
    body: *query
  - headers: {content-type: application/json}
    body: '{"__type":"$code","message":"$message"}'

operation:
  header: x-amz-target
  lastSegmentWithHeader: smithy-protocol
  formField: Action
  virtualHosts: ["*.s3.*", "*.s3-*", "*.s3express-*", "!*.s3-control*"]
  # Written by tests/gate/aws_models.py from botocore's models (Apache-2.0): every REST read whose method is not
  # GET or HEAD, the writes that could be mistaken for one, and all routes of a few much-used services.
  routes:
    access-analyzer:
      - POST /access-preview/* ListAccessPreviewFindings
      - POST /analyzed-resource ListAnalyzedResources
      - POST /analyzer/findings/statistics GetFindingsStatistics
      - POST /finding ListFindings
      - POST /findingv2 ListFindingsV2
      - POST /policy/validation ValidatePolicy
    account:
      - POST /getAccountInformation GetAccountInformation
      - POST /getAlternateContact GetAlternateContact
      - POST /getContactInformation GetContactInformation
      - POST /getGovCloudAccountInformation GetGovCloudAccountInformation
      - POST /getMpaConfiguration GetMpaConfiguration
      - POST /getPrimaryEmail GetPrimaryEmail
      - POST /getPrimaryEmailUpdateStatus GetPrimaryEmailUpdateStatus
      - POST /getRegionOptStatus GetRegionOptStatus
      - POST /listRegions ListRegions
    account-access:
      - POST /applications-list ListApplications
      - POST /entitlements-list ListEntitlements
    agent-discovery:
      - POST /records/search SearchPublicRecords
    agent-registry:
      - POST /discoverable-records-batch BatchGetDiscoverableRegistryRecord
      - POST /discoverable-records-search SearchDiscoverableRegistryRecords
      - POST /publishers/*/verification ValidatePublisher
      - POST /registries-list ListRegistries
      - POST /registries/*/discoverable-records-list ListDiscoverableRegistryRecords
      - POST /registries/*/records-list ListRegistryRecords
    aidevops:
      - POST /agents/agent-space/*/pendingMessages ListPendingMessages
      - POST /backlog/agent-space/*/goals/list ListGoals
      - POST /backlog/agent-space/*/recommendations/list ListRecommendations
      - POST /backlog/agent-space/*/tasks/list ListBacklogTasks
      - POST /journal/agent-space/*/executions ListExecutions
      - POST /journal/agent-space/*/journalRecords ListJournalRecords
      - POST /v1/agentspaces/*/associations/*/webhooks/list ListWebhooks
      - POST /v1/agentspaces/*/associations/list ListAssociations
      - POST /v1/agentspaces/*/associations/validate ValidateAwsAssociations
      - POST /v1/agentspaces/list ListAgentSpaces
      - POST /v1/services/list ListServices
    amplifybackend:
      - POST /backend/*/api/*/details GetBackendAPI
      - POST /backend/*/api/*/getModels GetBackendAPIModels
      - POST /backend/*/auth/*/details GetBackendAuth
      - POST /backend/*/details GetBackend
      - POST /backend/*/job/* ListBackendJobs
      - POST /backend/*/storage/*/details GetBackendStorage
      - POST /s3Buckets ListS3Buckets
      - POST /backend/*/api/* UpdateBackendAPI
      - POST /backend/*/auth/* UpdateBackendAuth
      - POST /backend/*/job/*/* UpdateBackendJob
      - POST /backend/*/storage/* UpdateBackendStorage
    apigateway:
      - POST /v2/portals/*/preview PreviewPortal
    apiportal:
      - POST /api-inventory ListApiInventoryItems
    appconfig:
      - POST /applications/*/configurationprofiles/*/validators?configuration_version ValidateConfiguration
    appfabric:
      - POST /useraccess/batchget BatchGetUserAccessTasks
    appflow:
      - POST /describe-connector DescribeConnector
      - POST /describe-connector-entity DescribeConnectorEntity
      - POST /describe-connector-profiles DescribeConnectorProfiles
      - POST /describe-connectors DescribeConnectors
      - POST /describe-flow DescribeFlow
      - POST /describe-flow-execution-records DescribeFlowExecutionRecords
      - POST /list-connector-entities ListConnectorEntities
      - POST /list-connectors ListConnectors
      - POST /list-flows ListFlows
    application-signals:
      - POST /auditFindings?StartTime&EndTime ListAuditFindings
      - POST /budget-report BatchGetServiceLevelObjectiveBudgetReport
      - POST /events ListEntityEvents
      - POST /get-instrumentation-configuration GetInstrumentationConfiguration
      - POST /get-instrumentation-configuration-status GetInstrumentationConfigurationStatus
      - POST /grouping-attribute-definitions ListGroupingAttributeDefinitions
      - POST /list-instrumentation-configurations ListInstrumentationConfigurations
      - POST /service-dependencies?StartTime&EndTime ListServiceDependencies
      - POST /service-dependents?StartTime&EndTime ListServiceDependents
      - POST /service-operations?StartTime&EndTime ListServiceOperations
      - POST /service/states ListServiceStates
      - POST /service?StartTime&EndTime GetService
      - POST /slos ListServiceLevelObjectives
    appmonetization:
      - POST /apps/*/analytics/infra-cost?scope GetAppInfraCostSummary
      - POST /apps/*/analytics/revenue?scope GetAppRevenueSummary
      - POST /apps/*/analytics/subscription?scope GetAppSubscriptionSummary
      - POST /apps/*/analytics/usage?scope GetAppUsageSummary
      - POST /apps/*/entitlements/check GetEntitlementDecision
      - POST /plan-recommendation GetPlanRecommendation
    athena:
      - POST /batch-get-named-queries BatchGetNamedQuery
      - POST /batch-get-query-executions BatchGetQueryExecution
      - POST /workgroups/*/batch-get-prepared-statements BatchGetPreparedStatement
      - POST /workgroups/*/notebooks/list ListNotebookMetadata
    auditmanager:
      - POST /assessmentReports/integrity ValidateAssessmentReportIntegrity
    aws-marketplace:
      - POST /2026-02-05/batchGetOffer BatchGetOffer
      - POST /2026-02-05/batchGetProduct BatchGetProduct
      - POST /2026-02-05/getListing GetListing
      - POST /2026-02-05/getOffer GetOffer
      - POST /2026-02-05/getOfferSet GetOfferSet
      - POST /2026-02-05/getOfferTerms GetOfferTerms
      - POST /2026-02-05/getPrincipalOffer GetPrincipalOffer
      - POST /2026-02-05/getPrincipalOfferTerms GetPrincipalOfferTerms
      - POST /2026-02-05/getProduct GetProduct
      - POST /2026-02-05/listFulfillmentOptions ListFulfillmentOptions
      - POST /2026-02-05/listListingAttributes ListListingAttributes
      - POST /2026-02-05/listPurchaseOptions ListPurchaseOptions
      - POST /2026-02-05/searchFacets SearchFacets
      - POST /2026-02-05/searchListings SearchListings
      - POST /BatchDescribeEntities BatchDescribeEntities
      - POST /DescribeAssessment DescribeAssessment
      - POST /ListAssessments ListAssessments
      - POST /ListChangeSets ListChangeSets
      - POST /ListEntities ListEntities
      - POST /ListTagsForResource ListTagsForResource
      - POST /getBuyerDashboard GetBuyerDashboard
      - POST /getDataSubscription GetDataSubscription
      - POST /listDataSubscriptions ListDataSubscriptions
      - POST /listTagsForResource ListTagsForResource
    backup:
      - POST /backup-access-point/recovery-point/* ListBackupAccessPointsByRecoveryPoint
      - POST /backup-access-point/resource/* ListBackupAccessPointsByResource
      - POST /backup/template/json/toPlan GetBackupPlanFromJSON
    backup-external:
      - POST /appliances/sizing-recommendation GetApplianceSizingRecommendation
    batch:
      - GET /v1/tags/* ListTagsForResource
      - POST /v1/describecomputeenvironments DescribeComputeEnvironments
      - POST /v1/describeconsumableresource DescribeConsumableResource
      - POST /v1/describejobdefinitions DescribeJobDefinitions
      - POST /v1/describejobqueues DescribeJobQueues
      - POST /v1/describejobs DescribeJobs
      - POST /v1/describequotashare DescribeQuotaShare
      - POST /v1/describeschedulingpolicies DescribeSchedulingPolicies
      - POST /v1/describeserviceenvironments DescribeServiceEnvironments
      - POST /v1/describeservicejob DescribeServiceJob
      - POST /v1/getjobqueuesnapshot GetJobQueueSnapshot
      - POST /v1/listconsumableresources ListConsumableResources
      - POST /v1/listjobs ListJobs
      - POST /v1/listjobsbyconsumableresource ListJobsByConsumableResource
      - POST /v1/listquotashares ListQuotaShares
      - POST /v1/listschedulingpolicies ListSchedulingPolicies
      - POST /v1/listservicejobs ListServiceJobs
      - DELETE /v1/tags/*?tagKeys UntagResource
      - POST /v1/canceljob CancelJob
      - POST /v1/canceljobs CancelJobs
      - POST /v1/createcomputeenvironment CreateComputeEnvironment
      - POST /v1/createconsumableresource CreateConsumableResource
      - POST /v1/createjobqueue CreateJobQueue
      - POST /v1/createquotashare CreateQuotaShare
      - POST /v1/createschedulingpolicy CreateSchedulingPolicy
      - POST /v1/createserviceenvironment CreateServiceEnvironment
      - POST /v1/deletecomputeenvironment DeleteComputeEnvironment
      - POST /v1/deleteconsumableresource DeleteConsumableResource
      - POST /v1/deletejobqueue DeleteJobQueue
      - POST /v1/deletequotashare DeleteQuotaShare
      - POST /v1/deleteschedulingpolicy DeleteSchedulingPolicy
      - POST /v1/deleteserviceenvironment DeleteServiceEnvironment
      - POST /v1/deregisterjobdefinition DeregisterJobDefinition
      - POST /v1/registerjobdefinition RegisterJobDefinition
      - POST /v1/submitjob SubmitJob
      - POST /v1/submitservicejob SubmitServiceJob
      - POST /v1/tags/* TagResource
      - POST /v1/terminatejob TerminateJob
      - POST /v1/terminatejobs TerminateJobs
      - POST /v1/terminateservicejob TerminateServiceJob
      - POST /v1/terminateservicejobs TerminateServiceJobs
      - POST /v1/updatecomputeenvironment UpdateComputeEnvironment
      - POST /v1/updateconsumableresource UpdateConsumableResource
      - POST /v1/updatejobqueue UpdateJobQueue
      - POST /v1/updatequotashare UpdateQuotaShare
      - POST /v1/updateschedulingpolicy UpdateSchedulingPolicy
      - POST /v1/updateserviceenvironment UpdateServiceEnvironment
      - POST /v1/updateservicejob UpdateServiceJob
    bedrock:
      - POST /agents/ ListAgents
      - POST /agents/*/agentaliases/ ListAgentAliases
      - POST /agents/*/agentversions/ ListAgentVersions
      - POST /agents/*/agentversions/*/actiongroups/ ListAgentActionGroups
      - POST /agents/*/agentversions/*/agentcollaborators/ ListAgentCollaborators
      - POST /agents/*/agentversions/*/knowledgebases/ ListAgentKnowledgeBases
      - POST /blueprints/ ListBlueprints
      - POST /blueprints/*/ GetBlueprint
      - POST /data-automation-libraries/ ListDataAutomationLibraries
      - POST /data-automation-libraries/*/ GetDataAutomationLibrary
      - POST /data-automation-libraries/*/entityType/*/entities/ ListDataAutomationLibraryEntities
      - POST /data-automation-libraries/*/entityType/*/entities/* GetDataAutomationLibraryEntity
      - POST /data-automation-libraries/*/library-ingestion-jobs/ ListDataAutomationLibraryIngestionJobs
      - POST /data-automation-libraries/*/library-ingestion-jobs/* GetDataAutomationLibraryIngestionJob
      - POST /data-automation-projects/ ListDataAutomationProjects
      - POST /data-automation-projects/*/ GetDataAutomationProject
      - POST /flows/validate-definition ValidateFlowDefinition
      - POST /getBlueprintOptimizationStatus/* GetBlueprintOptimizationStatus
      - POST /knowledgebases/ ListKnowledgeBases
      - POST /knowledgebases/*/datasources/ ListDataSources
      - POST /knowledgebases/*/datasources/*/documents ListKnowledgeBaseDocuments
      - POST /knowledgebases/*/datasources/*/documents/*/content GetDocumentContent
      - POST /knowledgebases/*/datasources/*/documents/getDocuments GetKnowledgeBaseDocuments
      - POST /knowledgebases/*/datasources/*/get-ingested-document-acl GetIngestedDocumentAcl
      - POST /knowledgebases/*/datasources/*/ingestionjobs/ ListIngestionJobs
      - POST /listTagsForResource ListTagsForResource
      - POST /sessions/ ListSessions
      - POST /sessions/*/invocationSteps/ ListInvocationSteps
      - POST /sessions/*/invocationSteps/* GetInvocationStep
      - POST /sessions/*/invocations/ ListInvocations
      - POST /agents/* InvokeInlineAgent
      - POST /agents/*/ PrepareAgent
      - POST /blueprints/*/versions/ CreateBlueprintVersion
      - POST /flows/*/ PrepareFlow
    bedrock-agentcore:
      - POST /agent-insight-stores ListAgentInsightStores
      - POST /browser-profiles ListBrowserProfiles
      - POST /browsers ListBrowsers
      - POST /browsers/*/sessions/list ListBrowserSessions
      - POST /capacity-providers ListCapacityProviders
      - POST /capacity-providers/*/runtime-versions ListAgentRuntimeVersionsByCapacityProvider
      - POST /code-interpreters ListCodeInterpreters
      - POST /code-interpreters/*/sessions/list ListCodeInterpreterSessions
      - POST /configuration-bundles ListConfigurationBundles
      - POST /configuration-bundles/*/versions ListConfigurationBundleVersions
      - POST /datasets/*/examples/list ListDatasetExamples
      - POST /datasets/*/versions/list ListDatasetVersions
      - POST /datasets/list ListDatasets
      - POST /evaluators ListEvaluators
      - POST /identities/GetApiKeyCredentialProvider GetApiKeyCredentialProvider
      - POST /identities/GetConsentPortal GetConsentPortal
      - POST /identities/GetOauth2CredentialProvider GetOauth2CredentialProvider
      - POST /identities/GetPaymentCredentialProvider GetPaymentCredentialProvider
      - POST /identities/GetWorkloadAccessToken GetWorkloadAccessToken
      - POST /identities/GetWorkloadAccessTokenForJWT GetWorkloadAccessTokenForJWT
      - POST /identities/GetWorkloadAccessTokenForUserId GetWorkloadAccessTokenForUserId
      - POST /identities/GetWorkloadIdentity GetWorkloadIdentity
      - POST /identities/ListApiKeyCredentialProviders ListApiKeyCredentialProviders
      - POST /identities/ListConsentPortals ListConsentPortals
      - POST /identities/ListOauth2CredentialProviders ListOauth2CredentialProviders
      - POST /identities/ListPaymentCredentialProviders ListPaymentCredentialProviders
      - POST /identities/ListWorkloadIdentities ListWorkloadIdentities
      - POST /identities/api-key GetResourceApiKey
      - POST /identities/get-token-vault GetTokenVault
      - POST /identities/oauth2/token GetResourceOauth2Token
      - POST /identities/payment/token GetResourcePaymentToken
      - POST /memories/ ListMemories
      - POST /memories/*/actor/*/sessions ListSessions
      - POST /memories/*/actor/*/sessions/* ListEvents
      - POST /memories/*/actors ListActors
      - POST /memories/*/extractionJobs ListMemoryExtractionJobs
      - POST /memories/*/memoryRecords ListMemoryRecords
      - POST /online-evaluation-configs ListOnlineEvaluationConfigs
      - POST /payments/getPaymentInstrument GetPaymentInstrument
      - POST /payments/getPaymentInstrumentBalance GetPaymentInstrumentBalance
      - POST /payments/getPaymentIntent GetPaymentIntent
      - POST /payments/getPaymentSession GetPaymentSession
      - POST /payments/listPaymentInstruments ListPaymentInstruments
      - POST /payments/listPaymentSessions ListPaymentSessions
      - POST /payments/managers-list ListPaymentManagers
      - POST /payments/managers/*/connectors-list ListPaymentConnectors
      - POST /registry-records/search SearchRegistryRecords
      - POST /runtimes/ ListAgentRuntimes
      - POST /runtimes/*/runtime-endpoints/ ListAgentRuntimeEndpoints
      - POST /runtimes/*/versions/ ListAgentRuntimeVersions
    billingconductor:
      - POST /get-billing-group-cost-report GetBillingGroupCostReport
      - POST /get-billing-transfer-preference GetBillingTransferPreference
      - POST /list-account-associations ListAccountAssociations
      - POST /list-billing-group-cost-reports ListBillingGroupCostReports
      - POST /list-billing-groups ListBillingGroups
      - POST /list-custom-line-item-versions ListCustomLineItemVersions
      - POST /list-custom-line-items ListCustomLineItems
      - POST /list-pricing-plans ListPricingPlans
      - POST /list-pricing-plans-associated-with-pricing-rule ListPricingPlansAssociatedWithPricingRule
      - POST /list-pricing-rules ListPricingRules
      - POST /list-pricing-rules-associated-to-pricing-plan ListPricingRulesAssociatedToPricingPlan
      - POST /list-resources-associated-to-custom-line-item ListResourcesAssociatedToCustomLineItem
    braket:
      - POST /devices SearchDevices
      - POST /jobs SearchJobs
      - POST /quantum-tasks SearchQuantumTasks
      - POST /spending-limits SearchSpendingLimits
    cases:
      - POST /domains-list ListDomains
      - POST /domains/* GetDomain
      - POST /domains/*/case-event-configuration GetCaseEventConfiguration
      - POST /domains/*/cases-search SearchCases
      - POST /domains/*/cases/* GetCase
      - POST /domains/*/cases/*/audit-history GetCaseAuditEvents
      - POST /domains/*/cases/*/merge-status GetMergeCasesStatus
      - POST /domains/*/cases/*/related-items-search SearchRelatedItems
      - POST /domains/*/fields-batch BatchGetField
      - POST /domains/*/fields-list ListFields
      - POST /domains/*/fields/*/options-list ListFieldOptions
      - POST /domains/*/layouts-list ListLayouts
      - POST /domains/*/layouts/* GetLayout
      - POST /domains/*/list-cases-for-contact ListCasesForContact
      - POST /domains/*/related-items-search SearchAllRelatedItems
      - POST /domains/*/rules-batch BatchGetCaseRule
      - POST /domains/*/rules-list/ ListCaseRules
      - POST /domains/*/templates-list ListTemplates
      - POST /domains/*/templates/* GetTemplate
      - POST /domains/*/case-rules CreateCaseRule
      - POST /domains/*/cases CreateCase
      - POST /domains/*/cases/*/merge StartMergeCases
      - POST /domains/*/cases/*/related-items/ CreateRelatedItem
      - POST /domains/*/fields CreateField
      - POST /domains/*/layouts CreateLayout
      - POST /domains/*/templates CreateTemplate
    chatbot:
      - POST /describe-chime-webhook-configurations DescribeChimeWebhookConfigurations
      - POST /describe-slack-channel-configurations DescribeSlackChannelConfigurations
      - POST /describe-slack-user-identities DescribeSlackUserIdentities
      - POST /describe-slack-workspaces DescribeSlackWorkspaces
      - POST /get-account-preferences GetAccountPreferences
      - POST /get-custom-action GetCustomAction
      - POST /get-ms-teams-channel-configuration GetMicrosoftTeamsChannelConfiguration
      - POST /list-associations ListAssociations
      - POST /list-custom-actions ListCustomActions
      - POST /list-ms-teams-channel-configurations ListMicrosoftTeamsChannelConfigurations
      - POST /list-ms-teams-configured-teams ListMicrosoftTeamsConfiguredTeams
      - POST /list-ms-teams-user-identities ListMicrosoftTeamsUserIdentities
      - POST /list-tags-for-resource ListTagsForResource
    chime:
      - POST /channels?operation=search SearchChannels
      - POST /emergency-calling/address ValidateE911Address
      - POST /channels CreateChannel
    cleanrooms:
      - POST /collaborations/*/batch-analysistemplates BatchGetCollaborationAnalysisTemplate
      - POST /collaborations/*/batch-schema BatchGetSchema
      - POST /collaborations/*/batch-schema-analysis-rule BatchGetSchemaAnalysisRule
      - POST /memberships/*/previewprivacyimpact PreviewPrivacyImpact
    clouddirectory:
      - POST /amazonclouddirectory/2017-01-11/directory/get GetDirectory
      - POST /amazonclouddirectory/2017-01-11/directory/list ListDirectories
      - POST /amazonclouddirectory/2017-01-11/facet GetFacet
      - POST /amazonclouddirectory/2017-01-11/facet/attributes ListFacetAttributes
      - POST /amazonclouddirectory/2017-01-11/facet/list ListFacetNames
      - POST /amazonclouddirectory/2017-01-11/index/targets ListIndex
      - POST /amazonclouddirectory/2017-01-11/object/attributes ListObjectAttributes
      - POST /amazonclouddirectory/2017-01-11/object/attributes/get GetObjectAttributes
      - POST /amazonclouddirectory/2017-01-11/object/children ListObjectChildren
      - POST /amazonclouddirectory/2017-01-11/object/indices ListAttachedIndices
      - POST /amazonclouddirectory/2017-01-11/object/information GetObjectInformation
      - POST /amazonclouddirectory/2017-01-11/object/parent ListObjectParents
      - POST /amazonclouddirectory/2017-01-11/object/parentpaths ListObjectParentPaths
      - POST /amazonclouddirectory/2017-01-11/object/policy ListObjectPolicies
      - POST /amazonclouddirectory/2017-01-11/policy/attachment ListPolicyAttachments
      - POST /amazonclouddirectory/2017-01-11/policy/lookup LookupPolicy
      - POST /amazonclouddirectory/2017-01-11/schema/applied ListAppliedSchemaArns
      - POST /amazonclouddirectory/2017-01-11/schema/development ListDevelopmentSchemaArns
      - POST /amazonclouddirectory/2017-01-11/schema/getappliedschema GetAppliedSchemaVersion
      - POST /amazonclouddirectory/2017-01-11/schema/json GetSchemaAsJson
      - POST /amazonclouddirectory/2017-01-11/schema/managed ListManagedSchemaArns
      - POST /amazonclouddirectory/2017-01-11/schema/published ListPublishedSchemaArns
      - POST /amazonclouddirectory/2017-01-11/tags ListTagsForResource
      - POST /amazonclouddirectory/2017-01-11/typedlink/attributes/get GetLinkAttributes
      - POST /amazonclouddirectory/2017-01-11/typedlink/facet/attributes ListTypedLinkFacetAttributes
      - POST /amazonclouddirectory/2017-01-11/typedlink/facet/get GetTypedLinkFacetInformation
      - POST /amazonclouddirectory/2017-01-11/typedlink/facet/list ListTypedLinkFacetNames
      - POST /amazonclouddirectory/2017-01-11/typedlink/incoming ListIncomingTypedLinks
      - POST /amazonclouddirectory/2017-01-11/typedlink/outgoing ListOutgoingTypedLinks
    cloudfront:
      - POST /2020-05-31/connection-functions ListConnectionFunctions
      - POST /2020-05-31/connection-groups ListConnectionGroups
      - POST /2020-05-31/distribution-tenants ListDistributionTenants
      - POST /2020-05-31/distribution-tenants-by-customization ListDistributionTenantsByCustomization
      - POST /2020-05-31/distributionsByRealtimeLogConfig ListDistributionsByRealtimeLogConfig
      - POST /2020-05-31/domain-conflicts ListDomainConflicts
      - POST /2020-05-31/get-realtime-log-config GetRealtimeLogConfig
      - POST /2020-05-31/get-resource-policy GetResourcePolicy
      - POST /2020-05-31/trust-stores ListTrustStores
    codeartifact:
      - POST /v1/authorization-token?domain GetAuthorizationToken
      - POST /v1/domain/repositories?domain ListRepositoriesInDomain
      - POST /v1/domains ListDomains
      - POST /v1/package-groups/sub-groups?domain&package-group ListSubPackageGroups
      - POST /v1/package-groups?domain ListPackageGroups
      - POST /v1/package/version/assets?domain&repository&format&package&version ListPackageVersionAssets
      - POST /v1/package/version/dependencies?domain&repository&format&package&version ListPackageVersionDependencies
      - POST /v1/package/versions?domain&repository&format&package ListPackageVersions
      - POST /v1/packages?domain&repository ListPackages
      - POST /v1/repositories ListRepositories
      - POST /v1/tags?resourceArn ListTagsForResource
    codecatalyst:
      - POST /v1/accessTokens ListAccessTokens
      - POST /v1/spaces ListSpaces
      - POST /v1/spaces/*/devEnvironments ListDevEnvironments
      - POST /v1/spaces/*/eventLogs ListEventLogs
      - POST /v1/spaces/*/projects ListProjects
      - POST /v1/spaces/*/projects/*/devEnvironments/*/sessions ListDevEnvironmentSessions
      - POST /v1/spaces/*/projects/*/sourceRepositories ListSourceRepositories
      - POST /v1/spaces/*/projects/*/sourceRepositories/*/branches ListSourceRepositoryBranches
      - POST /v1/spaces/*/projects/*/workflowRuns ListWorkflowRuns
      - POST /v1/spaces/*/projects/*/workflows ListWorkflows
    codeguru-profiler:
      - POST /profilingGroups/*/frames/-/metrics BatchGetFrameMetricData
    codeguru-security:
      - POST /batchGetFindings BatchGetFindings
    codestar-notifications:
      - POST /describeNotificationRule DescribeNotificationRule
      - POST /listEventTypes ListEventTypes
      - POST /listNotificationRules ListNotificationRules
      - POST /listTagsForResource ListTagsForResource
      - POST /listTargets ListTargets
    cognito-sync:
      - POST /identitypools/*/getBulkPublishDetails GetBulkPublishDetails
    connect:
      - POST /attached-files/*?associatedResourceArn BatchGetAttachedFileMetadata
      - POST /contact/list-real-time-analysis-segments-v2/*/* ListRealtimeContactAnalysisSegmentsV2
      - POST /data-tables/*/*/attributes ListDataTableAttributes
      - POST /data-tables/*/*/values/describe BatchDescribeDataTableValue
      - POST /data-tables/*/*/values/list ListDataTableValues
      - POST /data-tables/*/*/values/list-primary ListDataTablePrimaryValues
      - POST /default-vocabulary-summary/* ListDefaultVocabularies
      - POST /entity-security-profiles-summary/* ListEntitySecurityProfiles
      - POST /flow-associations-batch/* BatchGetFlowAssociation
      - POST /metrics/contact GetContactMetrics
      - POST /metrics/current/* GetCurrentMetricData
      - POST /metrics/data GetMetricDataV2
      - POST /metrics/historical/* GetMetricData
      - POST /metrics/userdata/* GetCurrentUserData
      - POST /phone-number/list ListPhoneNumbersV2
      - POST /phone-number/search-available SearchAvailablePhoneNumbers
      - POST /realtime-contact-analysis/analysis-segments ListRealtimeContactAnalysisSegments
      - POST /search-agent-statuses SearchAgentStatuses
      - POST /search-analytics-dashboards SearchAnalyticsDashboards
      - POST /search-analytics-widgets SearchAnalyticsWidgets
      - POST /search-contact-evaluations SearchContactEvaluations
      - POST /search-contact-flow-modules SearchContactFlowModules
      - POST /search-contact-flows SearchContactFlows
      - POST /search-contacts SearchContacts
      - POST /search-data-tables SearchDataTables
      - POST /search-email-addresses SearchEmailAddresses
      - POST /search-evaluation-forms SearchEvaluationForms
      - POST /search-hours-of-operation-overrides SearchHoursOfOperationOverrides
      - POST /search-hours-of-operations SearchHoursOfOperations
      - POST /search-metrics SearchMetrics
      - POST /search-notifications SearchNotifications
      - POST /search-predefined-attributes SearchPredefinedAttributes
      - POST /search-prompts SearchPrompts
      - POST /search-queues SearchQueues
      - POST /search-quick-connects SearchQuickConnects
      - POST /search-resource-tags SearchResourceTags
      - POST /search-routing-profiles SearchRoutingProfiles
      - POST /search-rules SearchRules
      - POST /search-security-profiles SearchSecurityProfiles
      - POST /search-test-cases SearchTestCases
      - POST /search-user-hierarchy-groups SearchUserHierarchyGroups
      - POST /search-users SearchUsers
      - POST /search-views SearchViews
      - POST /search-workspace-associations SearchWorkspaceAssociations
      - POST /search-workspaces SearchWorkspaces
      - POST /vocabulary-summary/* SearchVocabularies
      - POST /attached-files/*/*?associatedResourceArn CompleteAttachedFileUpload
      - POST /data-tables/*/* UpdateDataTableMetadata
    connect-campaigns:
      - POST /campaigns-state GetCampaignStateBatch
      - POST /campaigns-summary ListCampaigns
      - POST /v2/campaigns-state GetCampaignStateBatch
      - POST /v2/campaigns-summary ListCampaigns
    continuum:
      - POST /pentest-findings:batch-get BatchGetPentestFindings
      - POST /pentest-job-tasks:batch-get BatchGetPentestJobTasks
      - POST /pentest-jobs:batch-get BatchGetPentestJobs
      - POST /pentest-threat-model-runs:batch-get BatchGetPentestThreatModelRuns
      - POST /pentest-threats:batch-get BatchGetPentestThreats
      - POST /pentests:batch-get BatchGetPentests
      - POST /target-domains:batch-get BatchGetTargetDomains
    controlcatalog:
      - POST /common-controls ListCommonControls
      - POST /domains ListDomains
      - POST /get-control GetControl
      - POST /list-control-mappings ListControlMappings
      - POST /list-controls ListControls
      - POST /objectives ListObjectives
    controltower:
      - POST /get-baseline GetBaseline
      - POST /get-baseline-operation GetBaselineOperation
      - POST /get-control-operation GetControlOperation
      - POST /get-enabled-baseline GetEnabledBaseline
      - POST /get-enabled-control GetEnabledControl
      - POST /get-landingzone GetLandingZone
      - POST /get-landingzone-operation GetLandingZoneOperation
      - POST /list-baselines ListBaselines
      - POST /list-control-operations ListControlOperations
      - POST /list-enabled-baselines ListEnabledBaselines
      - POST /list-enabled-controls ListEnabledControls
      - POST /list-landingzone-operations ListLandingZoneOperations
      - POST /list-landingzones ListLandingZones
    credentialbroker:
      - POST /GetApiKey GetApiKey
      - POST /GetCredentialProvider GetCredentialProvider
      - POST /GetCredentialProviderPool GetCredentialProviderPool
      - POST /ListCredentialProviderPools ListCredentialProviderPools
      - POST /ListCredentialProviders ListCredentialProviders
      - POST /ListTagsForResource ListTagsForResource
      - POST /oauth2/token GetOAuthToken
    datazone:
      - POST /v2/domains/*/get-portal-login-url GetIamPortalLoginUrl
      - POST /v2/domains/*/graph/query QueryGraph
      - POST /v2/domains/*/listings/search SearchListings
      - POST /v2/domains/*/search Search
      - POST /v2/domains/*/search-group-profiles SearchGroupProfiles
      - POST /v2/domains/*/search-user-profiles SearchUserProfiles
      - POST /v2/domains/*/types-search SearchTypes
    deadline:
      - POST /2023-10-12/batch-get-job BatchGetJob
      - POST /2023-10-12/batch-get-session BatchGetSession
      - POST /2023-10-12/batch-get-session-action BatchGetSessionAction
      - POST /2023-10-12/batch-get-step BatchGetStep
      - POST /2023-10-12/batch-get-task BatchGetTask
      - POST /2023-10-12/batch-get-worker BatchGetWorker
      - POST /2023-10-12/farms/*/fleets/*/workers/*/batchGetJobEntity BatchGetJobEntity
      - POST /2023-10-12/farms/*/search/jobs SearchJobs
      - POST /2023-10-12/farms/*/search/steps SearchSteps
      - POST /2023-10-12/farms/*/search/tasks SearchTasks
      - POST /2023-10-12/farms/*/search/workers SearchWorkers
    detective:
      - POST /graph/datasources/get BatchGetGraphMemberDatasources
      - POST /graph/datasources/list ListDatasourcePackages
      - POST /graph/members/get GetMembers
      - POST /graph/members/list ListMembers
      - POST /graphs/list ListGraphs
      - POST /investigations/getInvestigation GetInvestigation
      - POST /investigations/listIndicators ListIndicators
      - POST /investigations/listInvestigations ListInvestigations
      - POST /invitations/list ListInvitations
      - POST /membership/datasources/get BatchGetMembershipDatasources
      - POST /orgs/adminAccountslist ListOrganizationAdminAccounts
      - POST /orgs/describeOrganizationConfiguration DescribeOrganizationConfiguration
    devops-guru:
      - POST /accounts/overview DescribeAccountOverview
      - POST /anomalies/insight/* ListAnomaliesForInsight
      - POST /channels ListNotificationChannels
      - POST /event-sources DescribeEventSourcesConfig
      - POST /events ListEvents
      - POST /feedback DescribeFeedback
      - POST /insights ListInsights
      - POST /insights/search SearchInsights
      - POST /list-log-anomalies ListAnomalousLogGroups
      - POST /monitoredResources ListMonitoredResources
      - POST /organization/health DescribeOrganizationHealth
      - POST /organization/health/resource-collection DescribeOrganizationResourceCollectionHealth
      - POST /organization/insights ListOrganizationInsights
      - POST /organization/insights/search SearchOrganizationInsights
      - POST /organization/overview DescribeOrganizationOverview
      - POST /recommendations ListRecommendations
    drs:
      - POST /DescribeJobLogItems DescribeJobLogItems
      - POST /DescribeJobs DescribeJobs
      - POST /DescribeLaunchConfigurationTemplates DescribeLaunchConfigurationTemplates
      - POST /DescribeRecoveryInstances DescribeRecoveryInstances
      - POST /DescribeRecoverySnapshots DescribeRecoverySnapshots
      - POST /DescribeReplicationConfigurationTemplates DescribeReplicationConfigurationTemplates
      - POST /DescribeSourceNetworks DescribeSourceNetworks
      - POST /DescribeSourceServers DescribeSourceServers
      - POST /GetFailbackReplicationConfiguration GetFailbackReplicationConfiguration
      - POST /GetLaunchConfiguration GetLaunchConfiguration
      - POST /GetRecoveryPlan GetRecoveryPlan
      - POST /GetRecoveryPlanExecution GetRecoveryPlanExecution
      - POST /GetRecoveryPlanExecutionStep GetRecoveryPlanExecutionStep
      - POST /GetRecoveryPlanStep GetRecoveryPlanStep
      - POST /GetReplicationConfiguration GetReplicationConfiguration
      - POST /ListExtensibleSourceServers ListExtensibleSourceServers
      - POST /ListLaunchActions ListLaunchActions
      - POST /ListRecoveryPlanExecutionSteps ListRecoveryPlanExecutionSteps
      - POST /ListRecoveryPlanExecutions ListRecoveryPlanExecutions
      - POST /ListRecoveryPlanSteps ListRecoveryPlanSteps
      - POST /ListRecoveryPlans ListRecoveryPlans
    ds-data:
      - POST /GroupMemberships/ListGroupMembers?DirectoryId ListGroupMembers
      - POST /GroupMemberships/ListGroupsForMember?DirectoryId ListGroupsForMember
      - POST /Groups/DescribeGroup?DirectoryId DescribeGroup
      - POST /Groups/ListGroups?DirectoryId ListGroups
      - POST /Groups/SearchGroups?DirectoryId SearchGroups
      - POST /Users/DescribeUser?DirectoryId DescribeUser
      - POST /Users/ListUsers?DirectoryId ListUsers
      - POST /Users/SearchUsers?DirectoryId SearchUsers
    eks:
      - GET /access-policies ListAccessPolicies
      - GET /addons/configuration-schemas?addonName&addonVersion DescribeAddonConfiguration
      - GET /addons/supported-versions DescribeAddonVersions
      - GET /cluster-versions DescribeClusterVersions
      - GET /clusters ListClusters
      - GET /clusters/* DescribeCluster
      - GET /clusters/*/access-entries ListAccessEntries
      - GET /clusters/*/access-entries/* DescribeAccessEntry
      - GET /clusters/*/access-entries/*/access-policies ListAssociatedAccessPolicies
      - GET /clusters/*/addons ListAddons
      - GET /clusters/*/addons/* DescribeAddon
      - GET /clusters/*/capabilities ListCapabilities
      - GET /clusters/*/capabilities/* DescribeCapability
      - GET /clusters/*/certificate-authorities ListCertificateAuthorities
      - GET /clusters/*/certificate-authorities/* DescribeCertificateAuthority
      - GET /clusters/*/fargate-profiles ListFargateProfiles
      - GET /clusters/*/fargate-profiles/* DescribeFargateProfile
      - GET /clusters/*/identity-provider-configs ListIdentityProviderConfigs
      - GET /clusters/*/insights-refresh DescribeInsightsRefresh
      - GET /clusters/*/insights/* DescribeInsight
      - GET /clusters/*/node-groups ListNodegroups
      - GET /clusters/*/node-groups/* DescribeNodegroup
      - GET /clusters/*/pod-identity-associations ListPodIdentityAssociations
      - GET /clusters/*/pod-identity-associations/* DescribePodIdentityAssociation
      - GET /clusters/*/updates ListUpdates
      - GET /clusters/*/updates/* DescribeUpdate
      - GET /eks-anywhere-subscriptions ListEksAnywhereSubscriptions
      - GET /eks-anywhere-subscriptions/* DescribeEksAnywhereSubscription
      - GET /tags/* ListTagsForResource
      - POST /clusters/*/identity-provider-configs/describe DescribeIdentityProviderConfig
      - POST /clusters/*/insights ListInsights
      - DELETE /cluster-registrations/* DeregisterCluster
      - DELETE /clusters/* DeleteCluster
      - DELETE /clusters/*/access-entries/* DeleteAccessEntry
      - DELETE /clusters/*/access-entries/*/access-policies/* DisassociateAccessPolicy
      - DELETE /clusters/*/addons/* DeleteAddon
      - DELETE /clusters/*/capabilities/* DeleteCapability
      - DELETE /clusters/*/certificate-authorities/* DeleteCertificateAuthority
      - DELETE /clusters/*/fargate-profiles/* DeleteFargateProfile
      - DELETE /clusters/*/node-groups/* DeleteNodegroup
      - DELETE /clusters/*/pod-identity-associations/* DeletePodIdentityAssociation
      - DELETE /eks-anywhere-subscriptions/* DeleteEksAnywhereSubscription
      - DELETE /tags/*?tagKeys UntagResource
      - POST /cluster-registrations RegisterCluster
      - POST /clusters CreateCluster
      - POST /clusters/*/access-entries CreateAccessEntry
      - POST /clusters/*/access-entries/* UpdateAccessEntry
      - POST /clusters/*/access-entries/*/access-policies AssociateAccessPolicy
      - POST /clusters/*/addons CreateAddon
      - POST /clusters/*/addons/*/update UpdateAddon
      - POST /clusters/*/capabilities CreateCapability
      - POST /clusters/*/capabilities/* UpdateCapability
      - POST /clusters/*/certificate-authorities CreateCertificateAuthority
      - POST /clusters/*/certificate-authorities/*/activate ActivateCertificateAuthority
      - POST /clusters/*/encryption-config/associate AssociateEncryptionConfig
      - POST /clusters/*/fargate-profiles CreateFargateProfile
      - POST /clusters/*/identity-provider-configs/associate AssociateIdentityProviderConfig
      - POST /clusters/*/identity-provider-configs/disassociate DisassociateIdentityProviderConfig
      - POST /clusters/*/insights-refresh StartInsightsRefresh
      - POST /clusters/*/node-groups CreateNodegroup
      - POST /clusters/*/node-groups/*/update-config UpdateNodegroupConfig
      - POST /clusters/*/node-groups/*/update-version UpdateNodegroupVersion
      - POST /clusters/*/pod-identity-associations CreatePodIdentityAssociation
      - POST /clusters/*/pod-identity-associations/* UpdatePodIdentityAssociation
      - POST /clusters/*/update-config UpdateClusterConfig
      - POST /clusters/*/updates UpdateClusterVersion
      - POST /clusters/*/updates/*/cancel-update CancelUpdate
      - POST /eks-anywhere-subscriptions CreateEksAnywhereSubscription
      - POST /eks-anywhere-subscriptions/* UpdateEksAnywhereSubscription
      - POST /tags/* TagResource
    elasticfilesystem:
      - GET /2015-02-01/access-points DescribeAccessPoints
      - GET /2015-02-01/account-preferences DescribeAccountPreferences
      - GET /2015-02-01/file-systems DescribeFileSystems
      - GET /2015-02-01/file-systems/*/backup-policy DescribeBackupPolicy
      - GET /2015-02-01/file-systems/*/lifecycle-configuration DescribeLifecycleConfiguration
      - GET /2015-02-01/file-systems/*/policy DescribeFileSystemPolicy
      - GET /2015-02-01/file-systems/replication-configurations DescribeReplicationConfigurations
      - GET /2015-02-01/mount-targets DescribeMountTargets
      - GET /2015-02-01/mount-targets/*/security-groups DescribeMountTargetSecurityGroups
      - GET /2015-02-01/resource-tags/* ListTagsForResource
      - GET /2015-02-01/tags/*/ DescribeTags
      - DELETE /2015-02-01/access-points/* DeleteAccessPoint
      - DELETE /2015-02-01/file-systems/* DeleteFileSystem
      - DELETE /2015-02-01/file-systems/*/policy DeleteFileSystemPolicy
      - DELETE /2015-02-01/file-systems/*/replication-configuration DeleteReplicationConfiguration
      - DELETE /2015-02-01/mount-targets/* DeleteMountTarget
      - DELETE /2015-02-01/resource-tags/*?tagKeys UntagResource
      - POST /2015-02-01/access-points CreateAccessPoint
      - POST /2015-02-01/create-tags/* CreateTags
      - POST /2015-02-01/delete-tags/* DeleteTags
      - POST /2015-02-01/file-systems CreateFileSystem
      - POST /2015-02-01/file-systems/*/mount-sessions CreateMountSession
      - POST /2015-02-01/file-systems/*/replication-configuration CreateReplicationConfiguration
      - POST /2015-02-01/mount-targets CreateMountTarget
      - POST /2015-02-01/resource-tags/* TagResource
      - PUT /2015-02-01/account-preferences PutAccountPreferences
      - PUT /2015-02-01/file-systems/* UpdateFileSystem
      - PUT /2015-02-01/file-systems/*/backup-policy PutBackupPolicy
      - PUT /2015-02-01/file-systems/*/lifecycle-configuration PutLifecycleConfiguration
      - PUT /2015-02-01/file-systems/*/policy PutFileSystemPolicy
      - PUT /2015-02-01/file-systems/*/protection UpdateFileSystemProtection
      - PUT /2015-02-01/mount-targets/*/security-groups ModifyMountTargetSecurityGroups
    elemental-inference:
      - POST /v1/fixtures SearchFixtures
    emr-containers:
      - POST /virtualclusters/*/endpoints/*/credentials GetManagedEndpointSessionCredentials
    end-user-messaging:
      - POST /v1/agreement-acceptances/list ListAgreementAcceptances
      - POST /v1/agreements/list ListAgreements
      - POST /v1/notify-code-verifications/validate ValidateNotifyCodeVerification
    entityresolution:
      - POST /matchingworkflows/*/matches GetMatchId
    es:
      - POST /2015-01-01/es/ccs/inboundConnection/search DescribeInboundCrossClusterSearchConnections
      - POST /2015-01-01/es/ccs/outboundConnection/search DescribeOutboundCrossClusterSearchConnections
      - POST /2015-01-01/es/domain-info DescribeElasticsearchDomains
      - POST /2015-01-01/es/vpcEndpoints/describe DescribeVpcEndpoints
      - POST /2015-01-01/packages/describe DescribePackages
      - POST /2021-01-01/opensearch/application/*/describeDataSourceAttachment DescribeDataSourceAttachment
      - POST /2021-01-01/opensearch/application/*/listDataSourceAttachments ListDataSourceAttachments
      - POST /2021-01-01/opensearch/cc/inboundConnection/search DescribeInboundConnections
      - POST /2021-01-01/opensearch/cc/outboundConnection/search DescribeOutboundConnections
      - POST /2021-01-01/opensearch/domain-info DescribeDomains
      - POST /2021-01-01/opensearch/insight-details DescribeInsightDetails
      - POST /2021-01-01/opensearch/insights ListInsights
      - POST /2021-01-01/opensearch/vpcEndpoints/describe DescribeVpcEndpoints
      - POST /2021-01-01/packages/describe DescribePackages
    execute-api:
      - POST /participant/attachment GetAttachment
      - POST /participant/authentication-url GetAuthenticationUrl
      - POST /participant/transcript GetTranscript
    geo:
      - POST /geofencing/v0/collections/*/list-geofences ListGeofences
      - POST /geofencing/v0/list-collections ListGeofenceCollections
      - POST /maps/v0/list-maps ListMaps
      - POST /metadata/v0/jobs/list-jobs ListJobs
      - POST /metadata/v0/list-keys ListKeys
      - POST /places/v0/indexes/*/search/position SearchPlaceIndexForPosition
      - POST /places/v0/indexes/*/search/suggestions SearchPlaceIndexForSuggestions
      - POST /places/v0/indexes/*/search/text SearchPlaceIndexForText
      - POST /places/v0/list-indexes ListPlaceIndexes
      - POST /routes/v0/list-calculators ListRouteCalculators
      - POST /tracking/v0/list-trackers ListTrackers
      - POST /tracking/v0/trackers/*/devices/*/list-positions GetDevicePositionHistory
      - POST /tracking/v0/trackers/*/get-positions BatchGetDevicePosition
      - POST /tracking/v0/trackers/*/list-consumers ListTrackerConsumers
      - POST /tracking/v0/trackers/*/list-positions ListDevicePositions
    geo-places:
      - POST /v2/search-nearby SearchNearby
      - POST /v2/search-text SearchText
    groundstation:
      - POST /contacts ListContacts
      - POST /ephemerides ListEphemerides
      - POST /minute-usage GetMinuteUsage
    guardduty:
      - POST /custom-detection-rule/rule ListCustomDetectionRules
      - POST /detector/*/coverage ListCoverage
      - POST /detector/*/coverage/statistics GetCoverageStatistics
      - POST /detector/*/findings ListFindings
      - POST /detector/*/findings/get GetFindings
      - POST /detector/*/findings/statistics GetFindingsStatistics
      - POST /detector/*/freeTrial/daysRemaining GetRemainingFreeTrialDays
      - POST /detector/*/investigation/list ListInvestigations
      - POST /detector/*/investigation/records ListInvestigationRecords
      - POST /detector/*/malware-scans DescribeMalwareScans
      - POST /detector/*/member/detector/get GetMemberDetectors
      - POST /detector/*/member/get GetMembers
      - POST /detector/*/usage/statistics GetUsageStatistics
      - POST /malware-scan ListMalwareScans
      - POST /detector/* UpdateDetector
    imagebuilder:
      - POST /GetMarketplaceResource GetMarketplaceResource
      - POST /ListComponentBuildVersions ListComponentBuildVersions
      - POST /ListComponents ListComponents
      - POST /ListContainerRecipes ListContainerRecipes
      - POST /ListDistributionConfigurations ListDistributionConfigurations
      - POST /ListImageBuildVersions ListImageBuildVersions
      - POST /ListImagePackages ListImagePackages
      - POST /ListImagePipelineImages ListImagePipelineImages
      - POST /ListImagePipelines ListImagePipelines
      - POST /ListImageRecipes ListImageRecipes
      - POST /ListImageScanFindingAggregations ListImageScanFindingAggregations
      - POST /ListImageScanFindings ListImageScanFindings
      - POST /ListImages ListImages
      - POST /ListInfrastructureConfigurations ListInfrastructureConfigurations
      - POST /ListLifecycleExecutionResources ListLifecycleExecutionResources
      - POST /ListLifecycleExecutions ListLifecycleExecutions
      - POST /ListLifecyclePolicies ListLifecyclePolicies
      - POST /ListWaitingWorkflowSteps ListWaitingWorkflowSteps
      - POST /ListWorkflowBuildVersions ListWorkflowBuildVersions
      - POST /ListWorkflowExecutions ListWorkflowExecutions
      - POST /ListWorkflowStepExecutions ListWorkflowStepExecutions
      - POST /ListWorkflows ListWorkflows
    inspector2:
      - POST /accountpermissions/list ListAccountPermissions
      - POST /cis/scan-configuration/list ListCisScanConfigurations
      - POST /cis/scan-result/check/list ListCisScanResultsAggregatedByChecks
      - POST /cis/scan-result/details/get GetCisScanResultDetails
      - POST /cis/scan-result/resource/list ListCisScanResultsAggregatedByTargetResource
      - POST /cis/scan/list ListCisScans
      - POST /cis/scan/report/get GetCisScanReport
      - POST /cluster/get GetClustersForImage
      - POST /codesecurity/integration/get GetCodeSecurityIntegration
      - POST /codesecurity/integration/list ListCodeSecurityIntegrations
      - POST /codesecurity/scan-configuration/associations/list ListCodeSecurityScanConfigurationAssociations
      - POST /codesecurity/scan-configuration/get GetCodeSecurityScanConfiguration
      - POST /codesecurity/scan-configuration/list ListCodeSecurityScanConfigurations
      - POST /codesecurity/scan/get GetCodeSecurityScan
      - POST /codesnippet/batchget BatchGetCodeSnippet
      - POST /configuration/get GetConfiguration
      - POST /connector/list ListConnectors
      - POST /connectorscanconfigurations/list ListConnectorScanConfigurations
      - POST /coverage/list ListCoverage
      - POST /coverage/statistics/list ListCoverageStatistics
      - POST /delegatedadminaccounts/get GetDelegatedAdminAccount
      - POST /delegatedadminaccounts/list ListDelegatedAdminAccounts
      - POST /ec2deepinspectionconfiguration/get GetEc2DeepInspectionConfiguration
      - POST /ec2deepinspectionstatus/member/batch/get BatchGetMemberEc2DeepInspectionStatus
      - POST /filters/list ListFilters
      - POST /findings/aggregation/list ListFindingAggregations
      - POST /findings/details/batch/get BatchGetFindingDetails
      - POST /findings/list ListFindings
      - POST /freetrialinfo/batchget BatchGetFreeTrialInfo
      - POST /members/get GetMember
      - POST /members/list ListMembers
      - POST /ondemand/scan/status GetOnDemandScanStatus
      - POST /ondemand/scans ListOnDemandScans
      - POST /organizationconfiguration/describe DescribeOrganizationConfiguration
      - POST /reporting/status/get GetFindingsReportStatus
      - POST /sbomexport/get GetSbomExport
      - POST /status/batch/get BatchGetAccountStatus
      - POST /usage/list ListUsageTotals
      - POST /vulnerabilities/search SearchVulnerabilities
    iot:
      - POST /attached-policies/* ListAttachedPolicies
      - POST /audit/findings ListAuditFindings
      - POST /audit/suppressions/describe DescribeAuditSuppression
      - POST /audit/suppressions/list ListAuditSuppressions
      - POST /command-executions ListCommandExecutions
      - POST /effective-policies GetEffectivePolicies
      - POST /indices/buckets GetBucketsAggregation
      - POST /indices/cardinality GetCardinality
      - POST /indices/percentiles GetPercentiles
      - POST /indices/search SearchIndex
      - POST /indices/statistics GetStatistics
      - POST /policy-targets/* ListTargetsForPolicy
      - POST /security-profile-behaviors/validate ValidateSecurityProfileBehaviors
      - POST /things/*/connectivity-data GetThingConnectivityData
      - POST /things/* CreateThing
    iotmanagedintegrations:
      - POST /managed-things-connectivity-data/* GetManagedThingConnectivityData
    iotsitewise:
      - POST /computation-models/data-binding-usages ListComputationModelDataBindingUsages
      - POST /properties/batch/aggregates BatchGetAssetPropertyAggregates
      - POST /properties/batch/history BatchGetAssetPropertyValueHistory
      - POST /properties/batch/latest BatchGetAssetPropertyValue
      - POST /workspaces/*/get-capture-data GetCaptureData
      - POST /workspaces/*/searches/list ListSearches
      - POST /computation-models/* UpdateComputationModel
    iottwinmaker:
      - POST /metadata-transfer-jobs-list ListMetadataTransferJobs
      - POST /tags-list ListTagsForResource
      - POST /workspaces-list ListWorkspaces
      - POST /workspaces/*/component-types-list ListComponentTypes
      - POST /workspaces/*/entities-list ListEntities
      - POST /workspaces/*/entities/*/components-list ListComponents
      - POST /workspaces/*/entity-properties/history GetPropertyValueHistory
      - POST /workspaces/*/entity-properties/value GetPropertyValue
      - POST /workspaces/*/properties-list ListProperties
      - POST /workspaces/*/scenes-list ListScenes
      - POST /workspaces/*/sync-jobs-list ListSyncJobs
      - POST /workspaces/*/sync-jobs/*/resources-list ListSyncResources
      - POST /workspaces/* CreateWorkspace
      - POST /workspaces/*/sync-jobs/* CreateSyncJob
    iotwireless:
      - POST /metrics GetMetrics
      - POST /position-estimate GetPositionEstimate
    ivs:
      - POST /BatchGetChannel BatchGetChannel
      - POST /BatchGetStreamKey BatchGetStreamKey
      - POST /GetAdConfiguration GetAdConfiguration
      - POST /GetChannel GetChannel
      - POST /GetComposition GetComposition
      - POST /GetEncoderConfiguration GetEncoderConfiguration
      - POST /GetFailoverSlateConfiguration GetFailoverSlateConfiguration
      - POST /GetIngestConfiguration GetIngestConfiguration
      - POST /GetParticipant GetParticipant
      - POST /GetPlaybackKeyPair GetPlaybackKeyPair
      - POST /GetPlaybackRestrictionPolicy GetPlaybackRestrictionPolicy
      - POST /GetPublicKey GetPublicKey
      - POST /GetRecordingConfiguration GetRecordingConfiguration
      - POST /GetStage GetStage
      - POST /GetStageSession GetStageSession
      - POST /GetStorageConfiguration GetStorageConfiguration
      - POST /GetStream GetStream
      - POST /GetStreamKey GetStreamKey
      - POST /GetStreamSession GetStreamSession
      - POST /ListAdConfigurations ListAdConfigurations
      - POST /ListChannels ListChannels
      - POST /ListCompositions ListCompositions
      - POST /ListEncoderConfigurations ListEncoderConfigurations
      - POST /ListFailoverSlateConfigurations ListFailoverSlateConfigurations
      - POST /ListIngestConfigurations ListIngestConfigurations
      - POST /ListParticipantEvents ListParticipantEvents
      - POST /ListParticipantReplicas ListParticipantReplicas
      - POST /ListParticipants ListParticipants
      - POST /ListPlaybackKeyPairs ListPlaybackKeyPairs
      - POST /ListPlaybackRestrictionPolicies ListPlaybackRestrictionPolicies
      - POST /ListPublicKeys ListPublicKeys
      - POST /ListRecordingConfigurations ListRecordingConfigurations
      - POST /ListStageSessions ListStageSessions
      - POST /ListStages ListStages
      - POST /ListStorageConfigurations ListStorageConfigurations
      - POST /ListStreamKeys ListStreamKeys
      - POST /ListStreamSessions ListStreamSessions
      - POST /ListStreams ListStreams
    ivschat:
      - POST /GetLoggingConfiguration GetLoggingConfiguration
      - POST /GetRoom GetRoom
      - POST /ListLoggingConfigurations ListLoggingConfigurations
      - POST /ListRooms ListRooms
    kinesisvideo:
      - POST /ListTagsForResource ListTagsForResource
      - POST /describeEdgeConfiguration DescribeEdgeConfiguration
      - POST /describeImageGenerationConfiguration DescribeImageGenerationConfiguration
      - POST /describeMappedResourceConfiguration DescribeMappedResourceConfiguration
      - POST /describeMediaStorageConfiguration DescribeMediaStorageConfiguration
      - POST /describeNotificationConfiguration DescribeNotificationConfiguration
      - POST /describeSignalingChannel DescribeSignalingChannel
      - POST /describeStream DescribeStream
      - POST /describeStreamStorageConfiguration DescribeStreamStorageConfiguration
      - POST /getClip GetClip
      - POST /getDASHStreamingSessionURL GetDASHStreamingSessionURL
      - POST /getDataEndpoint GetDataEndpoint
      - POST /getHLSStreamingSessionURL GetHLSStreamingSessionURL
      - POST /getImages GetImages
      - POST /getMedia GetMedia
      - POST /getMediaForFragmentList GetMediaForFragmentList
      - POST /getSignalingChannelEndpoint GetSignalingChannelEndpoint
      - POST /listEdgeAgentConfigurations ListEdgeAgentConfigurations
      - POST /listFragments ListFragments
      - POST /listSignalingChannels ListSignalingChannels
      - POST /listStreams ListStreams
      - POST /listTagsForStream ListTagsForStream
      - POST /v1/get-ice-server-config GetIceServerConfig
    lakeformation:
      - POST /DescribeLakeFormationIdentityCenterConfiguration DescribeLakeFormationIdentityCenterConfiguration
      - POST /DescribeResource DescribeResource
      - POST /DescribeTransaction DescribeTransaction
      - POST /GetDataCellsFilter GetDataCellsFilter
      - POST /GetDataLakePrincipal GetDataLakePrincipal
      - POST /GetDataLakeSettings GetDataLakeSettings
      - POST /GetEffectivePermissionsForPath GetEffectivePermissionsForPath
      - POST /GetGlueFunctionSessionContext GetGlueFunctionSessionContext
      - POST /GetLFTag GetLFTag
      - POST /GetLFTagExpression GetLFTagExpression
      - POST /GetQueryState GetQueryState
      - POST /GetQueryStatistics GetQueryStatistics
      - POST /GetRLSPolicy GetRLSPolicy
      - POST /GetResourceLFTags GetResourceLFTags
      - POST /GetTableObjects GetTableObjects
      - POST /GetTemporaryDataLocationCredentials GetTemporaryDataLocationCredentials
      - POST /GetTemporaryGlueFunctionCredentials GetTemporaryGlueFunctionCredentials
      - POST /GetTemporaryGluePartitionCredentials GetTemporaryGluePartitionCredentials
      - POST /GetTemporaryGlueTableCredentials GetTemporaryGlueTableCredentials
      - POST /GetWorkUnitResults GetWorkUnitResults
      - POST /GetWorkUnits GetWorkUnits
      - POST /ListDataCellsFilter ListDataCellsFilter
      - POST /ListLFTagExpressions ListLFTagExpressions
      - POST /ListLFTags ListLFTags
      - POST /ListLakeFormationOptIns ListLakeFormationOptIns
      - POST /ListPermissions ListPermissions
      - POST /ListRLSPolicies ListRLSPolicies
      - POST /ListRLSPolicyAttachments ListRLSPolicyAttachments
      - POST /ListResources ListResources
      - POST /ListTableStorageOptimizers ListTableStorageOptimizers
      - POST /ListTransactions ListTransactions
      - POST /SearchDatabasesByLFTags SearchDatabasesByLFTags
      - POST /SearchTablesByLFTags SearchTablesByLFTags
    lambda:
      - GET /2015-03-31/event-source-mappings ListEventSourceMappings
      - GET /2015-03-31/event-source-mappings/* GetEventSourceMapping
      - GET /2015-03-31/functions ListFunctions
      - GET /2015-03-31/functions/* GetFunction
      - GET /2015-03-31/functions/*/aliases ListAliases
      - GET /2015-03-31/functions/*/aliases/* GetAlias
      - GET /2015-03-31/functions/*/configuration GetFunctionConfiguration
      - GET /2015-03-31/functions/*/policy GetPolicy
      - GET /2015-03-31/functions/*/versions ListVersionsByFunction
      - GET /2016-08-19/account-settings GetAccountSettings
      - GET /2017-03-31/tags/* ListTags
      - GET /2018-10-31/layers ListLayers
      - GET /2018-10-31/layers/* GetLayer
      - GET /2018-10-31/layers/*/versions ListLayerVersions
      - GET /2018-10-31/layers/*/versions/* GetLayerVersion
      - GET /2018-10-31/layers/*/versions/*/policy GetLayerVersionPolicy
      - GET /2018-10-31/layers?find=LayerVersion&Arn GetLayerVersionByArn
      - GET /2019-09-25/functions/*/event-invoke-config GetFunctionEventInvokeConfig
      - GET /2019-09-25/functions/*/event-invoke-config/list ListFunctionEventInvokeConfigs
      - GET /2019-09-30/functions/*/concurrency GetFunctionConcurrency
      - GET /2019-09-30/functions/*/provisioned-concurrency?List=ALL ListProvisionedConcurrencyConfigs
      - GET /2019-09-30/functions/*/provisioned-concurrency?Qualifier GetProvisionedConcurrencyConfig
      - GET /2020-04-22/code-signing-configs ListCodeSigningConfigs
      - GET /2020-04-22/code-signing-configs/* GetCodeSigningConfig
      - GET /2020-04-22/code-signing-configs/*/functions ListFunctionsByCodeSigningConfig
      - GET /2020-06-30/functions/*/code-signing-config GetFunctionCodeSigningConfig
      - GET /2021-07-20/functions/*/runtime-management-config GetRuntimeManagementConfig
      - GET /2021-10-31/functions/*/url GetFunctionUrlConfig
      - GET /2021-10-31/functions/*/urls ListFunctionUrlConfigs
      - GET /2024-08-31/functions/*/recursion-config GetFunctionRecursionConfig
      - GET /2025-03-07/resource-policy/* GetResourcePolicy
      - GET /2025-03-07/tags/* ListTags
      - GET /2025-03-07/web-account-settings GetWebAccountSettings
      - GET /2025-03-07/web-functions/* GetWebFunction
      - GET /2025-03-07/web-functions/*/endpoints/* GetWebFunctionEndpoint
      - GET /2025-03-07/web-functions/*/revisions/* GetWebFunctionRevision
      - GET /2025-09-09/managed-microvm-images ListManagedMicrovmImages
      - GET /2025-09-09/managed-microvm-images/*/versions ListManagedMicrovmImageVersions
      - GET /2025-09-09/microvm-images ListMicrovmImages
      - GET /2025-09-09/microvm-images/* GetMicrovmImage
      - GET /2025-09-09/microvm-images/*/versions ListMicrovmImageVersions
      - GET /2025-09-09/microvm-images/*/versions/* GetMicrovmImageVersion
      - GET /2025-09-09/microvm-images/*/versions/*/builds ListMicrovmImageBuilds
      - GET /2025-09-09/microvm-images/*/versions/*/builds/* GetMicrovmImageBuild
      - GET /2025-09-09/microvms ListMicrovms
      - GET /2025-09-09/microvms/* GetMicrovm
      - GET /2025-11-30/capacity-providers ListCapacityProviders
      - GET /2025-11-30/capacity-providers/* GetCapacityProvider
      - GET /2025-11-30/capacity-providers/*/function-versions ListFunctionVersionsByCapacityProvider
      - GET /2025-11-30/functions/*/function-scaling-config?Qualifier GetFunctionScalingConfig
      - GET /2025-12-01/durable-executions/* GetDurableExecution
      - GET /2025-12-01/durable-executions/*/history GetDurableExecutionHistory
      - GET /2025-12-01/durable-executions/*/state?CheckpointToken GetDurableExecutionState
      - GET /2025-12-01/functions/*/durable-execution-jobs ListDurableExecutionJobs
      - GET /2025-12-01/functions/*/durable-execution-jobs/job?JobId GetDurableExecutionJob
      - GET /2025-12-01/functions/*/durable-executions ListDurableExecutionsByFunction
      - GET /2026-04-04/network-connectors ListNetworkConnectors
      - GET /2026-04-04/network-connectors/* GetNetworkConnector
      - GET /2026-04-04/network-connectors/*/versions ListNetworkConnectorVersions
      - GET /2026-07-09/resource-policy/* GetResourcePolicy
      - GET /2026-10-01/runtimes ListRuntimes
      - GET /2026-10-01/runtimes/* GetRuntime
      - GET /2026-10-01/runtimes/*/aliases ListRuntimeAliases
      - GET /2026-10-01/runtimes/*/aliases/* GetRuntimeAlias
      - GET /2026-10-01/runtimes/*/versions ListRuntimeVersions
      - GET /2026-10-01/runtimes/*/versions/* GetRuntimeVersion
      - POST /2025-03-07/web-functions ListWebFunctions
      - POST /2025-03-07/web-functions/*/list-endpoints ListWebFunctionEndpoints
      - POST /2025-03-07/web-functions/*/list-revisions ListWebFunctionRevisions
      - DELETE /2015-03-31/event-source-mappings/* DeleteEventSourceMapping
      - DELETE /2015-03-31/functions/* DeleteFunction
      - DELETE /2015-03-31/functions/*/aliases/* DeleteAlias
      - DELETE /2015-03-31/functions/*/policy/* RemovePermission
      - DELETE /2017-03-31/tags/*?tagKeys UntagResource
      - DELETE /2017-10-31/functions/*/concurrency DeleteFunctionConcurrency
      - DELETE /2018-10-31/layers/* DeleteLayer
      - DELETE /2018-10-31/layers/*/versions/* DeleteLayerVersion
      - DELETE /2018-10-31/layers/*/versions/*/policy/* RemoveLayerVersionPermission
      - DELETE /2019-09-25/functions/*/event-invoke-config DeleteFunctionEventInvokeConfig
      - DELETE /2019-09-30/functions/*/provisioned-concurrency?Qualifier DeleteProvisionedConcurrencyConfig
      - DELETE /2020-04-22/code-signing-configs/* DeleteCodeSigningConfig
      - DELETE /2020-06-30/functions/*/code-signing-config DeleteFunctionCodeSigningConfig
      - DELETE /2021-10-31/functions/*/url DeleteFunctionUrlConfig
      - DELETE /2025-03-07/resource-policy/* DeleteResourcePolicy
      - DELETE /2025-03-07/tags/*?tagKeys UntagResource
      - DELETE /2025-03-07/web-functions/* DeleteWebFunction
      - DELETE /2025-03-07/web-functions/*/endpoints/* DeleteWebFunctionEndpoint
      - DELETE /2025-03-07/web-functions/*/revisions/* DeleteWebFunctionRevision
      - DELETE /2025-09-09/microvm-images/* DeleteMicrovmImage
      - DELETE /2025-09-09/microvm-images/*/versions/* DeleteMicrovmImageVersion
      - DELETE /2025-09-09/microvms/* TerminateMicrovm
      - DELETE /2025-11-30/capacity-providers/* DeleteCapacityProvider
      - DELETE /2025-12-01/durable-executions/* DeleteDurableExecution
      - DELETE /2026-04-04/network-connectors/* DeleteNetworkConnector
      - DELETE /2026-07-09/resource-policy/* DeleteResourcePolicy
      - DELETE /2026-10-01/runtimes/* DeleteRuntime
      - DELETE /2026-10-01/runtimes/*/aliases/* DeleteRuntimeAlias
      - DELETE /2026-10-01/runtimes/*/versions/* DeleteRuntimeVersion
      - PATCH /2025-03-07/web-functions/*/endpoints/* UpdateWebFunctionEndpoint
      - PATCH /2025-09-09/microvm-images/*/versions/* UpdateMicrovmImageVersion
      - PATCH /2026-10-01/runtimes/*/versions/* UpdateRuntimeVersion
      - POST /2014-11-13/functions/*/invoke-async InvokeAsync
      - POST /2015-03-31/event-source-mappings CreateEventSourceMapping
      - POST /2015-03-31/functions CreateFunction
      - POST /2015-03-31/functions/*/aliases CreateAlias
      - POST /2015-03-31/functions/*/invocations Invoke
      - POST /2015-03-31/functions/*/policy AddPermission
      - POST /2015-03-31/functions/*/versions PublishVersion
      - POST /2017-03-31/tags/* TagResource
      - POST /2018-10-31/layers CreateLayer
      - POST /2018-10-31/layers/*/versions PublishLayerVersion
      - POST /2018-10-31/layers/*/versions/*/policy AddLayerVersionPermission
      - POST /2019-09-25/functions/*/event-invoke-config UpdateFunctionEventInvokeConfig
      - POST /2020-04-22/code-signing-configs CreateCodeSigningConfig
      - POST /2021-10-31/functions/*/url CreateFunctionUrlConfig
      - POST /2021-11-15/functions/*/response-streaming-invocations InvokeWithResponseStream
      - POST /2025-03-07/tags/* TagResource
      - POST /2025-03-07/web-functions/*/revisions CreateWebFunctionRevision
      - POST /2025-09-09/microvm-images CreateMicrovmImage
      - POST /2025-09-09/microvms RunMicrovm
      - POST /2025-09-09/microvms/*/auth-token CreateMicrovmAuthToken
      - POST /2025-09-09/microvms/*/resume ResumeMicrovm
      - POST /2025-09-09/microvms/*/shell-auth-token CreateMicrovmShellAuthToken
      - POST /2025-09-09/microvms/*/suspend SuspendMicrovm
      - POST /2025-11-30/capacity-providers CreateCapacityProvider
      - POST /2025-12-01/durable-execution-callbacks/*/fail SendDurableExecutionCallbackFailure
      - POST /2025-12-01/durable-execution-callbacks/*/heartbeat SendDurableExecutionCallbackHeartbeat
      - POST /2025-12-01/durable-execution-callbacks/*/succeed SendDurableExecutionCallbackSuccess
      - POST /2025-12-01/durable-executions/*/checkpoint CheckpointDurableExecution
      - POST /2025-12-01/durable-executions/*/pause PauseDurableExecution
      - POST /2025-12-01/durable-executions/*/resume ResumeDurableExecution
      - POST /2025-12-01/durable-executions/*/stop StopDurableExecution
      - POST /2025-12-01/functions/*/durable-execution-jobs/cancel?JobId CancelDurableExecutionJob
      - POST /2025-12-01/functions/*/durable-executions/stop StopDurableExecutionsByFunction
      - POST /2026-04-04/network-connectors CreateNetworkConnector
      - POST /2026-10-01/runtimes CreateRuntime
      - POST /2026-10-01/runtimes/*/aliases CreateRuntimeAlias
      - POST /2026-10-01/runtimes/*/restore RestoreRuntime
      - POST /2026-10-01/runtimes/*/versions CreateRuntimeVersion
      - PUT /2015-03-31/event-source-mappings/* UpdateEventSourceMapping
      - PUT /2015-03-31/functions/*/aliases/* UpdateAlias
      - PUT /2015-03-31/functions/*/code UpdateFunctionCode
      - PUT /2015-03-31/functions/*/configuration UpdateFunctionConfiguration
      - PUT /2017-10-31/functions/*/concurrency PutFunctionConcurrency
      - PUT /2018-10-31/layers/* UpdateLayer
      - PUT /2019-09-25/functions/*/event-invoke-config PutFunctionEventInvokeConfig
      - PUT /2019-09-30/functions/*/provisioned-concurrency?Qualifier PutProvisionedConcurrencyConfig
      - PUT /2020-04-22/code-signing-configs/* UpdateCodeSigningConfig
      - PUT /2020-06-30/functions/*/code-signing-config PutFunctionCodeSigningConfig
      - PUT /2021-07-20/functions/*/runtime-management-config PutRuntimeManagementConfig
      - PUT /2021-10-31/functions/*/url UpdateFunctionUrlConfig
      - PUT /2024-08-31/functions/*/recursion-config PutFunctionRecursionConfig
      - PUT /2025-03-07/resource-policy/* PutResourcePolicy
      - PUT /2025-03-07/web-functions CreateWebFunction
      - PUT /2025-03-07/web-functions/*/endpoints CreateWebFunctionEndpoint
      - PUT /2025-09-09/microvm-images/* UpdateMicrovmImage
      - PUT /2025-11-30/capacity-providers/* UpdateCapacityProvider
      - PUT /2025-11-30/functions/*/function-scaling-config?Qualifier PutFunctionScalingConfig
      - PUT /2026-04-04/network-connectors/* UpdateNetworkConnector
      - PUT /2026-07-09/resource-policy/* PutResourcePolicy
      - PUT /2026-10-01/runtimes/* UpdateRuntime
      - PUT /2026-10-01/runtimes/*/aliases/* UpdateRuntimeAlias
    launchwizard:
      - POST /getDeployment GetDeployment
      - POST /getDeploymentPatternVersion GetDeploymentPatternVersion
      - POST /getWorkload GetWorkload
      - POST /getWorkloadDeploymentPattern GetWorkloadDeploymentPattern
      - POST /listDeploymentEvents ListDeploymentEvents
      - POST /listDeploymentPatternVersions ListDeploymentPatternVersions
      - POST /listDeployments ListDeployments
      - POST /listWorkloadDeploymentPatterns ListWorkloadDeploymentPatterns
      - POST /listWorkloads ListWorkloads
    lex:
      - POST /bots/ ListBots
      - POST /bots/*/aggregatedutterances/ ListAggregatedUtterances
      - POST /bots/*/analytics/intentmetrics ListIntentMetrics
      - POST /bots/*/analytics/intentpaths ListIntentPaths
      - POST /bots/*/analytics/intentstagemetrics ListIntentStageMetrics
      - POST /bots/*/analytics/sessionmetrics ListSessionMetrics
      - POST /bots/*/analytics/sessions ListSessionAnalyticsData
      - POST /bots/*/analytics/utterancemetrics ListUtteranceMetrics
      - POST /bots/*/analytics/utterances ListUtteranceAnalyticsData
      - POST /bots/*/botaliases/ ListBotAliases
      - POST /bots/*/botanalyzer/describe/*/ DescribeBotAnalyzerRecommendation
      - POST /bots/*/botanalyzer/history/ ListBotAnalyzerHistory
      - POST /bots/*/botversions/ ListBotVersions
      - POST /bots/*/botversions/*/botlocales/ ListBotLocales
      - POST /bots/*/botversions/*/botlocales/*/botrecommendations/ ListBotRecommendations
      - POST /bots/*/botversions/*/botlocales/*/botrecommendations/*/associatedtranscripts SearchAssociatedTranscripts
      - POST /bots/*/botversions/*/botlocales/*/botrecommendations/*/intents ListRecommendedIntents
      - POST /bots/*/botversions/*/botlocales/*/customvocabulary/DEFAULT/list ListCustomVocabularyItems
      - POST /bots/*/botversions/*/botlocales/*/generations ListBotResourceGenerations
      - POST /bots/*/botversions/*/botlocales/*/intents/ ListIntents
      - POST /bots/*/botversions/*/botlocales/*/intents/*/slots/ ListSlots
      - POST /bots/*/botversions/*/botlocales/*/slottypes/ ListSlotTypes
      - POST /bots/*/replicas/ ListBotReplicas
      - POST /bots/*/replicas/*/botaliases/ ListBotAliasReplicas
      - POST /bots/*/replicas/*/botversions/ ListBotVersionReplicas
      - POST /builtins/locales/*/intents/ ListBuiltInIntents
      - POST /builtins/locales/*/slottypes/ ListBuiltInSlotTypes
      - POST /exports/ ListExports
      - POST /imports/ ListImports
      - POST /testexecutions ListTestExecutions
      - POST /testexecutions/*/results ListTestExecutionResultItems
      - POST /testsets ListTestSets
      - POST /testsets/*/records ListTestSetRecords
      - POST /bots/*/botversions/*/botlocales/*/ BuildBotLocale
      - POST /imports/ StartImport
    license-manager-linux-subscriptions:
      - POST /subscription/GetRegisteredSubscriptionProvider GetRegisteredSubscriptionProvider
      - POST /subscription/GetServiceSettings GetServiceSettings
      - POST /subscription/ListLinuxSubscriptionInstances ListLinuxSubscriptionInstances
      - POST /subscription/ListLinuxSubscriptions ListLinuxSubscriptions
      - POST /subscription/ListRegisteredSubscriptionProviders ListRegisteredSubscriptionProviders
    license-manager-user-subscriptions:
      - POST /identity-provider/ListIdentityProviders ListIdentityProviders
      - POST /instance/ListInstances ListInstances
      - POST /license-server/ListLicenseServerEndpoints ListLicenseServerEndpoints
      - POST /user/ListProductSubscriptions ListProductSubscriptions
      - POST /user/ListUserAssociations ListUserAssociations
    macie2:
      - POST /custom-data-identifiers/get BatchGetCustomDataIdentifiers
      - POST /custom-data-identifiers/list ListCustomDataIdentifiers
      - POST /datasources/s3 DescribeBuckets
      - POST /datasources/s3/statistics GetBucketStatistics
      - POST /datasources/search-resources SearchResources
      - POST /findings ListFindings
      - POST /findings/describe GetFindings
      - POST /findings/statistics GetFindingStatistics
      - POST /jobs/list ListClassificationJobs
      - POST /managed-data-identifiers/list ListManagedDataIdentifiers
      - POST /usage/statistics GetUsageStatistics
    managedblockchain-query:
      - POST /batch-get-token-balance BatchGetTokenBalance
      - POST /get-asset-contract GetAssetContract
      - POST /get-token-balance GetTokenBalance
      - POST /get-transaction GetTransaction
      - POST /list-asset-contracts ListAssetContracts
      - POST /list-filtered-transaction-events ListFilteredTransactionEvents
      - POST /list-token-balances ListTokenBalances
      - POST /list-transaction-events ListTransactionEvents
      - POST /list-transactions ListTransactions
    mediaconnect:
      - POST /v1/destinationEndpoints ListDestinationEndpoints
      - POST /v1/routerInputs ListRouterInputs
      - POST /v1/routerNetworkInterfaces ListRouterNetworkInterfaces
      - POST /v1/routerOutputs ListRouterOutputs
      - POST /v1/sourceEndpoints ListSourceEndpoints
    mediaconvert:
      - POST /2017-08-29/endpoints DescribeEndpoints
    mediatailor:
      - POST /prefetchSchedule/* ListPrefetchSchedules
      - POST /prefetchSchedule/*/* CreatePrefetchSchedule
    medical-imaging:
      - POST /datastore/*/imageSet/*/getImageFrame GetImageFrame
      - POST /datastore/*/imageSet/*/getImageSet GetImageSet
      - POST /datastore/*/imageSet/*/getImageSetMetadata GetImageSetMetadata
      - POST /datastore/*/imageSet/*/listImageSetVersions ListImageSetVersions
      - POST /datastore/*/searchImageSets SearchImageSets
    mgn:
      - POST /DescribeJobLogItems DescribeJobLogItems
      - POST /DescribeJobs DescribeJobs
      - POST /DescribeLaunchConfigurationTemplates DescribeLaunchConfigurationTemplates
      - POST /DescribeReplicationConfigurationTemplates DescribeReplicationConfigurationTemplates
      - POST /DescribeSourceServers DescribeSourceServers
      - POST /GetLaunchConfiguration GetLaunchConfiguration
      - POST /GetLaunchConfigurationDefaults GetLaunchConfigurationDefaults
      - POST /GetReplicationConfiguration GetReplicationConfiguration
      - POST /ListApplications ListApplications
      - POST /ListConnectors ListConnectors
      - POST /ListExportErrors ListExportErrors
      - POST /ListExports ListExports
      - POST /ListImportErrors ListImportErrors
      - POST /ListImports ListImports
      - POST /ListManagedAccounts ListManagedAccounts
      - POST /ListRemoteSourceActionInvocationResults ListRemoteSourceActionInvocationResults
      - POST /ListRemoteSourceActionInvocations ListRemoteSourceActionInvocations
      - POST /ListRemoteSourceActionJobs ListRemoteSourceActionJobs
      - POST /ListRemoteSourceActions ListRemoteSourceActions
      - POST /ListSourceServerActions ListSourceServerActions
      - POST /ListTemplateActions ListTemplateActions
      - POST /ListWaves ListWaves
      - POST /network-migration/GetNetworkMigrationDefinition GetNetworkMigrationDefinition
      - POST /network-migration/GetNetworkMigrationMapperSegmentConstruct GetNetworkMigrationMapperSegmentConstruct
      - POST /network-migration/ListImportFileEnrichments ListImportFileEnrichments
      - POST /network-migration/ListNetworkMigrationAnalyses ListNetworkMigrationAnalyses
      - POST /network-migration/ListNetworkMigrationAnalysisResults ListNetworkMigrationAnalysisResults
      - POST /network-migration/ListNetworkMigrationCodeGenerationSegments ListNetworkMigrationCodeGenerationSegments
      - POST /network-migration/ListNetworkMigrationCodeGenerations ListNetworkMigrationCodeGenerations
      - POST /network-migration/ListNetworkMigrationDefinitions ListNetworkMigrationDefinitions
      - POST /network-migration/ListNetworkMigrationDeployedStacks ListNetworkMigrationDeployedStacks
      - POST /network-migration/ListNetworkMigrationDeployments ListNetworkMigrationDeployments
      - POST /network-migration/ListNetworkMigrationExecutions ListNetworkMigrationExecutions
      - POST /network-migration/ListNetworkMigrationInsights ListNetworkMigrationInsights
      - POST /network-migration/ListNetworkMigrationMapperSegmentConstructs ListNetworkMigrationMapperSegmentConstructs
      - POST /network-migration/ListNetworkMigrationMapperSegments ListNetworkMigrationMapperSegments
      - POST /network-migration/ListNetworkMigrationMappingUpdates ListNetworkMigrationMappingUpdates
      - POST /network-migration/ListNetworkMigrationMappings ListNetworkMigrationMappings
    migrationhub-strategy:
      - POST /list-analyzable-servers ListAnalyzableServers
      - POST /list-applicationcomponents ListApplicationComponents
      - POST /list-servers ListServers
    mpa:
      - POST /GetResourcePolicy GetResourcePolicy
      - POST /approval-teams/*/sessions/?List ListSessions
      - POST /approval-teams/?List ListApprovalTeams
      - POST /identity-sources/?List ListIdentitySources
      - POST /policies/*/?List ListPolicyVersions
      - POST /policies/?List ListPolicies
      - POST /resource-policies/*/?List ListResourcePolicies
      - POST /approval-teams CreateApprovalTeam
      - POST /approval-teams/*?Delete StartActiveApprovalTeamDeletion
      - POST /identity-sources CreateIdentitySource
    networkmanager:
      - POST /core-networks/*/core-network-dry-run-routes ListCoreNetworkDryRunRoutes
      - POST /core-networks/*/core-network-routing-information ListCoreNetworkRoutingInformation
      - POST /global-networks/*/network-routes GetNetworkRoutes
      - POST /nat-configurations ListAttachmentNatConfigurations
      - POST /sse-connects/*/routes GetSseConnectRoutes
    nova-act:
      - POST /models?clientCompatibilityVersion ListModels
      - POST /workflow-definitions ListWorkflowDefinitions
      - POST /workflow-definitions/*/acts ListActs
      - POST /workflow-definitions/*/workflow-runs ListWorkflowRuns
      - POST /workflow-definitions/*/workflow-runs/* ListSessions
    oam:
      - POST /GetLink GetLink
      - POST /GetSink GetSink
      - POST /GetSinkPolicy GetSinkPolicy
      - POST /ListAttachedLinks ListAttachedLinks
      - POST /ListLinks ListLinks
      - POST /ListSinks ListSinks
    observabilityadmin:
      - POST /GetCentralizationRuleForOrganization GetCentralizationRuleForOrganization
      - POST /GetConnector GetConnector
      - POST /GetConnectorTelemetryManifest GetConnectorTelemetryManifest
      - POST /GetConnectorTelemetrySetup GetConnectorTelemetrySetup
      - POST /GetDatasetIntegration GetDatasetIntegration
      - POST /GetS3TableIntegration GetS3TableIntegration
      - POST /GetTelemetryEnrichmentStatus GetTelemetryEnrichmentStatus
      - POST /GetTelemetryEvaluationStatus GetTelemetryEvaluationStatus
      - POST /GetTelemetryEvaluationStatusForOrganization GetTelemetryEvaluationStatusForOrganization
      - POST /GetTelemetryPipeline GetTelemetryPipeline
      - POST /GetTelemetryRule GetTelemetryRule
      - POST /GetTelemetryRuleForOrganization GetTelemetryRuleForOrganization
      - POST /GetThirdPartyTelemetryEnrichment GetThirdPartyTelemetryEnrichment
      - POST /ListCentralizationRulesForOrganization ListCentralizationRulesForOrganization
      - POST /ListConnectors ListConnectors
      - POST /ListDatasetIntegrations ListDatasetIntegrations
      - POST /ListResourceTelemetry ListResourceTelemetry
      - POST /ListResourceTelemetryForOrganization ListResourceTelemetryForOrganization
      - POST /ListResourcesByConnector ListResourcesByConnector
      - POST /ListS3TableIntegrations ListS3TableIntegrations
      - POST /ListTagsForResource ListTagsForResource
      - POST /ListTelemetryPipelines ListTelemetryPipelines
      - POST /ListTelemetryRules ListTelemetryRules
      - POST /ListTelemetryRulesForOrganization ListTelemetryRulesForOrganization
      - POST /ListThirdPartyTelemetryEnrichments ListThirdPartyTelemetryEnrichments
      - POST /ValidateTelemetryPipelineConfiguration ValidateTelemetryPipelineConfiguration
    omics:
      - POST /annotationStore/*/versions ListAnnotationStoreVersions
      - POST /annotationStores ListAnnotationStores
      - POST /import/annotations ListAnnotationImportJobs
      - POST /import/variants ListVariantImportJobs
      - POST /referencestore/*/importjobs ListReferenceImportJobs
      - POST /referencestore/*/references ListReferences
      - POST /referencestores ListReferenceStores
      - POST /sequencestore/*/activationjobs ListReadSetActivationJobs
      - POST /sequencestore/*/exportjobs ListReadSetExportJobs
      - POST /sequencestore/*/importjobs ListReadSetImportJobs
      - POST /sequencestore/*/readsets ListReadSets
      - POST /sequencestore/*/upload/*/parts ListReadSetUploadParts
      - POST /sequencestore/*/uploads ListMultipartReadSetUploads
      - POST /sequencestores ListSequenceStores
      - POST /shares ListShares
      - POST /variantStores ListVariantStores
      - POST /annotationStore/* UpdateAnnotationStore
    osis:
      - POST /2022-01-01/osis/listPipelineBlueprints ListPipelineBlueprints
      - POST /2022-01-01/osis/validatePipeline ValidatePipeline
    partnercentral:
      - POST /GetDataSubscription GetDataSubscription
      - POST /ListDataSubscriptions ListDataSubscriptions
      - POST /ListTagsForResource ListTagsForResource
    personalize:
      - POST /action-recommendations GetActionRecommendations
      - POST /personalize-ranking GetPersonalizedRanking
      - POST /recommendations GetRecommendations
    pricingplanmanager:
      - POST /v1/GetSubscription GetSubscription
      - POST /v1/ListSubscriptions ListSubscriptions
    profile:
      - POST /domains/*/batch-get-profiles BatchGetProfile
      - POST /domains/*/calculated-attributes/*/batch-get-for-profiles BatchGetCalculatedAttributeForProfile
      - POST /domains/*/identity-resolution-jobs/auto-merging-preview GetAutoMergingPreview
      - POST /domains/*/integrations GetIntegration
      - POST /domains/*/intents/*/batch-get-for-profile BatchGetIntentForProfile
      - POST /domains/*/matches GetSimilarProfiles
      - POST /domains/*/object-types/*/attributes/*/statistics GetObjectTypeAttributeStatistics
      - POST /domains/*/profiles/*/recommendations GetProfileRecommendations
      - POST /domains/*/profiles/history-records ListProfileHistoryRecords
      - POST /domains/*/profiles/objects ListProfileObjects
      - POST /domains/*/profiles/search SearchProfiles
      - POST /domains/*/recommendations SearchRecommendations
      - POST /domains/*/segments/*/membership GetSegmentMembership
      - POST /domains/*/workflows ListWorkflows
      - POST /integrations ListAccountIntegrations
      - POST /domains/* CreateDomain
      - POST /domains/*/calculated-attributes/* CreateCalculatedAttributeDefinition
      - POST /domains/*/workflows/integrations CreateIntegrationWorkflow
    qbusiness:
      - POST /applications/*/relevant-content SearchRelevantContent
    quicksight:
      - POST /accounts/*/flows/searchFlows SearchFlows
      - POST /accounts/*/identity-context GetIdentityContext
      - POST /accounts/*/namespaces/*/groups-search SearchGroups
      - POST /accounts/*/quick-index/user-capacity ListUsersIndexCapacity
      - POST /accounts/*/search/action-connectors SearchActionConnectors
      - POST /accounts/*/search/agents SearchAgents
      - POST /accounts/*/search/analyses SearchAnalyses
      - POST /accounts/*/search/apps SearchApps
      - POST /accounts/*/search/dashboards SearchDashboards
      - POST /accounts/*/search/data-sets SearchDataSets
      - POST /accounts/*/search/data-sources SearchDataSources
      - POST /accounts/*/search/folders SearchFolders
      - POST /accounts/*/search/topics SearchTopics
      - POST /accounts/*/search/topicsV2 SearchTopicsV2
      - POST /governance/limits/accounts/*/user-limits BatchDescribeUserLimits
      - POST /v1/accounts/*/search/knowledge-bases SearchKnowledgeBases
      - POST /v1/accounts/*/search/spaces SearchSpaces
      - POST /accounts/* CreateNamespace
      - POST /accounts/*/action-connectors CreateActionConnector
      - POST /accounts/*/agents CreateAgent
      - POST /accounts/*/data-sets CreateDataSet
      - POST /accounts/*/data-sources CreateDataSource
      - POST /accounts/*/topics CreateTopic
      - POST /accounts/*/topicsV2 CreateTopicV2
      - POST /v1/accounts/*/knowledge-bases CreateKnowledgeBase
      - POST /v1/accounts/*/spaces CreateSpace
    ram:
      - POST /getpermission GetPermission
      - POST /getresourcepolicies GetResourcePolicies
      - POST /getresourceshareassociations GetResourceShareAssociations
      - POST /getresourceshareinvitations GetResourceShareInvitations
      - POST /getresourceshares GetResourceShares
      - POST /listpendinginvitationresources ListPendingInvitationResources
      - POST /listpermissionassociations ListPermissionAssociations
      - POST /listpermissions ListPermissions
      - POST /listpermissionversions ListPermissionVersions
      - POST /listprincipals ListPrincipals
      - POST /listreplacepermissionassociationswork ListReplacePermissionAssociationsWork
      - POST /listresources ListResources
      - POST /listresourcesharepermissions ListResourceSharePermissions
      - POST /listresourcetypes ListResourceTypes
      - POST /listsourceassociations ListSourceAssociations
    rbin:
      - POST /list-rules ListRules
    resiliencehub:
      - POST /describe-app DescribeApp
      - POST /describe-app-assessment DescribeAppAssessment
      - POST /describe-app-version DescribeAppVersion
      - POST /describe-app-version-app-component DescribeAppVersionAppComponent
      - POST /describe-app-version-resource DescribeAppVersionResource
      - POST /describe-app-version-resources-resolution-status DescribeAppVersionResourcesResolutionStatus
      - POST /describe-app-version-template DescribeAppVersionTemplate
      - POST /describe-draft-app-version-resources-import-status DescribeDraftAppVersionResourcesImportStatus
      - POST /describe-metrics-export DescribeMetricsExport
      - POST /describe-resiliency-policy DescribeResiliencyPolicy
      - POST /describe-resource-grouping-recommendation-task DescribeResourceGroupingRecommendationTask
      - POST /list-alarm-recommendations ListAlarmRecommendations
      - POST /list-app-assessment-compliance-drifts ListAppAssessmentComplianceDrifts
      - POST /list-app-assessment-resource-drifts ListAppAssessmentResourceDrifts
      - POST /list-app-component-compliances ListAppComponentCompliances
      - POST /list-app-component-recommendations ListAppComponentRecommendations
      - POST /list-app-input-sources ListAppInputSources
      - POST /list-app-version-app-components ListAppVersionAppComponents
      - POST /list-app-version-resource-mappings ListAppVersionResourceMappings
      - POST /list-app-version-resources ListAppVersionResources
      - POST /list-app-versions ListAppVersions
      - POST /list-metrics ListMetrics
      - POST /list-sop-recommendations ListSopRecommendations
      - POST /list-test-recommendations ListTestRecommendations
      - POST /list-unsupported-app-version-resources ListUnsupportedAppVersionResources
      - POST /v2/get-resilience-score GetResilienceScore
    resource-explorer-2:
      - POST /BatchGetView BatchGetView
      - POST /GetAccountLevelServiceConfiguration GetAccountLevelServiceConfiguration
      - POST /GetDefaultView GetDefaultView
      - POST /GetIndex GetIndex
      - POST /GetManagedView GetManagedView
      - POST /GetResourceExplorerSetup GetResourceExplorerSetup
      - POST /GetServiceIndex GetServiceIndex
      - POST /GetServiceView GetServiceView
      - POST /GetView GetView
      - POST /ListIndexes ListIndexes
      - POST /ListIndexesForMembers ListIndexesForMembers
      - POST /ListManagedViews ListManagedViews
      - POST /ListResources ListResources
      - POST /ListServiceIndexes ListServiceIndexes
      - POST /ListServiceViews ListServiceViews
      - POST /ListStreamingAccessForServices ListStreamingAccessForServices
      - POST /ListSupportedResourceTypes ListSupportedResourceTypes
      - POST /ListViews ListViews
      - POST /Search Search
    resource-groups:
      - POST /get-account-settings GetAccountSettings
      - POST /get-group GetGroup
      - POST /get-group-configuration GetGroupConfiguration
      - POST /get-group-query GetGroupQuery
      - POST /get-tag-sync-task GetTagSyncTask
      - POST /groups-list ListGroups
      - POST /list-group-resources ListGroupResources
      - POST /list-grouping-statuses ListGroupingStatuses
      - POST /list-tag-sync-tasks ListTagSyncTasks
      - POST /resources/search SearchResources
    route53:
      - GET /2013-04-01/accountlimit/* GetAccountLimit
      - GET /2013-04-01/change/* GetChange
      - GET /2013-04-01/checkeripranges GetCheckerIpRanges
      - GET /2013-04-01/cidrcollection ListCidrCollections
      - GET /2013-04-01/cidrcollection/* ListCidrLocations
      - GET /2013-04-01/cidrcollection/*/cidrblocks ListCidrBlocks
      - GET /2013-04-01/delegationset ListReusableDelegationSets
      - GET /2013-04-01/delegationset/* GetReusableDelegationSet
      - GET /2013-04-01/geolocation GetGeoLocation
      - GET /2013-04-01/geolocations ListGeoLocations
      - GET /2013-04-01/healthcheck ListHealthChecks
      - GET /2013-04-01/healthcheck/* GetHealthCheck
      - GET /2013-04-01/healthcheck/*/lastfailurereason GetHealthCheckLastFailureReason
      - GET /2013-04-01/healthcheck/*/status GetHealthCheckStatus
      - GET /2013-04-01/healthcheckcount GetHealthCheckCount
      - GET /2013-04-01/healthchecks/source/* ListHealthChecksBySource
      - GET /2013-04-01/healthchecksource ListHealthCheckSources
      - GET /2013-04-01/healthchecksource/* GetHealthCheckSource
      - GET /2013-04-01/hostedzone ListHostedZones
      - GET /2013-04-01/hostedzone/* GetHostedZone
      - GET /2013-04-01/hostedzone/*/authorizevpcassociation ListVPCAssociationAuthorizations
      - GET /2013-04-01/hostedzone/*/changebatches ListHostedZoneChangeBatches
      - GET /2013-04-01/hostedzone/*/changebatches/* GetHostedZoneChangeBatch
      - GET /2013-04-01/hostedzone/*/dnssec GetDNSSEC
      - GET /2013-04-01/hostedzone/*/rrset ListResourceRecordSets
      - GET /2013-04-01/hostedzone/*/rrsetchanges ListResourceRecordSetChanges
      - GET /2013-04-01/hostedzone/*/rrsetprotection ListResourceRecordSetProtections
      - GET /2013-04-01/hostedzonecount GetHostedZoneCount
      - GET /2013-04-01/hostedzonelimit/*/* GetHostedZoneLimit
      - GET /2013-04-01/hostedzonesbyname ListHostedZonesByName
      - GET /2013-04-01/hostedzonesbyvpc?vpcid&vpcregion ListHostedZonesByVPC
      - GET /2013-04-01/queryloggingconfig ListQueryLoggingConfigs
      - GET /2013-04-01/queryloggingconfig/* GetQueryLoggingConfig
      - GET /2013-04-01/reusabledelegationsetlimit/*/* GetReusableDelegationSetLimit
      - GET /2013-04-01/tags/*/* ListTagsForResource
      - GET /2013-04-01/trafficpolicies ListTrafficPolicies
      - GET /2013-04-01/trafficpolicies/*/versions ListTrafficPolicyVersions
      - GET /2013-04-01/trafficpolicy/*/* GetTrafficPolicy
      - GET /2013-04-01/trafficpolicyinstance/* GetTrafficPolicyInstance
      - GET /2013-04-01/trafficpolicyinstancecount GetTrafficPolicyInstanceCount
      - GET /2013-04-01/trafficpolicyinstances ListTrafficPolicyInstances
      - GET /2013-04-01/trafficpolicyinstances/hostedzone?id ListTrafficPolicyInstancesByHostedZone
      - GET /2013-04-01/trafficpolicyinstances/trafficpolicy?id&version ListTrafficPolicyInstancesByPolicy
      - POST /2013-04-01/tags/* ListTagsForResources
      - DELETE /2013-04-01/cidrcollection/* DeleteCidrCollection
      - DELETE /2013-04-01/delegationset/* DeleteReusableDelegationSet
      - DELETE /2013-04-01/healthcheck/* DeleteHealthCheck
      - DELETE /2013-04-01/healthchecksource/* DeleteHealthCheckSource
      - DELETE /2013-04-01/hostedzone/* DeleteHostedZone
      - DELETE /2013-04-01/keysigningkey/*/* DeleteKeySigningKey
      - DELETE /2013-04-01/queryloggingconfig/* DeleteQueryLoggingConfig
      - DELETE /2013-04-01/trafficpolicy/*/* DeleteTrafficPolicy
      - DELETE /2013-04-01/trafficpolicyinstance/* DeleteTrafficPolicyInstance
      - GET /2013-04-01/testdnsanswer?hostedzoneid&recordname&recordtype TestDNSAnswer
      - POST /2013-04-01/cidrcollection CreateCidrCollection
      - POST /2013-04-01/cidrcollection/* ChangeCidrCollection
      - POST /2013-04-01/delegationset CreateReusableDelegationSet
      - POST /2013-04-01/healthcheck CreateHealthCheck
      - POST /2013-04-01/healthcheck/* UpdateHealthCheck
      - POST /2013-04-01/healthchecksource CreateHealthCheckSource
      - POST /2013-04-01/hostedzone CreateHostedZone
      - POST /2013-04-01/hostedzone/* UpdateHostedZoneComment
      - POST /2013-04-01/hostedzone/*/associatevpc AssociateVPCWithHostedZone
      - POST /2013-04-01/hostedzone/*/authorizevpcassociation CreateVPCAssociationAuthorization
      - POST /2013-04-01/hostedzone/*/deauthorizevpcassociation DeleteVPCAssociationAuthorization
      - POST /2013-04-01/hostedzone/*/disable-dnssec DisableHostedZoneDNSSEC
      - POST /2013-04-01/hostedzone/*/disassociatevpc DisassociateVPCFromHostedZone
      - POST /2013-04-01/hostedzone/*/enable-dnssec EnableHostedZoneDNSSEC
      - POST /2013-04-01/hostedzone/*/features UpdateHostedZoneFeatures
      - POST /2013-04-01/hostedzone/*/rrset/ ChangeResourceRecordSets
      - POST /2013-04-01/hostedzone/*/rrsetprotection CreateResourceRecordSetProtections
      - POST /2013-04-01/hostedzone/*/rrsetprotection/delete DeleteResourceRecordSetProtections
      - POST /2013-04-01/hostedzone/*/tier UpdateHostedZoneTier
      - POST /2013-04-01/keysigningkey CreateKeySigningKey
      - POST /2013-04-01/keysigningkey/*/*/activate ActivateKeySigningKey
      - POST /2013-04-01/keysigningkey/*/*/deactivate DeactivateKeySigningKey
      - POST /2013-04-01/queryloggingconfig CreateQueryLoggingConfig
      - POST /2013-04-01/tags/*/* ChangeTagsForResource
      - POST /2013-04-01/trafficpolicy CreateTrafficPolicy
      - POST /2013-04-01/trafficpolicy/* CreateTrafficPolicyVersion
      - POST /2013-04-01/trafficpolicy/*/* UpdateTrafficPolicyComment
      - POST /2013-04-01/trafficpolicyinstance CreateTrafficPolicyInstance
      - POST /2013-04-01/trafficpolicyinstance/* UpdateTrafficPolicyInstance
    route53globalresolver:
      - POST /get-all-tags ListTagsForResource
    rum:
      - POST /appmonitor/*/data GetAppMonitorData
      - POST /appmonitors ListAppMonitors
    s3:
      - GET / ListBuckets
      - GET /* ListObjects
      - GET /*/** GetObject
      - GET /*/**?acl GetObjectAcl
      - GET /*/**?annotation ListObjectAnnotations
      - GET /*/**?annotation&annotationName GetObjectAnnotation
      - GET /*/**?attributes GetObjectAttributes
      - GET /*/**?legal-hold GetObjectLegalHold
      - GET /*/**?part&uploadId&partNumber GetPart
      - GET /*/**?retention GetObjectRetention
      - GET /*/**?tagging GetObjectTagging
      - GET /*/**?torrent GetObjectTorrent
      - GET /*/**?uploadId ListParts
      - GET /*?abac GetBucketAbac
      - GET /*?accelerate GetBucketAccelerateConfiguration
      - GET /*?acl GetBucketAcl
      - GET /*?analytics ListBucketAnalyticsConfigurations
      - GET /*?analytics&id GetBucketAnalyticsConfiguration
      - GET /*?cors GetBucketCors
      - GET /*?default-storage-class GetBucketDefaultStorageClass
      - GET /*?encryption GetBucketEncryption
      - GET /*?intelligent-tiering ListBucketIntelligentTieringConfigurations
      - GET /*?intelligent-tiering&id GetBucketIntelligentTieringConfiguration
      - GET /*?inventory ListBucketInventoryConfigurations
      - GET /*?inventory&id GetBucketInventoryConfiguration
      - GET /*?lifecycle GetBucketLifecycle
      - GET /*?lifecycle GetBucketLifecycleConfiguration
      - GET /*?list-type=2 ListObjectsV2
      - GET /*?location GetBucketLocation
      - GET /*?logging GetBucketLogging
      - GET /*?metadataConfiguration GetBucketMetadataConfiguration
      - GET /*?metadataTable GetBucketMetadataTableConfiguration
      - GET /*?metrics ListBucketMetricsConfigurations
      - GET /*?metrics&id GetBucketMetricsConfiguration
      - GET /*?notification GetBucketNotification
      - GET /*?notification GetBucketNotificationConfiguration
      - GET /*?object-lock GetObjectLockConfiguration
      - GET /*?ownershipControls GetBucketOwnershipControls
      - GET /*?policy GetBucketPolicy
      - GET /*?policyStatus GetBucketPolicyStatus
      - GET /*?publicAccessBlock GetPublicAccessBlock
      - GET /*?replication GetBucketReplication
      - GET /*?requestPayment GetBucketRequestPayment
      - GET /*?tagging GetBucketTagging
      - GET /*?uploads ListMultipartUploads
      - GET /*?versioning GetBucketVersioning
      - GET /*?versions ListObjectVersions
      - GET /*?website GetBucketWebsite
      - GET /v20180820/accessgrantsinstance GetAccessGrantsInstance
      - GET /v20180820/accessgrantsinstance/caller/grants ListCallerAccessGrants
      - GET /v20180820/accessgrantsinstance/dataaccess?target&permission GetDataAccess
      - GET /v20180820/accessgrantsinstance/grant/* GetAccessGrant
      - GET /v20180820/accessgrantsinstance/grants ListAccessGrants
      - GET /v20180820/accessgrantsinstance/location/* GetAccessGrantsLocation
      - GET /v20180820/accessgrantsinstance/locations ListAccessGrantsLocations
      - GET /v20180820/accessgrantsinstance/prefix?s3prefix GetAccessGrantsInstanceForPrefix
      - GET /v20180820/accessgrantsinstance/resourcepolicy GetAccessGrantsInstanceResourcePolicy
      - GET /v20180820/accessgrantsinstances ListAccessGrantsInstances
      - GET /v20180820/accesspoint ListAccessPoints
      - GET /v20180820/accesspoint/* GetAccessPoint
      - GET /v20180820/accesspoint/*/policy GetAccessPointPolicy
      - GET /v20180820/accesspoint/*/policyStatus GetAccessPointPolicyStatus
      - GET /v20180820/accesspoint/*/scope GetAccessPointScope
      - GET /v20180820/accesspointfordirectory ListAccessPointsForDirectoryBuckets
      - GET /v20180820/accesspointforobjectlambda ListAccessPointsForObjectLambda
      - GET /v20180820/accesspointforobjectlambda/* GetAccessPointForObjectLambda
      - GET /v20180820/accesspointforobjectlambda/*/configuration GetAccessPointConfigurationForObjectLambda
      - GET /v20180820/accesspointforobjectlambda/*/policy GetAccessPointPolicyForObjectLambda
      - GET /v20180820/accesspointforobjectlambda/*/policyStatus GetAccessPointPolicyStatusForObjectLambda
      - GET /v20180820/async-requests/mrap/** DescribeMultiRegionAccessPointOperation
      - GET /v20180820/bucket ListRegionalBuckets
      - GET /v20180820/bucket/* GetBucket
      - GET /v20180820/bucket/*/lifecycleconfiguration GetBucketLifecycleConfiguration
      - GET /v20180820/bucket/*/policy GetBucketPolicy
      - GET /v20180820/bucket/*/replication GetBucketReplication
      - GET /v20180820/bucket/*/tagging GetBucketTagging
      - GET /v20180820/bucket/*/versioning GetBucketVersioning
      - GET /v20180820/configuration/publicAccessBlock GetPublicAccessBlock
      - GET /v20180820/jobs ListJobs
      - GET /v20180820/jobs/* DescribeJob
      - GET /v20180820/jobs/*/tagging GetJobTagging
      - GET /v20180820/mrap/instances ListMultiRegionAccessPoints
      - GET /v20180820/mrap/instances/** GetMultiRegionAccessPoint
      - GET /v20180820/mrap/instances/**/policy GetMultiRegionAccessPointPolicy
      - GET /v20180820/mrap/instances/**/policystatus GetMultiRegionAccessPointPolicyStatus
      - GET /v20180820/mrap/instances/**/routes GetMultiRegionAccessPointRoutes
      - GET /v20180820/storagelens ListStorageLensConfigurations
      - GET /v20180820/storagelens/* GetStorageLensConfiguration
      - GET /v20180820/storagelens/*/tagging GetStorageLensConfigurationTagging
      - GET /v20180820/storagelensgroup ListStorageLensGroups
      - GET /v20180820/storagelensgroup/* GetStorageLensGroup
      - GET /v20180820/tags/** ListTagsForResource
      - HEAD /* HeadBucket
      - HEAD /*/** HeadObject
      - POST /*/**?select&select-type=2 SelectObjectContent
      - DELETE /* DeleteBucket
      - DELETE /*/** DeleteObject
      - DELETE /*/**?annotation&annotationName DeleteObjectAnnotation
      - DELETE /*/**?tagging DeleteObjectTagging
      - DELETE /*/**?uploadId AbortMultipartUpload
      - DELETE /*?analytics&id DeleteBucketAnalyticsConfiguration
      - DELETE /*?cors DeleteBucketCors
      - DELETE /*?encryption DeleteBucketEncryption
      - DELETE /*?intelligent-tiering&id DeleteBucketIntelligentTieringConfiguration
      - DELETE /*?inventory&id DeleteBucketInventoryConfiguration
      - DELETE /*?lifecycle DeleteBucketLifecycle
      - DELETE /*?metadataConfiguration DeleteBucketMetadataConfiguration
      - DELETE /*?metadataTable DeleteBucketMetadataTableConfiguration
      - DELETE /*?metrics&id DeleteBucketMetricsConfiguration
      - DELETE /*?ownershipControls DeleteBucketOwnershipControls
      - DELETE /*?policy DeleteBucketPolicy
      - DELETE /*?publicAccessBlock DeletePublicAccessBlock
      - DELETE /*?replication DeleteBucketReplication
      - DELETE /*?tagging DeleteBucketTagging
      - DELETE /*?website DeleteBucketWebsite
      - DELETE /v20180820/accessgrantsinstance DeleteAccessGrantsInstance
      - DELETE /v20180820/accessgrantsinstance/grant/* DeleteAccessGrant
      - DELETE /v20180820/accessgrantsinstance/identitycenter DissociateAccessGrantsIdentityCenter
      - DELETE /v20180820/accessgrantsinstance/location/* DeleteAccessGrantsLocation
      - DELETE /v20180820/accessgrantsinstance/resourcepolicy DeleteAccessGrantsInstanceResourcePolicy
      - DELETE /v20180820/accesspoint/* DeleteAccessPoint
      - DELETE /v20180820/accesspoint/*/policy DeleteAccessPointPolicy
      - DELETE /v20180820/accesspoint/*/scope DeleteAccessPointScope
      - DELETE /v20180820/accesspointforobjectlambda/* DeleteAccessPointForObjectLambda
      - DELETE /v20180820/accesspointforobjectlambda/*/policy DeleteAccessPointPolicyForObjectLambda
      - DELETE /v20180820/bucket/* DeleteBucket
      - DELETE /v20180820/bucket/*/lifecycleconfiguration DeleteBucketLifecycleConfiguration
      - DELETE /v20180820/bucket/*/policy DeleteBucketPolicy
      - DELETE /v20180820/bucket/*/replication DeleteBucketReplication
      - DELETE /v20180820/bucket/*/tagging DeleteBucketTagging
      - DELETE /v20180820/configuration/publicAccessBlock DeletePublicAccessBlock
      - DELETE /v20180820/jobs/*/tagging DeleteJobTagging
      - DELETE /v20180820/storagelens/* DeleteStorageLensConfiguration
      - DELETE /v20180820/storagelens/*/tagging DeleteStorageLensConfigurationTagging
      - DELETE /v20180820/storagelensgroup/* DeleteStorageLensGroup
      - DELETE /v20180820/tags/**?tagKeys UntagResource
      - GET /*?session CreateSession
      - PATCH /v20180820/mrap/instances/**/routes SubmitMultiRegionAccessPointRoutes
      - POST /*/**?restore RestoreObject
      - POST /*/**?uploadId CompleteMultipartUpload
      - POST /*/**?uploads CreateMultipartUpload
      - POST /*?delete DeleteObjects
      - POST /*?metadataConfiguration CreateBucketMetadataConfiguration
      - POST /*?metadataTable CreateBucketMetadataTableConfiguration
      - POST /WriteGetObjectResponse WriteGetObjectResponse
      - POST /v20180820/accessgrantsinstance CreateAccessGrantsInstance
      - POST /v20180820/accessgrantsinstance/grant CreateAccessGrant
      - POST /v20180820/accessgrantsinstance/identitycenter AssociateAccessGrantsIdentityCenter
      - POST /v20180820/accessgrantsinstance/location CreateAccessGrantsLocation
      - POST /v20180820/async-requests/mrap/create CreateMultiRegionAccessPoint
      - POST /v20180820/async-requests/mrap/delete DeleteMultiRegionAccessPoint
      - POST /v20180820/async-requests/mrap/put-policy PutMultiRegionAccessPointPolicy
      - POST /v20180820/jobs CreateJob
      - POST /v20180820/jobs/*/priority?priority UpdateJobPriority
      - POST /v20180820/jobs/*/status?requestedJobStatus UpdateJobStatus
      - POST /v20180820/storagelensgroup CreateStorageLensGroup
      - POST /v20180820/tags/** TagResource
      - PUT /* CreateBucket
      - PUT /*/** PutObject
      - PUT /*/**?acl PutObjectAcl
      - PUT /*/**?annotation&annotationName PutObjectAnnotation
      - PUT /*/**?encryption UpdateObjectEncryption
      - PUT /*/**?legal-hold PutObjectLegalHold
      - PUT /*/**?partNumber&uploadId UploadPart
      - PUT /*/**?renameObject RenameObject
      - PUT /*/**?retention PutObjectRetention
      - PUT /*/**?tagging PutObjectTagging
      - PUT /*?abac PutBucketAbac
      - PUT /*?accelerate PutBucketAccelerateConfiguration
      - PUT /*?acl PutBucketAcl
      - PUT /*?analytics&id PutBucketAnalyticsConfiguration
      - PUT /*?cors PutBucketCors
      - PUT /*?default-storage-class PutBucketDefaultStorageClass
      - PUT /*?encryption PutBucketEncryption
      - PUT /*?intelligent-tiering&id PutBucketIntelligentTieringConfiguration
      - PUT /*?inventory&id PutBucketInventoryConfiguration
      - PUT /*?lifecycle PutBucketLifecycle
      - PUT /*?lifecycle PutBucketLifecycleConfiguration
      - PUT /*?logging PutBucketLogging
      - PUT /*?metadataAnnotationTable UpdateBucketMetadataAnnotationTableConfiguration
      - PUT /*?metadataInventoryTable UpdateBucketMetadataInventoryTableConfiguration
      - PUT /*?metadataJournalTable UpdateBucketMetadataJournalTableConfiguration
      - PUT /*?metrics&id PutBucketMetricsConfiguration
      - PUT /*?notification PutBucketNotification
      - PUT /*?notification PutBucketNotificationConfiguration
      - PUT /*?object-lock PutObjectLockConfiguration
      - PUT /*?ownershipControls PutBucketOwnershipControls
      - PUT /*?policy PutBucketPolicy
      - PUT /*?publicAccessBlock PutPublicAccessBlock
      - PUT /*?replication PutBucketReplication
      - PUT /*?requestPayment PutBucketRequestPayment
      - PUT /*?tagging PutBucketTagging
      - PUT /*?versioning PutBucketVersioning
      - PUT /*?website PutBucketWebsite
      - PUT /v20180820/accessgrantsinstance/location/* UpdateAccessGrantsLocation
      - PUT /v20180820/accessgrantsinstance/resourcepolicy PutAccessGrantsInstanceResourcePolicy
      - PUT /v20180820/accesspoint/* CreateAccessPoint
      - PUT /v20180820/accesspoint/*/policy PutAccessPointPolicy
      - PUT /v20180820/accesspoint/*/scope PutAccessPointScope
      - PUT /v20180820/accesspointforobjectlambda/* CreateAccessPointForObjectLambda
      - PUT /v20180820/accesspointforobjectlambda/*/configuration PutAccessPointConfigurationForObjectLambda
      - PUT /v20180820/accesspointforobjectlambda/*/policy PutAccessPointPolicyForObjectLambda
      - PUT /v20180820/bucket/* CreateBucket
      - PUT /v20180820/bucket/*/lifecycleconfiguration PutBucketLifecycleConfiguration
      - PUT /v20180820/bucket/*/policy PutBucketPolicy
      - PUT /v20180820/bucket/*/replication PutBucketReplication
      - PUT /v20180820/bucket/*/tagging PutBucketTagging
      - PUT /v20180820/bucket/*/versioning PutBucketVersioning
      - PUT /v20180820/configuration/publicAccessBlock PutPublicAccessBlock
      - PUT /v20180820/jobs/*/tagging PutJobTagging
      - PUT /v20180820/storagelens/* PutStorageLensConfiguration
      - PUT /v20180820/storagelens/*/tagging PutStorageLensConfigurationTagging
      - PUT /v20180820/storagelensgroup/* UpdateStorageLensGroup
    s3vectors:
      - POST /GetIndex GetIndex
      - POST /GetVectorBucket GetVectorBucket
      - POST /GetVectorBucketLogging GetVectorBucketLogging
      - POST /GetVectorBucketPolicy GetVectorBucketPolicy
      - POST /GetVectors GetVectors
      - POST /ListIndexes ListIndexes
      - POST /ListVectorBuckets ListVectorBuckets
      - POST /ListVectors ListVectors
      - POST /QueryVectors QueryVectors
    sagemaker:
      - POST /BatchGetMetrics BatchGetMetrics
      - POST /BatchGetRecord BatchGetRecord
      - POST /FeatureGroup/*/ListRecords ListRecords
      - POST /GetDeployments GetDeployments
      - POST /GetDeviceRegistration GetDeviceRegistration
    sagemaker-geospatial:
      - POST /list-earth-observation-jobs ListEarthObservationJobs
      - POST /list-vector-enrichment-jobs ListVectorEnrichmentJobs
      - POST /search-raster-data-collection SearchRasterDataCollection
    savingsplans:
      - POST /DescribeSavingsPlanRates DescribeSavingsPlanRates
      - POST /DescribeSavingsPlans DescribeSavingsPlans
      - POST /DescribeSavingsPlansOfferingRates DescribeSavingsPlansOfferingRates
      - POST /DescribeSavingsPlansOfferings DescribeSavingsPlansOfferings
      - POST /ListTagsForResource ListTagsForResource
    schemas:
      - POST /v1/discover GetDiscoveredSchema
    sdb:
      - POST /v2/GetExport GetExport
      - POST /v2/ListExports ListExports
    security-ir:
      - POST /v1/cases/*/get-presigned-url GetCaseAttachmentUploadUrl
      - POST /v1/cases/*/list-case-edits ListCaseEdits
      - POST /v1/cases/*/list-comments ListComments
      - POST /v1/list-cases ListCases
      - POST /v1/membership/*/batch-member-details BatchGetMemberAccountDetails
      - POST /v1/memberships ListMemberships
    securityagent:
      - POST /BatchGetAgentSpaces BatchGetAgentSpaces
      - POST /BatchGetArtifactMetadata BatchGetArtifactMetadata
      - POST /BatchGetCodeReviewJobTasks BatchGetCodeReviewJobTasks
      - POST /BatchGetCodeReviewJobs BatchGetCodeReviewJobs
      - POST /BatchGetCodeReviews BatchGetCodeReviews
      - POST /BatchGetFindings BatchGetFindings
      - POST /BatchGetPentestJobTasks BatchGetPentestJobTasks
      - POST /BatchGetPentestJobs BatchGetPentestJobs
      - POST /BatchGetPentests BatchGetPentests
      - POST /BatchGetSecurityRequirements BatchGetSecurityRequirements
      - POST /BatchGetTargetDomains BatchGetTargetDomains
      - POST /BatchGetThreatModelJobTasks BatchGetThreatModelJobTasks
      - POST /BatchGetThreatModelJobs BatchGetThreatModelJobs
      - POST /BatchGetThreatModels BatchGetThreatModels
      - POST /BatchGetThreats BatchGetThreats
      - POST /DescribePrivateConnection DescribePrivateConnection
      - POST /GetApplication GetApplication
      - POST /GetArtifact GetArtifact
      - POST /GetIntegration GetIntegration
      - POST /GetSecurityRequirementPack GetSecurityRequirementPack
      - POST /ListActorMessages ListActorMessages
      - POST /ListAgentSpaces ListAgentSpaces
      - POST /ListApplications ListApplications
      - POST /ListArtifacts ListArtifacts
      - POST /ListCodeReviewJobTasks ListCodeReviewJobTasks
      - POST /ListCodeReviewJobsForCodeReview ListCodeReviewJobsForCodeReview
      - POST /ListCodeReviews ListCodeReviews
      - POST /ListDiscoveredEndpoints ListDiscoveredEndpoints
      - POST /ListFindings ListFindings
      - POST /ListIntegratedResources ListIntegratedResources
      - POST /ListIntegrations ListIntegrations
      - POST /ListMemberships ListMemberships
      - POST /ListPentestJobTasks ListPentestJobTasks
      - POST /ListPentestJobsForPentest ListPentestJobsForPentest
      - POST /ListPentests ListPentests
      - POST /ListPrivateConnections ListPrivateConnections
      - POST /ListSecurityRequirementPacks ListSecurityRequirementPacks
      - POST /ListSecurityRequirements ListSecurityRequirements
      - POST /ListTargetDomains ListTargetDomains
      - POST /ListThreatModelJobTasks ListThreatModelJobTasks
      - POST /ListThreatModelJobs ListThreatModelJobs
      - POST /ListThreatModels ListThreatModels
      - POST /ListThreats ListThreats
    securityhub:
      - POST /GetRemediationsV2 GetRemediationsV2
      - POST /ListExposuresByRemediationV2 ListExposuresByRemediationV2
      - POST /actionTargets/get DescribeActionTargets
      - POST /associations/batchGet BatchGetStandardsControlAssociations
      - POST /automationrules/get BatchGetAutomationRules
      - POST /configurationPolicyAssociation/batchget BatchGetConfigurationPolicyAssociations
      - POST /configurationPolicyAssociation/get GetConfigurationPolicyAssociation
      - POST /configurationPolicyAssociation/list ListConfigurationPolicyAssociations
      - POST /findingHistory/get GetFindingHistory
      - POST /findings GetFindings
      - POST /findingsTrendsv2 GetFindingsTrendsV2
      - POST /findingsv2 GetFindingsV2
      - POST /findingsv2/statistics GetFindingStatisticsV2
      - POST /freetrial/statusv2/list ListFreeTrialStatusesV2
      - POST /insights/get GetInsights
      - POST /members/get GetMembers
      - POST /resourcesTrendsv2 GetResourcesTrendsV2
      - POST /resourcesv2 GetResourcesV2
      - POST /resourcesv2/statistics GetResourcesStatisticsV2
      - POST /securityControls/batchGet BatchGetSecurityControls
      - POST /softwarev2 GetSoftwareV2
      - POST /softwarev2/resources GetSoftwareResourcesV2
      - POST /softwarev2/statistics GetSoftwareStatisticsV2
      - POST /standards/get GetEnabledStandards
    securitylake:
      - POST /v1/datalake/exceptions ListDataLakeExceptions
      - POST /v1/datalake/logsources/list ListLogSources
      - POST /v1/datalake/sources GetDataLakeSources
    ses:
      - POST /v2/email/contact-lists/*/contacts/list ListContacts
      - POST /v2/email/email-address-insights/ GetEmailAddressInsights
      - POST /v2/email/identity/certificates/list ListEmailIdentityCertificates
      - POST /v2/email/import-jobs/list ListImportJobs
      - POST /v2/email/list-configuration-sets ListConfigurationSets
      - POST /v2/email/list-export-jobs ListExportJobs
      - POST /v2/email/list-identities ListEmailIdentities
      - POST /v2/email/metrics/batch BatchGetMetricData
      - POST /v2/email/reputation/entities ListReputationEntities
      - POST /v2/email/resources/tenants/list ListResourceTenants
      - POST /v2/email/tenants/get GetTenant
      - POST /v2/email/tenants/list ListTenants
      - POST /v2/email/tenants/resources/list ListTenantResources
      - POST /v2/email/vdm/recommendations ListRecommendations
      - POST /v2/email/vdm/recommendations/*/events/list ListRecommendationEvents
    signin:
      - POST /get-console-authorization-configuration GetConsoleAuthorizationConfiguration
      - POST /get-resource-policy GetResourcePolicy
      - POST /get-session GetSession
      - POST /list-resource-permission-statements ListResourcePermissionStatements
      - POST /list-sessions ListSessions
    snow-device-management:
      - POST /managed-device/*/describe DescribeDevice
      - POST /managed-device/*/resources/ec2/describe DescribeDeviceEc2Instances
      - POST /task/* DescribeTask
      - POST /task/*/execution/* DescribeExecution
      - POST /task/*/cancel CancelTask
    social-messaging:
      - POST /v1/whatsapp/call/permission/get GetWhatsAppCallPermission
      - POST /v1/whatsapp/media/get GetWhatsAppMessageMedia
      - POST /v1/whatsapp/template/library?id ListWhatsAppTemplateLibrary
    ssm-guiconnect:
      - POST /GetConnectionRecordingPreferences GetConnectionRecordingPreferences
    ssm-incidents:
      - POST /batchGetIncidentFindings BatchGetIncidentFindings
      - POST /getResourcePolicies?resourceArn GetResourcePolicies
      - POST /listIncidentFindings ListIncidentFindings
      - POST /listIncidentRecords ListIncidentRecords
      - POST /listRelatedItems ListRelatedItems
      - POST /listReplicationSets ListReplicationSets
      - POST /listResponsePlans ListResponsePlans
      - POST /listTimelineEvents ListTimelineEvents
    ssm-quicksetup:
      - POST /listConfigurationManagers ListConfigurationManagers
      - POST /listConfigurations ListConfigurations
    ssm-sap:
      - POST /get-application GetApplication
      - POST /get-component GetComponent
      - POST /get-configuration-check-operation GetConfigurationCheckOperation
      - POST /get-database GetDatabase
      - POST /get-operation GetOperation
      - POST /get-resource-permission GetResourcePermission
      - POST /list-applications ListApplications
      - POST /list-components ListComponents
      - POST /list-configuration-check-definitions ListConfigurationCheckDefinitions
      - POST /list-configuration-check-operations ListConfigurationCheckOperations
      - POST /list-databases ListDatabases
      - POST /list-operation-events ListOperationEvents
      - POST /list-operations ListOperations
      - POST /list-sub-check-results ListSubCheckResults
      - POST /list-sub-check-rule-results ListSubCheckRuleResults
    supportapp:
      - POST /control/get-account-alias GetAccountAlias
      - POST /control/list-slack-channel-configurations ListSlackChannelConfigurations
      - POST /control/list-slack-workspace-configurations ListSlackWorkspaceConfigurations
    sustainability:
      - POST /v1/estimated-carbon-emissions GetEstimatedCarbonEmissions
      - POST /v1/estimated-carbon-emissions-dimension-values GetEstimatedCarbonEmissionsDimensionValues
      - POST /v1/estimated-water-allocation GetEstimatedWaterAllocation
      - POST /v1/estimated-water-allocation-dimension-values GetEstimatedWaterAllocationDimensionValues
    synthetics:
      - POST /canaries DescribeCanaries
      - POST /canaries/last-run DescribeCanariesLastRun
      - POST /canary/*/runs GetCanaryRuns
      - POST /group/*/resources ListGroupResources
      - POST /groups ListGroups
      - POST /resource/*/groups ListAssociatedGroups
      - POST /runtime-versions DescribeRuntimeVersions
    tax:
      - POST /BatchGetTaxExemptions BatchGetTaxExemptions
      - POST /GetTaxExemptionTypes GetTaxExemptionTypes
      - POST /GetTaxInheritance GetTaxInheritance
      - POST /GetTaxRegistration GetTaxRegistration
      - POST /GetTaxRegistrationDocument GetTaxRegistrationDocument
      - POST /ListSupplementalTaxRegistrations ListSupplementalTaxRegistrations
      - POST /ListTaxExemptions ListTaxExemptions
      - POST /ListTaxRegistrations ListTaxRegistrations
    vpc-lattice:
      - POST /targetgroups/*/listtargets ListTargets
    wellarchitected:
      - POST /notifications ListNotifications
      - POST /workloads/*/checkSummaries ListCheckSummaries
      - POST /workloads/*/checks ListCheckDetails
      - POST /workloads/*/milestonesSummaries ListMilestones
      - POST /workloadsSummaries ListWorkloads
    wisdom:
      - POST /assistants/*/query QueryAssistant
      - POST /assistants/*/searchSessions SearchSessions
      - POST /knowledgeBases/*/search SearchContent
      - POST /knowledgeBases/*/search/messageTemplates SearchMessageTemplates
      - POST /knowledgeBases/*/search/quickResponses SearchQuickResponses
      - POST /knowledgeBases/*/messageTemplates CreateMessageTemplate
      - POST /knowledgeBases/*/quickResponses CreateQuickResponse
    workdocs:
      - POST /api/v1/search SearchResources
    xray:
      - POST /EncryptionConfig GetEncryptionConfig
      - POST /GetGroup GetGroup
      - POST /GetIndexingRules GetIndexingRules
      - POST /GetRetrievedTracesGraph GetRetrievedTracesGraph
      - POST /GetSamplingRules GetSamplingRules
      - POST /GetTraceSegmentDestination GetTraceSegmentDestination
      - POST /Groups GetGroups
      - POST /Insight GetInsight
      - POST /InsightEvents GetInsightEvents
      - POST /InsightImpactGraph GetInsightImpactGraph
      - POST /InsightSummaries GetInsightSummaries
      - POST /ListResourcePolicies ListResourcePolicies
      - POST /ListRetrievedTraces ListRetrievedTraces
      - POST /ListTagsForResource ListTagsForResource
      - POST /SamplingStatisticSummaries GetSamplingStatisticSummaries
      - POST /SamplingTargets GetSamplingTargets
      - POST /ServiceGraph GetServiceGraph
      - POST /TimeSeriesServiceStatistics GetTimeSeriesServiceStatistics
      - POST /TraceGraph GetTraceGraph
      - POST /TraceSummaries GetTraceSummaries
      - POST /Traces BatchGetTraces
