# A folder of managed resources. They need no sync waves, because references order them. If the folder has their
# Provider too, give that the annotation `argocd.argoproj.io/sync-wave: "-1"`.
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: shop-network
  namespace: argocd
spec:
  project: default
  destination: {server: https://kubernetes.default.svc}
  source:
    repoURL: https://git.example.com/shop/infrastructure.git
    targetRevision: main
    path: network
  syncPolicy:
    # Pruning an object destroys its cloud resource.
    automated: {prune: true, selfHeal: true}
    # A kind appears only once its Provider is applied, so a dry run of the whole folder would fail for ever.
    syncOptions: [ServerSideApply=true, SkipDryRunOnMissingResource=true]
    # On a new cluster the operator may not be there yet. With `refresh`, a retry takes the latest commit.
    retry:
      limit: 20
      refresh: true
      backoff: {duration: 10s, factor: 2, maxDuration: 2m}
