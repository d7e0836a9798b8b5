//! The AWS kinds that scenarios use. `python/aws/inventory.py` lists each from the cloud's side.

use crate::cloud::{Kind, kinds};

kinds! {
    VPC = "aws_vpc", "ec2", "VPC";
    SUBNET = "aws_subnet", "ec2", "Subnet";
    SECURITY_GROUP = "aws_security_group", "ec2", "SecurityGroup";
    SECURITY_GROUP_RULE = "aws_security_group_rule", "ec2", "SecurityGroupRule";
    IAM_ACCESS_KEY = "aws_iam_access_key", "iam", "AccessKey";
    IAM_GROUP = "aws_iam_group", "iam", "Group";
    IAM_POLICY = "aws_iam_policy", "iam", "Policy";
    IAM_ROLE = "aws_iam_role", "iam", "Role";
    IAM_ROLE_POLICY_ATTACHMENT = "aws_iam_role_policy_attachment", "iam", "RolePolicyAttachment";
    IAM_USER = "aws_iam_user", "iam", "User";
    KMS_KEY = "aws_kms_key", "kms", "Key";
    S3_BUCKET = "aws_s3_bucket", "s3", "Bucket";
    SNS_TOPIC = "aws_sns_topic", "sns", "Topic";
    DYNAMODB_TABLE = "aws_dynamodb_table", "dynamodb", "Table";
    SCALING_TARGET = "aws_appautoscaling_target", "appautoscaling", "Target";
    SCALING_POLICY = "aws_appautoscaling_policy", "appautoscaling", "Policy";
    RDS_CLUSTER = "aws_rds_cluster", "rds", "Cluster";
    RDS_CLUSTER_INSTANCE = "aws_rds_cluster_instance", "rds", "ClusterInstance";
    RDS_ACTIVITY_STREAM = "aws_rds_cluster_activity_stream", "rds", "ClusterActivityStream";
    RDS_ROLE_ASSOCIATION = "aws_rds_cluster_role_association", "rds", "ClusterRoleAssociation";
    ROUTE53_ZONE = "aws_route53_zone", "route53", "Zone";
    ROUTE53_KEY_SIGNING_KEY = "aws_route53_key_signing_key", "route53", "KeySigningKey";
    ROUTE53_DNSSEC = "aws_route53_hosted_zone_dnssec", "route53", "HostedZoneDNSSEC";
}
