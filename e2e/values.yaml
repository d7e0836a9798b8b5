# The chart's values for the role that every scenario's operator runs under.
rbac:
  apiDomains: [holdfast.dev, upbound.io, crossplane.io]
  # Besides the providers with a catalog, each with the first parts of its API groups.
  providers:
    random: [random]
    sample: [sample]
    tls: [cert, private]
  aggregate: {view: false, edit: false, crossplane: false, kro: false}
