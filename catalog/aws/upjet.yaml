# docs/reference/catalog.md explains every key. The facts are from crossplane-contrib/provider-upjet-aws (Apache-2.0): its
# config/ and apis/. The removed arguments are from the AWS provider's guide to upgrading to version 6.

domain: upbound.io
source: hashicorp/aws
version: 6.46.0
versions: [v1beta1]

tags: {field: tags, keys: [crossplane-kind, crossplane-name, crossplane-providerconfig]}

everywhere:
  region: {inert: resources of this kind are in no region}

secrets:
  aws_acmpca_certificate: [certificate_signing_request]
  aws_acmpca_certificate_authority_certificate: [certificate, certificate_chain]
  aws_cloudfront_function: [code]
  aws_cloudfront_public_key: [encoded_key]
  aws_kinesis_firehose_delivery_stream: [splunk_configuration.hec_token]

idPrefixes:
  aws_appsync_api_key: "{api_id}:"
  aws_cloudformation_stack: "arn:{@partition}:cloudformation:{@region}:{@account_id}:stack/{name}/"
  aws_identitystore_group: "{identity_store_id}/"
  aws_identitystore_group_membership: "{identity_store_id}/"
  aws_identitystore_user: "{identity_store_id}/"
  aws_iot_topic_rule_destination: "arn:{@partition}:iot:{@region}:{@account_id}:ruledestination/vpc/"
  aws_mskconnect_connector: "arn:{@partition}:kafkaconnect:{@region}:{@account_id}:connector/{name}/"
  aws_mskconnect_custom_plugin: "arn:{@partition}:kafkaconnect:{@region}:{@account_id}:custom-plugin/{name}/"
  aws_mskconnect_worker_configuration: "arn:{@partition}:kafkaconnect:{@region}:{@account_id}:worker-configuration/{name}/"
  aws_networkmonitor_probe: "{monitor_name},"

connection:
  aws_acmpca_certificate: {certificate: "{certificate}", certificate_chain: "{certificate_chain}"}
  aws_acmpca_certificate_authority:
    certificate: "{certificate}"
    certificate_chain: "{certificate_chain}"
    certificate_signing_request: "{certificate_signing_request}"
  aws_docdb_cluster: {arn: "{arn}", endpoint: "{endpoint}", password: "{master_password}"}
  aws_elasticache_cluster: {cluster_address: "{cluster_address}", port: "{port}"}
  aws_elasticache_replication_group:
    configuration_endpoint_address: "{configuration_endpoint_address}"
    port: "{port}"
    primary_endpoint_address: "{primary_endpoint_address}"
    reader_endpoint_address: "{reader_endpoint_address}"
  aws_elasticache_serverless_cache:
    endpoint_0_address: "{endpoint.address}"
    endpoint_0_port: "{endpoint.port}"
    reader_endpoint_0_address: "{reader_endpoint.address}"
    reader_endpoint_0_port: "{reader_endpoint.port}"
  aws_opensearch_domain: {endpoint: "{endpoint}"}
  aws_rds_global_cluster: {endpoint: "{endpoint}"}
  aws_s3_bucket: {arn: "{arn}", id: "{id}", region: "{region}"}
  aws_sqs_queue: {url: "{url}"}

fields:
  aws_api_gateway_deployment:
    canarySettings: &stage {retired: set it on a Stage}
    stageDescription: *stage
    stageName: *stage
  aws_autoscaling_attachment:
    albTargetGroupArn: {renamed: lbTargetGroupArn}
    albTargetGroupArnRef: {renamed: lbTargetGroupArnRef}
    albTargetGroupArnSelector: {renamed: lbTargetGroupArnSelector}
  aws_autoscaling_group:
    tags: {retired: "write each as an item of tag, with key, value and propagateAtLaunch"}
  aws_batch_compute_environment:
    computeEnvironmentName: {renamed: name}
  aws_batch_job_queue:
    computeEnvironments: {retired: use computeEnvironmentOrder}
  aws_cloudfront_response_headers_policy:
    etag: &output {inert: the cloud sets it}
  aws_db_instance:
    autoGeneratePassword: {generates: passwordSecretRef}
    name: {renamed: dbName}
  aws_dms_endpoint:
    s3Settings: {retired: use an S3Endpoint}
  aws_docdb_cluster:
    autoGeneratePassword: {generates: masterPasswordSecretRef}
  aws_dx_gateway_association:
    vpnGatewayId: {retired: use associatedGatewayId}
  aws_ecs_task_definition:
    inferenceAccelerator: &ended {retired: "AWS has ended that service, so remove it"}
  aws_eip:
    vpc: {inert: every address is now for a VPC}
  aws_eks_addon:
    resolveConflicts: {retired: use resolveConflictsOnCreate and resolveConflictsOnUpdate}
  aws_eks_cluster:
    vpcConfig.index: &merge-key {inert: it was a key for merging lists}
  aws_elasticache_replication_group:
    atRestEncryptionEnabled: retyped
    autoGenerateAuthToken: {generates: authTokenSecretRef}
    autoMinorVersionUpgrade: retyped
    availabilityZones: {renamed: preferredCacheClusterAzs}
    clusterMode: unpacked
    numberCacheClusters: {renamed: numCacheClusters}
    replicationGroupDescription: {renamed: description}
  aws_flow_log:
    logGroupName: {retired: give the group's ARN as logDestination}
  aws_guardduty_organization_configuration:
    autoEnable: {retired: use autoEnableOrganizationMembers}
  aws_instance:
    cpuCoreCount: {renamed: cpuOptions.coreCount}
    cpuThreadsPerCore: {renamed: cpuOptions.threadsPerCore}
  aws_launch_template:
    elasticGpuSpecifications: *ended
    elasticInferenceAccelerator: *ended
  aws_lb_listener:
    defaultAction.index: *merge-key
  aws_msk_cluster:
    brokerNodeGroupInfo.ebsVolumeSize: {renamed: storageInfo.ebsStorageInfo.volumeSize}
  aws_networkmanager_core_network:
    basePolicyRegion: {retired: use basePolicyRegions}
  aws_rds_cluster:
    autoGeneratePassword: {generates: masterPasswordSecretRef}
  aws_redshift_cluster:
    clusterPublicKey: *output
    clusterRevisionNumber: *output
    encrypted: retyped
    endpoint: *output
    logging: {retired: use the type aws_redshift_logging}
    snapshotCopy: {retired: use the type aws_redshift_snapshot_copy}
  aws_route:
    instanceId: &interface {retired: name the instance's network interface in networkInterfaceId}
    instanceIdRef: *interface
    instanceIdSelector: *interface
  aws_s3_bucket_lifecycle_configuration:
    rule.filter.objectSizeGreaterThan: retyped
    rule.filter.objectSizeLessThan: retyped
    rule.noncurrentVersionExpiration.newerNoncurrentVersions: retyped
    rule.noncurrentVersionTransition.newerNoncurrentVersions: retyped
  aws_sagemaker_notebook_instance:
    acceleratorTypes: *ended
  aws_spot_instance_request:
    blockDurationMinutes: *ended
    cpuCoreCount: {renamed: cpuOptions.coreCount}
    cpuThreadsPerCore: {renamed: cpuOptions.threadsPerCore}
  aws_ssm_association:
    instanceId: {retired: use targets}
