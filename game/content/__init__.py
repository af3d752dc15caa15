"""Packs: their schema, the loader, conditions, and the YAML of the shipped campaign."""
