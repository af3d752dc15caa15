"""LEGACY: empty. This folder goes when console/labels.py stops importing it."""
