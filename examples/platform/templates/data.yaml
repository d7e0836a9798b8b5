{{- $name := .Release.Name }}
{{- $key := printf "%s-%s" $name .Values.key.name }}
{{- $protect := dict "holdfast.dev/protect" (toString .Values.protect) }}
{{- $moved := dict }}
{{- with .Values.key.movedFrom }}
{{- $moved = dict "holdfast.dev/moved-from" (printf "%s-%s" $name .) }}
{{- end }}
{{ include "object" (list $ "kms" "Key" .Values.key.name (merge $moved $protect)) }}
  forProvider:
    description: The data of {{ $name }}
    enableKeyRotation: true
  outputs:
    - configMap: {{ include "key" (list $ "KMS_KEY_ARN") }}
      expression: self.status.atProvider.arn
---
{{ include "object" (list $ "kms" "Alias" "data") }}
  forProvider:
    targetKeyIdRef: {name: {{ $key }}}
---
{{ include "object" (list $ "s3" "Bucket" "files" $protect) }}
  fieldsFrom:
    - {field: bucket, expression: '"%s-%s-%s".format([self.metadata.name, account, region])'}
  forProvider:
    forceDestroy: {{ not .Values.protect }}
  outputs:
    - configMap: {{ include "key" (list $ "BUCKET") }}
      expression: self.status.atProvider.bucket
---
{{ include "object" (list $ "s3" "BucketServerSideEncryptionConfiguration" "files") }}
  forProvider:
    bucketRef: {name: {{ $name }}-files}
    rule:
      - applyServerSideEncryptionByDefault:
          sseAlgorithm: aws:kms
          kmsMasterKeyIdRef: {name: {{ $key }}}
---
{{ include "object" (list $ "s3" "BucketPolicy" "files") }}
  inputs:
    bucket: {{ include "input" (list $ "s3" "Bucket" "files") }}
  fieldsFrom:
    - field: policy.Statement[0].Resource
      expression: '[inputs.bucket.status.atProvider.arn, inputs.bucket.status.atProvider.arn + "/*"]'
  forProvider:
    bucketRef: {name: {{ $name }}-files}
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Deny", "Principal": "*", "Action": "s3:*", "Condition": {"Bool": {"aws:SecureTransport": "false"}}}]
      }
---
{{ include "object" (list $ "sqs" "Queue" "failed") }}
  forProvider:
    messageRetentionSeconds: 1209600
---
{{ include "object" (list $ "sqs" "Queue" "jobs") }}
  inputs:
    failed: {{ include "input" (list $ "sqs" "Queue" "failed") }}
    key: {{ include "input" (list $ "kms" "Key" .Values.key.name) }}
  fieldsFrom:
    - {field: kmsMasterKeyId, expression: inputs.key.status.atProvider.arn}
    - field: redrivePolicy
      expression: 'toJson({"deadLetterTargetArn": inputs.failed.status.atProvider.arn, "maxReceiveCount": 5})'
  forProvider: {}
  outputs:
    - configMap: {{ include "key" (list $ "QUEUE_URL") }}
      expression: self.status.atProvider.url
---
{{ include "object" (list $ "rds" "SubnetGroup" "main") }}
  forProvider:
    subnetIdRefs: [{name: {{ $name }}-private-0}, {name: {{ $name }}-private-1}]
---
{{ include "object" (list $ "ec2" "SecurityGroup" "database") }}
  forProvider:
    vpcIdRef: {name: {{ $name }}-main}
    description: The database
---
{{ include "object" (list $ "ec2" "SecurityGroupIngressRule" "database") }}
  forProvider:
    securityGroupIdRef: {name: {{ $name }}-database}
    # The private subnets.
    cidrIpv4: {{ .Values.network }}.32.0/19
    ipProtocol: tcp
    fromPort: 5432
    toPort: 5432
---
{{ include "object" (list $ "rds" "Instance" "main" $protect) }}
  forProvider:
    engine: postgres
    instanceClass: db.t4g.micro
    allocatedStorage: 20
    storageEncrypted: true
    kmsKeyIdRef: {name: {{ $key }}}
    dbSubnetGroupNameRef: {name: {{ $name }}-main}
    vpcSecurityGroupIdRefs: [{name: {{ $name }}-database}]
    dbName: app
    username: app
    autoGeneratePassword: true
    passwordSecretRef: {namespace: {{ quote .Values.app.namespace }}, name: {{ $name }}-database, key: password}
    skipFinalSnapshot: true
  outputs:
    - secret: {{ include "key" (list $ "DATABASE_URL") }}
      expression: '"postgres://app:%s@%s/app".format([urlEncode(self.connection.password), self.status.atProvider.endpoint])'
