apiVersion: ce.aws.holdfast.dev/v1beta1
kind: CostCategory
metadata:
  name: teams
spec:
  forProvider:
    name: teams
    ruleVersion: CostCategoryExpression.v1
    rule:
      - value: shop
        type: REGULAR
        rule:
          dimension:
            key: LINKED_ACCOUNT_NAME
            values: [shop]
            matchOptions: [ENDS_WITH]
---
apiVersion: account.aws.holdfast.dev/v1beta1
kind: AlternateContact
metadata:
  name: billing
spec:
  forProvider:
    alternateContactType: BILLING
    name: Accounts
    title: Team
    emailAddress: accounts@shop.example
    phoneNumber: '+15555550100'
