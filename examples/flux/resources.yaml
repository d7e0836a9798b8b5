# Flux dry-runs all of a Kustomization before it applies any of it, so a Provider cannot share one with its objects.
# These two have one source, and Flux then applies each commit to the first before the second. So one commit can add
# a type and its first object. Providers that are in the release's values need only the second, with
# `dependsOn: [{name: holdfast}]`.
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: providers
  namespace: flux-system
spec:
  dependsOn: [{name: holdfast}]
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./providers
  interval: 10m
  retryInterval: 1m
  wait: true
  timeout: 10m
  prune: true
---
# Flux judges managed resources with kstatus, so they need no health checks of their own.
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: shop-network
  namespace: flux-system
spec:
  dependsOn: [{name: providers}]
  sourceRef: {kind: GitRepository, name: flux-system}
  path: ./network
  interval: 10m
  retryInterval: 1m
  wait: true
  timeout: 30m
  # Pruning an object destroys its cloud resource.
  prune: true
