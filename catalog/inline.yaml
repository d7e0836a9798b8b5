# What `holdfast import` does with a field that a manifest leaves to another kind, such as a group's inline rules.
# A field that is shown only in status and is not listed here counts as left out.

# Patterns on TYPE.FIELD, for the fields that only repeat what the cloud or another argument says.
echoes: ["*.arn", "*.create_time", "*.update_time", "google_*.deletion_policy", aws_appstream_image_builder.image_name,
  aws_docdb_cluster.cluster_members, aws_instance.security_groups, google_kms_key_ring_import_job.public_key,
  google_sql_database_instance.instance_type]

fields:
  aws_api_gateway_rest_api:
    policy: {type: aws_api_gateway_rest_api_policy, set: {rest_api_id: "{id}"}}
  aws_autoscaling_group:
    load_balancers: {type: aws_autoscaling_attachment, set: {autoscaling_group_name: "{name}"}, renamed: {load_balancers: elb}}
    target_group_arns:
      type: aws_autoscaling_attachment
      set: {autoscaling_group_name: "{name}"}
      renamed: {target_group_arns: lb_target_group_arn}
  aws_default_route_table:
    route: &route
      type: aws_route
      set: {route_table_id: "{id}"}
      renamed: {cidr_block: destination_cidr_block, ipv6_cidr_block: destination_ipv6_cidr_block}
      except: {gateway_id: local}
  aws_default_security_group: &rules
    egress:
      type: aws_security_group_rule
      set: {security_group_id: "{id}", type: egress}
      renamed: {security_groups: source_security_group_id}
    ingress:
      type: aws_security_group_rule
      set: {security_group_id: "{id}", type: ingress}
      renamed: {security_groups: source_security_group_id}
  aws_iam_role:
    inline_policy: {type: aws_iam_role_policy, set: {role: "{name}"}}
    managed_policy_arns:
      type: aws_iam_role_policy_attachment
      set: {role: "{name}"}
      renamed: {managed_policy_arns: policy_arn}
  aws_network_acl:
    egress:
      type: aws_network_acl_rule
      set: {network_acl_id: "{id}", egress: "true"}
      renamed: {action: rule_action, rule_no: rule_number}
    ingress:
      type: aws_network_acl_rule
      set: {network_acl_id: "{id}", egress: "false"}
      renamed: {action: rule_action, rule_no: rule_number}
  aws_network_interface:
    # An instance, too, attaches interfaces.
    attachment: {type: aws_network_interface_attachment, set: {network_interface_id: "{id}"}, except: {device_index: "0"}}
  aws_opensearch_domain:
    access_policies: {type: aws_opensearch_domain_policy, set: {domain_name: "{domain_name}"}}
  aws_rds_cluster:
    iam_roles: {type: aws_rds_cluster_role_association, set: {db_cluster_identifier: "{id}"}, renamed: {iam_roles: role_arn}}
  aws_route_table:
    propagating_vgws:
      type: aws_vpn_gateway_route_propagation
      set: {route_table_id: "{id}"}
      renamed: {propagating_vgws: vpn_gateway_id}
    route: *route
  aws_s3_bucket:
    acceleration_status: {type: aws_s3_bucket_accelerate_configuration, set: &bucket {bucket: "{bucket}"}, renamed: {acceleration_status: status}}
    acl: {type: aws_s3_bucket_acl, set: *bucket, except: {acl: private}}
    cors_rule: {type: aws_s3_bucket_cors_configuration, set: *bucket, byHand: true}
    grant: {type: aws_s3_bucket_acl, set: *bucket, byHand: true, except: {type: CanonicalUser, permissions: FULL_CONTROL}}
    lifecycle_rule: {type: aws_s3_bucket_lifecycle_configuration, set: *bucket, byHand: true}
    logging: {type: aws_s3_bucket_logging, set: *bucket}
    object_lock_configuration: {type: aws_s3_bucket_object_lock_configuration, set: *bucket, byHand: true, except: {rule: ""}}
    policy: {type: aws_s3_bucket_policy, set: *bucket}
    replication_configuration: {type: aws_s3_bucket_replication_configuration, set: *bucket, byHand: true}
    request_payer:
      type: aws_s3_bucket_request_payment_configuration
      set: *bucket
      renamed: {request_payer: payer}
      except: {request_payer: BucketOwner}
    server_side_encryption_configuration:
      type: aws_s3_bucket_server_side_encryption_configuration
      set: *bucket
      byHand: true
      except: {rule.apply_server_side_encryption_by_default.sse_algorithm: AES256}
    versioning: {type: aws_s3_bucket_versioning, set: *bucket, byHand: true}
    website: {type: aws_s3_bucket_website_configuration, set: *bucket, byHand: true}
  aws_secretsmanager_secret:
    policy: {type: aws_secretsmanager_secret_policy, set: {secret_arn: "{arn}"}}
  aws_security_group: *rules
  aws_vpc_endpoint:
    route_table_ids:
      type: aws_vpc_endpoint_route_table_association
      set: &endpoint {vpc_endpoint_id: "{id}"}
      renamed: {route_table_ids: route_table_id}
    security_group_ids:
      type: aws_vpc_endpoint_security_group_association
      set: *endpoint
      renamed: {security_group_ids: security_group_id}
    subnet_ids: {type: aws_vpc_endpoint_subnet_association, set: *endpoint, renamed: {subnet_ids: subnet_id}}
  aws_vpc_endpoint_service:
    allowed_principals:
      type: aws_vpc_endpoint_service_allowed_principal
      set: {vpc_endpoint_service_id: "{id}"}
      renamed: {allowed_principals: principal_arn}
  aws_vpc_peering_connection:
    accepter: &options {type: aws_vpc_peering_connection_options, set: {vpc_peering_connection_id: "{id}"}, byHand: true}
    requester: *options
  azurerm_api_management:
    hostname_configuration: {type: azurerm_api_management_custom_domain, set: {api_management_id: "{id}"}, byHand: true}
  azurerm_iothub:
    endpoint: {type: azurerm_iothub_endpoint_eventhub, set: {iothub_id: "{id}"}, byHand: true}
    enrichment: {type: azurerm_iothub_enrichment, set: &hub {iothub_name: "{name}", resource_group_name: "{resource_group_name}"}}
    fallback_route: {type: azurerm_iothub_fallback_route, set: *hub}
    route: {type: azurerm_iothub_route, set: *hub}
  azurerm_key_vault:
    access_policy: {type: azurerm_key_vault_access_policy, set: {key_vault_id: "{id}"}}
  azurerm_virtual_network:
    dns_servers: {type: azurerm_virtual_network_dns_servers, set: {virtual_network_id: "{id}"}, byHand: true}
    subnet: {type: azurerm_subnet, set: {virtual_network_name: "{name}", resource_group_name: "{resource_group_name}"}}
  google_container_cluster:
    node_pool: {type: google_container_node_pool, set: {cluster: "{name}"}, byHand: true}

