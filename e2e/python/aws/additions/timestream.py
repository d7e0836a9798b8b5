"""Timestream's SDK asks where to send its calls. moto names AWS's own host."""

import json
from typing import Any

from moto.timestreamwrite.responses import TimestreamWriteResponse

from aws.patching import extend


@extend(TimestreamWriteResponse)
class Endpoints:
    def describe_endpoints(self: Any) -> str:
        return json.dumps({"Endpoints": [{"Address": self.headers["host"], "CachePeriodInMinutes": 1440}]})
