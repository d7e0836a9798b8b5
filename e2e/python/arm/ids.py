"""The parts of a resource id: pairs of a collection and a name. Case does not count."""


def parent(id: str) -> str:
    """The resource above, past the `providers/NAMESPACE` that may stand between them."""
    above = id.rsplit("/", 2)[0]
    return above.rsplit("/", 2)[0] if above.lower().split("/")[-2:-1] == ["providers"] else above


def name(id: str) -> str:
    return id.rsplit("/", 1)[-1]


def is_collection(path: str) -> bool:
    return path.count("/") % 2 == 1


def type_of(id: str) -> str:
    """Such as `Microsoft.Network/virtualNetworks/subnets`."""
    _, found, rest = id.rpartition("/providers/")
    if not found:
        return "Microsoft.Resources/" + id.split("/")[-2]
    namespace, *parts = rest.split("/")
    return "/".join([namespace, *parts[::2]])


def top(id: str) -> str:
    """The resource itself, or the outermost of its parents within its service."""
    scope, found, rest = id.lower().rpartition("/providers/")
    return scope + found + "/".join(rest.split("/")[:3]) if found else rest
