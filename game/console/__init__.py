"""Typed lines to actions, and events to pages, with undo and the journal."""
