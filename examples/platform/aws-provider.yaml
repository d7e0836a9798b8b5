# Apply this first: the operator installs a CRD for each type that is named here.
apiVersion: holdfast.dev/v1alpha1
kind: Provider
metadata:
  name: aws
spec:
  source: hashicorp/aws
  version: 6.46.0
  dataSources: [aws_availability_zones]
  resources:
    - aws_db_instance
    - aws_db_subnet_group
    - aws_eip
    - aws_eks_cluster
    - aws_eks_node_group
    - aws_iam_openid_connect_provider
    - aws_iam_role
    - aws_iam_role_policy
    - aws_iam_role_policy_attachment
    - aws_internet_gateway
    - aws_kms_alias
    - aws_kms_key
    - aws_lb
    - aws_lb_listener
    - aws_lb_target_group
    - aws_nat_gateway
    - aws_route
    - aws_route53_record
    - aws_route53_zone
    - aws_route_table
    - aws_route_table_association
    - aws_s3_bucket
    - aws_s3_bucket_policy
    - aws_s3_bucket_server_side_encryption_configuration
    - aws_security_group
    - aws_sqs_queue
    - aws_subnet
    - aws_vpc
    - aws_vpc_security_group_egress_rule
    - aws_vpc_security_group_ingress_rule
