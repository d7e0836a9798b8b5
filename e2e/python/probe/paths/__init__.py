"""Lookups for a cloud whose ids are paths, made of the arguments and of other resources' ids."""
