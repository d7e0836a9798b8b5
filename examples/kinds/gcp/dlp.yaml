apiVersion: datalossprevention.gcp.holdfast.dev/v1beta1
kind: InspectTemplate
metadata:
  name: emails
spec:
  forProvider:
    parent: organizations/123456789012
    displayName: Emails
    inspectConfig: {infoTypes: [{name: EMAIL_ADDRESS}]}
---
apiVersion: datalossprevention.gcp.holdfast.dev/v1beta1
kind: DeidentifyTemplate
metadata:
  name: mask
spec:
  forProvider:
    parent: organizations/123456789012
    displayName: Mask
    deidentifyConfig:
      infoTypeTransformations:
        transformations: [{primitiveTransformation: {replaceWithInfoTypeConfig: true}}]
