"""Infusion."""
