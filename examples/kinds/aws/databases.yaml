apiVersion: rds.aws.holdfast.dev/v1beta1
kind: Proxy
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    engineFamily: POSTGRESQL
    roleArnRef: {name: app}
    vpcSubnetIdsRefs: [{name: shop-a}, {name: shop-b}]
    auth:
      - authScheme: SECRETS
        iamAuth: DISABLED
        secretArn: arn:aws:secretsmanager:us-east-1:123456789012:secret:orders
---
apiVersion: docdb.aws.holdfast.dev/v1beta1
kind: SubnetGroup
metadata:
  name: documents
spec:
  forProvider:
    region: us-east-1
    subnetIdsRefs: [{name: shop-a}, {name: shop-b}]
---
apiVersion: docdb.aws.holdfast.dev/v1beta1
kind: ClusterParameterGroup
metadata:
  name: documents
spec:
  forProvider:
    region: us-east-1
    family: docdb5.0
---
apiVersion: docdb.aws.holdfast.dev/v1beta1
kind: EventSubscription
metadata:
  name: documents
spec:
  forProvider:
    region: us-east-1
    snsTopicArnRef: {name: alerts}
---
apiVersion: neptune.aws.holdfast.dev/v1beta1
kind: SubnetGroup
metadata:
  name: graph
spec:
  forProvider:
    region: us-east-1
    subnetIdRefs: [{name: shop-a}, {name: shop-b}]
---
apiVersion: neptune.aws.holdfast.dev/v1beta1
kind: ParameterGroup
metadata:
  name: graph
spec:
  forProvider:
    region: us-east-1
    family: neptune1.3
---
apiVersion: neptune.aws.holdfast.dev/v1beta1
kind: ClusterParameterGroup
metadata:
  name: graph
spec:
  forProvider:
    region: us-east-1
    family: neptune1.3
---
apiVersion: neptune.aws.holdfast.dev/v1beta1
kind: EventSubscription
metadata:
  name: graph
spec:
  forProvider:
    region: us-east-1
    snsTopicArnRef: {name: alerts}
---
apiVersion: memorydb.aws.holdfast.dev/v1beta1
kind: SubnetGroup
metadata:
  name: sessions
spec:
  forProvider:
    region: us-east-1
    subnetIdRefs: [{name: shop-a}, {name: shop-b}]
---
apiVersion: dms.aws.holdfast.dev/v1beta1
kind: Endpoint
metadata:
  name: legacy
spec:
  forProvider:
    region: us-east-1
    endpointType: source
    engineName: mysql
    serverName: db.shop.example
    port: 3306
    username: reader
