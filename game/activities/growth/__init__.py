"""Spending points, and studying."""
