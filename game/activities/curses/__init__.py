"""Laying and breaking curses."""