# How to tell that a resource in the state already stands for an item. The arguments in `set` always count.
types:
  aws_autoscaling_attachment:
    oneOf: [elb, lb_target_group_arn]
    alike:
      aws_autoscaling_traffic_source_attachment: {renamed: {traffic_source.identifier: elb}}
  aws_iam_role_policy: {key: [name]}
  aws_iam_role_policy_attachment:
    key: [policy_arn]
    alike:
      aws_iam_policy_attachment: {renamed: {roles: role}}
  aws_network_acl_rule: {key: [rule_number]}
  aws_rds_cluster_role_association: {key: [role_arn]}
  aws_route: {oneOf: [destination_cidr_block, destination_ipv6_cidr_block, destination_prefix_list_id]}
  aws_security_group_rule:
    key: [protocol, from_port, to_port]
    oneOf: [cidr_blocks, ipv6_cidr_blocks, prefix_list_ids, source_security_group_id, self]
    synonyms: {protocol: {all: "-1", "1": icmp, "6": tcp, "17": udp, "58": icmpv6}}
    ignored: {when: {protocol: "-1"}, fields: [from_port, to_port]}
    alike:
      aws_vpc_security_group_egress_rule:
        set: {type: egress}
        renamed: &rule {ip_protocol: protocol, cidr_ipv4: cidr_blocks, cidr_ipv6: ipv6_cidr_blocks,
          prefix_list_id: prefix_list_ids, referenced_security_group_id: source_security_group_id}
      aws_vpc_security_group_ingress_rule: {set: {type: ingress}, renamed: *rule}
  aws_vpc_endpoint_route_table_association: {key: [route_table_id]}
  aws_vpc_endpoint_security_group_association: {key: [security_group_id]}
  aws_vpc_endpoint_service_allowed_principal: {key: [principal_arn]}
  aws_vpc_endpoint_subnet_association: {key: [subnet_id]}
  aws_vpn_gateway_route_propagation: {key: [vpn_gateway_id]}
  azurerm_iothub_enrichment: {key: [key]}
  azurerm_iothub_route: {key: [name]}
  azurerm_key_vault_access_policy: {key: [object_id, application_id]}
  azurerm_subnet: {key: [name]}
  google_container_node_pool: {key: [name]}
