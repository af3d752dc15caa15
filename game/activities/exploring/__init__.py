"""Examining, searching and using magic on things."""
