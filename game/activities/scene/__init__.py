"""Scenes, and any other passage with choices."""
