"""Choosing or building a student."""
