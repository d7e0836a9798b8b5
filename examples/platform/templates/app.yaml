{{- $name := .Release.Name }}
{{ include "object" (list $ "iam" "OpenIDConnectProvider" "cluster") }}
  inputs:
    cluster: {{ include "input" (list $ "eks" "Cluster" "main") }}
  fieldsFrom:
    - {field: url, expression: "inputs.cluster.status.atProvider.identity[0].oidc[0].issuer"}
  forProvider:
    clientIdList: [sts.amazonaws.com]
---
{{ include "object" (list $ "iam" "Role" "app") }}
  inputs:
    oidc: {{ include "input" (list $ "iam" "OpenIDConnectProvider" "cluster") }}
  fieldsFrom:
    - field: assumeRolePolicy
      expression: |
        cel.bind(issuer, inputs.oidc.status.atProvider.url.replace("https://", ""), toJson({
          "Version": "2012-10-17",
          "Statement": [{
            "Effect": "Allow",
            "Principal": {"Federated": inputs.oidc.status.atProvider.arn},
            "Action": "sts:AssumeRoleWithWebIdentity",
            "Condition": {"StringEquals": {
              issuer + ":aud": "sts.amazonaws.com",
              issuer + ":sub": {{ printf "system:serviceaccount:%s:%s" .Values.app.namespace .Values.app.serviceAccount | toJson }}
            }}
          }]
        }))
  forProvider: {}
  outputs:
    - configMap: {{ include "key" (list $ "ROLE_ARN") }}
      expression: self.status.atProvider.arn
---
{{ include "object" (list $ "iam" "RolePolicy" "app") }}
  inputs:
    bucket: {{ include "input" (list $ "s3" "Bucket" "files") }}
    queue: {{ include "input" (list $ "sqs" "Queue" "jobs") }}
    key: {{ include "input" (list $ "kms" "Key" .Values.key.name) }}
  fieldsFrom:
    - {field: "policy.Statement[0].Resource", expression: inputs.bucket.status.atProvider.arn + "/*"}
    - {field: "policy.Statement[1].Resource", expression: inputs.queue.status.atProvider.arn}
    - {field: "policy.Statement[2].Resource", expression: inputs.key.status.atProvider.arn}
  forProvider:
    roleRef: {name: {{ $name }}-app}
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [
          {"Effect": "Allow", "Action": ["s3:GetObject", "s3:PutObject"]},
          {"Effect": "Allow", "Action": ["sqs:SendMessage", "sqs:ReceiveMessage", "sqs:DeleteMessage"]},
          {"Effect": "Allow", "Action": ["kms:Decrypt", "kms:GenerateDataKey"]}
        ]
      }
