apiVersion: apigatewayv2.aws.holdfast.dev/v1beta1
kind: API
metadata:
  name: chat
spec:
  forProvider:
    region: us-east-1
    name: chat
    protocolType: WEBSOCKET
    routeSelectionExpression: $request.body.action
---
apiVersion: apigatewayv2.aws.holdfast.dev/v1beta1
kind: Route
metadata:
  name: send
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: chat}
    routeKey: send
---
apiVersion: apigatewayv2.aws.holdfast.dev/v1beta1
kind: RouteResponse
metadata:
  name: send
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: chat}
    routeIdRef: {name: send}
    routeResponseKey: $default
---
apiVersion: apigatewayv2.aws.holdfast.dev/v1beta1
kind: Integration
metadata:
  name: echo
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: chat}
    integrationType: MOCK
---
apiVersion: apigatewayv2.aws.holdfast.dev/v1beta1
kind: IntegrationResponse
metadata:
  name: echo
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: chat}
    integrationIdRef: {name: echo}
    integrationResponseKey: /200/
---
apiVersion: apigatewayv2.aws.holdfast.dev/v1beta1
kind: Model
metadata:
  name: message
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: chat}
    name: Message
    contentType: application/json
    schema: '{"type": "object"}'
---
apiVersion: apigatewayv2.aws.holdfast.dev/v1beta1
kind: Authorizer
metadata:
  name: tokens
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: chat}
    name: tokens
    authorizerType: REQUEST
    authorizerUriRef: {name: resize}
    identitySources: [route.request.header.Auth]
---
apiVersion: apigatewayv2.aws.holdfast.dev/v1beta1
kind: Stage
metadata:
  name: live
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: chat}
---
apiVersion: apigatewayv2.aws.holdfast.dev/v1beta1
kind: DomainName
metadata:
  name: chat
spec:
  forProvider:
    region: us-east-1
    domainName: chat.shop.example
    domainNameConfiguration:
      certificateArnRef: {name: shop}
      endpointType: REGIONAL
      securityPolicy: TLS_1_2
---
apiVersion: apigatewayv2.aws.holdfast.dev/v1beta1
kind: APIMapping
metadata:
  name: chat
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: chat}
    domainNameRef: {name: chat}
    stageRef: {name: live}
---
apiVersion: apigatewayv2.aws.holdfast.dev/v1beta1
kind: VPCLink
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    name: shop
    subnetIdRefs: [{name: shop-a}]
    securityGroupIdRefs: [{name: web}]
