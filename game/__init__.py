"""Spellterm: a term at a school of magic."""
