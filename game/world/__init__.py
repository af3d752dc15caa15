"""The state of one playthrough, its actions and its events, as plain typed data."""
