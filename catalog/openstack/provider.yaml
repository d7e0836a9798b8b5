# docs/reference/catalog.md explains every key.

facts:
  project_id: {source: openstack_identity_auth_scope_v3, arguments: {name: holdfast}, attribute: project_id}
  region: {source: openstack_identity_auth_scope_v3, arguments: {name: holdfast}, attribute: region}

location:
  account: project_id
  region: region
  arguments: [region]
  endpoint: [auth_url]

# The read of a subnet's route fails so when there is none.
absent: ["doesn't have a route to"]

alreadyDeleted: ["Can't find route to"]

# These are the callers of MutexKV.Lock in version 1.31.0, and the type of a later version that sets all routes.
locks:
  openstack_networking_router_route_v2: [router_id]
  openstack_networking_router_routes_v2: [router_id]
  openstack_networking_router_v2: [id]
  openstack_networking_secgroup_rule_v2: [security_group_id]
  openstack_networking_subnet_route_v2: [subnet_id]

list: {collection: true, id: "{@found}"}

transport:
  roots: [cacert_file]
  certificate: [cert]
  key: [key]
  insecure: insecure

kinds:
  openstack_compute_flavor_access_v2:
    find: {import: "{flavor_id}/{tenant_id}"}
    replay: true
    repair: {}

  openstack_compute_flavor_v2:
    find: never
    replay: true

  openstack_compute_floatingip_v2:
    find: never
    replay: true

  openstack_compute_keypair_v2:
    find: {import: "{name}"}
    replay: true
    repair: {}

  openstack_compute_quotaset_v2:
    find: {import: "{project_id}"}
    setting: true
    replay: true
    repair: {}

  # Nova's groups are Neutron's, so one data source finds both.
  openstack_compute_secgroup_v2:
    find: &by-description
      marked:
        source: openstack_networking_secgroup_v2
        arguments: {description: "{description}", region: "{@region?}"}
        ids: id
        none: No Security Group found
        several: More than one Security Group found
    # Tags follow in a second request, so the marker goes in the description.
    marker: &description {field: description, text: true, ownerOnly: true}
    markedAtCreate: true
    replay: true
    repair: {}

  openstack_compute_servergroup_v2:
    find: never
    replay: true

  openstack_identity_application_credential_v3:
    find: never
    replay: true

  openstack_identity_ec2_credential_v3:
    find: never
    replay: true

  openstack_identity_endpoint_v3:
    find: never
    replay: true

  openstack_identity_group_v3:
    find:
      unique:
        source: openstack_identity_group_v3
        arguments: {name: "{name}", domain_id: "{domain_id?}"}
        ids: id
        none: no results
    marker: {field: description, text: true}
    markedAtCreate: true
    replay: true
    repair: {}

  openstack_identity_project_v3:
    find:
      unique:
        source: openstack_identity_project_v3
        arguments: {name: "{name}", domain_id: "{domain_id?}"}
        ids: id
        none: no results
    marker: {field: description, text: true}
    markedAtCreate: true
    replay: true
    repair: {}

  openstack_identity_role_assignment_v3:
    find: {import: "{domain_id?}/{project_id?}/{group_id?}/{user_id?}/{role_id}"}
    replay: true
    repair: {}

  openstack_identity_role_v3:
    find:
      unique:
        source: openstack_identity_role_v3
        arguments: {name: "{name}", domain_id: "{domain_id?}"}
        ids: id
        none: no results
    replay: true
    repair: {}

  openstack_identity_service_v3:
    find: never
    replay: true

  openstack_identity_user_v3:
    find:
      unique:
        source: openstack_identity_user_v3
        arguments: {name: "{name}", domain_id: "{domain_id?}"}
        ids: id
        none: no results
    marker: {field: description, text: true}
    markedAtCreate: true
    replay: true
    repair: {}

  openstack_networking_addressscope_v2:
    find: never
    replay: true

  openstack_networking_floatingip_associate_v2:
    find:
      unique:
        source: openstack_networking_floatingip_v2
        arguments: {address: "{floating_ip}", port_id: "{port_id}"}
        ids: id
        none: No openstack_networking_floatingip_v2 found
    setting: true
    replay: true
    repair: {}

  openstack_networking_floatingip_v2:
    find:
      marked:
        source: openstack_networking_floatingip_v2
        arguments: {description: "{description}", region: "{@region?}"}
        ids: id
        none: No openstack_networking_floatingip_v2 found
        several: More than one
    marker: {field: description, text: true, ownerOnly: true}
    markedAtCreate: true
    replay: true

  openstack_networking_network_v2:
    find:
      marked:
        source: openstack_networking_network_v2
        arguments: {description: "{description}", region: "{@region?}"}
        ids: id
        none: no results
        several: more than one
    marker: {field: description, text: true, ownerOnly: true}
    markedAtCreate: true
    replay: true

  openstack_networking_port_secgroup_associate_v2:
    find: {read: "{port_id}"}
    setting: true
    replay: true
    repair: {}

  openstack_networking_port_v2:
    find:
      marked:
        source: openstack_networking_port_ids_v2
        arguments: {description: "{description}", region: "{@region?}"}
        ids: ids
    marker: {field: description, text: true, ownerOnly: true}
    markedAtCreate: true
    replay: true

  openstack_networking_qos_bandwidth_limit_rule_v2:
    find: never
    replay: true

  openstack_networking_qos_dscp_marking_rule_v2:
    find: never
    replay: true

  openstack_networking_qos_minimum_bandwidth_rule_v2:
    find: never
    replay: true

  openstack_networking_qos_policy_v2:
    find:
      marked:
        source: openstack_networking_qos_policy_v2
        arguments: {description: "{description}", region: "{@region?}"}
        ids: id
        none: returned no openstack_networking_qos_policy_v2
        several: more than one
    marker: {field: description, text: true, ownerOnly: true}
    markedAtCreate: true
    replay: true

  openstack_networking_quota_v2:
    find: {import: "{project_id}"}
    setting: true
    replay: true
    repair: {}

  openstack_networking_rbac_policy_v2:
    find: never
    replay: true

  openstack_networking_router_interface_v2:
    find: never
    replay: true

  # Its read finds it whether or not it is there.
  openstack_networking_router_route_v2:
    find: {import: "{router_id}-route-{destination_cidr}-{next_hop}"}
    setting: true
    replay: true
    repair: {}

  openstack_networking_router_v2:
    find:
      marked:
        source: openstack_networking_router_v2
        arguments: {description: "{description}", region: "{@region?}"}
        ids: id
        none: No Router found
        several: More than one Router found
    marker: {field: description, text: true, ownerOnly: true}
    markedAtCreate: true
    replay: true

  # No data source lists rules, but Neutron refuses a second one and names the first.
  openstack_networking_secgroup_rule_v2:
    find:
      conflict:
        key: "{security_group_id} {direction} {ethertype} {protocol?} {port_range_min?} {port_range_max?}
          {remote_ip_prefix?} {remote_group_id?}"
        idAfter: "Rule id is "
    marker: {field: description, text: true}
    markedAtCreate: true
    replay: true
    repair: {}

  openstack_networking_secgroup_v2:
    find: *by-description
    marker: *description
    markedAtCreate: true
    replay: true
    repair: {}
    unrepairable: [delete_default_rules]

  openstack_networking_subnet_route_v2:
    find: {import: "{subnet_id}-route-{destination_cidr}-{next_hop}"}
    replay: true
    repair: {}

  openstack_networking_subnet_v2:
    find:
      marked:
        source: openstack_networking_subnet_v2
        arguments: {description: "{description}", region: "{@region?}"}
        ids: id
        none: returned no openstack_networking_subnet_v2
        several: more than one
    marker: {field: description, text: true, ownerOnly: true}
    markedAtCreate: true
    replay: true

  openstack_networking_subnetpool_v2:
    find:
      marked:
        source: openstack_networking_subnetpool_v2
        arguments: {description: "{description}", region: "{@region?}"}
        ids: id
        none: returned no openstack_networking_subnetpool_v2
        several: more than one
    marker: {field: description, text: true, ownerOnly: true}
    markedAtCreate: true
    replay: true

  openstack_networking_trunk_v2:
    find:
      marked:
        source: openstack_networking_trunk_v2
        arguments: {description: "{description}", region: "{@region?}"}
        ids: id
        none: no results
        several: more than one
    marker: {field: description, text: true, ownerOnly: true}
    markedAtCreate: true
    replay: true
