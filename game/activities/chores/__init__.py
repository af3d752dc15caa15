"""Everyday uses of the skills."""
