"""Derives catalog/*/lookups.tsv by trying lookups on the pinned providers. See docs/reference/catalog.md."""
