# The ProviderConfig of the account. Its region is the platform's.
providerConfig: default

# The first two parts of the VPC's addresses.
network: "10.0"

# The release gets the zone RELEASE.DOMAIN.
domain: example.com

app:
  # The namespace that gets a ConfigMap and a Secret named after the release, and the service account that may take the role.
  namespace: default
  serviceAccount: app

key:
  # To rename the key's object, change `name`, and put the old one in `movedFrom`.
  name: data
  movedFrom: ""

# Protects the key, the database and the bucket. Set it to false, and upgrade, before you uninstall.
protect: true
