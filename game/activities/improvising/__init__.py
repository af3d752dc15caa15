"""Improvised magic in free time."""
