"""Typed commands to actions, and events and state to text."""
