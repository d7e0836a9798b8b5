"""Holds the fake's replies to Azure's API specifications, and to recordings of the real service."""
