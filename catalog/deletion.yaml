# The arguments that govern a delete, by patterns on their names. They apply to every provider, with or without a
# folder here, and are model-labelled. What the spec says of them is sent before the delete.

# These forbid the delete. They are lifted if the spec says so, and never set.
protections: ["*delet*_protect*", "*termination_protect*", "*_protect*_delet*", "*protect*_termination", protected,
  protection, "disable_api_*", "prevent_destroy*", "prevent_delet*", "*_hold", "*_hold_status", locked, immutable]

# The texts that mean a protection is lifted, besides false. Case does not count.
lifted: ["*disabled", inactive, "off", none, "false", unprotected]

# These say how to delete.
options: ["*destroy*", "*delete*", "*deletion*", "force_*", "*final_*", "retain*", "keep_*", "*purge*", "*abandon*",
  "recovery_window*"]

# A resource is gone if one of these outputs has one of these values. Some clouds show it for weeks after its delete.
deleted:
  deleted: ["true"]
  lifecycle_state: [DELETE_REQUESTED]
  state: [DELETED, DELETE_REQUESTED]
