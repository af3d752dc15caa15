"""Practising a spell until it is learned, and giving it a keyword."""
