"""What the discovery documents do not say. Importing a module registers its hooks."""

from gcp.irregular import (  # noqa: F401
    bigquery,
    compute,
    dns,
    gke,
    iam,
    ids,
    manager,
    outputs,
    scheduler,
    secrets,
    services,
    sql,
    storage,
)
