"""Summoning."""
