{{- $trusts := or .Values.caBundle.pem .Values.caBundle.configMap }}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "holdfast.metadata" . | nindent 2 }}
spec:
  replicas: {{ .Values.replicas }}
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels:
      {{- include "holdfast.selector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- merge (include "holdfast.labels" . | fromYaml) .Values.podLabels | toYaml | nindent 8 }}
      {{- $annotations := deepCopy .Values.podAnnotations }}
      {{- with .Values.caBundle.pem }}
      {{- $_ := set $annotations "checksum/ca-bundle" (sha256sum .) }}
      {{- end }}
      {{- with $annotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      serviceAccountName: {{ include "holdfast.serviceAccount" . }}
      enableServiceLinks: false
      terminationGracePeriodSeconds: {{ add .Values.shutdownGraceSeconds 10 }}
      containers:
        - name: holdfast
          {{- with .Values.image }}
          image: {{ .repository }}{{ if .digest }}@{{ .digest }}{{ else }}:{{ .tag | default $.Chart.AppVersion }}{{ end }}
          imagePullPolicy: {{ .pullPolicy }}
          {{- end }}
          args:
            - run
            - --namespace=$(POD_NAMESPACE)
            - --provider-mirror=/providers
            - --cache-dir=/var/cache/holdfast
            - --listen={{ .Values.listen.address }}:{{ .Values.listen.port }}
            - --poll={{ .Values.poll }}
            - --lease-duration={{ .Values.leaseDuration }}
            - --shutdown-grace={{ .Values.shutdownGraceSeconds }}s
            - --max-workers={{ .Values.maxWorkers }}
            - --max-worker-memory={{ .Values.maxWorkerMemoryMiB }}
            - --log-format={{ .Values.log.format }}
            {{- with .Values.clusterId }}
            - {{ printf "--cluster-id=%s" . | quote }}
            {{- end }}
            {{- with .Values.allowedSources }}
            - {{ printf "--allowed-sources=%s" (join "," .) | quote }}
            {{- end }}
            {{- with .Values.networkMirror }}
            - {{ printf "--network-mirror=%s" . | quote }}
            {{- end }}
            {{- if .Values.sharding }}
            - --sharding
            {{- end }}
            {{- if .Values.strictSignatures }}
            - --strict-signatures
            {{- end }}
            {{- if .Values.noDownloads }}
            - --no-downloads
            {{- end }}
            {{- range $flag, $list := dict "readable" .Values.providerReadable "writable" .Values.providerWritable "env" .Values.providerEnv }}
            {{- if $list }}
            - {{ printf "--provider-%s=%s" $flag (join "," $list) | quote }}
            {{- end }}
            {{- end }}
            {{- range .Values.extraArgs }}
            - {{ quote . }}
            {{- end }}
          env:
            - name: POD_NAME
              valueFrom: {fieldRef: {fieldPath: metadata.name}}
            - name: POD_NAMESPACE
              valueFrom: {fieldRef: {fieldPath: metadata.namespace}}
            {{- $env := dict "RUST_LOG" .Values.log.level "HTTP_PROXY" .Values.proxy.http "HTTPS_PROXY" .Values.proxy.https "NO_PROXY" (join "," .Values.proxy.noProxy) }}
            {{- if $trusts }}
            {{- /* The file alone would replace the image's authorities. */}}
            {{- $env = merge $env (dict "SSL_CERT_FILE" "/etc/holdfast/trust/ca.crt" "SSL_CERT_DIR" "/etc/ssl/certs") }}
            {{- end }}
            {{- range $name, $value := $env }}
            {{- if $value }}
            - name: {{ $name }}
              value: {{ quote $value }}
            {{- end }}
            {{- end }}
            {{- with .Values.extraEnv }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
          ports:
            - name: http
              containerPort: {{ .Values.listen.port }}
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          # Patient, because a restart interrupts every create that is running.
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 20
            timeoutSeconds: 10
            failureThreshold: 6
          resources:
            {{- toYaml .Values.resources | nindent 12 }}
          securityContext:
            {{- toYaml .Values.securityContext | nindent 12 }}
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - {name: cache, mountPath: /var/cache/holdfast}
            - {name: tmp, mountPath: /tmp}
            {{- if $trusts }}
            - {name: trust, mountPath: /etc/holdfast/trust, readOnly: true}
            {{- end }}
            {{- with .Values.extraVolumeMounts }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
      volumes:
        {{- range $name, $source := .Values.volumes }}
        - name: {{ $name }}
          {{- /* Helm merges another source with the default one, and a volume may have only one. */}}
          {{- omit $source "emptyDir" | default $source | toYaml | nindent 10 }}
        {{- end }}
        {{- if $trusts }}
        - name: trust
          configMap:
            name: {{ .Values.caBundle.configMap | default (printf "%s-trust" (include "holdfast.name" .)) }}
            items:
              - {key: {{ quote .Values.caBundle.key }}, path: ca.crt}
        {{- end }}
        {{- with .Values.extraVolumes }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
      securityContext:
        {{- toYaml .Values.podSecurityContext | nindent 8 }}
      affinity:
        {{- if .Values.affinity }}
        {{- toYaml .Values.affinity | nindent 8 }}
        {{- else }}
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels:
                    {{- include "holdfast.selector" . | nindent 20 }}
        {{- end }}
      {{- range $field, $value := pick .Values "imagePullSecrets" "nodeSelector" "priorityClassName" "tolerations" "topologySpreadConstraints" }}
      {{- if $value }}
      {{- dict $field $value | toYaml | nindent 6 }}
      {{- end }}
      {{- end }}
