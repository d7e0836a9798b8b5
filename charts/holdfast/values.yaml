# Providers, by name. Each value is a Provider's spec. For example:
#
#   providers:
#     aws:
#       source: hashicorp/aws
#       version: 6.46.0
#       resources: [aws_vpc, aws_subnet]
#       providerConfigs:
#         default:
#           credentials: {source: IRSA}
providers: {}

# Only providers whose source matches one of these may run, such as hashicorp/*. Empty allows any.
allowedSources: []
# The URL of a provider network mirror, to ask in place of any registry.
networkMirror: ""
# Refuse a provider that a registry serves unsigned, or signed by a key that has expired.
strictSignatures: false
# Use only the providers at /providers, in the image or on a volume.
noDownloads: false

# Providers are confined. These are further paths that they may read, and so that manifests can upload; paths that
# they may write; and variables that they inherit, such as ARM_*.
providerReadable: []
providerWritable: []
providerEnv: []

# This cluster's part of every ownership tag. Set it, keep it in Git, and never give it to two live clusters:
# it is how a rebuilt cluster finds its resources. Empty means the UID of kube-system.
clusterId: ""

image:
  # Where you pushed the image. The release workflow sets this in the chart that it publishes.
  repository: holdfast
  # Empty means the chart's appVersion.
  tag: ""
  # Wins over the tag.
  digest: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

# One replica leads and runs the providers. The others wait, unless sharding is on.
replicas: 2
# Divide the cloud accounts among all replicas.
sharding: false
# How often a settled resource is read.
poll: 10m
# How long a leader may go without renewing its lease.
leaseDuration: 30s
# How long running operations get to finish when a pod is stopped. The pod gets ten seconds more.
shutdownGraceSeconds: 110
# How many provider processes may run at once, if the memory limit has room. Further configs wait for a free one.
maxWorkers: 16
# A provider process whose private memory passes this is replaced.
maxWorkerMemoryMiB: 512
log:
  # json or text.
  format: json
  # A filter such as holdfast=debug.
  level: ""
# Metrics and probes. On an IPv6 cluster, use the address "[::]".
listen:
  address: 0.0.0.0
  port: 8080

# The way to the clouds and to the provider registry. The API server is always reached directly.
proxy:
  http: ""
  https: ""
  noProxy: []
# Certificate authorities to trust besides the image's: PEM text, or a key of a ConfigMap that you keep.
caBundle:
  pem: ""
  configMap: ""
  key: ca.crt

serviceAccount:
  create: true
  # Empty means the release's name.
  name: ""
  # For IRSA: {eks.amazonaws.com/role-arn: ...}. For GKE: {iam.gke.io/gcp-service-account: ...}.
  annotations: {}

rbac:
  create: true
  # False leaves CRDs to you. `holdfast crds` prints them.
  writeCRDs: true
  # The namespaces whose Secrets and ConfigMaps the operator may read and write, besides its own. Null means all.
  secretNamespaces: null
  # Providers that you apply yourself. The roles name their API groups, as they do for those under `providers`.
  # A key is the last part of a source. Its list adds groups to those that the chart knows: `tls: [cert, private]`.
  # Null drops one, or all.
  providers:
    aws: []
    azurerm: []
    consul: []
    google: []
    openstack: []
  # The apiDomain of those Providers.
  apiDomains: [holdfast.dev]
  # Adds the kinds to Kubernetes' view, edit and admin roles, and to Crossplane's and kro's own.
  aggregate:
    view: true
    edit: true
    crossplane: true
    kro: true

# Has the API server refuse to delete an object that has the annotation holdfast.dev/protect. It needs Kubernetes 1.30.
admissionPolicy:
  enabled: true

# Has the API server handle the operator's lease with those of Kubernetes' own controllers, ahead of ordinary requests.
flowSchema:
  enabled: true

# The operator keeps 512 MiB of the limit for itself, and runs only as many provider processes as fit in the rest at
# maxWorkerMemoryMiB each: seven by default. All sixteen need a limit of 8704Mi.
resources:
  requests: {cpu: 100m, memory: 1Gi, ephemeral-storage: 2Gi}
  limits: {memory: 4Gi}
# The root file system is read-only, so these are all that the pod can write to. Any volume source will do.
volumes:
  # Downloaded providers and their schemas. One version of the AWS provider is about 1 GB, and an upgrade holds two.
  cache:
    emptyDir: {sizeLimit: 6Gi}
  # Providers' sockets and temporary files.
  tmp:
    emptyDir: {sizeLimit: 1Gi}

podSecurityContext:
  runAsNonRoot: true
  runAsUser: 65532
  runAsGroup: 65532
  fsGroup: 65532
  seccompProfile: {type: RuntimeDefault}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}

podDisruptionBudget:
  enabled: true
  maxUnavailable: 1

# These need the Prometheus Operator's CRDs.
serviceMonitor:
  enabled: false
  interval: 30s
  labels: {}
prometheusRule:
  enabled: false
  labels: {}
  # Where Holdfast's source can be read, with a final slash. The alerts' links go on with docs/guides/runbook.md.
  runbookBaseUrl: ""
# A ConfigMap for Grafana's dashboard sidecar.
dashboard:
  enabled: false
  labels:
    grafana_dashboard: "1"

podAnnotations: {}
podLabels: {}
priorityClassName: ""
nodeSelector:
  kubernetes.io/os: linux
tolerations: []
# Empty spreads the replicas over nodes where it can.
affinity: {}
topologySpreadConstraints: []

extraArgs: []
extraEnv: []
extraVolumes: []
extraVolumeMounts: []
