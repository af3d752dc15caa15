"""Screens that show the state without changing it."""
