# docs/reference/catalog.md explains every key.

outputs: [tags_all]

facts:
  account_id:
    source: aws_caller_identity
    attribute: account_id
    unless: skip_requesting_account_id
    despite: endpoints.sts
  partition: {source: aws_partition, attribute: partition}
  region: {source: aws_region, attribute: region}

location:
  account: account_id
  region: region
  arguments: [region]
  endpoint: [endpoints.GROUP]

importSuffix: "@{@region}"

marker: {field: tags, shownIn: tags_all, defaultsFrom: default_tags.tags, limit: 50}

tagLimits:
  aws_datapipeline_pipeline: 10
  aws_elastic_beanstalk_environment: 47
  aws_s3_bucket_object: 10
  aws_s3_object: 10
  aws_s3_object_copy: 10

# The tagging API misses some types, IAM roles and security group rules among them.
search: &tagging-api
  source: aws_resourcegroupstaggingapi_resources
  arguments:
    region: "{@region?}"
    tag_filter: [{key: holdfast-owner, values: ["{@owner}"]}]
  ids: resource_tag_mapping_list.resource_arn
  longNames: true
  lags: true

attribution: {user_agent: ["{@token}"]}

revisions:
  aws_batch_job_definition:
    latest: {source: aws_batch_job_definition, arguments: {name: "{name}", region: "{@region?}"}, ids: arn}
    operation: RegisterJobDefinition
    reply: {jobDefinitionArn: "{arn}", jobDefinitionName: "{name}"}

transport:
  roots: [custom_ca_bundle]
  insecure: insecure
  httpProxy: http_proxy
  httpsProxy: https_proxy
  noProxy: no_proxy

