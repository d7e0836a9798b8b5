apiVersion: ssm.aws.holdfast.dev/v1beta1
kind: Parameter
metadata:
  name: currency
spec:
  forProvider:
    region: us-east-1
    type: String
    insecureValue: EUR
---
apiVersion: ssm.aws.holdfast.dev/v1beta1
kind: Document
metadata:
  name: restart-web
spec:
  forProvider:
    region: us-east-1
    documentType: Command
    content: |
      {
        "schemaVersion": "2.2",
        "description": "Restarts the web server",
        "mainSteps": [{"action": "aws:runShellScript", "name": "restart", "inputs": {"runCommand": ["systemctl restart web"]}}]
      }
---
apiVersion: ssm.aws.holdfast.dev/v1beta1
kind: MaintenanceWindow
metadata:
  name: sunday
spec:
  forProvider:
    region: us-east-1
    name: sunday
    schedule: cron(0 4 ? * SUN *)
    duration: 3
    cutoff: 1
---
apiVersion: ssm.aws.holdfast.dev/v1beta1
kind: MaintenanceWindowTarget
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    windowIdRef: {name: sunday}
    resourceType: INSTANCE
    targets: [{key: 'tag:Role', values: [web]}]
---
apiVersion: ssm.aws.holdfast.dev/v1beta1
kind: MaintenanceWindowTask
metadata:
  name: patch
spec:
  forProvider:
    region: us-east-1
    windowIdRef: {name: sunday}
    taskType: AUTOMATION
    taskArn: AWS-RestartEC2Instance
    priority: 1
---
apiVersion: ssm.aws.holdfast.dev/v1beta1
kind: PatchBaseline
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    name: web
    operatingSystem: AMAZON_LINUX_2
    approvedPatches: [kernel]
