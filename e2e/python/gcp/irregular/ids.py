"""Resources whose id is in neither a parameter nor the field `name`."""

import uuid

from gcp import fields
from gcp.call import Call
from gcp.discovery import Document
from gcp.hooks import identifies


@identifies("dns.ResponsePolicy")
def response_policy(call: Call, policy: Document) -> str:
    return str(policy["responsePolicyName"])


@identifies("dns.ResponsePolicyRule")
def response_policy_rule(call: Call, rule: Document) -> str:
    return str(rule["ruleName"])


@identifies("monitoring.MetricDescriptor")
def metric_descriptor(call: Call, descriptor: Document) -> str:
    descriptor["name"] = f"{call.name}/{descriptor['type']}"
    return str(descriptor["type"])


@identifies("appengine.FirewallRule")
def firewall_rule(call: Call, rule: Document) -> str:
    return str(rule["priority"])


@identifies("cloudbuild.BuildTrigger")
def build_trigger(call: Call, trigger: Document) -> str:
    trigger["id"] = str(uuid.uuid4())
    return str(trigger["id"])


@identifies("dataproc.AutoscalingPolicy")
def autoscaling_policy(call: Call, policy: Document) -> str:
    policy["name"] = f"{call.name}/{policy['id']}"
    return str(policy["id"])


@identifies("spanner.Database")
def spanner_database(call: Call, database: Document) -> str:
    id = str(call.body["createStatement"]).split()[-1].strip('`"')
    database["name"] = f"{call.name}/{id}"
    return id


@identifies("storage.Notification")
def notification(call: Call, config: Document) -> str:
    config["id"] = fields.new_number()
    return str(config["id"])