kinds:
  aws_acm_certificate:
    find: {marked: *tagging-api}
    markedAtCreate: true
    replay: true

  aws_appautoscaling_policy:
    find: {import: "{service_namespace}/{resource_id}/{scalable_dimension}/{name}"}
    replay: true
    repair: {}

  aws_appautoscaling_scheduled_action:
    find: {read: "{service_namespace}/{resource_id}/{name}"}
    replay: true
    repair: {}

  aws_appautoscaling_target:
    find: {import: "{service_namespace}/{resource_id}/{scalable_dimension}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_athena_workgroup:
    find: {import: "{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_autoscaling_group:
    find: {import: "{name}"}
    replay: true

  aws_autoscaling_lifecycle_hook:
    find: {import: "{autoscaling_group_name}/{name}"}
    replay: true
    repair: {}

  aws_autoscaling_policy:
    find: {import: "{autoscaling_group_name}/{name}"}
    replay: true
    repair: {}

  aws_autoscaling_schedule:
    find: {import: "{autoscaling_group_name}/{scheduled_action_name}"}
    replay: true
    repair: {}

  aws_backup_vault:
    find: {import: "{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_cloudwatch_dashboard:
    find: {import: "{dashboard_name}"}
    replay: true
    repair: {}

  aws_cloudwatch_event_archive:
    find: {import: "{name}"}
    replay: true
    repair: {}

  aws_cloudwatch_event_bus:
    find: {import: "{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_cloudwatch_event_bus_policy:
    find: {import: "{event_bus_name}"}
    replay: true
    repair: {}

  aws_cloudwatch_event_rule:
    find: {import: "{event_bus_name}/{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_cloudwatch_event_target:
    find: {import: "{event_bus_name}/{rule}/{target_id}"}
    uuids: [target_id]
    replay: true
    repair: {}

  aws_cloudwatch_log_destination:
    find: {import: "{name}"}
    replay: true
    repair: {}

  aws_cloudwatch_log_group:
    find: {import: "{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_cloudwatch_log_metric_filter:
    find: {import: "{log_group_name}:{name}"}
    replay: true
    repair: {}

  aws_cloudwatch_log_resource_policy:
    find: {import: "{policy_name}"}
    replay: true
    repair: {}

  aws_cloudwatch_log_stream:
    find: {import: "{log_group_name}:{name}"}
    replay: true
    repair: {}

  aws_cloudwatch_log_subscription_filter:
    find: {import: "{log_group_name}|{name}"}
    replay: true
    repair: {}

  aws_cloudwatch_metric_alarm:
    find: {import: "{alarm_name}"}
    replay: true
    repair: {}

  aws_customer_gateway:
    find: {marked: *tagging-api}
    markedAtCreate: true
    replay: true

  aws_db_cluster_snapshot:
    find: {import: "{db_cluster_snapshot_identifier}"}
    markedAtCreate: true
    replay: true

  aws_db_event_subscription:
    find: {import: "{name}"}
    markedAtCreate: true
    replay: true

  aws_db_instance:
    find: {import: "{identifier}"}
    markedAtCreate: true
    replay: true
    connection:
      address: "{address}"
      endpoint: "{endpoint}"
      host: "{address}"
      password: "{password}"
      port: "{port}"
      username: "{username}"

  aws_db_option_group:
    find: {import: "{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_db_parameter_group:
    find: {import: "{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_db_snapshot:
    find: {import: "{db_snapshot_identifier}"}
    markedAtCreate: true
    replay: true

  aws_db_subnet_group:
    find: {import: "{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_dynamodb_resource_policy:
    find: {import: "{resource_arn}"}
    replay: true
    repair: {}

  aws_dynamodb_table:
    find: {import: "{name}"}
    markedAtCreate: true
    replay: true

  aws_ebs_encryption_by_default:
    find: {import: "default"}
    setting: true
    replay: true
    repair: {}

  aws_ebs_snapshot:
    find:
      marked:
        source: aws_ebs_snapshot_ids
        arguments: {region: "{@region}", filter: [{name: "tag:holdfast-owner", values: ["{@owner}"]}]}
        ids: ids
    markedAtCreate: true
    replay: true

  aws_ebs_volume:
    find:
      marked:
        source: aws_ebs_volumes
        arguments: {region: "{@region}", tags: {holdfast-owner: "{@owner}"}}
        ids: ids
    markedAtCreate: true
    replay: true
    repair: {}

  aws_ec2_managed_prefix_list:
    find:
      marked:
        source: aws_ec2_managed_prefix_lists
        arguments: {region: "{@region}", tags: {holdfast-owner: "{@owner}"}}
        ids: ids
    markedAtCreate: true
    replay: true

  aws_ec2_managed_prefix_list_entry:
    find: {import: "{prefix_list_id},{cidr}"}
    replay: true
    repair: {}

  aws_ec2_transit_gateway:
    find: {marked: *tagging-api}
    markedAtCreate: true
    replay: true

  aws_ec2_transit_gateway_route:
    find: {import: "{transit_gateway_route_table_id}_{destination_cidr_block}"}
    replay: true
    repair: {}

  aws_ec2_transit_gateway_route_table:
    find:
      marked:
        source: aws_ec2_transit_gateway_route_tables
        arguments: {region: "{@region}", tags: {holdfast-owner: "{@owner}"}}
        ids: ids
    markedAtCreate: true
    replay: true

  aws_ecr_lifecycle_policy:
    find: {import: "{repository}"}
    replay: true
    repair: {}

  aws_ecr_registry_policy:
    find: {import: "{@account_id}"}
    replay: true
    repair: {}

  aws_ecr_registry_scanning_configuration:
    find: {import: "{@account_id}"}
    setting: true
    replay: true
    repair: {}

  aws_ecr_repository:
    find: {import: "{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_ecr_repository_policy:
    find: {import: "{repository}"}
    replay: true
    repair: {}

  aws_ecs_capacity_provider:
    find: {import: "arn:{@partition}:ecs:{@region}:{@account_id}:capacity-provider/{name}"}
    markedAtCreate: true
    replay: true

  aws_ecs_cluster:
    find: {import: "{name}"}
    markedAtCreate: true
    replay: true

  aws_ecs_cluster_capacity_providers:
    find: {import: "{cluster_name}"}
    setting: true
    replay: true
    repair: {}

  # The read of a service that is not there waits two minutes for it, and the data source does not.
  aws_ecs_service:
    find:
      unique:
        source: aws_ecs_service
        arguments: {cluster_arn: "{cluster}", service_name: "{name}", region: "{@region}"}
        ids: id
        none: no matching
    markedAtCreate: true
    replay: true

  aws_ecs_task_definition:
    find: {marked: *tagging-api}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_efs_access_point:
    find: {marked: *tagging-api}
    markedAtCreate: true
    replay: true

  aws_efs_file_system:
    find: {marked: *tagging-api}
    markedAtCreate: true
    replay: true

  aws_efs_file_system_policy:
    find: {import: "{file_system_id}"}
    replay: true
    repair: {}

  aws_efs_mount_target:
    find: never
    replay: true

  aws_egress_only_internet_gateway:
    find: {marked: *tagging-api}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_eip:
    find:
      marked:
        source: aws_eips
        arguments: {region: "{@region}", tags: {holdfast-owner: "{@owner}"}}
        ids: allocation_ids
    markedAtCreate: true
    replay: true
    repair: {}

  aws_eip_association:
    find:
      unique:
        source: aws_eip
        arguments: {id: "{allocation_id?}", public_ip: "{public_ip?}"}
        ids: association_id
        none: no matching
    replay: true
    repair: {}

  aws_eks_cluster:
    find: {import: "{name}"}
    markedAtCreate: true
    replay: true

  aws_eks_fargate_profile:
    find: {import: "{cluster_name}:{fargate_profile_name}"}
    markedAtCreate: true
    replay: true

  aws_eks_node_group:
    find: {import: "{cluster_name}:{node_group_name}"}
    markedAtCreate: true
    replay: true

  aws_flow_log:
    find: {marked: *tagging-api}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_glue_catalog_database:
    find: {import: "{@account_id}:{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_glue_catalog_table:
    find: {import: "{@account_id}:{database_name}:{name}"}
    replay: true
    repair: {}

  aws_glue_crawler:
    find: {import: "{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_glue_job:
    find: {import: "{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_glue_registry:
    find: {import: "arn:{@partition}:glue:{@region}:{@account_id}:registry/{registry_name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_glue_workflow:
    find: {import: "{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_iam_access_key:
    replay: true
    connection: {username: "{id}", password: "{secret}"}

  aws_iam_account_alias:
    find: {import: "{account_alias}"}
    replay: true
    repair: {}

  aws_iam_account_password_policy:
    find: {import: "iam-account-password-policy"}
    setting: true
    replay: true
    repair: {}

  aws_iam_group:
    find: {import: "{name}"}
    replay: true
    repair: {}

  aws_iam_group_policy:
    find: {import: "{group}:{name}"}
    replay: true
    repair: {}

  aws_iam_group_policy_attachment:
    find: {import: "{group}/{policy_arn}"}
    replay: true
    repair: {}

  aws_iam_instance_profile:
    find: {import: "{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_iam_openid_connect_provider:
    find:
      unique:
        source: aws_iam_openid_connect_provider
        arguments: {url: "{url}"}
        ids: id
        none: couldn't find resource
    markedAtCreate: true
    replay: true
    repair: {}

  aws_iam_policy:
    find: {import: "arn:{@partition}:iam::{@account_id}:policy{path}{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_iam_role:
    find: {import: "{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_iam_role_policy:
    find: {import: "{role}:{name}"}
    replay: true
    repair: {}

  aws_iam_role_policy_attachment:
    find: {import: "{role}/{policy_arn}"}
    replay: true
    repair: {}

  aws_iam_user:
    find: {import: "{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_iam_user_group_membership:
    find: {read: "{user}/{groups}"}
    setting: true
    replay: true
    repair: {}

  aws_iam_user_login_profile:
    find: {import: "{user}"}

  aws_iam_user_policy:
    find: {import: "{user}:{name}"}
    replay: true
    repair: {}

  aws_iam_user_policy_attachment:
    find: {import: "{user}/{policy_arn}"}
    replay: true
    repair: {}

  aws_instance:
    find:
      marked:
        source: aws_instances
        arguments:
          region: "{@region}"
          filter: [{name: "tag:holdfast-owner", values: ["{@owner}"]}]
          instance_state_names: [pending, running, stopping, stopped] # by default, only running ones are listed
        ids: ids
    markedAtCreate: true
    replay: true

  aws_internet_gateway:
    find:
      marked:
        source: aws_internet_gateway
        arguments: {region: "{@region}", tags: {holdfast-owner: "{@owner}"}}
        ids: id
        none: no matching
        several: matched; use additional constraints
    markedAtCreate: true
    replay: true
    repair: {}

  aws_key_pair:
    find: {import: "{key_name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_kinesis_firehose_delivery_stream:
    find: {import: "arn:{@partition}:firehose:{@region}:{@account_id}:deliverystream/{name}"}
    markedAtCreate: true
    replay: true

  aws_kinesis_resource_policy:
    find: {import: "{resource_arn}"}
    setting: true
    replay: true
    repair: {}

  aws_kinesis_stream:
    find: {import: "{name}"}
    replay: true

  aws_kms_alias:
    find: {import: "{name}"}
    replay: true
    repair: {}

  aws_kms_grant:
    find: never
    replay: true

  aws_kms_key:
    find:
      marked:
        source: aws_resourcegroupstaggingapi_resources
        arguments:
          region: "{@region}"
          resource_type_filters: [kms]
          tag_filter: [{key: holdfast-owner, values: ["{@owner}"]}]
        ids: resource_tag_mapping_list.resource_arn
        longNames: true
        lags: true
    markedAtCreate: true
    replay: true
    repair: {}

  aws_kms_key_policy:
    find: {import: "{key_id}"}
    setting: true
    replay: true
    repair: {}

  aws_lambda_alias:
    find: {import: "{function_name}/{name}"}
    replay: true
    repair: {}

  aws_lambda_event_source_mapping:
    find: {marked: *tagging-api}
    markedAtCreate: true
    replay: true

  aws_lambda_function:
    find: {import: "{function_name}"}
    markedAtCreate: true
    replay: true

  aws_lambda_function_url:
    find:
      unique:
        source: aws_lambda_function_url
        arguments: {function_name: "{function_name}", qualifier: "{qualifier?}", region: "{@region}"}
        ids: id
        none: couldn't find resource
    replay: true

  aws_lambda_permission:
    find: {read: "{statement_id}"}
    replay: true
    repair: {}

  aws_launch_template:
    find:
      marked:
        source: aws_launch_template
        arguments: {region: "{@region}", tags: {holdfast-owner: "{@owner}"}}
        ids: id
        none: no matching
        several: matched; use additional constraints
    markedAtCreate: true
    replay: true
    repair: {}

  aws_lb:
    find: {marked: *tagging-api}
    markedAtCreate: true
    replay: true

  aws_lb_listener:
    find: {marked: *tagging-api}
    markedAtCreate: true
    replay: true

  aws_lb_listener_rule:
    find: {marked: *tagging-api}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_lb_target_group:
    find: {marked: *tagging-api}
    markedAtCreate: true
    replay: true

  aws_lb_target_group_attachment:
    find: {read: "{target_group_arn},{target_id},{port?},{availability_zone?}"}
    replay: true
    repair: {}

  aws_nat_gateway:
    find:
      marked:
        source: aws_nat_gateways
        arguments: {region: "{@region}", tags: {holdfast-owner: "{@owner}"}}
        ids: ids
    markedAtCreate: true
    replay: true

  aws_network_acl:
    find:
      marked:
        source: aws_network_acls
        arguments: {region: "{@region}", tags: {holdfast-owner: "{@owner}"}}
        ids: ids
    markedAtCreate: true
    replay: true
    repair: {}

  aws_network_acl_rule:
    find: {import: "{network_acl_id}:{rule_number}:{protocol}:{egress}"}
    replay: true
    repair: {}

  aws_network_interface:
    find:
      marked:
        source: aws_network_interfaces
        arguments: {region: "{@region}", tags: {holdfast-owner: "{@owner}"}}
        ids: ids
    markedAtCreate: true
    replay: true

  aws_network_interface_sg_attachment:
    find: {import: "{network_interface_id}_{security_group_id}"}
    replay: true
    repair: {}

  aws_rds_cluster:
    find: {import: "{cluster_identifier}"}
    markedAtCreate: true
    replay: true
    connection:
      endpoint: "{endpoint}"
      master_username: "{master_username}"
      password: "{master_password}"
      port: "{port}"
      reader_endpoint: "{reader_endpoint}"
      username: "{master_username}"

  aws_rds_cluster_activity_stream:
    find: {import: "{resource_arn}"}
    replay: true

  # It has no status attribute, so only the provider's own waiter knows when it is ready.
  aws_rds_cluster_instance:
    find: {import: "{identifier}"}
    markedAtCreate: true
    replay: true
    connection: {endpoint: "{endpoint}", port: "{port}"}

  aws_rds_cluster_parameter_group:
    find: {import: "{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  # Likewise.
  aws_rds_cluster_role_association:
    find: {import: "{db_cluster_identifier},{role_arn}"}
    replay: true

  aws_redshift_subnet_group:
    find: {import: "{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_resourcegroups_group:
    find: {import: "{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_route:
    find: {import: "{route_table_id}_{destination_cidr_block?}{destination_ipv6_cidr_block?}{destination_prefix_list_id?}"}
    replay: true
    repair: {}

  aws_route53_hosted_zone_dnssec:
    find: {import: "{hosted_zone_id}"}
    setting: true
    replay: true
    repair: {}

  aws_route53_key_signing_key:
    find: {import: "{hosted_zone_id},{name}"}
    replay: true

  aws_route53_record:
    find: {identity: [zone_id, name, type, set_identifier]}
    replay: true
    repair: {}

  # Tags follow in a second request. The comment is in the first, but no data source searches by it.
  aws_route53_zone:
    replay: true

  aws_route_table:
    find:
      marked:
        source: aws_route_tables
        arguments: {region: "{@region}", tags: {holdfast-owner: "{@owner}"}}
        ids: ids
    markedAtCreate: true
    replay: true
    repair: {}

  aws_route_table_association:
    find: {import: "{subnet_id?}{gateway_id?}/{route_table_id}"}
    replay: true
    repair: {}

  # Its creating request carries the tags only if the caller may tag.
  aws_s3_bucket:
    find: {import: "{bucket}"}
    replay: true
    repair: {}

  aws_s3_bucket_accelerate_configuration:
    find: {import: "{bucket}"}
    setting: true
    replay: true
    repair: {}

  aws_s3_bucket_cors_configuration:
    find: {import: "{bucket}"}
    replay: true
    repair: {}

  aws_s3_bucket_lifecycle_configuration:
    find: {import: "{bucket}"}
    replay: true
    repair: {}

  aws_s3_bucket_logging:
    find: {import: "{bucket}"}
    replay: true
    repair: {}

  aws_s3_bucket_notification:
    find: {import: "{bucket}"}
    setting: true
    replay: true
    repair: {}

  aws_s3_bucket_object_lock_configuration:
    find: {import: "{bucket}"}
    setting: true
    replay: true
    repair: {}

  aws_s3_bucket_ownership_controls:
    find: {import: "{bucket}"}
    setting: true
    replay: true
    repair: {}

  aws_s3_bucket_policy:
    find: {import: "{bucket}"}
    replay: true
    repair: {}

  aws_s3_bucket_public_access_block:
    find: {import: "{bucket}"}
    setting: true
    replay: true
    repair: {}

  aws_s3_bucket_replication_configuration:
    find: {import: "{bucket}"}
    replay: true
    repair: {}

  aws_s3_bucket_server_side_encryption_configuration:
    find: {import: "{bucket}"}
    setting: true
    replay: true
    repair: {}

  aws_s3_bucket_versioning:
    find: {import: "{bucket}"}
    setting: true
    replay: true
    repair: {}

  aws_s3_bucket_website_configuration:
    find: {import: "{bucket}"}
    replay: true
    repair: {}

  aws_s3_object:
    find: {import: "{bucket}/{key}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_scheduler_schedule_group:
    find: {import: "{name}"}
    markedAtCreate: true
    replay: true

  aws_secretsmanager_secret:
    find: {marked: *tagging-api}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_secretsmanager_secret_policy:
    find: {import: "{secret_arn}"}
    setting: true
    replay: true
    repair: {}

  # The current version cannot be deleted: it goes with its secret.
  aws_secretsmanager_secret_version:
    find: never
    setting: true
    replay: true

  aws_security_group:
    find:
      marked:
        source: aws_security_groups
        arguments: {region: "{@region}", tags: {holdfast-owner: "{@owner}"}}
        ids: ids
    markedAtCreate: true
    replay: true
    # AWS gives a new group an allow-all egress rule, which only the create revokes.
    repair: {egress: []}

  # The read finds a rule by its arguments, and replaces any id that has an underscore with the real one.
  aws_security_group_rule:
    find:
      read: "{security_group_id}_{type}_{protocol}_{from_port}_{to_port}_{cidr_blocks?}_{ipv6_cidr_blocks?}\
        _{prefix_list_ids?}_{source_security_group_id?}_{self?}"
    replay: true
    repair: {}

  aws_ses_configuration_set:
    find: {import: "{name}"}
    replay: true
    repair: {}

  aws_ses_domain_identity:
    find: {import: "{domain}"}
    replay: true
    repair: {}

  aws_ses_email_identity:
    find: {import: "{email}"}
    replay: true
    repair: {}

  aws_ses_receipt_rule_set:
    find: {import: "{rule_set_name}"}
    replay: true
    repair: {}

  aws_ses_template:
    find: {import: "{name}"}
    replay: true
    repair: {}

  aws_sfn_activity:
    find: {import: "arn:{@partition}:states:{@region}:{@account_id}:activity:{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_sfn_state_machine:
    find: {import: "arn:{@partition}:states:{@region}:{@account_id}:stateMachine:{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_sns_topic:
    find: {import: "arn:{@partition}:sns:{@region}:{@account_id}:{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_sns_topic_policy:
    find: {import: "{arn}"}
    setting: true
    replay: true
    repair: {}

  aws_sns_topic_subscription:
    find: never
    replay: true

  aws_sqs_queue:
    find:
      unique:
        source: aws_sqs_queue
        arguments: {name: "{name}", region: "{@region}"}
        ids: id
        none: couldn't find resource
    markedAtCreate: true
    replay: true
    repair: {}

  aws_sqs_queue_policy:
    find: {import: "{queue_url}"}
    replay: true
    repair: {}

  aws_ssm_document:
    find: {import: "{name}"}
    markedAtCreate: true
    replay: true

  aws_ssm_maintenance_window:
    find: {marked: *tagging-api}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_ssm_parameter:
    find: {import: "{name}"}
    markedAtCreate: true
    replay: true
    repair: {}

  aws_subnet:
    find:
      marked:
        source: aws_subnets
        arguments: {region: "{@region}", tags: {holdfast-owner: "{@owner}"}}
        ids: ids
    markedAtCreate: true
    replay: true
    repair: {}

  aws_volume_attachment:
    find: {import: "{device_name}:{volume_id}:{instance_id}"}
    replay: true

  aws_vpc:
    find:
      marked:
        source: aws_vpcs
        arguments: {region: "{@region}", tags: {holdfast-owner: "{@owner}"}}
        ids: ids
    markedAtCreate: true
    replay: true
    repair: {}

  aws_vpc_dhcp_options:
    find:
      marked:
        source: aws_vpc_dhcp_options
        arguments: {region: "{@region}", tags: {holdfast-owner: "{@owner}"}}
        ids: id
        none: no matching
        several: matched; use additional constraints
    markedAtCreate: true
    replay: true
    repair: {}

  aws_vpc_dhcp_options_association:
    find: {read: "{dhcp_options_id}-{vpc_id}"}
    replay: true
    repair: {}

  aws_vpc_endpoint:
    find: {marked: *tagging-api}
    markedAtCreate: true
    replay: true

  aws_vpc_endpoint_route_table_association:
    find: {import: "{vpc_endpoint_id}/{route_table_id}"}
    replay: true
    repair: {}

  aws_vpc_peering_connection:
    find:
      marked:
        source: aws_vpc_peering_connections
        arguments: {region: "{@region}", tags: {holdfast-owner: "{@owner}"}}
        ids: ids
    markedAtCreate: true
    replay: true

  aws_vpc_security_group_egress_rule:
    find:
      marked:
        source: aws_vpc_security_group_rules
        arguments: {region: "{@region}", tags: {holdfast-owner: "{@owner}"}}
        ids: ids
    replay: true
    repair: {}

  aws_vpc_security_group_ingress_rule:
    find:
      marked:
        source: aws_vpc_security_group_rules
        arguments: {region: "{@region}", tags: {holdfast-owner: "{@owner}"}}
        ids: ids
    replay: true
    repair: {}

  aws_vpn_gateway:
    find: {marked: *tagging-api}
    markedAtCreate: true
    replay: true
