apiVersion: v2
name: platform
description: A network, a load balancer, EKS, RDS, S3, SQS, KMS and DNS for one application, with no pasted id
version: 0.1.0
