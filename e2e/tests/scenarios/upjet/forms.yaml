# One manifest for each form that Upjet's groups take, written from its CRDs. None is meant to be created.
---
apiVersion: eks.aws.upbound.io/v1beta1
kind: Cluster
metadata: {name: lists-inside-lists}
spec:
  providerConfigRef: {name: default, policy: {resolve: Always}}
  forProvider:
    region: us-east-1
    roleArnSelector: {matchLabels: {team: shop}, matchControllerRef: true}
    vpcConfig:
      - index: "0"
        subnetIdRefs: [{name: a, policy: {resolution: Optional}}]
        securityGroupIdSelector: {matchLabels: {team: shop}}
    encryptionConfig:
      - resources: [secrets]
        provider: [{keyArn: "arn:aws:kms:us-east-1:111111111111:key/a"}]
  initProvider:
    vpcConfig: [{subnetIdRefs: [{name: a}]}]
---
apiVersion: eks.aws.upbound.io/v1beta2
kind: Cluster
metadata: {name: objects-inside-objects}
spec:
  forProvider:
    region: us-east-1
    vpcConfig: {subnetIdRefs: [{name: a}]}
    encryptionConfig: {resources: [secrets], provider: {keyArn: a}}
---
apiVersion: eks.aws.m.upbound.io/v1beta1
kind: Cluster
metadata: {name: namespaced, namespace: default}
spec:
  providerConfigRef: {kind: ClusterProviderConfig, name: default}
  writeConnectionSecretToRef: {name: a}
  forProvider:
    region: us-east-1
    roleArnRef: {name: a, namespace: default}
    vpcConfig: {subnetIdSelector: {namespace: default, matchLabels: {team: shop}}}
---
apiVersion: vpclattice.aws.upbound.io/v1beta1
kind: TargetGroup
metadata: {name: added-after-the-lists}
spec:
  forProvider:
    region: us-east-1
    name: shop
    type: IP
    config: {port: 80, healthCheck: {matcher: {value: "200"}}}
---
apiVersion: elbv2.aws.upbound.io/v1beta1
kind: LBListener
metadata: {name: a-list-of-one-inside-a-list-of-many}
spec:
  forProvider:
    region: us-east-1
    defaultAction:
      - index: default
        type: forward
        forward: [{targetGroup: [{arnRef: {name: a}, weight: 1}], stickiness: [{duration: 60}]}]
---
apiVersion: s3.aws.upbound.io/v1beta1
kind: BucketLifecycleConfiguration
metadata: {name: numbers-as-strings}
spec:
  forProvider:
    region: us-east-1
    bucketRef: {name: a}
    rule: [{id: a, status: Enabled, filter: [{objectSizeGreaterThan: "100"}], expiration: [{days: 7}]}]
---
apiVersion: s3.aws.upbound.io/v1beta2
kind: BucketLifecycleConfiguration
metadata: {name: limits-that-the-schema-does-not-give}
spec:
  forProvider:
    region: us-east-1
    rule: [{id: a, status: Enabled, filter: {and: {prefix: a}}, expiration: {days: 7}, transition: [{days: 1}]}]
---
apiVersion: rds.aws.upbound.io/v1beta1
kind: Instance
metadata: {name: renamed}
spec:
  forProvider:
    region: us-east-1
    name: shop
    instanceClass: db.t4g.micro
    vpcSecurityGroupIdRefs: [{name: a}]
    autoGeneratePassword: true
    passwordSecretRef: {namespace: default, name: a, key: password}
---
apiVersion: rds.aws.upbound.io/v1beta3
kind: Instance
metadata: {name: a-third-version}
spec:
  forProvider: {region: us-east-1, dbName: shop, instanceClass: db.t4g.micro, blueGreenUpdate: {enabled: true}}
---
apiVersion: autoscaling.aws.upbound.io/v1beta1
kind: Attachment
metadata: {name: a-renamed-reference}
spec:
  forProvider:
    region: us-east-1
    albTargetGroupArnSelector: {matchLabels: {team: shop}}
    autoscalingGroupNameRef: {name: a}
---
apiVersion: elasticache.aws.upbound.io/v1beta1
kind: ReplicationGroup
metadata: {name: unpacked}
spec:
  forProvider:
    region: us-east-1
    replicationGroupDescription: shop
    clusterMode: [{numNodeGroups: 2, replicasPerNodeGroup: 1}]
    atRestEncryptionEnabled: true
    autoGenerateAuthToken: true
    authTokenSecretRef: {namespace: default, name: a, key: token}
---
apiVersion: elasticache.aws.m.upbound.io/v1beta1
kind: User
metadata: {name: a-list-of-secrets, namespace: default}
spec:
  forProvider:
    region: us-east-1
    userName: shop
    engine: redis
    accessString: "on ~* +@all"
    passwordsSecretRef: [{name: a, key: one}, {name: a, key: two, namespace: default}]
---
apiVersion: glue.aws.upbound.io/v1beta1
kind: Connection
metadata: {name: a-map-of-secrets}
spec:
  forProvider:
    region: us-east-1
    connectionPropertiesSecretRef: {namespace: default, name: a}
---
apiVersion: cloudfront.aws.upbound.io/v1beta1
kind: Function
metadata: {name: a-region-where-there-is-none}
spec:
  forProvider:
    region: us-east-1
    runtime: cloudfront-js-2.0
    codeSecretRef: {namespace: default, name: a, key: code}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: FlowLog
metadata: {name: retired}
spec:
  forProvider: {region: us-east-1, logGroupName: a, destinationOptions: [{fileFormat: parquet}]}
---
apiVersion: dns.gcp.upbound.io/v1beta2
kind: ManagedZone
metadata: {name: google}
spec:
  forProvider: {dnsName: shop.example., dnssecConfig: {state: "on"}}
---
apiVersion: dns.gcp.upbound.io/v1beta1
kind: ManagedZone
metadata: {name: google-as-it-was}
spec:
  forProvider: {dnsName: shop.example., dnssecConfig: [{state: "on"}]}
---
apiVersion: networking.openstack.crossplane.io/v1alpha1
kind: PortV2
metadata: {name: openstack}
spec:
  forProvider: {networkId: a, binding: [{vnicType: normal}]}
