apiVersion: v1
kind: Secret
metadata:
  name: db
  namespace: holdfast-system
stringData:
  password: Change-me-first-1
---
apiVersion: dbforpostgresql.azure.holdfast.dev/v1beta1
kind: FlexibleServer
metadata:
  name: shop
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    version: "16"
    skuName: B_Standard_B1ms
    storageMb: 32768
    administratorLogin: shop
    administratorPasswordSecretRef: {namespace: holdfast-system, name: db, key: password}
---
apiVersion: dbforpostgresql.azure.holdfast.dev/v1beta1
kind: FlexibleServerDatabase
metadata:
  name: orders
spec:
  forProvider:
    serverIdRef: {name: shop}
---
apiVersion: dbforpostgresql.azure.holdfast.dev/v1beta1
kind: FlexibleServerFirewallRule
metadata:
  name: office
spec:
  forProvider:
    serverIdRef: {name: shop}
    startIpAddress: 203.0.113.1
    endIpAddress: 203.0.113.9
---
apiVersion: dbforpostgresql.azure.holdfast.dev/v1beta1
kind: FlexibleServerConfiguration
metadata:
  name: timeout
spec:
  forProvider:
    name: statement_timeout
    serverIdRef: {name: shop}
    value: "30000"
---
apiVersion: dbformysql.azure.holdfast.dev/v1beta1
kind: FlexibleServer
metadata:
  name: blog
spec:
  forProvider:
    location: westeurope
    resourceGroupNameRef: {name: shop}
    skuName: B_Standard_B1ms
    administratorLogin: blog
    administratorPasswordSecretRef: {namespace: holdfast-system, name: db, key: password}
---
apiVersion: dbformysql.azure.holdfast.dev/v1beta1
kind: FlexibleDatabase
metadata:
  name: posts
spec:
  forProvider:
    resourceGroupNameRef: {name: shop}
    serverNameRef: {name: blog}
    charset: utf8mb4
    collation: utf8mb4_unicode_ci
