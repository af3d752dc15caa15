"""Familiars."""
