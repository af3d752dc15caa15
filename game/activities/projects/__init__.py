"""Shared projects, which the player and their classmates work to keep up."""
