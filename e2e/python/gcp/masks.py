"""The two ways in which an update says what to change."""

from gcp.discovery import Document
from gcp.fields import camel


def apply_mask(stored: Document, sent: Document, mask: str) -> None:
    """By AIP-134, a path that the mask names and the body lacks is cleared."""
    if mask == "*":
        stored.update(sent)
        return
    for path in filter(None, mask.split(",")):
        *outer, field = map(camel, path.split("."))
        target, source = stored, sent
        for step in outer:
            target, source = target.setdefault(step, {}), source.get(step) or {}
        target[field] = source.get(field)


def merge(stored: Document, sent: Document) -> None:
    """A JSON merge patch. Its nulls stay until the document is pruned."""
    for name, value in sent.items():
        if isinstance(value, dict) and isinstance(stored.get(name), dict):
            merge(stored[name], value)
        else:
            stored[name] = value
