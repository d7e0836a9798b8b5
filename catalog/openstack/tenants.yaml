# What keeps a namespaced config from the operator's own identity. docs/reference/catalog.md explains it.
refused: [cloud]
variables: ["OS_*"]
ambientFiles: [clouds.yaml, secure.yaml, ~/.config/openstack, /etc/openstack]
