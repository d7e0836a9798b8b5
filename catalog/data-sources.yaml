# What holds for the data sources of every provider, with or without a folder here. The lists are model-labelled.

# An error with one of these texts says that several things match, or else that none does. Case does not count.
several: [multiple, more than one, too many results, several]
none: [no matching, no results, empty result, not found, notfound, "couldn't find", could not find, does not exist,
  "doesn't exist", unable to find, no images]

# These hand out or use the config's own identity, so a tenant may not read them through a ClusterProviderConfig.
privileged: ["*_token", "*_token_*", "*_jwt", "*_auth", "*_auth_scope*", "*_client_config", "*_credentials",
  "*_signed_url", "*_invocation", "*_agent_self", "*_agent_config", external]
