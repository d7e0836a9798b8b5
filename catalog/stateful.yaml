# The kinds that hold data. One that was deleted outside Holdfast stalls as ResourceLost, and is not created again.
# One whose object is deleted is kept for a settle window.
# The first two rules apply to every provider, with or without a folder here. The lists are model-labelled.

nouns: [archive, backup, bucket, cache, catalog, certificate_authority, cluster, collection, data_store, database,
  dataset, datastore, db, disk, featurestore, file_share, file_system, filesystem, index, key, key_ring, keyspace,
  keystore, ledger, log_group, queue, registry, repository, secret, share, snapshot, storage_account, storage_container,
  store, stream, table, topic, user_pool, vault, volume, zone]

arguments: [deletion_protection, deletion_protection_enabled, "final_*snapshot*", skip_final_snapshot, "backup_retention*"]

also:
  aws: [ami, ami_copy, ami_from_instance, cloudsearch_domain, codeartifact_domain,
    cognito_identity_pool, cognito_user, connect_instance, customerprofiles_domain, db_snapshot_copy,
    directory_service_directory, dynamodb_table_replica, ebs_snapshot_copy, ebs_snapshot_import, ebs_volume_copy,
    elasticache_replication_group, elasticache_global_replication_group, elasticsearch_domain, fsx_ontap_storage_virtual_machine,
    grafana_workspace, bedrockagentcore_memory, bedrockagent_knowledge_base, bedrock_custom_model, iam_access_key, instance,
    lightsail_instance, media_store_container, mq_broker, neptunegraph_graph, opensearch_domain, organizations_account,
    prometheus_workspace, rds_cluster_snapshot_copy, redshiftserverless_namespace, route53domains_domain,
    s3tables_namespace, sagemaker_domain, sagemaker_feature_group, sagemaker_notebook_instance, sagemaker_space,
    securitylake_data_lake, "service_discovery_*_dns_namespace", timestreaminfluxdb_db_instance, workmail_organization,
    workmail_user, workspaces_workspace]
  azurerm: [app_configuration, application_insights, automation_account, cognitive_account, cosmosdb_account,
    "cosmosdb_*_container", cosmosdb_gremlin_graph, eventhub, "*_virtual_machine", virtual_machine, iothub, "key_vault_certificate",
    key_vault_managed_hardware_security_module, log_analytics_workspace, machine_learning_workspace, managed_redis,
    monitor_workspace, mssql_managed_instance, mssql_server, "*_flexible_server", postgresql_server, resource_group,
    search_service, servicebus_subscription, storage_blob, subscription, synapse_workspace, synapse_sql_pool,
    user_assigned_identity, image, shared_image_version]
  consul: [acl_token, admin_partition, namespace]
  google: [active_directory_domain, alloydb_instance, apigee_environment_keyvaluemaps, apigee_organization, bigtable_instance,
    compute_image, compute_instance_from_template, filestore_instance, kms_crypto_key_version, "logging_*_bucket_config",
    looker_instance, lustre_instance, memorystore_instance, notebooks_instance, oracle_database_db_system,
    parallelstore_instance, privateca_ca_pool, project, "pubsub_*subscription", redis_instance,
    secure_source_manager_instance, spanner_instance, vertex_ai_tensorboard, vmwareengine_private_cloud, workbench_instance,
    workstations_workstation]
  openstack: [compute_instance_v2, db_instance_v1, identity_project_v3, images_image_v2, keymanager_container_v1,
    keymanager_order_v1, objectstorage_container_v1]

except:
  aws: ["*route_table", "*_policy_table", api_gateway_usage_plan_key, appsync_api_cache, athena_data_catalog,
    cleanrooms_configured_table, cloudfront_public_key, cloudwatch_log_stream, cloudwatch_metric_stream, connect_queue,
    "*_resource_collection", dynamodb_global_secondary_index, ebs_default_kms_key, ecs_cluster, emrcontainers_virtual_cluster,
    "*_session_queue", batch_job_queue, glue_partition_index, "*_ssh_key", kinesis_firehose_delivery_stream,
    "*trust_store", location_place_index, media_convert_queue, pinpoint_event_stream, qldb_stream,
    ram_resource_share, rds_cluster_activity_stream, resourceexplorer2_index, route53_cidr_collection,
    sagemaker_code_repository, auditmanager_framework_share, servicecatalog_portfolio_share, ses_identity_notification_topic,
    sns_topic, storagegateway_cache, lb, alb, autoscaling_group]
  azurerm: ["*route_table", "*_customer_managed_key", "data_factory_*_*", "*_managed_key", ssh_public_key, "stream_analytics_*",
    "iothub_endpoint_*", "*_policy_*", api_management_redis_cache, log_analytics_workspace_table]
  consul: [certificate_authority]
  google: [compute_attached_disk, compute_backend_bucket, "*_signed_url_key", "cloud_run_*", cloudbuildv2_repository,
    datastream_stream, firestore_index, folder, integration_connectors_managed_zone, os_login_ssh_public_key,
    project_usage_export_bucket, storage_anywhere_cache, tags_tag_key, workflows_workflow, iam_workforce_pool_provider_key]

# The types whose replacement only makes a new revision, and so needs no approval. Each has the arguments that say what it
# is a revision of. A change of one of those needs approval like any other.
revisions:
  aws_api_gateway_deployment: [rest_api_id]
  aws_apigatewayv2_deployment: [api_id]
  aws_appconfig_hosted_configuration_version: [application_id, configuration_profile_id]
  aws_apprunner_auto_scaling_configuration_version: [auto_scaling_configuration_name]
  aws_ecs_task_definition: [family]
  aws_lambda_layer_version: [layer_name]
  aws_secretsmanager_secret_version: [secret_id]
  google_secret_manager_regional_secret_version: [secret]
  google_secret_manager_secret_version: [secret]
