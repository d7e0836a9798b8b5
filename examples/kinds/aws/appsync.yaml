apiVersion: appsync.aws.holdfast.dev/v1beta1
kind: GraphQLAPI
metadata:
  name: catalog
spec:
  forProvider:
    region: us-east-1
    name: catalog
    authenticationType: API_KEY
---
apiVersion: appsync.aws.holdfast.dev/v1beta1
kind: APIKey
metadata:
  name: catalog
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: catalog}
---
apiVersion: appsync.aws.holdfast.dev/v1beta1
kind: APICache
metadata:
  name: catalog
spec:
  forProvider:
    region: us-east-1
    apiIdRef: {name: catalog}
    apiCachingBehavior: FULL_REQUEST_CACHING
    type: SMALL
    ttl: 900
