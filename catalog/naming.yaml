# What a cloud demands of a name that Holdfast chooses, where the provider's validation does not settle it.

# The ending that the name must have while a switch is on.
suffixes:
  aws_sns_topic: {fifo_topic: .fifo}
  aws_sqs_queue: {fifo_queue: .fifo}

# The names that the cloud keeps for itself. An object of such a name gets a generated one.
reserved:
  aws_scheduler_schedule_group: [default]
  aws_security_group: [default]
