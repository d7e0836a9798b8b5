apiVersion: cognitoidp.aws.holdfast.dev/v1beta1
kind: UserPool
metadata:
  name: customers
spec:
  forProvider:
    region: us-east-1
    name: customers
---
apiVersion: cognitoidp.aws.holdfast.dev/v1beta1
kind: UserPoolClient
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    name: web
    userPoolIdRef: {name: customers}
---
apiVersion: cognitoidp.aws.holdfast.dev/v1beta1
kind: UserPoolDomain
metadata:
  name: login
spec:
  forProvider:
    region: us-east-1
    domain: shop-login
    userPoolIdRef: {name: customers}
---
apiVersion: cognitoidp.aws.holdfast.dev/v1beta1
kind: UserGroup
metadata:
  name: regulars
spec:
  forProvider:
    region: us-east-1
    name: regulars
    userPoolIdRef: {name: customers}
---
apiVersion: cognitoidp.aws.holdfast.dev/v1beta1
kind: User
metadata:
  name: ana
spec:
  forProvider:
    region: us-east-1
    userPoolIdRef: {name: customers}
---
apiVersion: cognitoidp.aws.holdfast.dev/v1beta1
kind: UserInGroup
metadata:
  name: ana
spec:
  forProvider:
    region: us-east-1
    userPoolIdRef: {name: customers}
    groupNameRef: {name: regulars}
    usernameRef: {name: ana}
---
apiVersion: cognitoidp.aws.holdfast.dev/v1beta1
kind: ResourceServer
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    identifier: orders
    name: orders
    userPoolIdRef: {name: customers}
---
apiVersion: cognitoidp.aws.holdfast.dev/v1beta1
kind: IdentityProvider
metadata:
  name: partner
spec:
  forProvider:
    region: us-east-1
    userPoolIdRef: {name: customers}
    providerName: partner
    providerType: OIDC
    providerDetails:
      client_id: shop
      oidc_issuer: https://login.partner.example
      authorize_scopes: openid
      attributes_request_method: GET
---
apiVersion: cognitoidentity.aws.holdfast.dev/v1beta1
kind: Pool
metadata:
  name: guests
spec:
  forProvider:
    region: us-east-1
    identityPoolName: guests
    allowUnauthenticatedIdentities: true
