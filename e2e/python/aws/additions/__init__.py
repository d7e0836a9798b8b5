"""What AWS does and moto does not. Importing a module patches moto."""

from aws.additions import ec2, ecs, groups, queues, rds, route53, scaling, states, storage, tagging

__all__ = ["ec2", "ecs", "groups", "queues", "rds", "route53", "scaling", "states", "storage", "tagging"]
