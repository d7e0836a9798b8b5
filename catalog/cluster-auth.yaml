# The Kubernetes clusters that a ClusterAuth can write a kubeconfig for, by their resource types. The data source of the same
# name gives the endpoint and the certificate. `arguments` are those that it takes besides `name`.

aws_eks_cluster:
  arguments: [region]
  endpoint: "{endpoint}"
  certificate: "{certificate_authority.data}"
  token: {source: aws_eks_cluster_auth, attribute: token}
  # A token lasts 15 minutes.
  refreshPeriod: 10m

google_container_cluster:
  arguments: [location, project]
  endpoint: "https://{endpoint}"
  certificate: "{master_auth.cluster_ca_certificate}"
  token: {source: google_client_config, attribute: access_token}
  # The metadata server hands out its cached token until that has five minutes left.
  refreshPeriod: 3m
