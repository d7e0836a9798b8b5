"""Cloud Scheduler, whose jobs are paused and resumed by methods of their own."""

from gcp import standard
from gcp.call import Call
from gcp.discovery import Document
from gcp.hooks import serves


@serves("cloudscheduler.*.pause", "cloudscheduler.*.resume")
def change_state(call: Call) -> Document:
    state = "PAUSED" if call.method.verb == "pause" else "ENABLED"
    return standard.store(call, call.name, call.get(call.name) | {"state": state})
