"""Brewing, enchanting, building and cooking."""
