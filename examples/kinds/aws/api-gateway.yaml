apiVersion: apigateway.aws.holdfast.dev/v1beta1
kind: RestAPI
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    name: shop
---
apiVersion: apigateway.aws.holdfast.dev/v1beta1
kind: Resource
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    restApiIdRef: {name: shop}
    parentIdRef: {name: shop}
    pathPart: orders
---
apiVersion: apigateway.aws.holdfast.dev/v1beta1
kind: Method
metadata:
  name: list-orders
spec:
  forProvider:
    region: us-east-1
    restApiIdRef: {name: shop}
    resourceIdRef: {name: orders}
    httpMethod: GET
    authorization: NONE
---
apiVersion: apigateway.aws.holdfast.dev/v1beta1
kind: Integration
metadata:
  name: list-orders
spec:
  forProvider:
    region: us-east-1
    restApiIdRef: {name: shop}
    resourceIdRef: {name: orders}
    httpMethodRef: {name: list-orders}
    type: MOCK
---
apiVersion: apigateway.aws.holdfast.dev/v1beta1
kind: MethodResponse
metadata:
  name: list-orders
spec:
  forProvider:
    region: us-east-1
    restApiIdRef: {name: shop}
    resourceIdRef: {name: orders}
    httpMethodRef: {name: list-orders}
    statusCode: '200'
---
apiVersion: apigateway.aws.holdfast.dev/v1beta1
kind: IntegrationResponse
metadata:
  name: list-orders
spec:
  forProvider:
    region: us-east-1
    restApiIdRef: {name: shop}
    resourceIdRef: {name: orders}
    statusCode: '200'
  fieldsFrom:
    - field: httpMethod
      apiVersion: apigateway.aws.holdfast.dev/v1beta1
      kind: Integration
      name: list-orders
      fieldPath: status.atProvider.httpMethod
---
apiVersion: apigateway.aws.holdfast.dev/v1beta1
kind: Deployment
metadata:
  name: launch
spec:
  forProvider:
    region: us-east-1
    description: The first release
  fieldsFrom:
    - field: restApiId
      apiVersion: apigateway.aws.holdfast.dev/v1beta1
      kind: Integration
      name: list-orders
      fieldPath: status.atProvider.restApiId
---
apiVersion: apigateway.aws.holdfast.dev/v1beta1
kind: Stage
metadata:
  name: live
spec:
  forProvider:
    region: us-east-1
    restApiIdRef: {name: shop}
    deploymentIdRef: {name: launch}
    stageName: live
---
apiVersion: apigateway.aws.holdfast.dev/v1beta1
kind: Authorizer
metadata:
  name: tokens
spec:
  forProvider:
    region: us-east-1
    restApiIdRef: {name: shop}
    name: tokens
    authorizerUriRef: {name: resize}
---
apiVersion: apigateway.aws.holdfast.dev/v1beta1
kind: RequestValidator
metadata:
  name: bodies
spec:
  forProvider:
    region: us-east-1
    restApiIdRef: {name: shop}
    name: bodies
    validateRequestBody: true
---
apiVersion: apigateway.aws.holdfast.dev/v1beta1
kind: Model
metadata:
  name: order
spec:
  forProvider:
    region: us-east-1
    restApiIdRef: {name: shop}
    name: Order
    contentType: application/json
    schema: '{"type": "object"}'
---
apiVersion: apigateway.aws.holdfast.dev/v1beta1
kind: GatewayResponse
metadata:
  name: denied
spec:
  forProvider:
    region: us-east-1
    restApiIdRef: {name: shop}
    responseType: UNAUTHORIZED
    statusCode: '401'
---
apiVersion: apigateway.aws.holdfast.dev/v1beta1
kind: APIKey
metadata:
  name: partner
spec:
  forProvider:
    region: us-east-1
    name: partner
---
apiVersion: apigateway.aws.holdfast.dev/v1beta1
kind: UsagePlan
metadata:
  name: partners
spec:
  forProvider:
    region: us-east-1
    name: partners
---
apiVersion: apigateway.aws.holdfast.dev/v1beta1
kind: UsagePlanKey
metadata:
  name: partner
spec:
  forProvider:
    region: us-east-1
    usagePlanIdRef: {name: partners}
    keyIdRef: {name: partner}
    keyType: API_KEY
---
apiVersion: apigateway.aws.holdfast.dev/v1beta1
kind: DomainName
metadata:
  name: api
spec:
  forProvider:
    region: us-east-1
    domainName: api.shop.example
    endpointConfiguration: {types: [REGIONAL]}
  fieldsFrom:
    - field: regionalCertificateArn
      apiVersion: acm.aws.holdfast.dev/v1beta1
      kind: Certificate
      name: shop
      fieldPath: status.atProvider.arn
---
apiVersion: apigateway.aws.holdfast.dev/v1beta1
kind: BasePathMapping
metadata:
  name: api
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: shop}
    domainNameRef: {name: api}
    basePath: v1
