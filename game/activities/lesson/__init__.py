"""Lessons, with their four Intellect checks."""
