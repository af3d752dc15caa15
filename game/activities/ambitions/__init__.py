"""Ambitions: following them through the term, and the page that shows where they stand."""
