# What keeps a namespaced config from the operator's own identity. docs/reference/catalog.md explains it.
refused: [auth_login_aws]
# It can log in with the pod's AWS identity.
variables: ["CONSUL_*", "AWS_*"]
# The default address is the agent on the operator's own host.
oneOf: [address]
