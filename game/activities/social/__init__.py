"""Talking, giving, persuading and quarrelling."""
