apiVersion: ses.aws.holdfast.dev/v1beta1
kind: DomainIdentity
metadata:
  name: shop.example
spec:
  forProvider:
    region: us-east-1
---
apiVersion: ses.aws.holdfast.dev/v1beta1
kind: EmailIdentity
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    email: orders@shop.example
---
apiVersion: ses.aws.holdfast.dev/v1beta1
kind: ConfigurationSet
metadata:
  name: receipts
spec:
  forProvider:
    region: us-east-1
---
apiVersion: ses.aws.holdfast.dev/v1beta1
kind: Template
metadata:
  name: receipt
spec:
  forProvider:
    region: us-east-1
    subject: Your order
    text: Thank you for order {{id}}.
---
apiVersion: ses.aws.holdfast.dev/v1beta1
kind: ReceiptRuleSet
metadata:
  name: inbound
spec:
  forProvider:
    region: us-east-1
    ruleSetName: inbound
---
apiVersion: ses.aws.holdfast.dev/v1beta1
kind: ReceiptRule
metadata:
  name: returns
spec:
  forProvider:
    region: us-east-1
    name: returns
    recipients: [returns@shop.example]
    enabled: true
  fieldsFrom:
    - field: ruleSetName
      apiVersion: ses.aws.holdfast.dev/v1beta1
      kind: ReceiptRuleSet
      name: inbound
      fieldPath: status.atProvider.ruleSetName
---
apiVersion: sesv2.aws.holdfast.dev/v1beta1
kind: ContactList
metadata:
  name: customers
spec:
  forProvider:
    region: us-east-1
    contactListName: customers
---
apiVersion: sesv2.aws.holdfast.dev/v1beta1
kind: DedicatedIPPool
metadata:
  name: offers
spec:
  forProvider:
    region: us-east-1
