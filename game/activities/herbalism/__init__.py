"""Herbalism."""
