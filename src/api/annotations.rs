//! The annotations, labels and finalizers that Holdfast reads and writes.

/// How a person sets one. Flux removes what a field manager named `kubectl*` has set, unless it is in Git.
pub const ANNOTATE: &str = "kubectl annotate --overwrite --field-manager=holdfast";

/// The resource's name or id in the cloud. Set it to import.
pub const EXTERNAL_NAME: &str = "crossplane.io/external-name";
/// When the intent of the latest create was saved.
pub const CREATE_PENDING: &str = "crossplane.io/external-create-pending";
/// When the create finished.
pub const CREATE_SUCCEEDED: &str = "crossplane.io/external-create-succeeded";
/// When a create was last refused or left half done.
pub const CREATE_FAILED: &str = "crossplane.io/external-create-failed";
/// `true` stops all work on the object, deletion included.
pub const PAUSED: &str = "crossplane.io/paused";
/// The result that a Lookup has pinned. Removing it makes the Lookup read again.
pub const PINNED: &str = "holdfast.dev/pinned";
/// A Go duration that replaces `--poll` for one object.
pub const POLL_INTERVAL: &str = "crossplane.io/poll-interval";
/// A new value forces a reconcile, and is echoed in `status.lastHandledReconcileAt`.
pub const RECONCILE_REQUESTED: &str = "crossplane.io/reconcile-requested-at";
/// The create intent: the authority on the object's create.
pub const CREATE_INTENT: &str = "holdfast.dev/create";
/// The objects that its selectors resolved to.
pub const RESOLVED_SELECTORS: &str = "holdfast.dev/picks";
/// The fields that came from Crossplane, which are not cleared when they are removed.
pub const INHERITED: &str = "holdfast.dev/inherited";
/// A person's answer to a Stalled object.
pub const RESOLVE: &str = "holdfast.dev/resolve";
/// Any value but `false` keeps the object from being deleted, and its resource from being destroyed or replaced.
pub const PROTECT: &str = "holdfast.dev/protect";
/// The object of the same kind whose resource this one takes over: `NAME`, or `NAMESPACE/NAME`.
pub const MOVED_FROM: &str = "holdfast.dev/moved-from";
/// The object in another namespace that may take this one's resource over: `NAMESPACE/NAME`.
pub const MOVED_TO: &str = "holdfast.dev/moved-to";
/// What stands for the object's name in its ownership tag, and in the default name of its resource.
pub const IDENTITY: &str = "holdfast.dev/identity";
/// `true` approves every replacement that the spec calls for. `false` asks for each, even for a new revision.
pub const ALLOW_REPLACEMENT: &str = "holdfast.dev/allow-replacement";
/// `true` has a replacement make the new resource before it destroys the old one.
pub const CREATE_BEFORE_DESTROY: &str = "holdfast.dev/create-before-destroy";

/// Argo CD puts this on the objects that it applies.
pub const ARGO_CD_TRACKING: &str = "argocd.argoproj.io/tracking-id";

/// On a generated CRD: the Terraform type behind it.
pub const TERRAFORM_TYPE: &str = "holdfast.dev/terraform-type";
/// On a generated CRD: a digest of its definition, so that an unchanged one is not written again.
pub const DEFINITION: &str = "holdfast.dev/definition";
/// The label that puts an object in a shard.
pub const SHARD_LABEL: &str = "holdfast.dev/shard";
/// The label on a generated CRD that names its Provider.
pub const PROVIDER_LABEL: &str = "holdfast.dev/provider";
/// The label on a Secret that holds an object's state.
pub const STATE_LABEL: &str = "holdfast.dev/record";
/// The label on a Secret that holds a part of a large state. Its value is the name of the main Secret.
pub const PART_LABEL: &str = "holdfast.dev/part-of";
/// The label on a state Secret whose resource was destroyed or orphaned, and that is about to be deleted.
pub const RELEASED_LABEL: &str = "holdfast.dev/released";
/// The label on the operator's copy of a config's credentials.
pub const CREDENTIALS_LABEL: &str = "holdfast.dev/credentials";
/// On a Secret that the operator wrote: the object that it belongs to.
pub const OWNER_OBJECT: &str = "holdfast.dev/object";
/// On a connection Secret whose object has gone: the id of the resource that lives on.
pub const ORPHANED: &str = "holdfast.dev/orphaned";

/// Holds a managed resource until its cloud resource is deleted or orphaned.
pub const MANAGED_FINALIZER: &str = "finalizer.managedresource.crossplane.io";
/// Holds a Provider or a ProviderConfig while managed resources need it.
pub const IN_USE_FINALIZER: &str = "in-use.crossplane.io";
