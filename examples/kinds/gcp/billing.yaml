apiVersion: billing.gcp.holdfast.dev/v1beta1
kind: Budget
metadata:
  name: monthly
spec:
  forProvider:
    billingAccount: 000000-000000-000000
    displayName: Monthly
    amount: {specifiedAmount: {currencyCode: USD, units: '1000'}}
