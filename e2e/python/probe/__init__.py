"""Derives catalog/*/lookups.tsv by trying lookups on the pinned providers. docs/reference/catalog.md is the guide."""
