"""Saves on TinyDB."""
