# A Prometheus rule file. The links are relative to the root of Holdfast's source.
groups:
  - name: holdfast
    rules:
      - alert: HoldfastNoLeader
        expr: absent(holdfast_leader == 1)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No Holdfast replica is leading
          description: Nothing is being created, changed, deleted or checked, and the other Holdfast alerts cannot fire.
          runbook_url: docs/guides/runbook.md#holdfastnoleader

      - alert: HoldfastProviderNotReady
        expr: max(holdfast_providers_unready) > 0
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: A Provider is not Ready
          description: The objects of its kinds may be unattended, whatever their status says. Run `holdfast status`.
          runbook_url: docs/guides/runbook.md#holdfastprovidernotready

      - alert: HoldfastPossibleLeak
        expr: max by (kind, reason) (holdfast_resources_stalled{reason=~"CreateOutcomeUnknown|Duplicate"}) > 0
        labels: {severity: warning}
        annotations:
          summary: The cloud may hold a resource that no object manages
          description: "{{ $value }} of {{ $labels.kind }} Stalled as {{ $labels.reason }}. Run `holdfast status -A`."
          runbook_url: docs/guides/runbook.md#holdfastpossibleleak

      - alert: HoldfastResourceStalled
        expr: max by (kind, reason) (holdfast_resources_stalled{reason!~"CreateOutcomeUnknown|Duplicate"}) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: A managed resource needs a person
          description: "{{ $value }} of {{ $labels.kind }} Stalled as {{ $labels.reason }}. Run `holdfast status -A`."
          runbook_url: docs/guides/runbook.md#holdfastresourcestalled

      - alert: HoldfastResourceFailing
        expr: max by (kind) (holdfast_resources_failing) > 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: Retrying has not mended a managed resource
          description: "{{ $value }} of {{ $labels.kind }} failing. Run `holdfast status -A`."
          runbook_url: docs/guides/runbook.md#holdfastresourcefailing

      - alert: HoldfastCreateSlow
        expr: max by (kind) (holdfast_oldest_create_seconds) > 3600
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: A create has taken more than an hour
          description: "One of {{ $labels.kind }} has been creating for {{ $value | humanizeDuration }}. Run `holdfast status -A`."
          runbook_url: docs/guides/runbook.md#holdfastcreateslow

      - alert: HoldfastPollsLate
        expr: histogram_quantile(0.9, sum by (le) (rate(holdfast_poll_lag_seconds_bucket[15m]))) > 120
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Holdfast is falling behind its polls
          description: "One poll in ten begins {{ $value | humanizeDuration }} late or more, so drift is noticed late."
          runbook_url: docs/guides/runbook.md#holdfastpollslate

      - alert: HoldfastCloudThrottling
        expr: |
          sum by (provider, cloud_service) (rate(holdfast_cloud_calls_total{result="throttled"}[15m]))
            / sum by (provider, cloud_service) (rate(holdfast_cloud_calls_total[15m])) > 0.1
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: A cloud is throttling Holdfast
          description: "{{ $labels.provider }} {{ $labels.cloud_service }} throttles {{ $value | humanizePercentage }} of requests."
          runbook_url: docs/guides/runbook.md#holdfastcloudthrottling

      # A series begins at 1, and increase() cannot see that first step.
      - alert: HoldfastUnguardedCreate
        expr: |
          sum by (kind) (
            (holdfast_unguarded_creates_total unless holdfast_unguarded_creates_total offset 1h)
              or increase(holdfast_unguarded_creates_total[1h])
          ) > 0
        labels: {severity: info}
        annotations:
          summary: A create went round the gate
          description: "The gate could not have stopped a provider from sending a create of {{ $labels.kind }} twice."
          runbook_url: docs/guides/runbook.md#holdfastunguardedcreate
