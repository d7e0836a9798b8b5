"""A new MQ configuration. AWS sends its first revision in base64, like any other."""

from base64 import b64encode

from moto.mq import configuration, models

vars(models)["DEFAULT_CONFIGURATION_DATA"] = b64encode(
    configuration.DEFAULT_CONFIGURATION_DATA.encode()
).decode()
