"""Gardening."""
